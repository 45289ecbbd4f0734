// A program written against release 0.1.1, which also uses the C++ of release 0.1. Its argument is
// the text of v0_1/files/vector.json.
#include <cassert>
#include <cmath>
#include <list>
#include <midstep.hpp>
#include <vector>

namespace ms = midstep;
using namespace std::chrono_literals;

// Every value here is under 100, where floats are under 1e-5 apart. This allows ten roundings.
#define NEAR(found, expected) assert(std::abs(static_cast<double>(found) - (expected)) < 1e-4)

// A game's own types. The first three are recognised by their shape.
namespace game {

struct Vec2 {
    float x, y;
};
struct Vec3 {
    float x, y, z;
};
struct Colour {
    float r, g, b, a;
};
struct Quat {
    float w = 1, x = 0, y = 0, z = 0;
};
struct Transform {
    Quat rotation;
    int layer = 5;
    Vec3 position{};
};
struct Heading {
    double degrees;
};
struct Ship {
    ms::Id id;
    Transform transform, drawn;
    std::array<float, 16> model;
};

constexpr double pi = 3.14159265358979323846;

} // namespace game

using namespace game;

template <> struct ms::Convert<Quat> : ms::Fields<ms::Rotation, &Quat::x, &Quat::y, &Quat::z, &Quat::w> {};
template <> struct ms::Convert<Transform> : ms::Fields<ms::Pose3, &Transform::position, &Transform::rotation> {};
template <> struct ms::Convert<Heading> {
    using Native = ms::Angle;
    static Native read(const Heading &from) { return {static_cast<float>(from.degrees * pi / 180)}; }
    static void write(const Native &value, Heading &to) { to.degrees = value.radians * 180 / pi; }
};

