// A program written against release 0.1.1. It uses what that release added, and ignores its argument.
#include <assert.h>
#include <math.h>
#include <midstep.h>
#include <string.h>

#define OK(call) assert((call) == MIDSTEP_OK)
// Every value here is under 100, where floats are under 1e-5 apart. This allows ten roundings.
#define NEAR(found, expected) assert(fabs((double)(found) - (expected)) < 1e-4)
#define MS ((midstep_nanos)1000000)
#define PI 3.14159265358979323846

static const midstep_kind scalar = MIDSTEP_KIND_SCALAR;
static const float zero = 0, eight = 8;

// An engine with its own clock, half of the way from its first tick to its second.
static const midstep_frame frame = {.last_tick = {.number = 1, .rate = {10, 1}}, .alpha = 0.5};
static const midstep_tick *const tick = &frame.last_tick;

// A program that is not compiled again depends on these. Only structs with a `size` may grow.
static void layout(void) {
    assert(sizeof(midstep_button_state) == 12 && offsetof(midstep_button_state, releases) == 8);
    assert(offsetof(midstep_played, left_over) == 8 && offsetof(midstep_played, just_finished) == 16);
    assert(sizeof(midstep_played) <= 24);
    assert(offsetof(midstep_arrival_options, teleports) == 4);
    assert(offsetof(midstep_arrival_options, sent_every) == 8);
    assert(offsetof(midstep_playout_counts, restarts) - offsetof(midstep_playout_counts, received) == 48);
    assert(MIDSTEP_KIND_POSE2 == 6 && MIDSTEP_KIND_POSE3 == 7 && MIDSTEP_MODE_HERMITE == 4);
    assert(MIDSTEP_FORM_MATRIX == 1 && MIDSTEP_TURN_DECREASING == 3 && MIDSTEP_RIDER_LEVEL == 1);
    assert(MIDSTEP_FOREVER == UINT32_MAX);
}

static void values(void) {
    const float from[2] = {0, 0}, to[2] = {6, 8};
    float out[2];
    OK(midstep_lerp_value(MIDSTEP_KIND_VECTOR2, from, to, 0.25, out));
    NEAR(out[1], 2);
    OK(midstep_move_towards_value(MIDSTEP_KIND_VECTOR2, from, to, 10, 500 * MS, out));
    NEAR(out[0], 3);
}

static void time_and_input(void) {
    const midstep_clock_options options = {.size = sizeof options, .rate = {100, 2}};
    midstep_clock *clock;
    midstep_rate rate;
    midstep_nanos time;
    double scale;
    bool paused;
    OK(midstep_clock_create(&options, &clock));
    OK(midstep_clock_set_max_frame(clock, 100 * MS));
    OK(midstep_clock_max_frame(clock, &time));
    OK(midstep_clock_rate(clock, &rate));
    OK(midstep_clock_time_scale(clock, &scale));
    OK(midstep_clock_is_paused(clock, &paused));
    assert(time == 100 * MS && rate.ticks == 50 && rate.seconds == 1 && !paused);
    NEAR(scale, 1);
    midstep_clock_destroy(clock);

    midstep_pacer *pacer;
    midstep_vsync vsync;
    OK(midstep_pacer_create(&pacer));
    OK(midstep_pacer_set_refresh_rate(pacer, rate));
    OK(midstep_pacer_set_vsync(pacer, MIDSTEP_VSYNC_ON));
    for (int i = 0; i < 500; i++) OK(midstep_pacer_pace(pacer, 20 * MS, &time));
    OK(midstep_pacer_locked_period(pacer, &time));
    OK(midstep_pacer_refresh_rate(pacer, &rate));
    OK(midstep_pacer_vsync(pacer, &vsync));
    assert(time > 19 * MS && time < 21 * MS && rate.ticks == 50 && vsync == MIDSTEP_VSYNC_ON);
    midstep_pacer_destroy(pacer);

    midstep_stopwatch *stopwatch;
    OK(midstep_stopwatch_create(&stopwatch));
    OK(midstep_stopwatch_lap(stopwatch, &time));
    assert(time == 0);
    midstep_stopwatch_destroy(stopwatch);

    midstep_button_latch *jump;
    midstep_button_state state;
    OK(midstep_button_latch_create(&jump));
    OK(midstep_button_latch_set(jump, true));
    OK(midstep_button_latch_set(jump, false));
    OK(midstep_button_latch_take(jump, &state));
    assert(!state.is_down && state.presses == 1 && state.releases == 1);
    midstep_button_latch_destroy(jump);

    midstep_motion_latch *wheel;
    float out;
    OK(midstep_motion_latch_create(scalar, &wheel));
    OK(midstep_motion_latch_add(wheel, &eight));
    OK(midstep_motion_latch_add(wheel, &eight));
    OK(midstep_motion_latch_take(wheel, &out));
    NEAR(out, 16);
    OK(midstep_motion_latch_pending(wheel, &out));
    NEAR(out, 0);
    midstep_motion_latch_destroy(wheel);
}

