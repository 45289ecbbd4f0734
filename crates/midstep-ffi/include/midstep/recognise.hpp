// The types that need no Convert of their own, known by their shape and not by their library.

#ifndef MIDSTEP_RECOGNISE_HPP
#define MIDSTEP_RECOGNISE_HPP

#include <chrono>

#include "values.hpp"

namespace midstep {
namespace detail {

// Whether Probe<T> is a valid type, and whether it is the type R.
template <template <class> class Probe, class T, class = void> constexpr bool has = false;
template <template <class> class Probe, class T>
constexpr bool has<Probe, T, std::void_t<Probe<T>>> = true;
template <class R, template <class> class Probe, class T> constexpr bool gives() {
    if constexpr (has<Probe, T>) return std::is_same_v<Probe<T>, R>;
    else return false;
}

template <class T> using MemberX = decltype(T::x);
template <class T> using MemberY = decltype(T::y);
template <class T> using MemberZ = decltype(T::z);
template <class T> using MemberW = decltype(T::w);
template <class T> using MemberR = decltype(T::r);
template <class T> using MemberG = decltype(T::g);
template <class T> using MemberB = decltype(T::b);
template <class T> using MemberA = decltype(T::a);
template <class T> using Conjugate = decltype(conjugate(std::declval<const T &>()));
template <class T> using Column = typename T::col_type;
template <class T> using AsMicroseconds = decltype(std::declval<const T &>().asMicroseconds());

// Whether T has these members, all of them float, and room for no other.
template <class T, template <class> class... Members> constexpr bool is_made_of() {
    const size_t bytes = sizeof...(Members) * sizeof(float);
    return (gives<float, Members, T>() && ...) && sizeof(T) < bytes + alignof(T);
}

template <class T> constexpr bool is_float_array = false;
template <size_t N> constexpr bool is_float_array<std::array<float, N>> = true;
template <class T>
constexpr bool is_c_array =
    std::is_array_v<T> && std::is_same_v<std::remove_all_extents_t<T>, float>;

// Whether T is four columns of four floats, or three of two.
template <class T> constexpr bool is_matrix() {
    if constexpr (has<Column, T>) {
        const size_t column = sizeof(Column<T>) / sizeof(float), all = sizeof(T) / sizeof(float);
        return gives<float, MemberX, Column<T>>() &&
               ((column == 4 && all == 16) || (column == 2 && all == 6));
    } else {
        return false;
    }
}

template <class T, class N> struct ByLayout {
    using Native = N;
    using SameLayout = N;
    static N read(const T &from) {
        N value;
        copy_floats(from, value);
        return value;
    }
    static void write(const N &value, T &to) { copy_floats(value, to); }
};

// By name, since the order in memory varies: some quaternions put w first.
template <class T, class N> struct ByAxes {
    using Native = N;
    static constexpr size_t count = sizeof(N) / sizeof(float);
    static N read(const T &from) {
        if constexpr (count == 2) return {from.x, from.y};
        else if constexpr (count == 3) return {from.x, from.y, from.z};
        else return {from.x, from.y, from.z, from.w};
    }
    static void write(const N &value, T &to) {
        std::array<float, count> axes;
        copy_floats(value, axes);
        to.x = axes[0];
        to.y = axes[1];
        if constexpr (count > 2) to.z = axes[2];
        if constexpr (count > 3) to.w = axes[3];
    }
};

template <class T> struct ByChannels {
    using Native = Vector4;
    static Native read(const T &from) { return {from.r, from.g, from.b, from.a}; }
    static void write(const Native &value, T &to) {
        to.r = value[0];
        to.g = value[1];
        to.b = value[2];
        to.a = value[3];
    }
};

// sf::Time. In SFML 2 only sf::microseconds can make one.
template <class T> struct ByMicroseconds {
    using Native = std::chrono::microseconds;
    // A number that takes the lookup of a function into T's namespace.
    template <class> struct Count {
        operator AsMicroseconds<T>() const { return count; }
        AsMicroseconds<T> count;
    };
    static Native read(const T &from) { return Native(from.asMicroseconds()); }
    static void write(Native value, T &to) { to = microseconds(Count<T>{value.count()}); }
};

struct Unknown {};

template <class T> constexpr auto recognise() {
    if constexpr (is_one_of<T, float, Angle, Rotation, Pose2, Pose3, Velocity2, Velocity3> ||
                  is_float_array<T>) {
        return ByLayout<T, T>{};
    } else if constexpr (is_c_array<T> || is_matrix<T>()) {
        return ByLayout<T, std::array<float, sizeof(const T) / (sizeof(float))>>{};
    } else if constexpr (is_made_of<T, MemberX, MemberY, MemberZ, MemberW>() &&
                         gives<T, Conjugate, T>()) {
        return ByAxes<T, Rotation>{};
    } else if constexpr (is_made_of<T, MemberR, MemberG, MemberB, MemberA>()) {
        return ByChannels<T>{};
    } else if constexpr (has<MemberW, T>) {
        return Unknown{}; // A quaternion must not be blended as a vector, so this is not guessed.
    } else if constexpr (is_made_of<T, MemberX, MemberY, MemberZ>()) {
        return ByAxes<T, Vector3>{};
    } else if constexpr (is_made_of<T, MemberX, MemberY>()) {
        return ByAxes<T, Vector2>{};
    } else if constexpr (has<AsMicroseconds, T>) {
        return ByMicroseconds<T>{};
    } else {
        return Unknown{};
    }
}

} // namespace detail

} // namespace midstep

#endif // MIDSTEP_RECOGNISE_HPP
