// midstep for C++17: ownership, std::chrono and exceptions over midstep.h. MIT OR Apache-2.0.
//
// A method does what midstep.h says of the function with its name. An error throws midstep::Error
// and changes nothing. MIDSTEP_SKIPPED never throws: a method that returns bool gives false, and a
// follower goes on towards its last good target. Objects can be moved but not copied, and get()
// gives the C handle.

#ifndef MIDSTEP_HPP
#define MIDSTEP_HPP

#include <array>
#include <chrono>
#include <cmath>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "midstep.h"

namespace midstep {

using Rate = midstep_rate;
using Id = midstep_id;
using Pose2 = midstep_pose2;
using Pose3 = midstep_pose3;
using Velocity2 = midstep_velocity2;
using Velocity3 = midstep_velocity3;

// The values of smoothers, springs and tracks, besides float.
using Vector2 = std::array<float, 2>;
using Vector3 = std::array<float, 3>;
using Vector4 = std::array<float, 4>;
struct Angle {
    float radians;
};
struct Rotation {
    float x = 0, y = 0, z = 0, w = 1;
};

// A pose at scale 1.
constexpr Pose2 pose2(Vector2 at, float angle = 0) { return {{at[0], at[1]}, angle, {1, 1}}; }
constexpr Pose3 pose3(Vector3 at, Rotation turn = {}) {
    return {{at[0], at[1], at[2]}, {turn.x, turn.y, turn.z, turn.w}, {1, 1, 1}};
}

class Error : public std::runtime_error {
public:
    Error(midstep_status status, const char *message) : runtime_error(message), status_(status) {}
    midstep_status status() const noexcept { return status_; }

private:
    midstep_status status_;
};

// Throws if the status of a C call is an error, and says whether it is MIDSTEP_OK.
inline bool check(midstep_status status) {
    if (status < 0) throw Error(status, midstep_error_message());
    return status == MIDSTEP_OK;
}

// Any std::chrono duration, to the nearest nanosecond. It stops at about 290 years.
struct Duration {
    template <class Rep, class Period> Duration(std::chrono::duration<Rep, Period> time) {
        const double count = std::chrono::duration<double, std::nano>(time).count();
        if (!(count >= 0)) throw Error(MIDSTEP_ERROR_ARGUMENT, "duration: it is negative or NaN");
        nanos = count < 9.2e18 ? std::llround(count) : INT64_MAX;
    }
    midstep_nanos nanos;
};

struct Tick {
    uint64_t number() const { return c.number; }
    float dt() const { return static_cast<float>(c.dt); }
    std::chrono::nanoseconds time() const { return std::chrono::nanoseconds(c.time); }
    midstep_tick c;
};

struct Frame {
    using Nanos = std::chrono::nanoseconds;
    Tick last_tick() const { return {c.last_tick}; }
    float alpha() const { return static_cast<float>(c.alpha); }
    uint64_t ticks_run() const { return c.ticks_run; }
    Nanos time() const { return Nanos(c.time); }
    Nanos elapsed() const { return Nanos(c.elapsed); }
    Nanos unscaled_elapsed() const { return Nanos(c.unscaled_elapsed); }
    Nanos dropped() const { return Nanos(c.dropped); }
    midstep_frame c;
};

namespace detail {

// Calls a function whose last argument is its result, which is a T or the floats of one.
template <class T, class Function, class... Arguments>
T ask(Function function, Arguments... arguments) {
    T result{};
    if constexpr (std::is_invocable_v<Function, Arguments..., T *>) {
        check(function(arguments..., &result));
    } else {
        check(function(arguments..., reinterpret_cast<float *>(&result)));
    }
    return result;
}

template <class T> const float *floats(const T &value) {
    return reinterpret_cast<const float *>(&value);
}

template <class T> constexpr midstep_kind kind() {
    if constexpr (std::is_same_v<T, float>) return MIDSTEP_KIND_SCALAR;
    else if constexpr (std::is_same_v<T, Vector2>) return MIDSTEP_KIND_VECTOR2;
    else if constexpr (std::is_same_v<T, Vector3>) return MIDSTEP_KIND_VECTOR3;
    else if constexpr (std::is_same_v<T, Vector4>) return MIDSTEP_KIND_VECTOR4;
    else if constexpr (std::is_same_v<T, Angle>) return MIDSTEP_KIND_ANGLE;
    else {
        static_assert(std::is_same_v<T, Rotation>, "use float, VectorN, Angle or Rotation");
        return MIDSTEP_KIND_ROTATION;
    }
}

template <bool First, class A, class B> constexpr auto pick(A a, B b) {
    if constexpr (First) return (void)b, a;
    else return (void)a, b;
}

template <class C, auto Destroy> class Handle {
public:
    C *get() noexcept { return handle_.get(); }
    const C *get() const noexcept { return handle_.get(); }

protected:
    template <class Create, class... Arguments>
    Handle(std::in_place_t, Create create, Arguments... arguments)
        : handle_(ask<C *>(create, arguments...)) {}

private:
    struct Deleter {
        void operator()(C *handle) const noexcept { Destroy(handle); }
    };
    std::unique_ptr<C, Deleter> handle_;
};

} // namespace detail

class Clock : public detail::Handle<midstep_clock, midstep_clock_destroy> {
public:
    explicit Clock(Rate rate, Duration max_frame = std::chrono::seconds(0))
        : Handle(std::in_place, create, rate, max_frame.nanos) {}

