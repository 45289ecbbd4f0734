// One simulation at 5 ticks a second, drawn twice: red as it is, and green between the ticks.

#include <SFML/Graphics.hpp>
#include <midstep.hpp>

constexpr unsigned width = 640;
constexpr float radius = 24;

static void draw_circle(sf::RenderWindow &window, float x, float y, sf::Color color) {
    sf::CircleShape circle(radius);
    circle.setOrigin(radius, radius);
    circle.setFillColor(color);
    for (float wraps : {-1.0f, 0.0f, 1.0f}) { // What hangs over one edge shows at the other.
        circle.setPosition(x + wraps * width, y);
        window.draw(circle);
    }
}

int main() {
    sf::RenderWindow window({width, 200}, "midstep");
    window.setVerticalSyncEnabled(true);

    sf::Vector2f at(100, 0);
    const sf::Vector2f velocity(240, 0), wrap(-float{width}, 0); // In pixels.
    midstep::Clock clock(5);
    midstep::Bodies2 bodies;
    const midstep::Id ball = bodies.insert(at);
    // It starts out moving, so it does not wait for the first tick.
    bodies.teleport_moving(clock.last_tick(), ball, at, velocity);

    sf::Clock stopwatch;
    while (window.isOpen()) {
        for (sf::Event event; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) window.close();
        }

        const midstep::Frame frame = clock.advance(stopwatch.restart(), [&](midstep::Tick tick) {
            at += velocity * tick.dt();
            if (at.x >= width) {
                at += wrap;
                // Without this, green would streak back across the window.
                bodies.carry(ball, wrap);
            }
            bodies.record(tick, ball, at);
        });

        window.clear();
        draw_circle(window, at.x, 60, sf::Color::Red);
        draw_circle(window, bodies.sample<sf::Vector2f>(frame, ball).x, 140, sf::Color::Green);
        window.display();
    }
}
