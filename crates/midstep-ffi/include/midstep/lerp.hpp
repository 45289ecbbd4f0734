// Blending two values. The other scalar functions, such as midstep_remap, have their C names.

#ifndef MIDSTEP_LERP_HPP
#define MIDSTEP_LERP_HPP

#include "time.hpp"

namespace midstep {

namespace detail {
template <class T> constexpr bool is_wide = std::is_arithmetic_v<T> && !std::is_same_v<T, float>;
} // namespace detail

// The value a fraction `t` of the way from `a` to `b`, for any kind of value. It has the type of
// `a`, except that an integer gives a double.
template <class T, class U = T> auto lerp(const T &a, const U &b, double t) {
    if constexpr (detail::is_wide<T>) {
        return midstep_lerp(static_cast<double>(a), static_cast<double>(b), t);
    } else {
        return detail::ask_value<detail::Owned<T>>(midstep_lerp_value, detail::kind<T>,
                                                   detail::In<T>(a), detail::In<T>(b), t);
    }
}

// `value` after moving towards `target` at `speed` units a second. It stops exactly on the target.
template <class T, class U = T>
auto move_towards(const T &value, const U &target, double speed, AnyTime elapsed) {
    if constexpr (detail::is_wide<T>) {
        return detail::ask<double>(midstep_move_towards, static_cast<double>(value),
                                   static_cast<double>(target), speed, elapsed.nanos());
    } else {
        return detail::ask_value<detail::Owned<T>>(midstep_move_towards_value, detail::kind<T>,
                                                   detail::In<T>(value), detail::In<T>(target),
                                                   speed, elapsed.nanos());
    }
}

} // namespace midstep

#endif // MIDSTEP_LERP_HPP
