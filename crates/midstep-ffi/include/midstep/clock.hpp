// From frames to ticks.

#ifndef MIDSTEP_CLOCK_HPP
#define MIDSTEP_CLOCK_HPP

#include <optional>

#include "clock.h"
#include "time.hpp"

namespace midstep {

class Clock : public detail::Handle<midstep_clock, midstep_clock_destroy> {
public:
    // A rate is ticks a second, as in Clock(60), or a ratio, as in Clock({60000, 1001}).
    explicit Clock(Rate rate, AnyTime max_frame = {})
        : Handle(std::in_place, create, rate, max_frame.nanos()) {}
    template <class Hz, detail::IfNumber<Hz> = 0>
    explicit Clock(Hz hz, AnyTime max_frame = {}) : Clock(detail::hz(hz), max_frame) {}

    // Lets `elapsed` pass, calls run(Tick) for each tick that falls due, and gives the frame to
    // draw. If `run` throws, the ticks after that one stay due.
    template <class Run> Frame advance(AnyTime elapsed, Run &&run) {
        detail::ok(midstep_clock_begin_frame(get(), elapsed.nanos()));
        for (Tick tick{}; detail::ok(midstep_clock_next_tick(get(), &tick.c));) {
            run(std::as_const(tick));
        }
        return {detail::ask<midstep_frame>(midstep_clock_end_frame, get())};
    }
    void single_step() { detail::ok(midstep_clock_single_step(get())); }

    Tick last_tick() const { return {detail::ask<midstep_tick>(midstep_clock_last_tick, get())}; }
    void set_tick(uint64_t number) { detail::ok(midstep_clock_set_tick(get(), number)); }

    Rate rate() const { return detail::ask<Rate>(midstep_clock_rate, get()); }
    void set_rate(Rate rate) { detail::ok(midstep_clock_set_rate(get(), rate)); }
    template <class Hz, detail::IfNumber<Hz> = 0> void set_rate(Hz hz) { set_rate(detail::hz(hz)); }

    double time_scale() const { return detail::ask<double>(midstep_clock_time_scale, get()); }
    void set_time_scale(double scale) { detail::ok(midstep_clock_set_time_scale(get(), scale)); }

    bool is_paused() const { return detail::ask<bool>(midstep_clock_is_paused, get()); }
    void set_paused(bool paused) { detail::ok(midstep_clock_set_paused(get(), paused)); }

    template <class T = detail::Nanos> T max_frame() const {
        return detail::ask_time<T>(midstep_clock_max_frame, get());
    }
    void set_max_frame(AnyTime time) { detail::ok(midstep_clock_set_max_frame(get(), time.nanos())); }

private:
    static midstep_status create(Rate rate, midstep_nanos max_frame, midstep_clock **out) {
        const midstep_clock_options options{sizeof options, rate, max_frame};
        return midstep_clock_create(&options, out);
    }
};

class Pacer : public detail::Handle<midstep_pacer, midstep_pacer_destroy> {
public:
    Pacer() : Handle(std::in_place, midstep_pacer_create) {}

    template <class T = detail::Nanos> T pace(AnyTime measured) {
        return detail::ask_time<T>(midstep_pacer_pace, get(), measured.nanos());
    }
    // It has none until the pacer has locked to a beat.
    template <class T = detail::Nanos> std::optional<T> locked_period() const {
        const auto period = detail::ask<midstep_nanos>(midstep_pacer_locked_period, get());
        if (period == 0) return std::nullopt;
        return detail::time_as<T>(period);
    }

    Rate refresh_rate() const { return detail::ask<Rate>(midstep_pacer_refresh_rate, get()); }
    void set_refresh_rate(Rate rate) { detail::ok(midstep_pacer_set_refresh_rate(get(), rate)); }
    // Takes what a window library reports: 0 means not known, and a fraction such as 59.94 is kept
    // to a thousandth.
    template <class Hz, detail::IfNumber<Hz> = 0> void set_refresh_rate(Hz hz) {
        const double count = static_cast<double>(hz);
        if (count > 1 && count < 1e6 && count > std::floor(count)) {
            set_refresh_rate(Rate{static_cast<uint32_t>(std::lround(count * 1000)), 1000});
        } else {
            set_refresh_rate(hz == Hz{} ? Rate{0, 0} : detail::hz(hz));
        }
    }

    midstep_vsync vsync() const { return detail::ask<midstep_vsync>(midstep_pacer_vsync, get()); }
    void set_vsync(midstep_vsync vsync) { detail::ok(midstep_pacer_set_vsync(get(), vsync)); }
};

class Stopwatch : public detail::Handle<midstep_stopwatch, midstep_stopwatch_destroy> {
public:
    Stopwatch() : Handle(std::in_place, midstep_stopwatch_create) {}

    template <class T = detail::Nanos> T lap() {
        return detail::ask_time<T>(midstep_stopwatch_lap, get());
    }
};

} // namespace midstep

#endif // MIDSTEP_CLOCK_HPP