    // Lets `elapsed` pass, calls run(Tick) for each tick that falls due, and gives the frame to
    // draw. If `run` throws, the ticks after that one stay due.
    template <class Run> Frame advance(Duration elapsed, Run &&run) {
        check(midstep_clock_begin_frame(get(), elapsed.nanos));
        for (Tick tick{}; check(midstep_clock_next_tick(get(), &tick.c));) run(std::as_const(tick));
        return {detail::ask<midstep_frame>(midstep_clock_end_frame, get())};
    }
    Tick last_tick() const { return {detail::ask<midstep_tick>(midstep_clock_last_tick, get())}; }
    void set_tick(uint64_t number) { check(midstep_clock_set_tick(get(), number)); }
    void set_rate(Rate rate) { check(midstep_clock_set_rate(get(), rate)); }
    void set_time_scale(double scale) { check(midstep_clock_set_time_scale(get(), scale)); }
    void set_paused(bool paused) { check(midstep_clock_set_paused(get(), paused)); }
    void single_step() { check(midstep_clock_single_step(get())); }

private:
    static midstep_status create(Rate rate, midstep_nanos max_frame, midstep_clock **out) {
        const midstep_clock_options options{sizeof options, rate, max_frame};
        return midstep_clock_create(&options, out);
    }
};

class Pacer : public detail::Handle<midstep_pacer, midstep_pacer_destroy> {
public:
    Pacer() : Handle(std::in_place, midstep_pacer_create) {}
    void set_refresh_rate(Rate rate) { check(midstep_pacer_set_refresh_rate(get(), rate)); }
    void set_vsync(midstep_vsync vsync) { check(midstep_pacer_set_vsync(get(), vsync)); }
    std::chrono::nanoseconds pace(Duration measured) {
        return Frame::Nanos(detail::ask<midstep_nanos>(midstep_pacer_pace, get(), measured.nanos));
    }
};

#define MIDSTEP_OF(verb) detail::pick<N == 2>(midstep_bodies2_##verb, midstep_bodies3_##verb)

// Use it as Bodies2 or Bodies3.
template <int N, class C, auto Destroy> class Bodies : public detail::Handle<C, Destroy> {
public:
    using Pose = std::conditional_t<N == 2, Pose2, Pose3>;
    using Velocity = std::conditional_t<N == 2, Velocity2, Velocity3>;
    using Matrix = std::array<float, N == 2 ? 6 : 16>;
    using detail::Handle<C, Destroy>::get;

    Bodies() : detail::Handle<C, Destroy>(std::in_place, MIDSTEP_OF(create)) {}
    Id insert(const Pose &pose, midstep_mode mode = MIDSTEP_MODE_INTERPOLATE) {
        return detail::ask<Id>(MIDSTEP_OF(insert), get(), &pose, mode);
    }
    void remove(Id id) { check(MIDSTEP_OF(remove)(get(), id)); }
    size_t slots() const { return detail::ask<size_t>(MIDSTEP_OF(slots), get()); }
    void set_mode(Id id, midstep_mode mode) { check(MIDSTEP_OF(set_mode)(get(), id, mode)); }
    bool record(const Tick &tick, Id id, const Pose &pose, const Velocity *velocity = nullptr) {
        return check(MIDSTEP_OF(record)(get(), &tick.c, id, &pose, velocity));
    }
    bool record_all(const Tick &tick, const Pose *poses, size_t count, size_t stride = 0,
                    const Velocity *velocities = nullptr, size_t velocity_stride = 0) {
        return check(MIDSTEP_OF(record_all)(get(), &tick.c, poses, count, stride, velocities,
                                            velocity_stride));
    }
    bool teleport(Id id, const Pose &pose) { return check(MIDSTEP_OF(teleport)(get(), id, &pose)); }
    bool teleport_moving(const Tick &tick, Id id, const Pose &pose, const Velocity &velocity) {
        return check(MIDSTEP_OF(teleport_moving)(get(), &tick.c, id, &pose, &velocity));
    }
    bool carry(Id id, const Pose &by) { return check(MIDSTEP_OF(carry)(get(), id, &by)); }
    bool carry_all(const Pose &by) { return check(MIDSTEP_OF(carry_all)(get(), &by)); }
    Pose sample(const Frame &frame, Id id) const {
        return detail::ask<Pose>(MIDSTEP_OF(sample), get(), &frame.c, id);
    }
    Velocity velocity(const Frame &frame, Id id) const {
        return detail::ask<Velocity>(MIDSTEP_OF(velocity), get(), &frame.c, id);
    }
    void sample_all(const Frame &frame, Pose *out, size_t count, size_t stride = 0) const {
        check(MIDSTEP_OF(sample_all)(get(), &frame.c, out, count, stride));
    }
    void sample_matrices(const Frame &frame, Matrix *out, size_t count, size_t stride = 0) const {
        float *first = reinterpret_cast<float *>(out);
        check(MIDSTEP_OF(sample_matrices)(get(), &frame.c, first, count, stride));
    }
};
using Bodies2 = Bodies<2, midstep_bodies2, midstep_bodies2_destroy>;
using Bodies3 = Bodies<3, midstep_bodies3, midstep_bodies3_destroy>;

#undef MIDSTEP_OF

class Easing : public detail::Handle<midstep_easing, midstep_easing_destroy> {
public:
    explicit Easing(const char *text) : Handle(std::in_place, midstep_easing_create, text) {}
    double ease(double t) const { return detail::ask<double>(midstep_easing_ease, get(), t); }
    void ease_all(const float *t, float *out, size_t count) const {
        check(midstep_easing_ease_all(get(), t, out, count));
    }
};

#define MIDSTEP_OF(verb) \
    detail::pick<std::is_same_v<C, midstep_spring>>(midstep_spring_##verb, midstep_smoother_##verb)

// What a Smoother and a Spring share.
template <class T, class C, auto Destroy> class Follower : public detail::Handle<C, Destroy> {
public:
    // A velocity or an offset.
    using Delta = std::conditional_t<std::is_same_v<T, Rotation>, Vector3,
                                     std::conditional_t<std::is_same_v<T, Angle>, float, T>>;
    using detail::Handle<C, Destroy>::get;

    T follow(const T &target, Duration elapsed) {
        return detail::ask<T>(MIDSTEP_OF(follow), get(), detail::floats(target), elapsed.nanos);
    }
    T follow_moving(const T &target, Duration elapsed) {
        return detail::ask<T>(MIDSTEP_OF(follow_moving), get(), detail::floats(target),
                              elapsed.nanos);
    }
    T follow_with_velocity(const T &target, const Delta &velocity, Duration elapsed) {
        return detail::ask<T>(MIDSTEP_OF(follow_with_velocity), get(), detail::floats(target),
                              detail::floats(velocity), elapsed.nanos);
    }
    bool snap(const T &to) { return check(MIDSTEP_OF(snap)(get(), detail::floats(to))); }
    bool carry(const Delta &by) { return check(MIDSTEP_OF(carry)(get(), detail::floats(by))); }
    T value() const { return detail::ask<T>(MIDSTEP_OF(value), get()); }
    bool is_settled(double tolerance) const {
        return detail::ask<bool>(MIDSTEP_OF(is_settled), get(), tolerance);
    }

protected:
    template <class Tuning>
    Follower(const T &start, Tuning tuning)
        : detail::Handle<C, Destroy>(std::in_place, MIDSTEP_OF(create), detail::kind<T>(),
                                     detail::floats(start), tuning) {}
};

#undef MIDSTEP_OF

template <class T> class Smoother : public Follower<T, midstep_smoother, midstep_smoother_destroy> {
public:
    Smoother(const T &start, std::chrono::duration<double> half_life)
        : Smoother::Follower(start, half_life.count()) {}
    void set_half_life(std::chrono::duration<double> half_life) {
        check(midstep_smoother_set_half_life(this->get(), half_life.count()));
    }
};

// A critically damped spring of a half-life, or one of a frequency and a damping ratio.
struct SpringOptions : midstep_spring_options {
    explicit SpringOptions(std::chrono::duration<double> time)
        : midstep_spring_options{sizeof(midstep_spring_options), time.count(), 0, 0, 0} {}
    SpringOptions(double hz, double ratio)
        : midstep_spring_options{sizeof(midstep_spring_options), 0, hz, ratio, 0} {}
};

template <class T> class Spring : public Follower<T, midstep_spring, midstep_spring_destroy> {
public:
    using Delta = typename Follower<T, midstep_spring, midstep_spring_destroy>::Delta;

    Spring(const T &start, const SpringOptions &options) : Spring::Follower(start, &options) {}
    void set_options(const SpringOptions &options) {
        check(midstep_spring_set_options(this->get(), &options));
    }
    Delta velocity() const { return detail::ask<Delta>(midstep_spring_velocity, this->get()); }
    void set_velocity(const Delta &to) {
        check(midstep_spring_set_velocity(this->get(), detail::floats(to)));
    }
};

// A path in N = 2 or 3 dimensions.
template <uint32_t N> class Path : public detail::Handle<midstep_path, midstep_path_destroy> {
public:
    using Point = std::array<float, N>;

    static Path from_pieces(const std::vector<midstep_piece> &pieces, double accuracy = 0) {
        const midstep_path_options options{sizeof options, N, accuracy};
        return Path(midstep_path_create, &options, pieces.data(), pieces.size());
    }
    static Path from_spline(const std::vector<Point> &waypoints, midstep_spline spline,
                            bool closed = false, double accuracy = 0) {
        const midstep_path_options options{sizeof options, N, accuracy};
        return Path(midstep_path_create_spline, &options, spline, closed,
                    reinterpret_cast<const float *>(waypoints.data()), waypoints.size(),
                    sizeof(Point));
    }
    static Path from_json(const std::string &text) {
        return Path(midstep_path_create_from_json, N, text.c_str());
    }
    float length() const { return detail::ask<float>(midstep_path_length, get()); }
    Point point_at(double distance) const {
        return detail::ask<Point>(midstep_path_point_at, get(), distance);
    }
    Point direction_at(double distance) const {
        return detail::ask<Point>(midstep_path_direction_at, get(), distance);
    }
    float nearest(const Point &point) const {
        return detail::ask<float>(midstep_path_nearest, get(), point.data());
    }

private:
    template <class Create, class... Arguments>
    Path(Create *create, Arguments... arguments) : Handle(std::in_place, create, arguments...) {}
};

// A key of a Track<T>. Its tangents are those of midstep_key.
template <class T> struct Key : midstep_key {
    Key(double seconds, const T &at, midstep_span to_next = MIDSTEP_SPAN_LINEAR) : midstep_key{} {
        time = seconds;
        span = to_next;
        std::memcpy(value, &at, sizeof at);
    }
    // The easing must live until the track has been made.
    Key(double seconds, const T &at, const Easing &by) : Key(seconds, at, MIDSTEP_SPAN_EASED) {
        easing = by.get();
    }
};

template <class T> class Track : public detail::Handle<midstep_track, midstep_track_destroy> {
public:
    static Track from_keys(const std::vector<Key<T>> &keys,
                           midstep_outside before = MIDSTEP_OUTSIDE_CLAMP,
                           midstep_outside after = MIDSTEP_OUTSIDE_CLAMP) {
        static_assert(sizeof(Key<T>) == sizeof(midstep_key));
        const midstep_track_options options{sizeof options, detail::kind<T>(), before, after};
        return Track(midstep_track_create, &options, keys.data(), keys.size());
    }
    static Track from_json(const std::string &text) {
        return Track(midstep_track_create_from_json, detail::kind<T>(), text.c_str());
    }
    T sample(std::chrono::duration<double> time) const {
        return detail::ask<T>(midstep_track_sample, get(), time.count());
    }
    // The times of the first and the last key, in seconds.
    std::pair<double, double> time_range() const {
        std::pair<double, double> ends;
        check(midstep_track_time_range(get(), &ends.first, &ends.second));
        return ends;
    }

private:
    template <class Create, class... Arguments>
    Track(Create *create, Arguments... arguments) : Handle(std::in_place, create, arguments...) {}
};

} // namespace midstep

#endif // MIDSTEP_HPP
