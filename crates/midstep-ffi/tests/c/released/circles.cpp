// One simulation at 5 ticks a second, drawn twice: red as it is, and green between the ticks.

#include <SFML/Graphics.hpp>
#include <midstep.hpp>

constexpr unsigned width = 640;
constexpr float speed = 240; // Pixels a second.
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

    float x = 100;
    midstep::Clock clock({5, 1});
    midstep::Bodies2 bodies;
    const midstep::Id ball = bodies.insert(midstep::pose2({x, 0}));
    // It starts out moving, so it does not wait for the first tick.
    bodies.teleport_moving(clock.last_tick(), ball, midstep::pose2({x, 0}), {{speed, 0}, 0, {}});

    auto before = std::chrono::steady_clock::now();
    while (window.isOpen()) {
        for (sf::Event event; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) window.close();
        }

        const auto now = std::chrono::steady_clock::now();
        const midstep::Frame frame = clock.advance(now - before, [&](midstep::Tick tick) {
            x += speed * tick.dt();
            if (x >= width) {
                x -= width;
                // Without this, green would streak back across the window.
                bodies.carry(ball, midstep::pose2({-float{width}, 0}));
            }
            bodies.record(tick, ball, midstep::pose2({x, 0}));
        });
        before = now;

        window.clear();
        draw_circle(window, x, 60, sf::Color::Red);
        draw_circle(window, bodies.sample(frame, ball).position[0], 140, sf::Color::Green);
        window.display();
    }
}
