// Lengths of time, ticks and frames.

#ifndef MIDSTEP_TIME_HPP
#define MIDSTEP_TIME_HPP

#include <chrono>
#include <cmath>
#include <functional>
#include <initializer_list>

#include "convert.hpp"

namespace midstep {

// Any std::chrono duration that is not negative, to the nearest nanosecond. It stops at about 290
// years.
struct Duration {
    template <class Rep, class Period> Duration(std::chrono::duration<Rep, Period> time) {
        const double count = std::chrono::duration<double, std::nano>(time).count();
        if (!(count >= 0)) detail::refuse(MIDSTEP_ERROR_ARGUMENT, "duration: it is negative or NaN");
        nanos = count < 9.2e18 ? std::llround(count) : INT64_MAX;
    }
    midstep_nanos nanos;
};

namespace detail {

using Nanos = std::chrono::nanoseconds;
using Seconds = std::chrono::duration<double>;

template <class T> constexpr bool is_own_time() {
    if constexpr (has<NativeIfAny, T>) return std::is_convertible_v<NativeIfAny<T>, Seconds>;
    else return false;
}

// A result in any type that an AnyTime can be made from.
template <class T> T time_as(midstep_nanos nanos) {
    if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(Seconds(Nanos(nanos)).count());
    } else if constexpr (is_own_time<T>()) {
        T time{};
        Convert<T>::write(time_as<Native<T>>(nanos), time);
        return time;
    } else if constexpr (std::is_floating_point_v<typename T::rep>) {
        return Nanos(nanos);
    } else {
        return std::chrono::round<T>(Nanos(nanos));
    }
}

// The two times that a function writes.
template <class T, class Function, class C> std::pair<T, T> ask_times(Function function, C *handle) {
    midstep_nanos first = 0, second = 0;
    ok(function(handle, &first, &second));
    return {time_as<T>(first), time_as<T>(second)};
}

template <class T, class Function, class... Arguments>
T ask_time(Function function, Arguments... arguments) {
    return time_as<T>(ask<midstep_nanos>(function, arguments...));
}

} // namespace detail

// Any time as an argument: a std::chrono duration, seconds as a float or a double, or a type that
// has a Convert, such as sf::Time. An integer has no unit, and does not compile.
//
// A method that gives a time gives std::chrono::nanoseconds, or any of those types if you name it:
// frame.elapsed<float>().
class AnyTime {
public:
    AnyTime() = default;
    AnyTime(Duration time) : AnyTime(detail::Nanos(time.nanos)) {}
    template <class Rep, class Period>
    AnyTime(std::chrono::duration<Rep, Period> time) : seconds_(time), nanos_(time) {}

    template <class F, std::enable_if_t<std::is_floating_point_v<F>, int> = 0>
    AnyTime(F seconds) : AnyTime(detail::Seconds(static_cast<double>(seconds))) {
        // 0.1f means 100 ms, and not the nanosecond more that it holds.
        for (double parts : {1e3, 1e6}) {
            const double round = std::round(seconds_.count() * parts) / parts;
            if (std::equal_to<F>()(static_cast<F>(round), seconds)) {
                nanos_ = detail::Seconds(round);
                break;
            }
        }
    }

    template <class T, std::enable_if_t<detail::is_own_time<T>(), long> = 0>
    AnyTime(const T &time) : AnyTime(Convert<T>::read(time)) {}

    double seconds() const { return seconds_.count(); }
    // As a Duration, so a negative time is an error.
    midstep_nanos nanos() const { return Duration(nanos_).nanos; }

private:
    detail::Seconds seconds_{};
    std::chrono::duration<double, std::nano> nanos_{};
};

using Rate = midstep_rate;

struct Tick {
    uint64_t number() const { return c.number; }
    float dt() const { return static_cast<float>(c.dt); }
    template <class T = detail::Nanos> T time() const { return detail::time_as<T>(c.time); }
    midstep_tick c;
};

struct Frame {
    using Nanos = std::chrono::nanoseconds;
    Tick last_tick() const { return {c.last_tick}; }
    float alpha() const { return static_cast<float>(c.alpha); }
    uint64_t ticks_run() const { return c.ticks_run; }
    template <class T = Nanos> T time() const { return detail::time_as<T>(c.time); }
    template <class T = Nanos> T elapsed() const { return detail::time_as<T>(c.elapsed); }
    template <class T = Nanos> T unscaled_elapsed() const {
        return detail::time_as<T>(c.unscaled_elapsed);
    }
    template <class T = Nanos> T dropped() const { return detail::time_as<T>(c.dropped); }
    midstep_frame c;
};

namespace detail {

template <class Hz> using IfNumber = std::enable_if_t<std::is_arithmetic_v<Hz>, int>;

template <class Hz> Rate hz(Hz ticks) {
    const double count = static_cast<double>(ticks);
    if (!(count >= 1 && count <= UINT32_MAX) || count > std::floor(count)) {
        refuse(MIDSTEP_ERROR_ARGUMENT, "rate: it must be a whole number of ticks a second, from 1 to "
                                       "1,000,000, or a ratio such as {60000, 1001}");
    }
    return {static_cast<uint32_t>(ticks), 1};
}

} // namespace detail

} // namespace midstep

#endif // MIDSTEP_TIME_HPP
