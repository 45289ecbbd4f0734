// What C can get wrong: null pointers, enum values, ids, counts, strides, sizes and numbers.

#include <float.h>
#include <math.h>

#include "refuse.h"

static const midstep_clock_options clock_options = {sizeof clock_options, {50, 1}, 0};
static const midstep_spring_options spring_options = {sizeof spring_options, 0.1, 0, 0, 0};
static const midstep_path_options path_options = {sizeof path_options, 2, 0};
static const midstep_track_options track_options = {.size = sizeof track_options};
static const midstep_frame frame = {.last_tick = {.number = 1, .rate = {50, 1}}, .alpha = 0.5};
static const midstep_tick *const tick = &frame.last_tick;
static const midstep_pose2 pose2 = {{0, 0}, 0, {1, 1}};
static const midstep_pose3 pose3 = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
static const midstep_velocity2 velocity2 = {.angular = 0};
static const midstep_velocity3 velocity3 = {.angular = {0}};
static const midstep_piece pieces[] = {{MIDSTEP_VERB_MOVE, {{0}}}, {MIDSTEP_VERB_LINE, {{3, 4}}}};
static const midstep_key keys[] = {{.time = 1}, {.time = 3, .value = {8}}};
static const float in[4] = {0, 0, 3, 4};
static const char path_file[] = "{\"format\": \"midstep-path\", \"version\": 1, \"dimensions\": 2,"
                                "\"pieces\": [{\"move\": [0, 0]}, {\"line\": [3, 4]}]}";
static const char track_file[] =
    "{\"format\": \"midstep-track\", \"version\": 1, \"kind\": \"vector\", \"keys\": ["
    "{\"time\": 1, \"value\": [0], \"span\": \"linear\"},"
    "{\"time\": 3, \"value\": [8], \"span\": \"step\"}]}";

static midstep_clock *clock;
static midstep_pacer *pacer;
static midstep_bodies2 *bodies2;
static midstep_bodies3 *bodies3;
static midstep_easing *easing;
static midstep_smoother *smoother;
static midstep_spring *spring;
static midstep_path *path;
static midstep_track *track;
static midstep_id id2, id3;
static float out[16];
static double number, other;

static void destroy_all(void) {
    midstep_clock_destroy(clock), clock = NULL;
    midstep_pacer_destroy(pacer), pacer = NULL;
    midstep_bodies2_destroy(bodies2), bodies2 = NULL;
    midstep_bodies3_destroy(bodies3), bodies3 = NULL;
    midstep_easing_destroy(easing), easing = NULL;
    midstep_smoother_destroy(smoother), smoother = NULL;
    midstep_spring_destroy(spring), spring = NULL;
    midstep_path_destroy(path), path = NULL;
    midstep_track_destroy(track), track = NULL;
}

