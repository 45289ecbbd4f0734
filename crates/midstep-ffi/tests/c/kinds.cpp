// Makes the calls of kinds.rs through the C++ header, for every kind of value. Standard input is
// what that program printed, and each number must be the same exactly.

#include <midstep.hpp>

#include "expect.h"

using namespace midstep;
using namespace std::chrono_literals;

namespace {

const float A[] = {1, 2, 3, 4, 0.5f, -1, 2, 1, 2, 3}, B[] = {-2, 1, 0.5f, 3, 2, 1, -1, 2, 1, 0.5f};

template <class T> T head(const float *all) {
    T value;
    std::memcpy(static_cast<void *>(&value), all, sizeof value);
    return value;
}

template <class T> void show(const char *name, const T &value) {
    expect_floats(name, &value, sizeof value / sizeof(float));
}

template <class T> void story() {
    using Delta = typename Spring<T>::Delta;
    const T a = head<T>(A), b = head<T>(B);
    const Delta speed = head<Delta>(B);
    show("lerp", midstep::lerp(a, b, 0.3));
    show("towards", move_towards(a, b, 2, 70ms));

    Tracked tracked(a, MIDSTEP_MODE_HERMITE);
    Frame frame = Clock(10).advance(230ms, [&](Tick tick) {
        if (tick.number() == 1) tracked.record_moving(tick, a, head<Delta>(A));
        else tracked.record_moving(tick, b, speed);
    });
    show("tracked", tracked.sample(frame));
    show("tracked_velocity", tracked.velocity(frame));

    show("smoother", Smoother(a, 100ms).follow_moving(b, 0.03f));
    Spring spring(a, SpringOptions::from_bounce(500ms, 0.3));
    spring.set_velocity(speed);
    show("spring", spring.follow(b, 30ms));
    Correction<T> correction(100ms);
    correction.absorb(a, b);
    correction.advance(30ms);
    show("correction", correction.apply(b));

    const Key<T> first(0, a, MIDSTEP_SPAN_CUBIC);
    const auto track = Track<T>::from_keys({first.with_velocities(head<Delta>(A), speed), {1, b}});
    Tween tween = Tween(a, b, 0.4f).with_easing("quad-out").with_delay(20ms);
    Timeline timeline = Timeline().with_repeats(1).with_ping_pong();
    const Part<T> parts[] = {timeline.add(0ms, track), timeline.add(500ms, tween)};
    timeline.advance(1300ms);
    show("track", timeline.value(parts[0]));
    show("part", timeline.value(parts[1]));
    tween.advance(130ms);
    tween.retarget(a, 200ms);
    tween.advance(70ms);
    show("tween", tween.value());
    show("tween_velocity", tween.velocity());

    Playout playout(10);
    Remotes<T> remotes;
    for (uint64_t tick : {1u, 2u, 3u, 5u, 4u, 6u, 8u}) {
        playout.receive(tick);
        remotes.record_moving(playout, 7, tick % 2 ? b : a, speed);
        playout.advance(93ms);
        show("remote", remotes.sample(playout, 7).value());
    }
    const auto [tick, fraction] = playout.drawn().value();
    const double moment[] = {double(tick), fraction, double(playout.delay().count())};
    expect("picture", moment, 3);
}

} // namespace

int main() {
    story<float>();
    story<Vector2>();
    story<Vector3>();
    story<Vector4>();
    story<Angle>();
    story<Rotation>();
    story<Pose2>();
    story<Pose3>();

    Fling fling = Fling(head<Vector2>(A), head<Vector2>(B), 500ms)
                      .with_bounds({0, 0}, {9, 9}, SpringOptions::from_physics(1, 90, 12));
    show("fling", std::array{fling.advance(900ms), fling.velocity(), fling.resting_place()});

    const auto path = Path<3>::from_spline(
        {head<Vector3>(A), head<Vector3>(B), {5, 5, 5}, {-3, -3, -3}}, MIDSTEP_SPLINE_CHORDAL, true);
    for (midstep_rider rider : {MIDSTEP_RIDER_TWIST_FREE, MIDSTEP_RIDER_LEVEL}) {
        const Pose3 pose = OrientedPath(path, {0, 0, -1}, {0, 1, 0}, rider).pose_at(7);
        expect_floats("rail", &pose, 7);
    }
    expect_no_more();
}