// A stone that is thrown up at 8 a second and is back after one tick peaks at 8 * 0.1 / 4.
static void tracked(void) {
    const midstep_tick start = {.rate = {10, 1}};
    const float down = -8;
    midstep_tracked *stone, *saved;
    float out;
    OK(midstep_tracked_create(scalar, &zero, MIDSTEP_MODE_HERMITE, &stone));
    OK(midstep_tracked_teleport_moving(stone, &start, &zero, &eight));
    OK(midstep_tracked_record(stone, tick, &zero, &down));
    OK(midstep_tracked_clone(stone, &saved));
    OK(midstep_tracked_carry(stone, &eight));
    OK(midstep_tracked_sample(stone, &frame, &out));
    NEAR(out, 8.2);
    OK(midstep_tracked_velocity(stone, &frame, &out));
    NEAR(out, 0);
    OK(midstep_tracked_current(saved, &out));
    NEAR(out, 0);
    midstep_tracked_destroy(saved);
    midstep_tracked_destroy(stone);
}

static void bodies(void) {
    struct {
        midstep_id id;
        midstep_pose2 pose, drawn;
    } ships[3];
    midstep_bodies2 *set;
    size_t count, indices[3];
    float matrix[6];
    OK(midstep_bodies2_create(&set));
    for (int i = 0; i < 3; i++) {
        ships[i].pose = (midstep_pose2){.scale = {1, 1}};
        OK(midstep_bodies2_insert(set, &ships[i].pose, MIDSTEP_MODE_INTERPOLATE, &ships[i].id));
        ships[i].pose.position[0] = 8;
    }
    OK(midstep_bodies2_record_chunk(set, tick, 0, MIDSTEP_FIELD(ships, pose, 1), NULL, 0));
    OK(midstep_bodies2_record_many(set, tick, &ships[2].id, sizeof *ships,
                                   MIDSTEP_FIELD(ships + 2, pose, 1), NULL, 0));
    OK(midstep_bodies2_sample_changed(set, &frame, MIDSTEP_FORM_POSE, MIDSTEP_FIELD(ships, drawn, 3),
                                      indices, &count));
    assert(count == 3);
    for (int i = 0; i < 3; i++) NEAR(ships[i].drawn.position[0], i == 1 ? 0 : 4);
    OK(midstep_bodies2_sample_chunk(set, &frame, 2, MIDSTEP_FORM_MATRIX, matrix, 1, 0));
    NEAR(matrix[4], 4);
    OK(midstep_bodies2_current(set, ships[2].id, &ships[2].drawn));
    NEAR(ships[2].drawn.position[0], 8);
    OK(midstep_bodies2_remove(set, ships[1].id));
    OK(midstep_bodies2_len(set, &count));
    assert(count == 2);

    midstep_bodies3 *other;
    midstep_mode mode;
    OK(midstep_bodies3_create(&other));
    assert(midstep_bodies3_mode(other, ships[0].id, &mode) == MIDSTEP_ERROR_STALE_ID);
    midstep_bodies3_destroy(other);
    midstep_bodies2_destroy(set);
}

static void smoothing(void) {
    // With no damping, a spring of 1 Hz is twice as far as its target after half a second.
    const midstep_pose2 origin = {.scale = {1, 1}}, goal = {{3, 0}, 0, {1, 1}};
    midstep_spring_options options = {.size = sizeof options}, found = {.size = sizeof found};
    midstep_spring *spring;
    midstep_pose2 pose;
    OK(midstep_spring_options_from_physics(1, 4 * PI * PI, 0, &options));
    OK(midstep_spring_create(MIDSTEP_KIND_POSE2, (const float *)&origin, &options, &spring));
    OK(midstep_spring_follow(spring, (const float *)&goal, 500 * MS, (float *)&pose));
    NEAR(pose.position[0], 6);
    OK(midstep_spring_get_options(spring, &found));
    NEAR(found.frequency, 1);
    midstep_spring_destroy(spring);

    // A fling travels its velocity times its half-life, over ln 2.
    const float four = 4;
    midstep_fling *fling;
    float out;
    OK(midstep_fling_create(scalar, &zero, &eight, 1, &fling));
    OK(midstep_fling_resting_place(fling, &out));
    NEAR(out, 8 / log(2));
    OK(midstep_fling_aim(fling, &eight));
    OK(midstep_fling_advance(fling, 1000 * MS, &out));
    NEAR(out, 4);
    OK(midstep_spring_options_from_bounce(0.5, 0, &options));
    OK(midstep_fling_set_bounds(fling, &zero, &four, &options));
    OK(midstep_fling_resting_place(fling, &out));
    NEAR(out, 4);
    midstep_fling_destroy(fling);

    midstep_correction *correction;
    OK(midstep_correction_create(scalar, 0.1, &correction));
    OK(midstep_correction_absorb(correction, &eight, &zero));
    OK(midstep_correction_advance(correction, 200 * MS));
    OK(midstep_correction_apply(correction, &four, &out));
    NEAR(out, 6);
    midstep_correction_destroy(correction);
}

