// The values that the library works on. convert.hpp maps your own types to these.

#ifndef MIDSTEP_VALUES_HPP
#define MIDSTEP_VALUES_HPP

#include <array>
#include <cstring>
#include <type_traits>

#include "base.h"

namespace midstep {

using Vector2 = std::array<float, 2>;
using Vector3 = std::array<float, 3>;
using Vector4 = std::array<float, 4>;
struct Angle {
    float radians;
};
struct Rotation {
    float x = 0, y = 0, z = 0, w = 1;
};
using Pose2 = midstep_pose2;
using Pose3 = midstep_pose3;
using Velocity2 = midstep_velocity2;
using Velocity3 = midstep_velocity3;

// A pose at scale 1.
constexpr Pose2 pose2(Vector2 at, float angle = 0) { return {{at[0], at[1]}, angle, {1, 1}}; }
constexpr Pose3 pose3(Vector3 at, Rotation turn = {}) {
    return {{at[0], at[1], at[2]}, {turn.x, turn.y, turn.z, turn.w}, {1, 1, 1}};
}

namespace detail {

template <class T, class... Others> constexpr bool is_one_of = (std::is_same_v<T, Others> || ...);
template <class> constexpr bool never = false;

// The one table of the kinds of value: C's name for each, and its velocity or offset.
template <class N> struct Kind {
    static_assert(never<N>, "use a float, a vector of 2 to 4, an Angle, a Rotation or a pose");
};
template <midstep_kind Name, class D> struct KindIs {
    static constexpr midstep_kind name = Name;
    using Delta = D;
};
template <> struct Kind<float> : KindIs<MIDSTEP_KIND_SCALAR, float> {};
template <> struct Kind<Vector2> : KindIs<MIDSTEP_KIND_VECTOR2, Vector2> {};
template <> struct Kind<Vector3> : KindIs<MIDSTEP_KIND_VECTOR3, Vector3> {};
template <> struct Kind<Vector4> : KindIs<MIDSTEP_KIND_VECTOR4, Vector4> {};
template <> struct Kind<Angle> : KindIs<MIDSTEP_KIND_ANGLE, float> {};
template <> struct Kind<Rotation> : KindIs<MIDSTEP_KIND_ROTATION, Vector3> {};
template <> struct Kind<Pose2> : KindIs<MIDSTEP_KIND_POSE2, Velocity2> {};
template <> struct Kind<Pose3> : KindIs<MIDSTEP_KIND_POSE3, Velocity3> {};

// Whether the vector V is the position with which the pose N starts, or a velocity's linear part.
template <class V, class N>
constexpr bool leads = (std::is_same_v<V, Vector2> && is_one_of<N, Pose2, Velocity2>) ||
                       (std::is_same_v<V, Vector3> && is_one_of<N, Pose3, Velocity3>);

// The value of no motion: at the origin, not turned, and at scale 1.
template <class N> constexpr N neutral() {
    if constexpr (std::is_same_v<N, Pose2>) return pose2({});
    else if constexpr (std::is_same_v<N, Pose3>) return pose3({});
    else return N{};
}

// Copies the floats with which one value starts over those of another, as far as both reach.
template <class From, class To> void copy_floats(const From &from, To &to) {
    std::memcpy(static_cast<void *>(&to), static_cast<const void *>(&from),
                sizeof from < sizeof to ? sizeof from : sizeof to);
}

template <class N> const float *floats(const N &value) {
    return reinterpret_cast<const float *>(&value);
}

} // namespace detail

} // namespace midstep

#endif // MIDSTEP_VALUES_HPP
