// The header among an engine's macros and global names. It is built as C++20, with no exceptions and
// no run-time types.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <memory>
#include <span>

// As Unreal, Apple, windows.h and X11 define them. Some standard headers must come first.
#define check(condition) { if (!(condition)) std::abort(); }
#define verify(condition) check(condition)
#define ensure(condition) (condition)
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define near
#define far
#define None 0L
#define Status int

// As raylib has them.
struct Vector2 {
    float x, y;
};
struct Vector3 {
    float x, y, z;
};
struct Vector4 {
    float x, y, z, w;
};
using Quaternion = Vector4;

#define MIDSTEP_RANGES_ONLY
#include <midstep.hpp>

template <>
struct midstep::Convert<Quaternion>
    : midstep::Fields<midstep::Rotation, &Quaternion::x, &Quaternion::y, &Quaternion::z,
                      &Quaternion::w> {};

template <class Bodies>
concept TakesStrides = requires(Bodies bodies, midstep::Pose2 *poses) {
    bodies.sample_all(midstep::Frame(), poses, 2);
};
static_assert(!TakesStrides<midstep::Bodies2>);

int main() {
    check(midstep::Smoother(Vector2{0, 0}, 0.1f).follow({8, 4}, 0.1f).x == 4);
    check(midstep::lerp(Quaternion{0, 0, 0, 1}, Quaternion{0, 0, 0, -1}, 0.5).w != 0);

    midstep::Bodies3 bodies;
    Vector3 places[] = {{8, 4, 2}};
    bodies.insert(Vector3{});
    const midstep::Frame frame = midstep::Clock(50).advance(0.03f, [&](midstep::Tick tick) {
        bodies.record_all(tick, places);
    });
    bodies.sample_all(frame, std::span(places));
    check(places[0].z == 1);
}
