// The C++ wrapper, against values that can be worked out by hand.

#include <midstep.hpp>

#include "check.h"

using namespace midstep;
using namespace std::chrono_literals;

// Every method of every template must compile.
template class midstep::Bodies<2, midstep_bodies2, midstep_bodies2_destroy>;
template class midstep::Bodies<3, midstep_bodies3, midstep_bodies3_destroy>;
template class midstep::Follower<Angle, midstep_smoother, midstep_smoother_destroy>;
template class midstep::Follower<Rotation, midstep_spring, midstep_spring_destroy>;
template class midstep::Smoother<Vector4>;
template class midstep::Spring<Rotation>;
template class midstep::Path<3>;
template class midstep::Track<Vector3>;

static_assert(std::is_nothrow_move_constructible_v<Clock> && !std::is_copy_constructible_v<Clock>);
static_assert(!std::is_copy_constructible_v<Path<2>> && !std::is_copy_constructible_v<Track<float>>);
static_assert(!std::is_convertible_v<double, Duration>, "a bare number has no unit");

namespace {

// A few roundings of a float near 10.
bool near(double a, double b) { return std::abs(a - b) < 1e-5; }

template <class Call> bool throws(midstep_status status, const char *words, Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error.status() == status && std::strstr(error.what(), words);
    }
    return false;
}

void any_duration_converts() {
    using Seconds = std::chrono::duration<double>;
    CHECK(Duration(1500us).nanos == 1'500'000 && Duration(Seconds(1.0 / 60)).nanos == 16'666'667);
    CHECK(Duration(std::chrono::hours::max()).nanos == INT64_MAX);
    CHECK(throws(MIDSTEP_ERROR_ARGUMENT, "negative", [] { Duration{-1ns}; }));
    CHECK(throws(MIDSTEP_ERROR_ARGUMENT, "NaN", [] { Duration{Seconds(NAN)}; }));
}

void the_clock_runs_ticks_and_survives_a_throw() {
    Clock clock({50, 1}, 100ms);
    Frame frame = clock.advance(45ms, [](Tick tick) {
        CHECK(tick.dt() == 0.02f && tick.time() == tick.number() * 20ms);
    });
    CHECK(frame.ticks_run() == 2 && frame.alpha() == 0.25f && frame.time() == 25ms);
    try {
        clock.advance(40ms, [](Tick) { throw 0; });
    } catch (int) {
    }
    CHECK(clock.last_tick().number() == 3);
    CHECK(clock.advance(0ms, [](Tick) {}).last_tick().number() == 4);

    clock.set_time_scale(0.5);
    frame = clock.advance(1s, [](Tick) {});
    CHECK(frame.elapsed() == 50ms && frame.unscaled_elapsed() == 100ms && frame.dropped() == 900ms);
    clock.set_paused(true);
    clock.set_tick(70);
    clock.set_rate({10, 1});
    clock.single_step();
    const Tick last = clock.advance(1s, [](Tick) {}).last_tick();
    CHECK(last.number() == 71 && last.dt() == 0.1f);
    CHECK(throws(MIDSTEP_ERROR_ARGUMENT, "rate", [] { Clock({0, 1}); }));
}

void the_pacer_hands_over_whole_refreshes() {
    Pacer pacer;
    pacer.set_refresh_rate({50, 1});
    pacer.set_vsync(MIDSTEP_VSYNC_ON);
    for (int i = 0; i < 200; i++) pacer.pace(i % 2 ? 20500us : 19500us);
    CHECK(std::chrono::abs(pacer.pace(19500us) - 20ms) < 100us);
}

