// A game in glm's types, with no conversion code. Ships are simulated 30 times a second and drawn
// 144 times, a camera follows the leader, and a title fades out. It has no window: a script presses
// the boost button, and the picture is checked for jerks.

#include <cstdio>
#include <glm/gtc/quaternion.hpp>
#include <midstep.hpp>
#include <vector>

struct Transform {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
};

template <>
struct midstep::Convert<Transform>
    : midstep::Fields<midstep::Pose3, &Transform::position, &Transform::rotation> {};

struct Ship {
    midstep::Id id;
    Transform transform;
    glm::mat4 model; // What a renderer would upload.
};

int main() {
    const glm::vec3 up(0, 1, 0), ahead(0, 0, -1);
    const float cruise = 10, boosted = 20, frame_seconds = 1.0f / 144;

    midstep::Clock clock(30);
    midstep::Bodies3 bodies;
    std::vector<Ship> ships(100);
    for (size_t i = 0; i < ships.size(); i++) {
        ships[i].transform.position.x = 2.0f * static_cast<float>(i);
        ships[i].id = bodies.insert(ships[i].transform);
    }

    midstep::ButtonLatch boost;
    midstep::Tween speed(cruise, cruise, 0.0f);
    midstep::Spring camera(glm::vec3(0, 3, 8), 0.2f);
    auto title = midstep::Tween(glm::vec4(1), glm::vec4(1, 1, 1, 0), 1.5f).with_easing("sine-in");

    glm::vec3 last_drawn(0);
    for (int number = 1; number <= 432; number++) {
        boost.set(number == 100); // Down for one frame, in which no tick falls.

        const midstep::Frame frame = clock.advance(frame_seconds, [&](midstep::Tick tick) {
            if (boost.take().presses > 0) speed.retarget(boosted, 0.5f);
            speed.advance(tick.dt());
            for (Ship &ship : ships) {
                auto &[position, rotation] = ship.transform;
                rotation = glm::normalize(glm::angleAxis(0.5f * tick.dt(), up) * rotation);
                position += rotation * ahead * speed.value() * tick.dt();
            }
            bodies.record_all(tick, ships, &Ship::transform);
        });

        bodies.sample_all(frame, ships, &Ship::model);
        const Transform leader = bodies.sample<Transform>(frame, ships[0].id);
        const glm::vec3 behind = leader.position + leader.rotation * glm::vec3(0, 3, 8);
        const glm::vec3 eye = camera.follow_moving(behind, frame.elapsed());
        title.advance(frame.unscaled_elapsed());

        // Drawn at its ticks alone, the leader would stand still in four frames out of five.
        const glm::vec3 drawn(ships[0].model[3]);
        const float seen = glm::distance(drawn, last_drawn) / frame_seconds;
        last_drawn = drawn;
        if (number > 5 && (seen < 0.99f * cruise || seen > 1.01f * boosted)) {
            std::printf("a jerk in frame %d\n", number);
            return 1;
        }
        if (number % 72 == 0) {
            std::printf("%.1f s: speed %.1f, camera %.1f behind, title %.2f\n",
                        number * frame_seconds, seen, glm::distance(eye, drawn), title.value().a);
        }
    }
}
