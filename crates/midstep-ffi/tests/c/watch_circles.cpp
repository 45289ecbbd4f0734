// Finds the two circles in the pixels of each frame that examples/sfml shows, and checks that red
// moves only on ticks and green evenly on every frame, through a wrap at the edge.

#include <SFML/Graphics.hpp>
#include <cmath>
#include <complex>

#include "check.h"

namespace {

constexpr double speed = 240;
// Rasterising moves each of two centres by up to half a pixel.
constexpr double tolerance_pixels = 1;
constexpr double turn = 6.283185307179586;

midstep_frame frame;

// The circular mean of a colour's columns, which holds for a circle that is split by the edge.
double centre(const sf::Image &image, sf::Color color) {
    const sf::Vector2u size = image.getSize();
    std::complex<double> sum;
    int pixels = 0;
    for (unsigned y = 0; y < size.y; y++) {
        for (unsigned x = 0; x < size.x; x++) {
            if (image.getPixel(x, y) != color) continue;
            sum += std::polar(1.0, turn * (x + 0.5) / size.x);
            pixels++;
        }
    }
    CHECK(pixels > 1700 && pixels < 1900); // A whole circle of radius 24.
    return std::arg(sum) / turn * size.x;
}

void watch(const sf::Window &window) {
    static double red, green, travelled;
    static int frames, between_ticks;

    sf::Texture texture;
    CHECK(texture.create(window.getSize().x, window.getSize().y));
    texture.update(window);
    const sf::Image image = texture.copyToImage();
    const double width = image.getSize().x;
    const double new_red = centre(image, sf::Color::Red);
    const double new_green = centre(image, sf::Color::Green);

    if (frames++ > 0) {
        const double red_moved = std::remainder(new_red - red, width);
        const double green_moved = std::remainder(new_green - green, width);
        const double ticked = double(frame.ticks_run) * frame.last_tick.dt;
        CHECK(frame.ticks_run > 0 || new_red == red);
        CHECK(std::abs(red_moved - speed * ticked) < tolerance_pixels);
        CHECK(green_moved > 0);
        CHECK(std::abs(green_moved - speed * double(frame.elapsed) / 1e9) < tolerance_pixels);
        between_ticks += frame.ticks_run == 0;
        travelled += green_moved;
    }
    red = new_red;
    green = new_green;

    if (travelled > width) {
        CHECK(between_ticks >= 5);
        std::printf("green moved on all %d frames; red stood still on the %d with no tick\n",
                    frames - 1, between_ticks);
        std::fflush(stdout);
        std::_Exit(0);
    }
}

} // namespace

extern "C" {

midstep_status __real_midstep_clock_end_frame(midstep_clock *, midstep_frame *);
void __real__ZN2sf6Window7displayEv(sf::Window *);

midstep_status __wrap_midstep_clock_end_frame(midstep_clock *clock, midstep_frame *out) {
    OK(__real_midstep_clock_end_frame(clock, out));
    frame = *out;
    return MIDSTEP_OK;
}

// sf::Window::display.
void __wrap__ZN2sf6Window7displayEv(sf::Window *window) {
    watch(*window);
    __real__ZN2sf6Window7displayEv(window);
    // Xvfb has no vsync, and a frame must last long enough to move a circle by a pixel or two.
    sf::sleep(sf::milliseconds(8));
}
}