static void tweens(void) {
    midstep_tween *tween;
    midstep_easing *easing;
    midstep_played played;
    midstep_nanos time;
    bool finished;
    float out;
    OK(midstep_tween_create(scalar, &zero, &eight, 400 * MS, &tween));
    OK(midstep_easing_create("quad-in", &easing));
    OK(midstep_tween_set_easing(tween, easing));
    midstep_easing_destroy(easing);
    OK(midstep_tween_set_delay(tween, 100 * MS));
    OK(midstep_tween_set_repeats(tween, 1));
    OK(midstep_tween_set_repeat_delay(tween, 200 * MS));
    OK(midstep_tween_enable_ping_pong(tween));
    OK(midstep_tween_total_duration(tween, &time));
    assert(time == 1100 * MS);

    OK(midstep_tween_advance(tween, 1000 * MS, NULL)); // Three quarters of the way back.
    OK(midstep_tween_phase(tween, &out));
    NEAR(out, 0.25);
    OK(midstep_tween_value(tween, &out));
    NEAR(out, 0.5);
    OK(midstep_tween_advance(tween, 150 * MS, &played));
    OK(midstep_tween_is_finished(tween, &finished));
    assert(finished && played.just_finished && played.completions == 1 && played.left_over == 50 * MS);

    OK(midstep_tween_retarget(tween, &eight, 200 * MS));
    OK(midstep_tween_advance(tween, 200 * MS, NULL));
    OK(midstep_tween_value(tween, &out));
    NEAR(out, 8);
    midstep_tween_destroy(tween);

    const float one = 1;
    OK(midstep_tween_create(MIDSTEP_KIND_ANGLE, &zero, &one, 400 * MS, &tween));
    OK(midstep_tween_set_turn(tween, MIDSTEP_TURN_DECREASING, 0));
    OK(midstep_tween_seek(tween, 100 * MS));
    OK(midstep_tween_value(tween, &out));
    NEAR(sin(out), sin((1 - 2 * PI) / 4));
    midstep_tween_destroy(tween);
}

static void timelines(void) {
    const midstep_track_options options = {.size = sizeof options, .kind = MIDSTEP_KIND_POSE2};
    const midstep_key keys[] = {{.time = 0}, {.time = 1}};
    const midstep_pose2 poses[] = {{{0, 0}, 0, {1, 1}}, {{0, 4}, 0, {1, 1}}};
    midstep_timeline *inner, *outer, *now;
    midstep_part *slide, *walk, *nested;
    midstep_tween *tween;
    midstep_track *track;
    OK(midstep_tween_create(scalar, &zero, &eight, 400 * MS, &tween));
    OK(midstep_track_create_from_values(&options, keys, (const float *)poses, 2, 0, NULL, &track));
    OK(midstep_timeline_create(&inner));
    OK(midstep_timeline_create(&outer));
    OK(midstep_timeline_add_tween(inner, 0, tween, &slide));
    OK(midstep_timeline_mark(inner, 50 * MS, "whoosh"));
    OK(midstep_timeline_add_timeline(outer, 400 * MS, inner, &nested));
    OK(midstep_timeline_add_track(outer, 0, track, &walk));
    midstep_timeline_destroy(inner);
    midstep_track_destroy(track);
    midstep_tween_destroy(tween);

    midstep_nanos start, end;
    OK(midstep_part_time_range(nested, &start, &end));
    assert(start == 400 * MS && end == 800 * MS);
    OK(midstep_timeline_extend_to(outer, 2000 * MS));
    OK(midstep_timeline_duration(outer, &end));
    assert(end == 2000 * MS);
    OK(midstep_timeline_set_repeats(outer, MIDSTEP_FOREVER));
    OK(midstep_timeline_total_duration(outer, &end));
    assert(end == -1);

    const char *names[4];
    size_t count;
    midstep_pose2 pose;
    float out;
    OK(midstep_timeline_advance(outer, 2500 * MS, NULL));
    OK(midstep_timeline_crossed(outer, names, 4, &count));
    assert(count == 2 && strcmp(names[1], "whoosh") == 0);
    OK(midstep_timeline_value(outer, walk, (float *)&pose));
    NEAR(pose.position[1], 2);
    OK(midstep_timeline_nested(outer, nested, &now));
    OK(midstep_timeline_value(now, slide, &out));
    NEAR(out, 2);
    midstep_timeline_destroy(now);
    midstep_part_destroy(nested);
    midstep_part_destroy(walk);
    midstep_part_destroy(slide);
    midstep_timeline_destroy(outer);
}