void bodies_blend_and_a_move_passes_ownership() {
    Bodies3 first;
    const Id id = first.insert(pose3({0, 0, 0}));
    Bodies3 bodies = std::move(first);
    CHECK(throws(MIDSTEP_ERROR_NULL, "bodies", [&] { first.slots(); }));

    const Frame frame = Clock({50, 1}).advance(30ms, [&](Tick tick) {
        CHECK(!bodies.record(tick, id, pose3({NAN, 0, 0})));
        const Pose3 pose = pose3({8, 0, 0});
        CHECK(bodies.record_all(tick, &pose, 1));
    });
    CHECK(bodies.sample(frame, id).position[0] == 4);
    CHECK(bodies.velocity(frame, id).linear[0] == 400);
    CHECK(bodies.carry_all(pose3({1, 0, 0})) && bodies.carry(id, pose3({2, 0, 0})));
    std::vector<Bodies3::Matrix> matrices(bodies.slots());
    bodies.sample_matrices(frame, matrices.data(), matrices.size());
    CHECK(matrices[0] == Bodies3::Matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 7, 0, 0, 1});
    bodies.set_mode(id, MIDSTEP_MODE_NONE);
    Pose3 drawn{};
    bodies.sample_all(frame, &drawn, 1);
    CHECK(drawn.position[0] == 11);
    CHECK(bodies.teleport(id, pose3({5, 0, 0})) && bodies.sample(frame, id).position[0] == 5);
    bodies.remove(id);
    CHECK(throws(MIDSTEP_ERROR_STALE_ID, "id", [&] { bodies.remove(id); }));
    bodies = Bodies3();
    CHECK(bodies.slots() == 0);
}

void followers_halve_their_gap_in_a_half_life() {
    Smoother<Vector2> smoother({0, 0}, 100ms);
    CHECK(smoother.follow({8, 4}, 100ms) == Vector2{4, 2} && !smoother.is_settled(1));
    CHECK(smoother.follow({NAN, 0}, 100ms) == Vector2{6, 3});
    CHECK(smoother.carry({1, 1}) && smoother.value() == Vector2{7, 4});
    CHECK(!smoother.snap({NAN, 0}) && smoother.snap({0, 0}) && smoother.is_settled(0.001));
    smoother.set_half_life(1s);
    // Behind a target that sets off at speed v, the gap after one half-life h is v h / (2 ln 2).
    const double behind = 1 - 0.5 / std::log(2.0);
    CHECK(near(smoother.follow_moving({1, 0}, 1s)[0], behind));
    smoother.snap({0, 0});
    CHECK(near(smoother.follow_with_velocity({1, 0}, {1, 0}, 1s)[0], behind));
    CHECK(near(std::abs(Smoother<Angle>({3}, 1s).follow({-3}, 1s).radians), std::acos(-1.0)));

    Spring<float> spring(0, SpringOptions(200ms));
    CHECK(near(spring.follow(8, 200ms), 4));
    spring.set_options({1, 0});
    spring.snap(0);
    spring.set_velocity(3);
    CHECK(near(spring.follow(0, 500ms), 0) && near(spring.velocity(), -3));
    const Rotation turned = Spring<Rotation>({}, SpringOptions(1s)).follow({0, 0, 1, 1}, 1s);
    CHECK(near(turned.z, std::sin(std::acos(-1.0) / 8)));
}

void easings_paths_and_tracks_are_sampled() {
    const Easing square("quad-in");
    float t = 0.25f;
    square.ease_all(&t, &t, 1);
    CHECK(square.ease(0.5) == 0.25 && t == 0.0625f);
    CHECK(throws(MIDSTEP_ERROR_SYNTAX, "wobble", [] { Easing{"wobble"}; }));

    const auto line = Path<2>::from_pieces({{MIDSTEP_VERB_MOVE, {}}, {MIDSTEP_VERB_LINE, {{6, 8}}}});
    CHECK(line.length() == 10 && line.point_at(5) == Vector2{3, 4});
    CHECK(line.direction_at(5) == Vector2{0.6f, 0.8f} && near(line.nearest({7, 1}), 5));
    CHECK(near(Path<3>::from_spline({{0, 0, 0}, {1, 2, 2}}, MIDSTEP_SPLINE_CHORDAL).length(), 3));
    CHECK(throws(MIDSTEP_ERROR_SYNTAX, "midstep-path", [] { Path<2>::from_json("{"); }));

    const auto track = Track<Vector2>::from_keys({{0, {0, 0}, square}, {2, {8, 4}}},
                                                 MIDSTEP_OUTSIDE_CLAMP, MIDSTEP_OUTSIDE_LOOP);
    CHECK(track.sample(3s) == Vector2{2, 1} && track.time_range() == std::pair{0.0, 2.0});
    CHECK(throws(MIDSTEP_ERROR_SYNTAX, "midstep-track", [] { Track<float>::from_json("{"); }));
}

} // namespace

int main() {
    any_duration_converts();
    the_clock_runs_ticks_and_survives_a_throw();
    the_pacer_hands_over_whole_refreshes();
    bodies_blend_and_a_move_passes_ownership();
    followers_halve_their_gap_in_a_half_life();
    easings_paths_and_tracks_are_sampled();
}
