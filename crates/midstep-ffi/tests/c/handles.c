// Null pointers and bad arguments for the handles that hold a value of any kind, and for those that
// play or receive them.

#include <math.h>

#include "refuse.h"

static const midstep_frame frame = {.last_tick = {.number = 1, .rate = {50, 1}}, .alpha = 0.5};
static const midstep_tick *const tick = &frame.last_tick;
static const float zero[10], eight[10] = {8}, not_finite[10] = {NAN};
static const midstep_kind scalar = MIDSTEP_KIND_SCALAR;
static float out[10];
static midstep_nanos nanos, more_nanos;
static double number;
static size_t count;
static bool yes;

// Goes on with a copy, so that anything that it shared with the original is found.
#define REPLACE_BY_COPY(type, it)                               \
    do {                                                        \
        midstep_##type *copy;                                   \
        EACH_NULL(midstep_##type##_clone(P(it), P(&copy)));     \
        midstep_##type##_destroy(it);                           \
        it = copy;                                              \
    } while (0)

static void values_and_input(void) {
    midstep_stopwatch *stopwatch;
    midstep_button_latch *button;
    midstep_button_state state;
    midstep_motion_latch *motion;
    EACH_NULL(midstep_lerp_value(scalar, P(zero), P(eight), 0.25, P(out)));
    EACH_NULL(midstep_move_towards_value(scalar, P(out), P(eight), 1, 1000 * MS, P(out)));
    CHECK(out[0] == 3);
    INVALID("kind: ", midstep_lerp_value(8, zero, eight, 0.25, out));

    EACH_NULL(midstep_stopwatch_create(P(&stopwatch)));
    EACH_NULL(midstep_stopwatch_lap(P(stopwatch), P(&nanos)));
    CHECK(nanos == 0);
    midstep_stopwatch_destroy(stopwatch);

    EACH_NULL(midstep_button_latch_create(P(&button)));
    EACH_NULL(midstep_button_latch_set(P(button), true));
    REPLACE_BY_COPY(button_latch, button);
    EACH_NULL(midstep_button_latch_take(P(button), P(&state)));
    CHECK(state.is_down && state.presses == 1 && state.releases == 0);
    midstep_button_latch_destroy(button);

    EACH_NULL(midstep_motion_latch_create(scalar, P(&motion)));
    EACH_NULL(midstep_motion_latch_add(P(motion), P(eight)));
    REPLACE_BY_COPY(motion_latch, motion);
    EACH_NULL(midstep_motion_latch_take(P(motion), P(out)));
    EACH_NULL(midstep_motion_latch_pending(P(motion), P(out + 1)));
    CHECK(out[0] == 8 && out[1] == 0);
    midstep_motion_latch_destroy(motion);
}

static void tracked_values(void) {
    const midstep_tick start = {.rate = {50, 1}};
    midstep_tracked *it;
    midstep_mode mode;
    INVALID("mode: ", midstep_tracked_create(scalar, zero, 5, &it));
    EACH_NULL(midstep_tracked_create(scalar, P(zero), MIDSTEP_MODE_NONE, P(&it)));
    EACH_NULL(midstep_tracked_teleport_moving(P(it), P(&start), P(eight), P(zero)));
    EACH_NULL(midstep_tracked_teleport(P(it), P(zero)));
    EACH_NULL(midstep_tracked_set_mode(P(it), MIDSTEP_MODE_HERMITE));
    EACH_NULL(midstep_tracked_mode(P(it), P(&mode)));
    EACH_NULL(midstep_tracked_record(P(it), P(tick), P(eight), NULL));
    EACH_NULL(midstep_tracked_carry(P(it), P(eight)));
    REPLACE_BY_COPY(tracked, it);
    EACH_NULL(midstep_tracked_current(P(it), P(out)));
    EACH_NULL(midstep_tracked_sample(P(it), P(&frame), P(out + 1)));
    EACH_NULL(midstep_tracked_velocity(P(it), P(&frame), P(out + 2)));
    CHECK(mode == MIDSTEP_MODE_HERMITE && out[0] == 16 && out[1] == 12 && out[2] == 400);
    GIVES(MIDSTEP_SKIPPED, "not finite", midstep_tracked_record(it, tick, not_finite, NULL));
    midstep_tracked_destroy(it);
}

static void followers(void) {
    midstep_smoother *smoother;
    OK(midstep_smoother_create(scalar, zero, 0.25, &smoother));
    REPLACE_BY_COPY(smoother, smoother);
    EACH_NULL(midstep_smoother_half_life(P(smoother), P(&number)));
    CHECK(number == 0.25);
    midstep_smoother_destroy(smoother);

    midstep_spring *spring;
    midstep_spring_options options = {.size = sizeof options}, found = {0};
    EACH_NULL(midstep_spring_options_from_physics(1, 100, 10, P(&options)));
    CHECK(options.damping_ratio == 0.5);
    EACH_NULL(midstep_spring_options_from_bounce(0.5, 0.25, P(&options)));
    INVALID("bounce", midstep_spring_options_from_bounce(0.5, 2, &options));
    options.speed_limit = 7;
    OK(midstep_spring_create(scalar, zero, &options, &spring));
    EACH_NULL(midstep_spring_set_overshoot(P(spring), false));
    REPLACE_BY_COPY(spring, spring);
    EACH_NULL(midstep_spring_can_overshoot(P(spring), P(&yes)));
    INVALID("options.size: ", midstep_spring_get_options(spring, &found));
    found.size = sizeof found;
    EACH_NULL(midstep_spring_get_options(P(spring), P(&found)));
    CHECK(!yes && found.frequency == 2 && found.damping_ratio == 0.75 && found.speed_limit == 7);
    midstep_spring_destroy(spring);

    midstep_fling *fling;
    INVALID("cannot be flung", midstep_fling_create(MIDSTEP_KIND_ROTATION, eight, zero, 1, &fling));
    INVALID("finite", midstep_fling_create(scalar, zero, not_finite, 1, &fling));
    EACH_NULL(midstep_fling_create(scalar, P(zero), P(zero), 1, P(&fling)));
    INVALID("speed_limit", midstep_fling_set_bounds(fling, zero, eight, &options));
    options.speed_limit = 0;
    INVALID("bounds", midstep_fling_set_bounds(fling, eight, zero, &options));
    EACH_NULL(midstep_fling_set_bounds(P(fling), P(zero), P(eight), P(&options)));
    EACH_NULL(midstep_fling_aim(P(fling), P(eight)));
    EACH_NULL(midstep_fling_advance(P(fling), 1000 * MS, P(out)));
    REPLACE_BY_COPY(fling, fling);
    EACH_NULL(midstep_fling_velocity(P(fling), P(out)));
    EACH_NULL(midstep_fling_value(P(fling), P(out)));
    EACH_NULL(midstep_fling_resting_place(P(fling), P(out + 1)));
    EACH_NULL(midstep_fling_is_settled(P(fling), 3, P(&yes)));
    CHECK(out[0] == 4 && out[1] == 8 && !yes);
    midstep_fling_destroy(fling);

    midstep_correction *correction;
    EACH_NULL(midstep_correction_create(scalar, 5, P(&correction)));
    EACH_NULL(midstep_correction_set_half_life(P(correction), 1));
    EACH_NULL(midstep_correction_half_life(P(correction), P(&number)));
    EACH_NULL(midstep_correction_absorb(P(correction), P(eight), P(zero)));
    EACH_NULL(midstep_correction_advance(P(correction), 1000 * MS));
    REPLACE_BY_COPY(correction, correction);
    EACH_NULL(midstep_correction_apply(P(correction), P(eight), P(out)));
    EACH_NULL(midstep_correction_clear(P(correction)));
    EACH_NULL(midstep_correction_offset(P(correction), P(out + 1)));
    CHECK(number == 1 && out[0] == 12 && out[1] == 0);
    midstep_correction_destroy(correction);
}

// A pass of 400 ms after a delay of 100, then a pause of 200, and back again.
#define PLAY(it)                                                                              \
    EACH_NULL(midstep_##it##_set_delay(P(it), 100 * MS));                                     \
    EACH_NULL(midstep_##it##_set_repeats(P(it), MIDSTEP_FOREVER));                            \
    EACH_NULL(midstep_##it##_total_duration(P(it), P(&nanos)));                               \
    CHECK(nanos == -1);                                                                       \
    OK(midstep_##it##_set_repeats(it, 1));                                                    \
    EACH_NULL(midstep_##it##_set_repeat_delay(P(it), 200 * MS));                              \
    EACH_NULL(midstep_##it##_enable_ping_pong(P(it)));                                        \
    INVALID("delay: ", midstep_##it##_set_delay(it, -1));                                     \
    INVALID("elapsed: ", midstep_##it##_advance(it, -1, NULL));                               \
    OK(midstep_##it##_set_reversed(it, true));                                                \
    EACH_NULL(midstep_##it##_is_reversed(P(it), P(&yes)));                                    \
    CHECK(yes);                                                                               \
    EACH_NULL(midstep_##it##_set_reversed(P(it), false));                                     \
    EACH_NULL(midstep_##it##_seek(P(it), 50 * MS));                                           \
    EACH_NULL(midstep_##it##_advance(P(it), 0, NULL));                                        \
    OK(midstep_##it##_advance(it, 950 * MS, &played));                                        \
    REPLACE_BY_COPY(it, it);                                                                  \
    EACH_NULL(midstep_##it##_phase(P(it), P(out)));                                           \
    EACH_NULL(midstep_##it##_is_finished(P(it), P(&yes)));                                    \
    EACH_NULL(midstep_##it##_time(P(it), P(&nanos)));                                         \
    OK(midstep_##it##_total_duration(it, &more_nanos));                                       \
    CHECK(played.completions == 1 && !played.just_finished && !yes && out[0] == 0.25f);       \
    CHECK(nanos == 1000 * MS && more_nanos == 1100 * MS)

static void tweens(void) {
    midstep_tween *tween;
    midstep_easing *easing;
    midstep_played played;
    INVALID("to: ", midstep_tween_create(scalar, zero, not_finite, MS, &tween));
    EACH_NULL(midstep_tween_create(MIDSTEP_KIND_ANGLE, P(zero), P(eight), 400 * MS, P(&tween)));
    INVALID("turn: ", midstep_tween_set_turn(tween, 4, 0));
    EACH_NULL(midstep_tween_set_turn(P(tween), MIDSTEP_TURN_AS_WRITTEN, 0));
    midstep_tween_destroy(tween);
    OK(midstep_tween_create(scalar, zero, eight, 400 * MS, &tween));
    INVALID("only an angle", midstep_tween_set_turn(tween, MIDSTEP_TURN_AS_WRITTEN, 0));
    OK(midstep_easing_create("quad-in", &easing));
    EACH_NULL(midstep_tween_set_easing(P(tween), P(easing)));
    midstep_easing_destroy(easing);
    PLAY(tween);
    EACH_NULL(midstep_tween_retarget(P(tween), P(zero), MS));
    EACH_NULL(midstep_tween_value(P(tween), P(out)));
    EACH_NULL(midstep_tween_velocity(P(tween), P(out + 1)));
    EACH_NULL(midstep_tween_target(P(tween), P(out + 2)));
    CHECK(out[0] == 0.5f && fabsf(out[1] + 10) < 1e-4f && out[2] == 0);
    midstep_tween_destroy(tween);
}

static void timelines(void) {
    const midstep_track_options options = {.size = sizeof options, .kind = MIDSTEP_KIND_POSE2};
    const midstep_key keys[] = {{.time = 0}, {.time = 0.4}};
    const midstep_pose2 poses[] = {{{0, 0}, 0, {1, 1}}, {{0, 4}, 0, {1, 1}}};
    midstep_timeline *timeline, *inner;
    midstep_part *slide, *keyed, *nested;
    midstep_tween *tween;
    midstep_track *track;
    midstep_played played;
    const char *names[1];
    char long_name[257] = {0};

    INVALID("from_values", midstep_track_create(&options, keys, 2, &track));
    EACH_NULL(midstep_track_create_from_values(P(&options), P(keys), P(poses->position), 2, 0, NULL,
                                               P(&track)));
    OK(midstep_tween_create(scalar, zero, eight, 200 * MS, &tween));
    EACH_NULL(midstep_timeline_create(P(&timeline)));
    EACH_NULL(midstep_timeline_extend_to(P(timeline), 300 * MS));
    EACH_NULL(midstep_timeline_add_tween(P(timeline), 50 * MS, P(tween), P(&slide)));
    EACH_NULL(midstep_timeline_add_track(P(timeline), 0, P(track), P(&keyed)));
    OK(midstep_tween_set_repeats(tween, MIDSTEP_FOREVER));
    INVALID("never ends", midstep_timeline_add_tween(timeline, 0, tween, &nested));
    midstep_tween_destroy(tween);
    midstep_track_destroy(track);
    EACH_NULL(midstep_timeline_mark(P(timeline), 200 * MS, P("half")));
    INVALID("255 bytes", midstep_timeline_mark(timeline, 0, memset(long_name, 'a', 256)));
    EACH_NULL(midstep_timeline_add_timeline(P(timeline), 0, P(timeline), P(&nested))); // Itself.
    EACH_NULL(midstep_part_time_range(P(slide), P(&nanos), P(&more_nanos)));
    CHECK(nanos == 50 * MS && more_nanos == 250 * MS);
    EACH_NULL(midstep_timeline_duration(P(timeline), P(&nanos)));
    CHECK(nanos == 400 * MS);

    PLAY(timeline);
    EACH_NULL(midstep_timeline_crossed(P(timeline), P(names), 1, P(&count)));
    CHECK(count == 4 && strcmp(names[0], "half") == 0);
    EACH_NULL(midstep_timeline_value(P(timeline), P(keyed), P(out)));
    EACH_NULL(midstep_timeline_nested(P(timeline), P(nested), P(&inner)));
    OK(midstep_timeline_value(inner, slide, out));
    CHECK(out[0] == 2 && out[1] == 1);
    midstep_timeline_destroy(inner);
    INVALID("is a timeline", midstep_timeline_value(timeline, nested, out));
    INVALID("not a timeline", midstep_timeline_nested(timeline, slide, &inner));
    midstep_part_destroy(slide);
    midstep_part_destroy(keyed);
    midstep_part_destroy(nested);
    midstep_timeline_destroy(timeline);
}

static void oriented_paths(void) {
    const midstep_path_options plane = {sizeof plane, 2, 0}, space = {sizeof space, 3, 0};
    const midstep_piece pieces[] = {{MIDSTEP_VERB_MOVE, {{0}}}, {MIDSTEP_VERB_LINE, {{8}}}};
    const float up[3] = {0, 1, 0};
    midstep_path *path;
    midstep_oriented_path *rail;
    midstep_pose3 pose;
    OK(midstep_path_create(&plane, pieces, 2, &path));
    INVALID("3 dimensions", midstep_oriented_path_create(path, eight, up, 0, &rail));
    midstep_path_destroy(path);
    OK(midstep_path_create(&space, pieces, 2, &path));
    INVALID("parallel", midstep_oriented_path_create(path, up, up, 0, &rail));
    INVALID("rider: ", midstep_oriented_path_create(path, eight, up, 2, &rail));
    EACH_NULL(midstep_oriented_path_create(P(path), P(eight), P(up), 0, P(&rail)));
    midstep_path_destroy(path);
    EACH_NULL(midstep_oriented_path_pose_at(P(rail), 2, P(&pose)));
    CHECK(pose.position[0] == 2 && pose.rotation[3] == 1 && pose.scale[2] == 1);
    midstep_oriented_path_destroy(rail);
}

static void remote_state(void) {
    midstep_playout *playout;
    midstep_remotes *remotes;
    midstep_remote_events *events;
    midstep_playout_counts counts = {0};
    midstep_arrival_options arrival = {0};
    struct {
        midstep_playout_counts counts;
        uint64_t from_a_newer_header;
    } longer = {{.size = sizeof longer}, 5};
    midstep_rate rate;
    uint32_t bits;
    uint64_t id;
    EACH_NULL(midstep_playout_create(tick->rate, P(&playout)));
    EACH_NULL(midstep_playout_rate(P(playout), P(&rate)));
    EACH_NULL(midstep_playout_set_delay_bounds(P(playout), 0, 90 * MS));
    INVALID("bounds", midstep_playout_set_delay_bounds(playout, MS, 0));
    EACH_NULL(midstep_playout_delay_bounds(P(playout), P(&nanos), P(&more_nanos)));
    CHECK(rate.ticks == 50 && nanos == 0 && more_nanos == 90 * MS);
    EACH_NULL(midstep_playout_set_caution(P(playout), 2));
    EACH_NULL(midstep_playout_caution(P(playout), P(&number)));
    EACH_NULL(midstep_playout_set_extrapolation(P(playout), MS));
    EACH_NULL(midstep_playout_extrapolation(P(playout), P(&nanos)));
    EACH_NULL(midstep_playout_set_tick_bits(P(playout), 16));
    EACH_NULL(midstep_playout_tick_bits(P(playout), P(&bits)));
    CHECK(number == 2 && nanos == MS && bits == 16);
    EACH_NULL(midstep_playout_drawn(P(playout), P(&id), P(&number), P(&yes)));
    EACH_NULL(midstep_playout_delay(P(playout), P(&nanos)));
    CHECK(!yes && id == 0 && number == 0 && nanos == 0);
    EACH_NULL(midstep_playout_jumped(P(playout), P(&yes)));
    CHECK(!yes);

    EACH_NULL(midstep_remotes_create(scalar, P(&remotes)));
    EACH_NULL(midstep_remote_events_create(P(&events)));
    EACH_NULL(midstep_remotes_set_limit(P(remotes), 1));
    EACH_NULL(midstep_remotes_limit(P(remotes), P(&count)));
    CHECK(count == 1);
    EACH_NULL(midstep_playout_receive(P(playout), 1));
    INVALID("options.size: ", midstep_remotes_record(remotes, playout, 77, eight, NULL, &arrival));
    EACH_NULL(midstep_remotes_record(P(remotes), P(playout), 77, P(eight), NULL, NULL));
    GIVES(MIDSTEP_SKIPPED, "no room", midstep_remotes_record(remotes, playout, 5, eight, 0, 0));
    EACH_NULL(midstep_remotes_despawn_absent(P(remotes), P(playout)));
    EACH_NULL(midstep_remote_events_record(P(events), P(playout), 0, 9));
    EACH_NULL(midstep_playout_advance(P(playout), 20 * MS, P(&nanos)));
    INVALID("no packet", midstep_remotes_record(remotes, playout, 77, zero, NULL, NULL));
    INVALID("counts.size: ", midstep_playout_get_counts(playout, &counts));
    OK(midstep_playout_get_counts(playout, &longer.counts));
    CHECK(longer.counts.size == sizeof longer && longer.counts.received == 1);
    CHECK(longer.from_a_newer_header == 0);
    counts.size = sizeof counts;
    EACH_NULL(midstep_playout_get_counts(P(playout), P(&counts)));
    EACH_NULL(midstep_remotes_slots(P(remotes), P(&count)));
    EACH_NULL(midstep_remotes_sample(P(remotes), P(playout), 77, P(out), P(&yes)));
    CHECK(counts.received == 1 && count == 1 && yes && out[0] == 8);
    GIVES(MIDSTEP_ERROR_COUNT, "1 slots",
          midstep_remotes_sample_all(remotes, playout, &id, out, 0, &count));
    EACH_NULL(midstep_remotes_sample_all(P(remotes), P(playout), P(&id), P(out + 1), 1, P(&count)));
    CHECK(count == 1 && id == 77 && out[1] == 8);
    EACH_NULL(midstep_remote_events_next(P(events), P(playout), P(&id)));
    CHECK(id == 9 && midstep_remote_events_next(events, playout, &id) == MIDSTEP_DONE);
    OK(midstep_playout_advance(playout, 500 * MS, &nanos));
    EACH_NULL(midstep_playout_is_starving(P(playout), P(&yes)));
    CHECK(yes);
    OK(midstep_playout_receive(playout, 2));
    EACH_NULL(midstep_remotes_despawn(P(remotes), P(playout), 77));
    midstep_remote_events_destroy(events);
    midstep_remotes_destroy(remotes);
    midstep_playout_destroy(playout);
}

int main(void) {
    values_and_input();
    tracked_values();
    followers();
    tweens();
    timelines();
    oriented_paths();
    remote_state();
    return 0;
}
