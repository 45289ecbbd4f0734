// Times record_all and sample_all from C++ against Rust's, in turns, and prints the best of each.

#include <algorithm>
#include <cstdio>
#include <glm/gtc/quaternion.hpp>
#include <midstep.hpp>

extern "C" {
struct RustSide *rust_side_create(uint32_t row, size_t count);
void rust_side_run(RustSide *side, uint64_t tick, bool record);
void rust_side_destroy(RustSide *side);
}

struct Transform {
    glm::vec3 position;
    glm::quat rotation;
    glm::vec3 scale;
};
template <>
struct midstep::Convert<Transform>
    : midstep::Fields<Pose3, &Transform::position, &Transform::rotation, &Transform::scale> {};

template <class Pose> struct Entity {
    Pose pose;
    int health = 0, team = 0;
};

template <class Pose> Pose pose(float n) {
    if constexpr (std::is_same_v<Pose, midstep::Pose2>) {
        return midstep::pose2({n, 1}, n);
    } else {
        const midstep::Rotation turn{0.6f * std::sin(n), 0.8f * std::sin(n), 0, std::cos(n)};
        return midstep::as<Pose>(midstep::pose3({n, 1, 2}, turn));
    }
}

// `field` is none if an item is a pose.
template <class Bodies, class Pose, class Item, class... Field>
void compare(uint32_t row, const char *name, size_t count, Field... field) {
    Bodies bodies;
    std::vector<Item> items[2];
    for (size_t i = 0; i < count; i++) {
        const float n = static_cast<float>(i) / 1024;
        bodies.insert(pose<Pose>(n));
        items[0].push_back(Item{pose<Pose>(n)});
        items[1].push_back(Item{pose<Pose>(n + 0.05f)});
    }
    std::vector<Item> drawn = items[0];
    RustSide *rust = rust_side_create(row, count);

    double best[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    const auto time = [&](int which, auto call) {
        midstep::Stopwatch stopwatch;
        stopwatch.lap();
        call();
        best[which] = std::min(best[which], stopwatch.lap<double>() * 1e9 / double(count));
    };
    // Each side runs four ticks in a row, so that it finds the caches as it left them.
    for (uint64_t first = 1; first < 10'000'000 / count; first += 4) {
        for (uint64_t number = first; number < first + 4; number++) {
            const midstep::Frame frame{{{number, {60, 1}, 0, 0}, 0.3, 0, 0, 0, 0, 0}};
            time(0, [&] { bodies.record_all(frame.last_tick(), items[number % 2], field...); });
            time(1, [&] { bodies.sample_all(frame, drawn, field...); });
        }
        for (uint64_t number = first; number < first + 4; number++) {
            time(2, [&] { rust_side_run(rust, number, true); });
            time(3, [&] { rust_side_run(rust, number, false); });
        }
    }
    rust_side_destroy(rust);
    std::printf("| %s | %zu | %.1f / %.1f = %.2f | %.1f / %.1f = %.2f |\n", name, count, best[0],
                best[2], best[0] / best[2], best[1], best[3], best[1] / best[3]);
}

int main() {
    using midstep::Bodies2, midstep::Bodies3, midstep::Pose2, midstep::Pose3;
    std::printf("Nanoseconds a body, C++ / Rust.\n| Items | Bodies | record_all | sample_all |\n");
    for (size_t count : {size_t{10'000}, size_t{100'000}}) {
        compare<Bodies2, Pose2, Pose2>(0, "Pose2", count);
        compare<Bodies2, Pose2, Entity<Pose2>>(1, "Pose2 in a struct", count, &Entity<Pose2>::pose);
        compare<Bodies3, Pose3, Pose3>(2, "Pose3", count);
        compare<Bodies3, Pose3, Entity<Pose3>>(3, "Pose3 in a struct", count, &Entity<Pose3>::pose);
        compare<Bodies3, Transform, Transform>(4, "Transform of glm's types", count);
    }
}
