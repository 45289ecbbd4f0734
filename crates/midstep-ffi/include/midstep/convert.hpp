// Your own types, going in and coming out.

#ifndef MIDSTEP_CONVERT_HPP
#define MIDSTEP_CONVERT_HPP

#include "handle.hpp"
#include "recognise.hpp"

namespace midstep {

// How a type T maps to one of midstep's: a float, VectorN, Angle, Rotation, PoseN or VelocityN, a
// matrix as a std::array of 6 or 16 floats, or a std::chrono::duration. A specialisation has
//
//     using Native = ...;
//     static Native read(const T &from);
//     static void write(const Native &value, T &to);
//
// or inherits them from Fields. The types in recognise.hpp, such as glm's and SFML's, need none.
template <class T> struct Convert : decltype(detail::recognise<T>()) {};

namespace detail {

template <class T> using NativeIfAny = typename Convert<T>::Native;

template <class T> struct Known {
    static_assert(has<NativeIfAny, T>, "midstep does not know this type. Specialise "
                                       "midstep::Convert for it, as docs/cpp.md shows");
    using Native = NativeIfAny<T>;
};
template <class T> using Native = typename Known<T>::Native;

template <class T> constexpr midstep_kind kind = Kind<Native<T>>::name;

// A velocity or an offset of T. For a vector it is T itself.
template <class T, class D = typename Kind<Native<T>>::Delta>
using Delta = std::conditional_t<std::is_same_v<D, Native<T>>, T, D>;

// What stands for a T as a result: a function cannot return a C array, and numbers are floats.
template <class T>
using Owned = typename std::conditional_t<
    is_c_array<T>, Known<T>,
    ByLayout<T, std::conditional_t<std::is_arithmetic_v<T>, float, T>>>::Native;

// Takes any type that can stand for a T, and gives what C takes for a T.
template <class T, class U> Native<T> read(const U &from) {
    using N = Native<T>;
    if constexpr (std::is_arithmetic_v<U> && sizeof(N) == sizeof(float)) {
        return N{static_cast<float>(from)};
    } else if constexpr (std::is_same_v<U, T>) {
        return Convert<T>::read(from);
    } else if constexpr (!std::is_arithmetic_v<U> && std::is_convertible_v<const U &, T>) {
        const T &same = from;
        return Convert<T>::read(same);
    } else {
        using M = Native<U>;
        // A C array says nothing of its kind, and neither does the float that an angle is put in.
        constexpr bool bare = is_c_array<U> || is_c_array<T> || std::is_same_v<N, float>;
        static_assert(std::is_same_v<M, N> || leads<M, N> || leads<N, M> ||
                          (bare && sizeof(M) == sizeof(N)),
                      "this is another kind of value than the one that is needed here");
        N value = neutral<N>();
        copy_floats(Convert<U>::read(from), value);
        return value;
    }
}

// Leaves alone any member of `to` that its Convert does not name.
template <class U, class T> void write(const U &from, T &to) {
    Convert<T>::write(read<T>(from), to);
}

} // namespace detail

// A value in another type of the same kind: as<glm::quat>(pose.rotation). A vector is a pose at
// that position, and a pose's vector is its position.
template <class T, class U> T as(const U &from) {
    T to{};
    detail::write(from, to);
    return to;
}

// A Convert for a struct whose members, in the order given, hold the numbers of an N:
//
//     template <> struct midstep::Convert<Transform>
//         : midstep::Fields<midstep::Pose3, &Transform::position, &Transform::rotation> {};
//
// A member is a number, or of any type that midstep knows. A pose or a velocity may stop after its
// position or its turn.
template <class N, auto... Members> struct Fields {
    using Native = N;

    template <class T> static N read(const T &from) {
        N value = detail::neutral<N>();
        visit<0, Members...>(from, [&](const auto &member, auto part, size_t offset) {
            part = detail::read<decltype(part)>(member);
            std::memcpy(reinterpret_cast<char *>(&value) + offset, &part, sizeof part);
        });
        return value;
    }

    template <class T> static void write(const N &value, T &to) {
        visit<0, Members...>(to, [&](auto &member, auto part, size_t offset) {
            using Member = std::remove_reference_t<decltype(member)>;
            const char *bytes = reinterpret_cast<const char *>(&value) + offset;
            std::memcpy(static_cast<void *>(&part), bytes, sizeof part);
            if constexpr (std::is_arithmetic_v<Member>) member = static_cast<Member>(part);
            else detail::write(part, member);
        });
    }

private:
    static constexpr bool may_stop_at(size_t bytes) {
        const size_t count = bytes / sizeof(float);
        return bytes == sizeof(N) || (detail::leads<Vector2, N> && (count == 2 || count == 3)) ||
               (detail::leads<Vector3, N> && (count == 3 || bytes + sizeof(Vector3) == sizeof(N)));
    }

    // Calls run(member, a value of the member's native type, its offset in an N) for each.
    template <size_t Offset, auto First, auto... Rest, class T, class Run>
    static void visit(T &object, Run run) {
        using Member = std::remove_cv_t<std::remove_reference_t<decltype(object.*First)>>;
        using Part = detail::Native<std::conditional_t<std::is_arithmetic_v<Member>, float, Member>>;
        static_assert(!std::is_same_v<N, Pose3> || !std::is_same_v<Part, Rotation> ||
                          Offset == sizeof(Vector3),
                      "name a pose's members in the order position, rotation, scale");
        static_assert(!detail::leads<Vector2, N> || !std::is_same_v<Part, Vector2> || Offset == 0 ||
                          Offset + sizeof(Part) == sizeof(N),
                      "name a 2D pose's members in the order position, angle, scale");
        run(object.*First, Part{}, Offset);
        if constexpr (sizeof...(Rest) > 0) visit<Offset + sizeof(Part), Rest...>(object, run);
        else static_assert(may_stop_at(Offset + sizeof(Part)), "too many or too few members");
    }
};

namespace detail {

// Leaves midstep's own types to the functions in values.hpp, which are constexpr.
template <class V, class Vector, class T, class Turn>
using UnlessOwn = std::enable_if_t<
    !std::is_convertible_v<const V &, Vector> || !std::is_convertible_v<const T &, Turn>, int>;

} // namespace detail

// A pose at scale 1, from your own vector and rotation.
template <class V = Vector2, class A = float, detail::UnlessOwn<V, Vector2, A, float> = 0>
Pose2 pose2(const V &at, const A &angle = {}) {
    return pose2(detail::read<Vector2>(at), detail::read<Angle>(angle).radians);
}
template <class V = Vector3, class R = Rotation, detail::UnlessOwn<V, Vector3, R, Rotation> = 0>
Pose3 pose3(const V &at, const R &turn = {}) {
    return pose3(detail::read<Vector3>(at), detail::read<Rotation>(turn));
}

namespace detail {

// The floats of an argument that stands for a T. They last until the end of the statement.
template <class T> struct In {
    template <class U> explicit In(const U &from) : value(read<T>(from)) {}
    operator const float *() const { return floats(value); }
    Native<T> value;
};

// Calls a function whose result is the floats of a T, and gives that as an Out.
template <class T, class Out = T, class Function, class... Arguments>
Out ask_value(Function function, Arguments... arguments) {
    return midstep::as<Out>(ask<Native<T>>(function, arguments...));
}

} // namespace detail

} // namespace midstep

#endif // MIDSTEP_CONVERT_HPP
