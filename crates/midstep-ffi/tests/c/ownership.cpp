// No C++ object borrows from another: each outlives what it was made from, and a copy goes its own
// way. It runs under valgrind too, which sees the reads that the library makes.

#include "throws.hpp"

using namespace midstep;
using namespace std::chrono_literals;

// Every method of these templates must compile.
template class midstep::Tracked<Pose3>;
template class midstep::MotionLatch<Vector2>;
template class midstep::Fling<Angle>;
template class midstep::Correction<Rotation>;
template class midstep::detail::Playback<Tween<Pose2>, midstep_tween>;
template class midstep::detail::Playback<Timeline, midstep_timeline>;
template class midstep::Tween<Pose2>;
template class midstep::Remotes<Vector3>;

// A key takes its type from its value.
static_assert(std::is_same_v<decltype(Key(0, Vector2{})), Key<Vector2>>);
static_assert(std::is_same_v<decltype(Key(0, 1.0f, Easing("quad-in"))), Key<float>>);

namespace {

void keys_keep_their_easing() {
    std::vector<Key<float>> keys = {{0.0, 0, Easing("quad-in")}, {1.0, 1}};
    CHECK(Track<float>::from_keys(keys).sample(500ms) == 0.25f);
    const std::vector<Key<float>> copies = keys;
    keys.clear();
    CHECK(Track<float>::from_keys(copies).sample(500ms) == 0.25f);

    // An array of keys is an array of the C struct.
    const midstep_track_options options{sizeof options, MIDSTEP_KIND_SCALAR, MIDSTEP_OUTSIDE_CLAMP,
                                        MIDSTEP_OUTSIDE_CLAMP};
    midstep_track *track = nullptr;
    float value = 0;
    CHECK(midstep_track_create(&options, copies.data(), copies.size(), &track) == MIDSTEP_OK);
    CHECK(midstep_track_sample(track, 0.5, &value) == MIDSTEP_OK && value == 0.25f);
    midstep_track_destroy(track);
}

void everything_outlives_the_temporaries_that_it_was_made_from() {
    auto &&tween = Tween(0, 8, 1s).with_easing(std::string("quad-in")).with_delay(1s);
    tween.advance(1500ms);
    CHECK(tween.value() == 2);

    Timeline inner, outer;
    const Part<float> slide = inner.add(0s, Tween(0, 8, 1s).with_easing("quad-in"));
    const Part<float> keyed = inner.add(0s, Track<float>::from_keys({{0, 0, "quad-in"}, {1, 4}}));
    inner.mark(250ms, std::string(40, 'a'));
    const Part<Timeline> nested = outer.add(1s, std::exchange(inner, Timeline()));
    outer.advance(1500ms);
    auto &&names = Timeline(outer).crossed();
    auto &&now = Timeline(outer).value(nested);
    CHECK(names == std::vector{std::string(40, 'a')});
    CHECK(now.value(slide) == 2 && now.value(keyed) == 1);

    const OrientedPath rail(
        Path<3>::from_spline(std::vector<Vector3>{{0, 0, 0}, {8, 0, 0}}, MIDSTEP_SPLINE_UNIFORM),
        {1, 0, 0}, {0, 1, 0});
    CHECK(std::abs(rail.pose_at(2).position[0] - 2) < 1e-5f && rail.rotation_at(2).w == 1);

    Remotes<float> remotes;
    RemoteEvents events;
    Playout playout(20);
    playout.receive(1);
    CHECK(remotes.record(playout, 7, 2) && events.record(playout, 0s, 9));
    Playout moved = std::move(playout);
    moved.advance(16ms);
    CHECK(remotes.sample_all(moved) == std::vector{std::pair{uint64_t{7}, 2.0f}});
    CHECK(!remotes.sample(moved, 8) && events.due(moved) == std::vector<uint64_t>{9});
}

struct Entity {
    Smoother<float> smoother{0, 1s};
    Spring<float> spring{0, 1s};
    Tween<float> tween{0, 8, 2s};
    Fling<float> fling{0, 8, 1s};
    Correction<float> correction{1s};
    Tracked<float> tracked{0};
    ButtonLatch button;
    MotionLatch<float> wheel;
    Timeline timeline;
    Part<float> part = timeline.add(0s, tween);

    std::array<float, 9> step() {
        tween.advance(500ms);
        timeline.advance(500ms);
        correction.absorb(1, 0);
        tracked.carry(1);
        button.set(!button.take().is_down);
        wheel.add(1);
        return {smoother.follow(8, 1s), spring.follow(8, 1s), tween.value(),
                fling.advance(1s),      correction.offset(),  tracked.current(),
                wheel.pending(),        timeline.value(part), float(ButtonLatch(button).take().presses)};
    }
};
static_assert(std::is_nothrow_move_constructible_v<Entity>);

void a_rollback_replays_the_same_numbers() {
    std::vector<Entity> world(1);
    const auto first = world[0].step();
    const std::vector<Entity> saved = world;
    const auto second = world[0].step();
    for (size_t i = 0; i < first.size(); i++) CHECK(first[i] != second[i]);
    world = saved;
    CHECK(world[0].step() == second);
    world = std::vector<Entity>(saved);
    CHECK(world[0].step() == second);
}

void what_is_empty_is_an_error_to_use() {
    Spring<float> spring(0, 1s);
    const Spring<float> moved = std::move(spring), copy = spring;
    THROWS(MIDSTEP_ERROR_NULL, "spring", copy.value());
    THROWS(MIDSTEP_ERROR_NULL, "part", Timeline().value(Part<float>()));
}

void too_many_markers_to_list_are_an_error() {
    Timeline buzz = Timeline().with_duration(1ns).looping();
    buzz.mark(0s, "again");
    buzz.advance(1h);
    THROWS(MIDSTEP_ERROR_COUNT, "markers", buzz.crossed());
}

} // namespace

int main() {
    keys_keep_their_easing();
    everything_outlives_the_temporaries_that_it_was_made_from();
    a_rollback_replays_the_same_numbers();
    what_is_empty_is_an_error_to_use();
    too_many_markers_to_list_are_an_error();
}
