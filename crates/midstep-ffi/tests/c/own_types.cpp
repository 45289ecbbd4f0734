// glm's, SFML's and a game's own types and containers, going in and coming out.

#include <SFML/System.hpp>
#include <deque>
#include <forward_list>
#include <glm/gtc/quaternion.hpp>
#include <list>

#include "throws.hpp"

using namespace std::chrono_literals;

namespace {

// In another order than a midstep pose, and with a member that is none of midstep's business.
struct Transform {
    glm::quat rotation{1, 0, 0, 0};
    int layer = 5;
    glm::vec3 position{0};
};
struct Sprite {
    double degrees;
    sf::Vector2f at;
};
struct Ship {
    midstep::Id id;
    Transform transform, drawn;
    glm::vec3 velocity;
    glm::mat4 model;
    midstep::Pose3 pose, drawn_pose;
};

} // namespace

template <>
struct midstep::Convert<Transform>
    : midstep::Fields<midstep::Pose3, &Transform::position, &Transform::rotation> {};

template <> struct midstep::Convert<Sprite> {
    using Native = midstep::Pose2;
    static Native read(const Sprite &from) { return pose2(from.at, glm::radians(from.degrees)); }
    static void write(const Native &pose, Sprite &to) {
        to = {glm::degrees(pose.angle), as<sf::Vector2f>(pose.position)};
    }
};

