// A program written against release 0.1. Its argument is the text of files/vector.json.
#include <assert.h>
#include <math.h>
#include <midstep.h>

#define OK(call) assert((call) == MIDSTEP_OK)
#define NEAR(found, expected) assert(fabs((double)(found) - (expected)) < 1e-4)
#define MS 1000000

// A program that is not compiled again depends on these. Only option structs may grow.
static void layout(void) {
    assert(sizeof(midstep_pose2) == 20 && sizeof(midstep_velocity2) == 20);
    assert(sizeof(midstep_pose3) == 40 && sizeof(midstep_velocity3) == 36);
    assert(sizeof(midstep_tick) == 32 && sizeof(midstep_frame) == 80);
    assert(sizeof(midstep_piece) == 40 && sizeof(midstep_tangent) == 28);
    assert(offsetof(midstep_frame, alpha) == 32 && offsetof(midstep_pose3, scale) == 28);
    assert(offsetof(midstep_clock_options, max_frame) == 16);
    assert(offsetof(midstep_spring_options, speed_limit) == 32);
    assert(MIDSTEP_DONE == 1 && MIDSTEP_SKIPPED == 2 && MIDSTEP_ERROR_STALE_ID == -3);
    assert(MIDSTEP_MODE_NONE == 3 && MIDSTEP_KIND_ROTATION == 5 && MIDSTEP_SPAN_CUBIC == 3);
    assert(midstep_version() >= 1000);
}

static void loop(void) {
    const midstep_clock_options options = {.size = sizeof options, .rate = {50, 1}};
    midstep_clock *clock;
    midstep_pacer *pacer;
    midstep_bodies2 *sprites;
    midstep_bodies3 *crates;
    OK(midstep_clock_create(&options, &clock));
    OK(midstep_pacer_create(&pacer));
    OK(midstep_bodies2_create(&sprites));
    OK(midstep_bodies3_create(&crates));

    midstep_pose2 sprite = {{0, 0}, 0, {1, 1}};
    midstep_pose3 crate = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
    midstep_id first, second;
    OK(midstep_bodies2_insert(sprites, &sprite, MIDSTEP_MODE_EXTRAPOLATE, &first));
    OK(midstep_bodies3_insert(crates, &crate, MIDSTEP_MODE_INTERPOLATE, &second));

    midstep_nanos paced;
    OK(midstep_pacer_pace(pacer, 30 * MS, &paced));
    assert(paced > 0);
    midstep_tick tick;
    midstep_frame frame;
    OK(midstep_clock_begin_frame(clock, 30 * MS));
    while (midstep_clock_next_tick(clock, &tick) == MIDSTEP_OK) {
        sprite.position[0] = crate.position[2] = 8;
        OK(midstep_bodies2_record(sprites, &tick, first, &sprite, NULL));
        OK(midstep_bodies3_record_all(crates, &tick, &crate, 1, sizeof crate, NULL, 0));
    }
    OK(midstep_clock_end_frame(clock, &frame));
    OK(midstep_bodies2_sample(sprites, &frame, first, &sprite));
    OK(midstep_bodies3_sample_all(crates, &frame, &crate, 1, sizeof crate));
    NEAR(sprite.position[0], 12);
    NEAR(crate.position[2], 4);

    OK(midstep_bodies2_remove(sprites, first));
    assert(midstep_bodies2_teleport(sprites, first, &sprite) == MIDSTEP_ERROR_STALE_ID);
    assert(midstep_error_message()[0] != '\0');
    midstep_bodies3_destroy(crates);
    midstep_bodies2_destroy(sprites);
    midstep_pacer_destroy(pacer);
    midstep_clock_destroy(clock);
}

static void animation(const char *track_file) {
    NEAR(midstep_lerp(2, 6, 0.25), 3);
    NEAR(midstep_remap(1, 0, 4, 8, 0), 6);

    midstep_easing *easing;
    double eased;
    OK(midstep_easing_create("cubic-bezier(0.2, 0, 0, 1)", &easing));
    OK(midstep_easing_ease(easing, 0.2, &eased));
    NEAR(eased, 0.5);
    midstep_easing_destroy(easing);

    const float zero = 0, eight = 8;
    const midstep_spring_options tuning = {.size = sizeof tuning, .half_life = 0.1};
    midstep_smoother *smoother;
    midstep_spring *spring;
    float out[2];
    OK(midstep_smoother_create(MIDSTEP_KIND_SCALAR, &zero, 0.1, &smoother));
    OK(midstep_spring_create(MIDSTEP_KIND_SCALAR, &zero, &tuning, &spring));
    OK(midstep_smoother_follow(smoother, &eight, 200 * MS, &out[0]));
    OK(midstep_spring_follow(spring, &eight, 100 * MS, &out[1]));
    NEAR(out[0], 6);
    NEAR(out[1], 4);
    midstep_spring_destroy(spring);
    midstep_smoother_destroy(smoother);

    const midstep_path_options plane = {.size = sizeof plane, .dimensions = 2};
    const midstep_piece pieces[] = {{MIDSTEP_VERB_MOVE, {{0, 0}}}, {MIDSTEP_VERB_LINE, {{6, 8}}}};
    midstep_path *path;
    OK(midstep_path_create(&plane, pieces, 2, &path));
    OK(midstep_path_point_at(path, 5, out));
    NEAR(out[1], 4);
    midstep_path_destroy(path);

    midstep_track *track;
    OK(midstep_track_create_from_json(MIDSTEP_KIND_VECTOR2, track_file, &track));
    OK(midstep_track_sample(track, -0.5, out));
    NEAR(out[1], -0.75);
    midstep_track_destroy(track);
}

int main(int count, char **arguments) {
    assert(count == 2);
    layout();
    loop();
    animation(arguments[1]);
    return 0;
}
