// Makes the calls of values.rs through the header. Standard input is what that program printed, and
// each number must be the same exactly.

#include "expect.h"

#define MS ((midstep_nanos)1000000)
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define EXPECT(name, ...) \
    expect(name, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static const float tilted[4] = {1, 2, 3, 4}, turned[4] = {-2, 1, 0.5f, 3};
static const size_t value_floats[6] = {1, 2, 3, 4, 1, 4}, delta_floats[6] = {1, 2, 3, 4, 1, 3};

static void scalars(void) {
    double value;
    float rotation[4];
    EXPECT("lerp", midstep_lerp(1, 8, 1.3), midstep_lerp_clamped(1, 8, 1.3),
           midstep_lerp_angle(3, -3, 0.3));
    EXPECT("ranges", midstep_inverse_lerp(1, 8, 3), midstep_remap(9, 1, 8, 2, 5),
           midstep_remap_clamped(9, 1, 8, 2, 5));
    EXPECT("steps", midstep_clamp01(1.3), midstep_smoothstep(0.3), midstep_smootherstep(0.3));
    OK(midstep_move_towards(1, 8, 3, 70 * MS, &value));
    EXPECT("move_towards", value);
    OK(midstep_half_life_from_frame_factor(0.1, 60, &value));
    EXPECT("half_life", value);
    OK(midstep_lerp_rotation(tilted, turned, 0.3, rotation));
    expect_floats("slerp", rotation, 4);
}

static void clocks(void) {
    const midstep_clock_options options = {sizeof options, {60000, 1001}, 100 * MS};
    midstep_clock *clock;
    midstep_tick tick;
    midstep_frame frame;
    OK(midstep_clock_create(&options, &clock));
    for (int index = 0; index < 6; index++) {
        if (index == 1) OK(midstep_clock_set_time_scale(clock, 0.5));
        if (index == 2) OK(midstep_clock_set_rate(clock, (midstep_rate){50, 1}));
        if (index == 3) OK(midstep_clock_set_tick(clock, 1000));
        if (index == 4) OK(midstep_clock_set_paused(clock, true));
        if (index == 5) OK(midstep_clock_single_step(clock));
        OK(midstep_clock_begin_frame(clock, (index == 1 ? 130 : 45) * MS));
        while (midstep_clock_next_tick(clock, &tick) == MIDSTEP_OK) {
            EXPECT("tick", (double)tick.number, tick.dt, (double)tick.time);
        }
        OK(midstep_clock_end_frame(clock, &frame));
        OK(midstep_clock_last_tick(clock, &tick));
        CHECK(tick.number == frame.last_tick.number);
        EXPECT("frame", (double)tick.number, frame.alpha, (double)frame.ticks_run);
        EXPECT("times", (double)frame.time, (double)frame.elapsed, (double)frame.unscaled_elapsed,
               (double)frame.dropped);
    }
    midstep_clock_destroy(clock);
}

static void pacers(void) {
    const midstep_nanos micros[] = {16500, 16900, 16600, 16400, 16800, 16700};
    for (midstep_vsync vsync = MIDSTEP_VSYNC_UNKNOWN; vsync <= MIDSTEP_VSYNC_OFF; vsync++) {
        midstep_pacer *pacer;
        midstep_nanos paced;
        double all[COUNT(micros)];
        OK(midstep_pacer_create(&pacer));
        OK(midstep_pacer_set_refresh_rate(pacer, (midstep_rate){60, 1}));
        OK(midstep_pacer_set_vsync(pacer, vsync));
        for (size_t i = 0; i < COUNT(micros); i++) {
            OK(midstep_pacer_pace(pacer, micros[i] * 1000, &paced));
            all[i] = (double)paced;
        }
        expect("pace", all, COUNT(all));
        midstep_pacer_destroy(pacer);
    }
}

#define POSE2(n) (midstep_pose2){{(n), 2.0f - (n)}, (n) / 4.0f, {1.0f + (n), 2}}
#define VELOCITY2(n) (midstep_velocity2){{(n), -(n)}, (n) / 2.0f, {0, 1}}
#define POSE3(n) (midstep_pose3){{(n), 2.0f - (n), 3}, {(n), 1, 2, 8}, {1.0f + (n), 2, 3}}
#define VELOCITY3(n) (midstep_velocity3){{(n), -(n), 1}, {(n), 2, 3}, {0, 1, 2}}

// The same story in D = 2 and 3 dimensions, with the arrays as fields of one struct.
#define STORY(D, MATRIX)                                                                          \
    static void bodies##D(void) {                                                                 \
        struct {                                                                                  \
            midstep_id id;                                                                        \
            midstep_pose##D pose, drawn;                                                          \
            midstep_velocity##D velocity;                                                         \
            float matrix[MATRIX];                                                                 \
        } all[4];                                                                                 \
        const size_t stride = sizeof *all;                                                        \
        midstep_bodies##D *set;                                                                   \
        OK(midstep_bodies##D##_create(&set));                                                     \
        for (midstep_mode mode = 0; mode < 4; mode++) {                                           \
            OK(midstep_bodies##D##_insert(set, &POSE##D(0), mode, &all[mode].id));                \
        }                                                                                         \
        for (unsigned n = 1; n <= 3; n++) {                                                       \
            const midstep_frame frame = {.last_tick = {.number = n, .rate = {50, 1}}, .alpha = 0.3}; \
            const midstep_tick *tick = &frame.last_tick;                                          \
            for (unsigned i = 0; i < 4; i++) {                                                    \
                all[i].pose = POSE##D((float)(n * n + i));                                        \
                all[i].velocity = VELOCITY##D((float)(n * n + i));                                \
            }                                                                                     \
            if (n == 1) {                                                                         \
                OK(midstep_bodies##D##_record_all(set, tick, &all->pose, 4, stride, NULL, 0));    \
            } else if (n == 2) {                                                                  \
                OK(midstep_bodies##D##_carry_all(set, &POSE##D(1)));                              \
                OK(midstep_bodies##D##_record_all(set, tick, &all->pose, 4, stride,               \
                                                  &all->velocity, stride));                       \
            } else {                                                                              \
                OK(midstep_bodies##D##_carry(set, all[0].id, &POSE##D(2)));                       \
                OK(midstep_bodies##D##_record(set, tick, all[0].id, &POSE##D(3), NULL));          \
                OK(midstep_bodies##D##_teleport(set, all[1].id, &POSE##D(4)));                    \
                OK(midstep_bodies##D##_record(set, tick, all[2].id, &POSE##D(5), &VELOCITY##D(6))); \
                OK(midstep_bodies##D##_set_mode(set, all[3].id, MIDSTEP_MODE_EXTRAPOLATE));       \
                OK(midstep_bodies##D##_teleport_moving(set, tick, all[3].id, &POSE##D(7),         \
                                                       &VELOCITY##D(8)));                         \
            }                                                                                     \
            OK(midstep_bodies##D##_sample_all(set, &frame, &all->drawn, 4, stride));              \
            OK(midstep_bodies##D##_sample_matrices(set, &frame, all->matrix, 4, stride));         \
            for (unsigned i = 0; i < 4; i++) {                                                    \
                midstep_pose##D pose;                                                             \
                midstep_velocity##D velocity;                                                     \
                OK(midstep_bodies##D##_sample(set, &frame, all[i].id, &pose));                    \
                OK(midstep_bodies##D##_velocity(set, &frame, all[i].id, &velocity));              \
                CHECK(memcmp(&pose, &all[i].drawn, sizeof pose) == 0);                            \
                expect_floats("pose" #D, &pose, sizeof pose / sizeof(float));                     \
                expect_floats("velocity" #D, &velocity, sizeof velocity / sizeof(float));         \
                expect_floats("matrix" #D, all[i].matrix, MATRIX);                                \
            }                                                                                     \
        }                                                                                         \
        midstep_bodies##D##_destroy(set);                                                         \
    }
STORY(2, 6)
STORY(3, 16)

static void easings(void) {
    const char *texts[] = {"easeOutBack", "cubic-bezier(0.2, 0, 0, 1)", "steps(4)"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        midstep_easing *easing;
        double eased;
        float t[] = {-0.5f, 0.3f, 0.9f};
        OK(midstep_easing_create(texts[i], &easing));
        OK(midstep_easing_ease(easing, 0.3, &eased));
        EXPECT("ease", eased);
        OK(midstep_easing_ease_all(easing, t, t, COUNT(t)));
        expect_floats("ease_all", t, COUNT(t));
        midstep_easing_destroy(easing);
    }
}

#define SHOW(it, call) (OK(call), expect_floats(#it, out, value_floats[kind]))
#define FOLLOW(it)                                                                  \
    SHOW(it, midstep_##it##_follow(it, far, 30 * MS, out));                         \
    SHOW(it, midstep_##it##_follow_moving(it, turned, 30 * MS, out));               \
    SHOW(it, midstep_##it##_follow_with_velocity(it, far, turned, 30 * MS, out));   \
    OK(midstep_##it##_carry(it, turned));                                           \
    SHOW(it, midstep_##it##_value(it, out));                                        \
    OK(midstep_##it##_snap(it, tilted))

static void followers(midstep_kind kind) {
    const float far[4] = {5, 1, -1, 2};
    const midstep_spring_options critical = {.size = sizeof critical, .half_life = 0.1};
    const midstep_spring_options bouncy = {
        .size = sizeof bouncy, .frequency = 2, .damping_ratio = 0.5, .speed_limit = 6};
    // On the heap and no longer than it must be, so that valgrind sees a write past the end.
    float *out = malloc(value_floats[kind] * sizeof(float));
    midstep_smoother *smoother;
    midstep_spring *spring;

    OK(midstep_smoother_create(kind, tilted, 0.1, &smoother));
    FOLLOW(smoother);
    OK(midstep_smoother_set_half_life(smoother, 0.2));
    SHOW(smoother, midstep_smoother_follow(smoother, far, 30 * MS, out));
    midstep_smoother_destroy(smoother);

    OK(midstep_spring_create(kind, tilted, &critical, &spring));
    FOLLOW(spring);
    OK(midstep_spring_set_options(spring, &bouncy));
    OK(midstep_spring_set_velocity(spring, turned));
    SHOW(spring, midstep_spring_follow(spring, far, 30 * MS, out));
    OK(midstep_spring_velocity(spring, out));
    expect_floats("spring_velocity", out, delta_floats[kind]);
    midstep_spring_destroy(spring);
    free(out);
}

static void show_and_destroy(midstep_path *path, size_t dimensions) {
    float out[3];
    OK(midstep_path_length(path, out));
    expect_floats("length", out, 1);
    OK(midstep_path_point_at(path, 4.5, out));
    expect_floats("point", out, dimensions);
    OK(midstep_path_direction_at(path, 4.5, out));
    expect_floats("direction", out, dimensions);
    OK(midstep_path_nearest(path, tilted, out));
    expect_floats("nearest", out, 1);
    midstep_path_destroy(path);
}

static void paths(void) {
    const midstep_piece pieces[] = {
        {MIDSTEP_VERB_MOVE, {{0, 1}}},
        {MIDSTEP_VERB_LINE, {{2, 1}}},
        {MIDSTEP_VERB_QUADRATIC, {{3, 1}, {3, 3}}},
        {MIDSTEP_VERB_CUBIC, {{3, 5}, {1, 6}, {0, 4}}},
        {MIDSTEP_VERB_CLOSE, {{0}}},
        {MIDSTEP_VERB_MOVE, {{7, 7}}},
        {MIDSTEP_VERB_LINE, {{8, 9}}},
    };
    const float waypoints[] = {0, 0, 0, 1, 0, 1, 5, 4, 2, 0, 3, 1};
    const midstep_path_options rough = {sizeof rough, 2, 0.01};
    const midstep_path_options plane = {sizeof plane, 2, 0}, space = {sizeof space, 3, 0};
    midstep_path *path;
    OK(midstep_path_create(&rough, pieces, COUNT(pieces), &path));
    show_and_destroy(path, 2);
    for (midstep_spline spline = 0; spline <= MIDSTEP_SPLINE_CHORDAL; spline++) {
        OK(midstep_path_create_spline(&space, spline, true, waypoints, 4, 0, &path));
        show_and_destroy(path, 3);
        OK(midstep_path_create_spline(&plane, spline, false, waypoints, 4, sizeof(float[3]), &path));
        show_and_destroy(path, 2);
    }
}

static void tracks(midstep_kind kind) {
    const midstep_track_options options[] = {
        {sizeof *options, kind, MIDSTEP_OUTSIDE_CLAMP, MIDSTEP_OUTSIDE_CLAMP},
        {sizeof *options, kind, MIDSTEP_OUTSIDE_CLAMP, MIDSTEP_OUTSIDE_LOOP},
        {sizeof *options, kind, MIDSTEP_OUTSIDE_PING_PONG, MIDSTEP_OUTSIDE_LOOP_WITH_OFFSET},
        {sizeof *options, kind, MIDSTEP_OUTSIDE_LINEAR, MIDSTEP_OUTSIDE_CLAMP},
    };
    midstep_key keys[] = {
        {.time = 0, .value = {0, 1, -0.0f, 9}},
        {.time = 1, .value = {1, 1, -1, 9}, .span = MIDSTEP_SPAN_STEP},
        {.time = 2, .value = {4, 1, -2, 9}, .span = MIDSTEP_SPAN_EASED},
        {.time = 3, .value = {9, 1, -3, 9}, .span = MIDSTEP_SPAN_CUBIC,
         .outgoing = {MIDSTEP_SLOPE_GIVEN, {-2, 1, 0.5f, 3}, true, 0.5f}},
        {.time = 4, .value = {16, 1, -4, 9}, .span = MIDSTEP_SPAN_CUBIC,
         .incoming = {MIDSTEP_SLOPE_FLAT, {0}, true, 0.25f},
         .outgoing = {.slope = MIDSTEP_SLOPE_MONOTONE}},
        {.time = 5, .value = {25, 1, -5, 9}},
    };
    for (size_t i = 0; i < COUNT(options); i++) {
        midstep_easing *easing;
        midstep_track *track;
        float out[4];
        OK(midstep_easing_create("ease-in", &easing));
        keys[2].easing = easing;
        OK(midstep_track_create(&options[i], keys, COUNT(keys), &track));
        midstep_easing_destroy(easing);
        if (i == 0) {
            for (int n = 0; n < 5; n++) SHOW(track, midstep_track_sample(track, n + 0.25, out));
        } else {
            SHOW(before, midstep_track_sample(track, -0.75, out));
            SHOW(after, midstep_track_sample(track, 5.75, out));
        }
        midstep_track_destroy(track);
    }
}

int main(void) {
    CHECK(midstep_version() == MIDSTEP_VERSION);
    scalars();
    clocks();
    pacers();
    bodies2();
    bodies3();
    easings();
    for (midstep_kind kind = 0; kind <= MIDSTEP_KIND_ROTATION; kind++) followers(kind);
    paths();
    for (midstep_kind kind = 0; kind <= MIDSTEP_KIND_ROTATION; kind++) tracks(kind);
    expect_no_more();
    return 0;
}