namespace {

// A few roundings of a float near 1.
constexpr float rounding = 2e-6f;

template <class T> bool same_bits(const T &a, const T &b) { return !std::memcmp(&a, &b, sizeof a); }

void glm_values_blend_as_glm_blends_them() {
    const glm::quat a = glm::angleAxis(0.3f, glm::vec3(1, 0, 0));
    const glm::quat b = glm::angleAxis(2.0f, glm::vec3(0, 0.6f, 0.8f));
    CHECK(glm::length(midstep::lerp(a, b, 0.3) - glm::slerp(a, b, 0.3f)) < rounding);
    CHECK(midstep::lerp(glm::vec4(0), {8, 4, 2, 1}, 0.5) == glm::vec4(4, 2, 1, 0.5f));
    CHECK(midstep::lerp(glm::vec2(0), sf::Vector2f(8, 4), 2) == glm::vec2(16, 8));
    CHECK(midstep::move_towards(glm::vec3(0), {0, 0, 9}, 2, 1s) == glm::vec3(0, 0, 2));
    CHECK(midstep::lerp(0, 1e300, 0.5) == 5e299 && midstep::move_towards(0.0, 9, 2, 1s) == 2);

    midstep::Spring turning(glm::quat(1, 0, 0, 0), 100ms);
    turning.follow(a, 100ms);
    CHECK(std::abs(glm::angle(turning.value()) - 0.15f) < 1e-5f && turning.velocity<glm::vec3>().x > 0);

    const midstep::Pose3 pose = midstep::pose3(glm::vec3(8, 4, 2), b);
    CHECK(midstep::as<glm::quat>(pose.rotation) == b);
    CHECK(midstep::Smoother(glm::vec3(0), 0.1f).follow(pose.position, 0.1f) == glm::vec3(4, 2, 1));
    CHECK(midstep::Smoother(pose.position, 1s).follow(pose.position, 1s)[0] == 8);

    const std::list<Transform> stops = {{a, 0, {0, 0, 0}}, {a, 0, {0, 6, 8}}};
    const auto path = midstep::Path<3>::from_spline(stops, &Transform::position, MIDSTEP_SPLINE_UNIFORM);
    CHECK(path.point_at<glm::vec3>(10) == glm::vec3(0, 6, 8));
}

void time_comes_in_any_type() {
    midstep::Clock clock(50);
    const midstep::Frame frame = clock.advance(sf::milliseconds(30), [](midstep::Tick) {});
    CHECK(frame.alpha() == 0.5f && frame.elapsed<sf::Time>() == sf::milliseconds(30));
    CHECK(frame.elapsed<float>() == 0.03f && frame.time<std::chrono::milliseconds>() == 10ms);
    CHECK(clock.advance(0.11f, [](midstep::Tick) {}).alpha() == 0);
    CHECK(midstep::Clock(60.0f).rate().ticks == 60);
    static_assert(!std::is_convertible_v<int, midstep::AnyTime>, "an integer has no unit");
    THROWS(MIDSTEP_ERROR_ARGUMENT, "ratio", midstep::Clock(59.94));
    THROWS(MIDSTEP_ERROR_ARGUMENT, "rate", midstep::Clock(-60));
    THROWS(MIDSTEP_ERROR_ARGUMENT, "negative", clock.advance(-0.1f, [](midstep::Tick) {}));
    THROWS(MIDSTEP_ERROR_ARGUMENT, "NaN", clock.advance(NAN, [](midstep::Tick) {}));
}

void a_refresh_rate_is_taken_as_window_libraries_give_it() {
    midstep::Pacer pacer;
    pacer.set_refresh_rate(59.94f);
    CHECK(pacer.refresh_rate().ticks == 59940 && pacer.refresh_rate().seconds == 1000);
    pacer.set_refresh_rate(144.0f);
    CHECK(pacer.refresh_rate().ticks == 144 && pacer.refresh_rate().seconds == 1);
    pacer.set_refresh_rate(0.0f);
    CHECK(pacer.refresh_rate().ticks == 0 && !pacer.locked_period());
    THROWS(MIDSTEP_ERROR_ARGUMENT, "rate", pacer.set_refresh_rate(-59.94));
    THROWS(MIDSTEP_ERROR_ARGUMENT, "rate", pacer.set_refresh_rate(NAN));
}

// A pose of midstep's own types is a constant, whatever type of number its angle is.
static_assert(midstep::pose2({1, 2}, 0.5).angle == 0.5f && midstep::pose2({1, 2}, 3).angle == 3);

void a_struct_with_its_own_units_is_a_body() {
    midstep::Bodies2 bodies;
    const midstep::Id id = bodies.insert(Sprite{350, {0, 0}});
    const auto frame = midstep::Clock(50).advance(30ms, [&](midstep::Tick tick) {
        bodies.record(tick, id, Sprite{30, {8, 4}});
    });
    const Sprite drawn = bodies.sample<Sprite>(frame, id);
    CHECK(std::abs(std::remainder(drawn.degrees - 10, 360)) < 1e-4 && drawn.at == sf::Vector2f(4, 2));
    CHECK(bodies.velocity<sf::Vector2f>(frame, id) == sf::Vector2f(400, 200));
    CHECK(bodies.carry(id, sf::Vector2f(1, 0)) && bodies.current<glm::vec2>(id) == glm::vec2(9, 4));
    THROWS(MIDSTEP_ERROR_ARGUMENT, "scale is 0", bodies.carry(id, midstep::Pose2{}));

    midstep::Bodies3 others;
    others.insert(glm::vec3(0));
    THROWS(MIDSTEP_ERROR_STALE_ID, "3D", others.remove(id));
}

// Each way of recording a container is held against one call for each body. There are more ships
// than are converted at a time.
template <class Ships> void containers_give_what_single_calls_do() {
    Ships ships(300);
    midstep::Bodies3 single, bulk;
    for (Ship &ship : ships) {
        ship.id = single.insert(ship.transform, MIDSTEP_MODE_HERMITE);
        bulk.insert(ship.transform, MIDSTEP_MODE_HERMITE);
    }
    midstep::Clock clock(50);
    clock.advance(5ms, [](midstep::Tick) {});
    for (int way = 0; way < 5; way++) {
        const auto frame = clock.advance(20ms, [&](midstep::Tick tick) {
            std::vector<midstep::Id> ids;
            std::vector<Transform> transforms;
            for (Ship &ship : ships) {
                const float n = float(midstep_id_index(ship.id)) / 300 + float(way);
                ship.transform = {glm::angleAxis(n, glm::vec3(0, 0.6f, 0.8f)), 0, {n, -n, 1}};
                ship.pose = midstep::as<midstep::Pose3>(ship.transform);
                ship.velocity = {n, 2, 3};
                if (way == 2) single.record_moving(tick, ship.id, ship.transform, ship.velocity);
                else single.record(tick, ship.id, ship.transform);
                ids.insert(ids.begin(), ship.id);
                transforms.insert(transforms.begin(), ship.transform);
            }
            if (way == 0) CHECK(bulk.record_all(tick, ships, &Ship::transform));
            if (way == 1) CHECK(bulk.record_all(tick, ships, &Ship::pose));
            if (way == 2) CHECK(bulk.record_all(tick, ships, &Ship::transform, &Ship::velocity));
            if (way == 3) CHECK(bulk.record_many(tick, ships, &Ship::id, &Ship::pose));
            if (way == 4) CHECK(bulk.record_many(tick, ids, transforms));
        });
        bulk.sample_all(frame, ships, &Ship::drawn);
        bulk.sample_all(frame, ships, &Ship::drawn_pose);
        bulk.sample_all(frame, ships, &Ship::model);
        for (const Ship &ship : ships) {
            const Transform wanted = single.sample<Transform>(frame, ship.id);
            CHECK(ship.drawn.position == wanted.position && ship.drawn.rotation == wanted.rotation);
            CHECK(ship.drawn.layer == 5 && same_bits(ship.drawn_pose, single.sample(frame, ship.id)));
            const glm::vec3 corner = wanted.position + wanted.rotation * glm::vec3(1, 1, 1);
            CHECK(glm::distance(glm::vec3(ship.model * glm::vec4(1)), corner) < rounding);
            CHECK(ship.model == single.sample<glm::mat4>(frame, ship.id));
        }
    }
    ships.pop_back();
    THROWS(MIDSTEP_ERROR_COUNT, "299", bulk.record_all(clock.last_tick(), ships, &Ship::pose));
}

template <class Field> void only_what_moves_is_sampled(Field Ship::*field) {
    std::vector<Ship> ships(200), all(200);
    std::vector<size_t> changed;
    midstep::Bodies3 bodies;
    for (Ship &ship : ships) ship.id = bodies.insert(glm::vec3(1, 2, 3));
    midstep::Clock clock(50);
    for (int i = 0; i < 4; i++) {
        const auto frame = clock.advance(25ms, [&](midstep::Tick tick) {
            bodies.record(tick, ships[130].id, glm::vec3(tick.time<float>()));
        });
        bodies.sample_changed(frame, ships, field, changed);
        bodies.sample_all(frame, all, field);
        for (size_t at = 0; at < 200; at++) CHECK(same_bits(ships[at].*field, all[at].*field));
    }
    CHECK(changed == std::vector<size_t>{130});
}

void a_list_is_sampled_whichever_body_moves_first() {
    std::forward_list<glm::vec2> drawn(200);
    std::vector<midstep::Id> ids(200);
    std::vector<size_t> changed;
    midstep::Bodies2 bodies;
    for (midstep::Id &id : ids) id = bodies.insert(glm::vec2(0));
    midstep::Clock clock(50);
    bodies.sample_changed(clock.advance(10ms, [](midstep::Tick) {}), drawn, changed);
    const auto frame = clock.advance(20ms, [&](midstep::Tick tick) {
        bodies.record(tick, ids[130], glm::vec2(8));
        bodies.record(tick, ids[3], glm::vec2(2));
    });
    bodies.sample_changed(frame, drawn, changed);
    CHECK(changed == std::vector<size_t>{3, 130});
    size_t at = 0;
    for (glm::vec2 place : drawn) {
        CHECK(place == glm::vec2(at == 130 ? 4 : at == 3 ? 1 : 0));
        at++;
    }
}

} // namespace

int main() {
    glm_values_blend_as_glm_blends_them();
    time_comes_in_any_type();
    a_refresh_rate_is_taken_as_window_libraries_give_it();
    a_struct_with_its_own_units_is_a_body();
    containers_give_what_single_calls_do<std::vector<Ship>>();
    containers_give_what_single_calls_do<std::deque<Ship>>();
    only_what_moves_is_sampled(&Ship::drawn);
    only_what_moves_is_sampled(&Ship::model);
    a_list_is_sampled_whichever_body_moves_first();
}