#define BODIES_NULL(D)                                                                           \
    do {                                                                                         \
        midstep_pose##D pose;                                                                    \
        midstep_velocity##D velocity;                                                            \
        midstep_id spare;                                                                        \
        size_t slots;                                                                            \
        EACH_NULL(midstep_bodies##D##_create(P(&bodies##D)));                                    \
        midstep_bodies##D *set = bodies##D;                                                      \
        EACH_NULL(midstep_bodies##D##_insert(P(set), P(&pose##D), 0, P(&spare)));                \
        EACH_NULL(midstep_bodies##D##_remove(P(set), spare));                                    \
        OK(midstep_bodies##D##_insert(set, &pose##D, 0, &id##D));                                \
        EACH_NULL(midstep_bodies##D##_slots(P(set), P(&slots)));                                 \
        CHECK(slots == 1); /* The refused inserts left nothing behind. */                        \
        EACH_NULL(midstep_bodies##D##_set_mode(P(set), id##D, 0));                               \
        EACH_NULL(midstep_bodies##D##_record(P(set), P(tick), id##D, P(&pose##D), NULL));        \
        EACH_NULL(midstep_bodies##D##_record_all(P(set), P(tick), P(&pose##D), 1, 0, NULL, 0));  \
        EACH_NULL(midstep_bodies##D##_teleport(P(set), id##D, P(&pose##D)));                     \
        EACH_NULL(midstep_bodies##D##_teleport_moving(P(set), P(tick), id##D, P(&pose##D),       \
                                                      P(&velocity##D)));                         \
        EACH_NULL(midstep_bodies##D##_carry(P(set), id##D, P(&pose##D)));                        \
        EACH_NULL(midstep_bodies##D##_carry_all(P(set), P(&pose##D)));                           \
        EACH_NULL(midstep_bodies##D##_sample(P(set), P(&frame), id##D, P(&pose)));               \
        EACH_NULL(midstep_bodies##D##_velocity(P(set), P(&frame), id##D, P(&velocity)));         \
        EACH_NULL(midstep_bodies##D##_sample_all(P(set), P(&frame), P(&pose), 1, 0));            \
        EACH_NULL(midstep_bodies##D##_sample_matrices(P(set), P(&frame), P(out), 1, 0));         \
        EACH_NULL(midstep_bodies##D##_len(P(set), P(&slots)));                                   \
        EACH_NULL(midstep_bodies##D##_mode(P(set), id##D, P(&(midstep_mode){0})));               \
        EACH_NULL(midstep_bodies##D##_current(P(set), id##D, P(&pose)));                         \
        EACH_NULL(midstep_bodies##D##_record_chunk(P(set), P(tick), 0, P(&pose), 1, 0, NULL, 0));\
        EACH_NULL(midstep_bodies##D##_record_many(P(set), P(tick), P(&id##D), 0, P(&pose), 1, 0, \
                                                  NULL, 0));                                     \
        EACH_NULL(midstep_bodies##D##_sample_chunk(P(set), P(&frame), 0, 0, P(&pose), 1, 0));    \
        EACH_NULL(midstep_bodies##D##_sample_changed(P(set), P(&frame), MIDSTEP_FORM_MATRIX,     \
                                                     P(out), 1, 0, NULL, P(&slots)));            \
        GIVES(MIDSTEP_ERROR_COUNT, "1 slots",                                                    \
              midstep_bodies##D##_sample_chunk(set, &frame, SIZE_MAX, 0, &pose, 1, 0));          \
        INVALID("form: ", midstep_bodies##D##_sample_chunk(set, &frame, 0, 2, &pose, 1, 0));     \
        const midstep_pose##D zeroed = {.position = {1}};                                        \
        INVALID("scale is 0", midstep_bodies##D##_carry(set, id##D, &zeroed));                   \
        INVALID("scale is 0", midstep_bodies##D##_carry_all(set, &zeroed));                      \
        const midstep_id stale[] = {spare, 0, UINT64_MAX};                                       \
        for (int i = 0; i < 3; i++) {                                                            \
            STALE(midstep_bodies##D##_remove(set, stale[i]));                                    \
            STALE(midstep_bodies##D##_set_mode(set, stale[i], 0));                               \
            STALE(midstep_bodies##D##_record(set, tick, stale[i], &pose, NULL));                 \
            STALE(midstep_bodies##D##_teleport(set, stale[i], &pose));                           \
            STALE(midstep_bodies##D##_teleport_moving(set, tick, stale[i], &pose, &velocity));   \
            STALE(midstep_bodies##D##_carry(set, stale[i], &pose));                              \
            STALE(midstep_bodies##D##_sample(set, &frame, stale[i], &pose));                     \
            STALE(midstep_bodies##D##_velocity(set, &frame, stale[i], &velocity));               \
        }                                                                                        \
        CHECK(midstep_id_index(spare) == midstep_id_index(id##D));                               \
    } while (0)
#define STALE(...) GIVES(MIDSTEP_ERROR_STALE_ID, "id: ", __VA_ARGS__)

#define FOLLOWER_NULL(it)                                                           \
    EACH_NULL(midstep_##it##_follow(P(it), P(in), MS, P(out)));                     \
    EACH_NULL(midstep_##it##_follow_moving(P(it), P(in), MS, P(out)));              \
    EACH_NULL(midstep_##it##_follow_with_velocity(P(it), P(in), P(in), MS, P(out))); \
    EACH_NULL(midstep_##it##_snap(P(it), P(in)));                                   \
    EACH_NULL(midstep_##it##_carry(P(it), P(in)));                                  \
    EACH_NULL(midstep_##it##_value(P(it), P(out)));                                 \
    EACH_NULL(midstep_##it##_target(P(it), P(out)));                                \
    EACH_NULL(midstep_##it##_is_settled(P(it), 0.1, P(&settled)));                  \
    CHECK(settled)

// It also makes the handles for the tests below.
static void each_null_pointer_and_stale_id_is_an_error(void) {
    midstep_tick next;
    midstep_frame ended;
    midstep_nanos paced;
    midstep_rate rate;
    midstep_vsync vsync;
    bool settled;
    EACH_NULL(midstep_move_towards(0, 1, 1, MS, P(&number)));
    EACH_NULL(midstep_half_life_from_frame_factor(0.1, 60, P(&number)));
    EACH_NULL(midstep_lerp_rotation(P(in), P(in), 0.5, P(out)));

    EACH_NULL(midstep_clock_create(P(&clock_options), P(&clock)));
    EACH_NULL(midstep_clock_begin_frame(P(clock), 30 * MS));
    EACH_NULL(midstep_clock_next_tick(P(clock), P(&next)));
    CHECK(next.number == 1 && midstep_clock_next_tick(clock, &next) == MIDSTEP_DONE);
    EACH_NULL(midstep_clock_end_frame(P(clock), P(&ended)));
    CHECK(ended.ticks_run == 1 && ended.alpha == 0.5);
    EACH_NULL(midstep_clock_last_tick(P(clock), P(&next)));
    EACH_NULL(midstep_clock_set_tick(P(clock), 1));
    EACH_NULL(midstep_clock_set_rate(P(clock), tick->rate));
    EACH_NULL(midstep_clock_set_time_scale(P(clock), 1));
    EACH_NULL(midstep_clock_set_paused(P(clock), false));
    EACH_NULL(midstep_clock_single_step(P(clock)));
    EACH_NULL(midstep_clock_set_max_frame(P(clock), 90 * MS));
    EACH_NULL(midstep_clock_max_frame(P(clock), P(&paced)));
    EACH_NULL(midstep_clock_rate(P(clock), P(&rate)));
    EACH_NULL(midstep_clock_time_scale(P(clock), P(&number)));
    EACH_NULL(midstep_clock_is_paused(P(clock), P(&settled)));
    CHECK(paced == 90 * MS && rate.ticks == 50 && number == 1 && !settled);

    EACH_NULL(midstep_pacer_create(P(&pacer)));
    EACH_NULL(midstep_pacer_set_refresh_rate(P(pacer), (midstep_rate){0, 0}));
    EACH_NULL(midstep_pacer_set_vsync(P(pacer), MIDSTEP_VSYNC_ON));
    EACH_NULL(midstep_pacer_pace(P(pacer), MS, P(&paced)));
    EACH_NULL(midstep_pacer_refresh_rate(P(pacer), P(&rate)));
    EACH_NULL(midstep_pacer_vsync(P(pacer), P(&vsync)));
    EACH_NULL(midstep_pacer_locked_period(P(pacer), P(&paced)));
    CHECK(rate.ticks == 0 && vsync == MIDSTEP_VSYNC_ON && paced == 0);

    BODIES_NULL(2);
    BODIES_NULL(3);
    // Both sets have had the same inserts, so only the dimension tells these ids apart.
    GIVES(MIDSTEP_ERROR_STALE_ID, "3D", midstep_bodies3_teleport(bodies3, id2, &pose3));
    GIVES(MIDSTEP_ERROR_STALE_ID, "2D", midstep_bodies2_teleport(bodies2, id3, &pose2));

    EACH_NULL(midstep_easing_create(P("linear"), P(&easing)));
    EACH_NULL(midstep_easing_ease(P(easing), 0.5, P(&number)));
    EACH_NULL(midstep_easing_ease_all(P(easing), P(in), P(out), 4));

    EACH_NULL(midstep_smoother_create(MIDSTEP_KIND_SCALAR, P(in), 0.1, P(&smoother)));
    EACH_NULL(midstep_smoother_set_half_life(P(smoother), 0.1));
    FOLLOWER_NULL(smoother);
    EACH_NULL(midstep_spring_create(MIDSTEP_KIND_SCALAR, P(in), P(&spring_options), P(&spring)));
    EACH_NULL(midstep_spring_set_options(P(spring), P(&spring_options)));
    EACH_NULL(midstep_spring_set_velocity(P(spring), P(in)));
    EACH_NULL(midstep_spring_velocity(P(spring), P(out)));
    FOLLOWER_NULL(spring);

    EACH_NULL(midstep_path_create(P(&path_options), P(pieces), 2, P(&path)));
    midstep_path_destroy(path);
    EACH_NULL(midstep_path_create_spline(P(&path_options), 0, false, P(in), 2, 0, P(&path)));
    midstep_path_destroy(path);
    EACH_NULL(midstep_path_create_from_json(2, P(path_file), P(&path)));
    EACH_NULL(midstep_path_length(P(path), P(out)));
    CHECK(out[0] == 5);
    EACH_NULL(midstep_path_point_at(P(path), 1, P(out)));
    EACH_NULL(midstep_path_direction_at(P(path), 1, P(out)));
    EACH_NULL(midstep_path_nearest(P(path), P(in), P(out)));
    EACH_NULL(midstep_path_nearest_within(P(path), P(in), 4, 1, P(out)));
    EACH_NULL(midstep_path_shortest_way(P(path), 4, 1, P(out + 1)));
    EACH_NULL(midstep_path_is_closed(P(path), P(&settled)));
    CHECK(out[0] == 3 && out[1] == -3 && !settled);

    EACH_NULL(midstep_track_create(P(&track_options), P(keys), 2, P(&track)));
    midstep_track_destroy(track);
    EACH_NULL(midstep_track_create_from_json(MIDSTEP_KIND_SCALAR, P(track_file), P(&track)));
    EACH_NULL(midstep_track_sample(P(track), 2, P(out)));
    EACH_NULL(midstep_track_time_range(P(track), P(&number), P(&other)));
    CHECK(out[0] == 4 && number == 1 && other == 3);
}

static void an_enum_value_out_of_range_is_an_error(int32_t bad) {
    midstep_smoother *no_smoother = smoother;
    midstep_spring *no_spring;
    midstep_path *no_path;
    midstep_track *no_track;
    midstep_id id;
    INVALID("not a midstep_vsync", midstep_pacer_set_vsync(pacer, bad));
    INVALID("not a midstep_mode", midstep_bodies2_insert(bodies2, &pose2, bad, &id));
    INVALID("not a midstep_mode", midstep_bodies3_set_mode(bodies3, id3, bad));
    INVALID("not a midstep_kind", midstep_smoother_create(bad, in, 1, &no_smoother));
    CHECK(no_smoother == NULL);
    INVALID("kind: ", midstep_spring_create(bad, in, &spring_options, &no_spring));
    INVALID("kind: ", midstep_track_create_from_json(bad, track_file, &no_track));
    INVALID("spline: ", midstep_path_create_spline(&path_options, bad, 0, in, 2, 0, &no_path));
    INVALID("dimensions: ", midstep_path_create_from_json((uint32_t)bad, path_file, &no_path));
    const midstep_piece odd[] = {pieces[0], {bad, {{0}}}};
    INVALID("pieces[1].verb: ", midstep_path_create(&path_options, odd, 2, &no_path));
    const midstep_key span = {.span = bad}, slope = {.outgoing.slope = bad};
    INVALID("keys[0].span: ", midstep_track_create(&track_options, &span, 1, &no_track));
    INVALID("keys[0].outgoing.slope: ", midstep_track_create(&track_options, &slope, 1, &no_track));
    const midstep_track_options after = {.size = sizeof after, .after = bad};
    INVALID("options.after: ", midstep_track_create(&after, keys, 2, &no_track));
}

static void newer_options_are_read_unless_they_set_an_unknown_field(void) {
    struct {
        midstep_clock_options known;
        int64_t added;
    } newer = {{sizeof newer, {50, 1}, 0}, 0};
    midstep_clock *made;
    OK(midstep_clock_create(&newer.known, &made));
    midstep_clock_destroy(made);
    newer.added = 1;
    INVALID("newer midstep", midstep_clock_create(&newer.known, &made));
    const uint32_t sizes[] = {0, sizeof newer.known - 1, UINT32_MAX};
    for (int i = 0; i < 3; i++) {
        newer.known.size = sizes[i];
        INVALID("options.size: ", midstep_clock_create(&newer.known, &made));
    }
}

static void bad_arguments_are_named(void) {
    midstep_easing *no_easing;
    midstep_path *no_path;
    midstep_track *no_track;
    midstep_pose2 pose;
    INVALID("elapsed: ", midstep_clock_begin_frame(clock, -1));
    INVALID("rate: ", midstep_clock_set_rate(clock, (midstep_rate){60, 0}));
    INVALID("rate: ", midstep_pacer_set_refresh_rate(pacer, (midstep_rate){0, 1}));
    INVALID("rate: ", midstep_bodies2_sample(bodies2, &(midstep_frame){.alpha = 0}, id2, &pose));
    const midstep_frame late = {.last_tick = *tick, .alpha = 1.5};
    INVALID("alpha: ", midstep_bodies2_sample(bodies2, &late, id2, &pose));
    const midstep_spring_options both = {sizeof both, 1, 1, 1, 0};
    INVALID("not both", midstep_spring_set_options(spring, &both));
    GIVES(MIDSTEP_ERROR_SYNTAX, "wobble", midstep_easing_create("wobble", &no_easing));
    GIVES(MIDSTEP_ERROR_SYNTAX, "utf-8", midstep_easing_create("\xff", &no_easing));
    CHECK(midstep_path_create_from_json(2, "{", &no_path) < 0);
    CHECK(midstep_track_create_from_json(MIDSTEP_KIND_ROTATION, track_file, &no_track) < 0);
    INVALID("MIDSTEP_VERB_MOVE", midstep_path_create(&path_options, NULL, 0, &no_path));
    INVALID("MIDSTEP_VERB_MOVE", midstep_path_create(&path_options, pieces + 1, 1, &no_path));
    INVALID("waypoints", midstep_path_create_spline(&path_options, 0, 0, NULL, 0, 0, &no_path));
    INVALID("keys", midstep_track_create(&track_options, NULL, 0, &no_track));
    INVALID("cannot fit", midstep_track_create(&track_options, keys, SIZE_MAX, &no_track));
    const midstep_key eased = {.span = MIDSTEP_SPAN_EASED};
    GIVES(MIDSTEP_ERROR_NULL, "keys[0].easing",
          midstep_track_create(&track_options, &eased, 1, &no_track));
    GIVES(MIDSTEP_ERROR_COUNT, "1 slots", midstep_bodies2_sample_all(bodies2, &frame, &pose, 0, 0));
    GIVES(MIDSTEP_ERROR_COUNT, "1 slots",
          midstep_bodies2_record_all(bodies2, tick, &pose2, 2, 0, NULL, 0));
    INVALID("stride of 4", midstep_bodies2_sample_all(bodies2, &frame, &pose, 1, 4));
    INVALID("cannot fit", midstep_bodies2_sample_all(bodies2, &frame, &pose, 1, SIZE_MAX));
    OK(midstep_easing_ease_all(easing, NULL, NULL, 0));
}

// More bodies than the library writes at once, packed and at strides that leave them unaligned.
static void arrays_keep_to_their_stride_and_skip_only_what_is_not_finite(size_t gap) {
    enum { COUNT = 600, BAD = 300 };
    const size_t stride = sizeof pose2 + gap, bytes = COUNT * stride - gap;
    unsigned char *memory = malloc(bytes);
    midstep_bodies2 *set;
    midstep_id id;
    OK(midstep_bodies2_create(&set));
    memset(memory, 0xAB, bytes);
    for (size_t i = 0; i < COUNT; i++) {
        const midstep_pose2 pose = {{i == BAD ? NAN : (float)i, 0}, 0, {1, 1}};
        OK(midstep_bodies2_insert(set, &pose2, MIDSTEP_MODE_INTERPOLATE, &id));
        memcpy(memory + i * stride, &pose, sizeof pose);
    }
    GIVES(MIDSTEP_SKIPPED, "index 300",
          midstep_bodies2_record_all(set, tick, (void *)memory, COUNT, stride, NULL, 0));
    OK(midstep_bodies2_sample_all(set, &frame, (void *)memory, COUNT, stride));
    for (size_t i = 0; i < COUNT; i++) {
        midstep_pose2 pose;
        memcpy(&pose, memory + i * stride, sizeof pose);
        CHECK(pose.position[0] == (i == BAD ? 0 : (float)i / 2));
        for (size_t back = 1; i > 0 && back <= gap; back++) CHECK(memory[i * stride - back] == 0xAB);
    }
    midstep_bodies2_destroy(set);
    free(memory);
}

static void a_long_array_is_eased_in_place(void) {
    float t[600];
    midstep_easing *square;
    OK(midstep_easing_create("quad-in", &square));
    for (int i = 0; i < 600; i++) t[i] = (float)i / 1024;
    OK(midstep_easing_ease_all(square, t, t, 600));
    for (int i = 0; i < 600; i++) CHECK(t[i] == (float)(i * i) / (1024 * 1024));
    midstep_easing_destroy(square);
}

#define SURVIVES(...) CHECK((__VA_ARGS__) != MIDSTEP_ERROR_INTERNAL)

static void no_number_causes_a_panic(float x, midstep_nanos time) {
    const float v[4] = {x, x, x, x}, waypoints[4] = {0, 0, x, 1};
    const midstep_pose3 pose = {{x, x, x}, {x, x, x, x}, {x, x, x}};
    const midstep_velocity3 velocity = {{x, x, x}, {x, x, x}, {x, x, x}};
    const midstep_spring_options tuning = {sizeof tuning, 0, x, x, x};
    const midstep_key odd[] = {{.span = MIDSTEP_SPAN_CUBIC}, {.time = x, .value = {x}}};
    midstep_nanos paced;
    midstep_pose3 drawn;
    midstep_path *made_path;
    midstep_track *made_track;
    SURVIVES(midstep_move_towards(x, 1, x, time, &number));
    SURVIVES(midstep_half_life_from_frame_factor(x, x, &number));
    SURVIVES(midstep_lerp_rotation(v, in, x, out));
    SURVIVES(midstep_clock_set_time_scale(clock, x));
    SURVIVES(midstep_clock_begin_frame(clock, time));
    SURVIVES(midstep_pacer_pace(pacer, time, &paced));
    SURVIVES(midstep_bodies3_record(bodies3, tick, id3, &pose, &velocity));
    SURVIVES(midstep_bodies3_carry_all(bodies3, &pose));
    OK(midstep_bodies3_sample(bodies3, &frame, id3, &drawn));
    CHECK(isfinite(drawn.position[0]) && isfinite(drawn.rotation[3]));
    OK(midstep_easing_ease(easing, x, &number));
    SURVIVES(midstep_smoother_set_half_life(smoother, x));
    SURVIVES(midstep_smoother_follow_moving(smoother, v, time, out));
    SURVIVES(midstep_spring_set_options(spring, &tuning));
    SURVIVES(midstep_spring_follow_with_velocity(spring, v, v, time, out));
    OK(midstep_spring_value(spring, out));
    CHECK(isfinite(out[0]));
    CHECK(midstep_smoother_snap(smoother, v) == (isfinite(x) ? MIDSTEP_OK : MIDSTEP_SKIPPED));
    OK(midstep_path_point_at(path, x, out));
    OK(midstep_path_nearest(path, v, out));
    OK(midstep_track_sample(track, x, out));
    SURVIVES(midstep_path_create_spline(&path_options, 0, true, waypoints, 2, 0, &made_path));
    midstep_path_destroy(made_path);
    SURVIVES(midstep_track_create(&track_options, odd, 2, &made_track));
    midstep_track_destroy(made_track);
}

int main(void) {
    const float numbers[] = {NAN, INFINITY, -INFINITY, 0, 1e-45f, FLT_MAX, -FLT_MAX, 1};
    const midstep_nanos times[] = {INT64_MIN, 0, 1, INT64_MAX};
    CHECK(strcmp(midstep_error_message(), "") == 0);
    destroy_all(); // All are NULL.
    each_null_pointer_and_stale_id_is_an_error();
    an_enum_value_out_of_range_is_an_error(-1);
    an_enum_value_out_of_range_is_an_error(8);
    newer_options_are_read_unless_they_set_an_unknown_field();
    bad_arguments_are_named();
    arrays_keep_to_their_stride_and_skip_only_what_is_not_finite(0);
    arrays_keep_to_their_stride_and_skip_only_what_is_not_finite(3);
    a_long_array_is_eased_in_place();
    for (int i = 0; i < 8 * 4; i++) no_number_causes_a_panic(numbers[i / 4], times[i % 4]);
    destroy_all();
    return 0;
}