namespace {

template <class Call> midstep_status status_of(Call call) {
    try {
        call();
    } catch (const ms::Error &error) {
        return error.status();
    }
    return MIDSTEP_OK;
}

// The next two functions use only what release 0.1 had.

void first_release_loop() {
    ms::Clock clock({50, 1}, 100ms);
    ms::Pacer pacer;
    pacer.set_refresh_rate({60, 1});
    pacer.set_vsync(MIDSTEP_VSYNC_ON);
    const std::chrono::nanoseconds paced = pacer.pace(30ms);
    assert(paced > 0ns && ms::Duration(1ms).nanos == 1000000);

    constexpr ms::Pose2 origin = ms::pose2({0, 0}, 0);
    ms::Bodies2 sprites;
    ms::Bodies3 crates;
    const ms::Id sprite = sprites.insert(origin, MIDSTEP_MODE_EXTRAPOLATE);
    crates.insert(ms::pose3({0, 0, 0}));
    ms::Pose3 poses[] = {ms::pose3({0, 0, 8})};
    const ms::Frame frame = clock.advance(30ms, [&](ms::Tick tick) {
        assert(tick.number() == 1 && tick.time() == 20ms);
        assert(sprites.record(tick, sprite, ms::pose2({8, 0})));
        assert(crates.record_all(tick, poses, 1));
    });
    assert(frame.ticks_run() == 1 && frame.elapsed() == 30ms && frame.dropped() == 0ms);
    NEAR(frame.alpha(), 0.5);
    NEAR(sprites.sample(frame, sprite).position[0], 12);
    ms::Bodies3::Matrix matrix;
    crates.sample_all(frame, poses, 1, sizeof *poses);
    crates.sample_matrices(frame, &matrix, 1);
    NEAR(poses[0].position[2], 4);
    NEAR(matrix[14], 4);

    assert(ms::check(midstep_bodies2_remove(sprites.get(), sprite)));
    assert(status_of([&] { sprites.teleport(sprite, origin); }) == MIDSTEP_ERROR_STALE_ID);
}

void first_release_animation(const char *track_file) {
    ms::Smoother<ms::Vector2> smoother({0, 0}, 100ms);
    ms::Spring<float> spring(0, ms::SpringOptions(100ms));
    NEAR(smoother.follow({8, 4}, 200ms)[0], 6);
    NEAR(spring.follow(8, 100ms), 4);
    spring.set_options({2, 0.5});
    assert(spring.snap(1) && spring.is_settled(1e-3));

    const ms::Easing easing("quad-in");
    NEAR(easing.ease(0.5), 0.25);
    const auto track = ms::Track<float>::from_keys({ms::Key(0, 0.0f, easing), {1, 8}},
                                                   MIDSTEP_OUTSIDE_CLAMP, MIDSTEP_OUTSIDE_LOOP);
    NEAR(track.sample(1500ms), 2);
    NEAR(track.time_range().second, 1);
    NEAR(ms::Track<ms::Vector2>::from_json(track_file).sample(-500ms)[1], -0.75);

    const auto path = ms::Path<2>::from_spline({{0, 0}, {6, 8}}, MIDSTEP_SPLINE_CENTRIPETAL);
    NEAR(path.length(), 10);
    NEAR(path.point_at(5)[1], 4);
    NEAR(path.nearest({3, 4}), 5);
}

void values() {
    NEAR(ms::lerp(Colour{0, 0, 0, 1}, {1, 1, 1, 0}, 0.25).a, 0.75);
    NEAR(ms::lerp(Quat{}, Quat{0.6f, 0, 0.8f, 0}, 0.5).y, std::sqrt(0.2));
    NEAR(std::cos(ms::lerp(Heading{350}, Heading{130}, 0.5).degrees * pi / 180), 0.5);
    NEAR(ms::move_towards(Vec2{0, 0}, {6, 8}, 10, 0.5f).x, 3);
    NEAR(ms::as<Transform>(ms::pose3(Vec3{1, 2, 3}, Quat{})).position.z, 3);
}

void time_and_input() {
    ms::Clock clock(50);
    clock.set_max_frame(0.1);
    assert(clock.rate().ticks == 50 && clock.max_frame() == 100ms && !clock.is_paused());
    assert(ms::Stopwatch().lap() == 0s);
    ms::Pacer pacer;
    pacer.set_refresh_rate(50);
    for (int i = 0; i < 500; i++) pacer.pace(0.02f);
    NEAR(pacer.locked_period<double>().value(), 0.02);

    ms::ButtonLatch jump;
    ms::MotionLatch<Vec2> mouse;
    ms::Tracked ship(Vec2{0, 0});
    jump.set(true);
    mouse.add({3, 0});
    mouse.add({5, 0});
    const ms::Frame frame = clock.advance(0.03f, [&](ms::Tick tick) {
        const ms::ButtonState state = jump.take();
        assert(state.is_down && state.presses == 1 && ship.record(tick, mouse.take()));
    });
    NEAR(frame.elapsed<float>(), 0.03);
    NEAR(ship.sample(frame).x, 4);
    NEAR(ship.current().x, 8);
    NEAR(mouse.pending().x, 0);
}

template <class Ships> void bodies() {
    Ships ships(3);
    ms::Bodies3 set;
    ms::Clock clock(50);
    for (Ship &ship : ships) ship.id = set.insert(ship.transform);
    const ms::Frame frame = clock.advance(50ms, [&](ms::Tick tick) {
        for (Ship &ship : ships) ship.transform.position.x += 8;
        if (tick.number() == 1) assert(set.record_all(tick, ships, &Ship::transform));
        else assert(set.record_many(tick, ships, &Ship::id, &Ship::transform));
    });
    std::vector<size_t> changed;
    set.sample_all(frame, ships, &Ship::model);
    set.sample_changed(frame, ships, &Ship::drawn, changed);
    assert(set.size() == 3 && changed.size() == 3 && ships.back().drawn.layer == 5);
    NEAR(ships.back().model[12], 12);
    NEAR(ships.back().drawn.position.x, 12);
    NEAR(set.sample<Vec3>(frame, ships.front().id).x, 12);

    ships.pop_back();
    const auto too_few = [&] { set.record_all(clock.last_tick(), ships, &Ship::transform); };
    assert(status_of(too_few) == MIDSTEP_ERROR_COUNT);
}

void smoothing() {
    // With no damping, a spring of 1 Hz is twice as far as its target after half a second.
    ms::Spring camera(Transform{}, ms::SpringOptions::from_physics(1, 4 * pi * pi, 0));
    const auto saved = camera;
    NEAR(camera.follow(Transform{{}, 0, {3, 0, 0}}, 0.5f).position.x, 6);
    NEAR(camera.target().position.x, 3);
    NEAR(camera.options().frequency, 1);
    camera = saved;
    NEAR(camera.value().position.x, 0);
    NEAR(ms::Smoother(Vec2{0, 0}, 0.1f).follow({8, 4}, 0.1f).y, 2);

    // A fling travels its velocity times its half-life, over ln 2.
    ms::Fling scroll(0.0f, 8.0f, 1s);
    NEAR(scroll.resting_place(), 8 / std::log(2));
    NEAR(scroll.with_bounds(0, 4, ms::SpringOptions::from_bounce(500ms, 0)).resting_place(), 4);
    scroll.aim(8);
    NEAR(scroll.advance(1s), 4);

    ms::Correction<Vec2> correction(100ms);
    assert(correction.absorb({8, 0}, {0, 0}));
    correction.advance(200ms);
    NEAR(correction.apply({4, 0}).x, 6);
}

void animation() {
    const auto slide = ms::Tween(Vec2{0, 0}, {8, 4}, 400ms).with_easing("quad-in");
    auto bounce = slide.with_delay(100ms).with_repeats(1).with_repeat_delay(200ms).with_ping_pong();
    assert(bounce.total_duration() == 1100ms && !slide.looping().total_duration());
    bounce.advance(1s); // Three quarters of the way back.
    NEAR(bounce.phase(), 0.25);
    NEAR(bounce.value().x, 0.5);
    const ms::Played played = bounce.advance(150ms);
    assert(played.just_finished() && played.left_over() == 50ms && bounce.is_finished());

    // A cubic that leaves 0 at 8 a second, and is back at -8 a second later, peaks at 8 / 4.
    const ms::Key<Transform> up(0, Transform{}, MIDSTEP_SPAN_CUBIC), down(1, Transform{});
    const auto hop = ms::Track<Transform>::from_keys(
        {up.with_velocities(Vec3{}, Vec3{0, 8, 0}), down.with_velocities(Vec3{0, -8, 0}, Vec3{})});
    const std::vector<ms::Key<float>> keys = {{0.0, 0, ms::Easing("quad-in")}, {1.0, 1}};

    ms::Timeline inner, outer = ms::Timeline().with_duration(2s);
    const ms::Part<Vec2> title = inner.add(0s, slide);
    inner.mark(50ms, "whoosh");
    const ms::Part<ms::Timeline> nested = outer.add(title.end(), inner);
    const auto figure = outer.add(0s, hop);
    const auto fade = outer.add(0s, ms::Track<float>::from_keys(keys));
    outer.advance(500ms);
    assert(outer.duration() == 2s && outer.time() == 500ms && nested.start() == 400ms);
    assert(outer.crossed() == std::vector<std::string>{"whoosh"});
    NEAR(outer.value(nested).value(title).x, 0.5);
    NEAR(outer.value(figure).position.y, 2);
    NEAR(outer.value(fade), 0.25);
}

void paths() {
    const std::list<Transform> stops = {{{}, 0, {0, 0, 0}}, {{}, 0, {8, 0, 0}}};
    const auto path = ms::Path<3>::from_spline(stops, &Transform::position, MIDSTEP_SPLINE_UNIFORM);
    NEAR(path.point_at<Vec3>(2).x, 2);
    NEAR(path.nearest_within(Vec3{6, 1, 0}, 2, 1), 3);
    assert(!path.is_closed());

    // A quarter turn about y takes z to x. Either sign of the quaternion is that rotation.
    const ms::OrientedPath rail(path, {0, 0, 1}, {0, 1, 0}, MIDSTEP_RIDER_LEVEL);
    const Quat rotation = rail.rotation_at<Quat>(2);
    NEAR(rotation.y * rotation.w, 0.5);
    NEAR(rail.pose_at<Transform>(2).position.x, 2);
}

// A server sends each of 40 ticks but the 10th. In them a player is at x = 2 * tick.
void remote() {
    ms::Playout playout(20);
    ms::Remotes<Vec2> players;
    ms::RemoteEvents shots;
    ms::ArrivalOptions options;
    options.sent_every = 1;
    playout.set_delay_bounds(175ms, 175ms);
    assert(!playout.drawn());
    int fired = 0;
    for (uint64_t number = 1; number <= 40; number++) {
        if (number != 10) {
            playout.receive(number);
            assert(players.record(playout, 42, {2.0f * static_cast<float>(number), 0}, options));
            if (number == 20) assert(shots.record(playout, 0s, 9));
        }
        playout.advance(50ms);
        for (uint64_t shot : shots.due(playout)) {
            assert(shot == 9 && playout.drawn()->first == 20);
            fired++;
        }
    }
    const auto [tick, fraction] = playout.drawn().value();
    assert(fired == 1 && tick >= 35 && tick < 40 && !playout.is_starving() && !playout.jumped());
    assert(playout.delay() > 170ms && playout.delay() < 180ms);
    assert(playout.counts().received == 39 && playout.counts().lost == 1);

    const auto seen = players.sample_all(playout);
    assert(seen.size() == 1 && seen[0].first == 42 && !players.sample(playout, 7));
    NEAR(seen[0].second.x, 2 * (static_cast<double>(tick) + fraction));
}

} // namespace

int main(int count, char **arguments) {
    assert(count == 2);
    first_release_loop();
    first_release_animation(arguments[1]);
    values();
    time_and_input();
    bodies<std::vector<Ship>>();
    bodies<std::list<Ship>>();
    smoothing();
    animation();
    paths();
    remote();
}
