// Each of these must fail to compile, with the words in its comment.

#include <midstep.hpp>

struct Four {
    float x, y, z, w;
};
struct Three {
    float a, b, c;
};
template <> struct midstep::Convert<Three> : midstep::Fields<midstep::Vector3, &Three::a> {};
struct Turned {
    float angle;
    midstep::Vector2 at;
};
template <>
struct midstep::Convert<Turned> : midstep::Fields<midstep::Pose2, &Turned::angle, &Turned::at> {};

void mistakes(midstep::Smoother<midstep::Vector4> colour) {
    midstep::as<midstep::Vector4>(Four{});  // error: midstep does not know this type
    midstep::as<midstep::Vector3>(Three{}); // error: too many or too few members
    midstep::as<midstep::Pose2>(Turned{});  // error: in the order position, angle
    colour.snap(midstep::Rotation{});       // error: another kind of value
}