static void paths(void) {
    const midstep_path_options space = {.size = sizeof space, .dimensions = 3};
    const midstep_piece pieces[] = {{MIDSTEP_VERB_MOVE, {{0}}}, {MIDSTEP_VERB_LINE, {{8}}}};
    const float forward[3] = {0, 0, 1}, up[3] = {0, 1, 0}, beside[3] = {6, 1, 0};
    midstep_path *path;
    midstep_oriented_path *rail;
    midstep_pose3 pose;
    bool closed;
    float out;
    OK(midstep_path_create(&space, pieces, 2, &path));
    OK(midstep_path_nearest_within(path, beside, 2, 1, &out));
    NEAR(out, 3);
    OK(midstep_path_shortest_way(path, 7, 2, &out));
    NEAR(out, -5);
    OK(midstep_path_is_closed(path, &closed));
    assert(!closed);
    OK(midstep_oriented_path_create(path, forward, up, MIDSTEP_RIDER_LEVEL, &rail));
    midstep_path_destroy(path);

    // A quarter turn about y takes z to x. Either sign of the quaternion is that rotation.
    OK(midstep_oriented_path_pose_at(rail, 2, &pose));
    NEAR(pose.position[0], 2);
    NEAR(pose.rotation[1] * pose.rotation[3], 0.5);
    midstep_oriented_path_destroy(rail);
}

// A server sends each of 40 ticks but the 10th. In them a player is at x = 2 * tick.
static void remote(void) {
    const midstep_arrival_options options = {.size = sizeof options, .sent_every = 1};
    midstep_playout *playout;
    midstep_remotes *players;
    midstep_remote_events *shots;
    midstep_nanos time;
    uint64_t id, drawn = 0;
    double fraction = 0;
    bool yes = false;
    int fired = 0;
    OK(midstep_playout_create((midstep_rate){20, 1}, &playout));
    OK(midstep_playout_set_delay_bounds(playout, 175 * MS, 175 * MS));
    OK(midstep_remotes_create(scalar, &players));
    OK(midstep_remote_events_create(&shots));
    for (uint64_t number = 1; number <= 40; number++) {
        const float x = 2.0f * (float)number;
        if (number != 10) {
            OK(midstep_playout_receive(playout, number));
            OK(midstep_remotes_record(players, playout, 42, &x, NULL, &options));
            if (number == 20) OK(midstep_remote_events_record(shots, playout, 0, 9));
        }
        OK(midstep_playout_advance(playout, 50 * MS, &time));
        OK(midstep_playout_drawn(playout, &drawn, &fraction, &yes));
        for (; midstep_remote_events_next(shots, playout, &id) == MIDSTEP_OK; fired++) {
            assert(id == 9 && drawn == 20);
        }
    }
    assert(yes && fired == 1 && drawn >= 35 && drawn < 40);

    size_t count;
    float x;
    OK(midstep_remotes_sample_all(players, playout, &id, &x, 1, &count));
    assert(count == 1 && id == 42);
    NEAR(x, 2 * ((double)drawn + fraction));
    OK(midstep_remotes_sample(players, playout, 7, &x, &yes));
    assert(!yes);
    OK(midstep_playout_is_starving(playout, &yes));
    assert(!yes);
    OK(midstep_playout_jumped(playout, &yes));
    assert(!yes);
    OK(midstep_playout_delay(playout, &time));
    assert(time > 170 * MS && time < 180 * MS);

    midstep_playout_counts counts = {.size = sizeof counts};
    OK(midstep_playout_get_counts(playout, &counts));
    assert(counts.received == 39 && counts.lost == 1 && counts.duplicate == 0);
    midstep_remote_events_destroy(shots);
    midstep_remotes_destroy(players);
    midstep_playout_destroy(playout);
}

int main(void) {
    layout();
    values();
    time_and_input();
    tracked();
    bodies();
    smoothing();
    tweens();
    timelines();
    paths();
    remote();
    return 0;
}
