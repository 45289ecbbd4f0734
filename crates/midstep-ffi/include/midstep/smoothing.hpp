// Following a target, coasting, and hiding a jump.

#ifndef MIDSTEP_SMOOTHING_HPP
#define MIDSTEP_SMOOTHING_HPP

#include "smoothing.h"
#include "time.hpp"

namespace midstep {

#define MIDSTEP_OF(verb) \
    detail::pick<std::is_same_v<C, midstep_spring>>(midstep_spring_##verb, midstep_smoother_##verb)

// What a Smoother and a Spring share.
template <class T, class C, auto Destroy>
class Follower : public detail::Copyable<C, Destroy, MIDSTEP_OF(clone)> {
    using Base = detail::Copyable<C, Destroy, MIDSTEP_OF(clone)>;

public:
    // A velocity or an offset.
    using Delta = detail::Delta<T>;
    using Base::get;

    template <class U = T> T follow(const U &to, AnyTime elapsed) {
        return detail::ask_value<T>(MIDSTEP_OF(follow), get(), detail::In<T>(to), elapsed.nanos());
    }
    template <class U = T> T follow_moving(const U &to, AnyTime elapsed) {
        return detail::ask_value<T>(MIDSTEP_OF(follow_moving), get(), detail::In<T>(to),
                                    elapsed.nanos());
    }
    template <class U = T, class V = Delta>
    T follow_with_velocity(const U &to, const V &velocity, AnyTime elapsed) {
        return detail::ask_value<T>(MIDSTEP_OF(follow_with_velocity), get(), detail::In<T>(to),
                                    detail::In<Delta>(velocity), elapsed.nanos());
    }
    template <class U = T> bool snap(const U &to) {
        return detail::ok(MIDSTEP_OF(snap)(get(), detail::In<T>(to)));
    }
    template <class V = Delta> bool carry(const V &by) {
        return detail::ok(MIDSTEP_OF(carry)(get(), detail::In<Delta>(by)));
    }
    T value() const { return detail::ask_value<T>(MIDSTEP_OF(value), get()); }
    T target() const { return detail::ask_value<T>(MIDSTEP_OF(target), get()); }
    bool is_settled(double tolerance) const {
        return detail::ask<bool>(MIDSTEP_OF(is_settled), get(), tolerance);
    }

protected:
    template <class Tuning>
    Follower(detail::In<T> start, Tuning tuning)
        : Base(std::in_place, MIDSTEP_OF(create), detail::kind<T>, start, tuning) {}
};

#undef MIDSTEP_OF

template <class T> class Smoother : public Follower<T, midstep_smoother, midstep_smoother_destroy> {
public:
    template <class U = T>
    Smoother(const U &start, AnyTime half_life)
        : Smoother::Follower(detail::In<T>(start), half_life.seconds()) {}

    // In seconds.
    double half_life() const { return detail::ask<double>(midstep_smoother_half_life, this->get()); }
    void set_half_life(AnyTime half_life) {
        detail::ok(midstep_smoother_set_half_life(this->get(), half_life.seconds()));
    }
};

template <class T> Smoother(const T &, AnyTime) -> Smoother<detail::Owned<T>>;

// A critically damped spring of a half-life, or one of a frequency and a damping ratio.
struct SpringOptions : midstep_spring_options {
    explicit SpringOptions(AnyTime time) : SpringOptions(0, 0) { half_life = time.seconds(); }
    SpringOptions(double hz, double ratio) : midstep_spring_options{} {
        size = sizeof(midstep_spring_options);
        frequency = hz;
        damping_ratio = ratio;
    }
    static SpringOptions from_bounce(AnyTime duration, double bounce) {
        SpringOptions options(0, 0);
        detail::ok(midstep_spring_options_from_bounce(duration.seconds(), bounce, &options));
        return options;
    }
    static SpringOptions from_physics(double mass, double stiffness, double damping) {
        SpringOptions options(0, 0);
        detail::ok(midstep_spring_options_from_physics(mass, stiffness, damping, &options));
        return options;
    }
};

template <class T> class Spring : public Follower<T, midstep_spring, midstep_spring_destroy> {
public:
    using Delta = detail::Delta<T>;

    template <class U = T>
    Spring(const U &start, const SpringOptions &options)
        : Spring::Follower(detail::In<T>(start), &options) {}
    template <class U = T, class H, std::enable_if_t<std::is_convertible_v<H, AnyTime>, int> = 0>
    Spring(const U &start, const H &half_life) : Spring(start, SpringOptions(AnyTime(half_life))) {}

    SpringOptions options() const {
        SpringOptions options(0, 0);
        detail::ok(midstep_spring_get_options(this->get(), &options));
        return options;
    }
    void set_options(const SpringOptions &options) {
        detail::ok(midstep_spring_set_options(this->get(), &options));
    }

    bool can_overshoot() const { return detail::ask<bool>(midstep_spring_can_overshoot, this->get()); }
    void set_overshoot(bool allowed) {
        detail::ok(midstep_spring_set_overshoot(this->get(), allowed));
    }

    template <class V = Delta> V velocity() const {
        return detail::ask_value<Delta, V>(midstep_spring_velocity, this->get());
    }
    template <class V = Delta> void set_velocity(const V &to) {
        detail::ok(midstep_spring_set_velocity(this->get(), detail::In<Delta>(to)));
    }
};

template <class T, class Tuning = SpringOptions>
Spring(const T &, const Tuning &) -> Spring<detail::Owned<T>>;

template <class T>
class Fling : public detail::Copyable<midstep_fling, midstep_fling_destroy, midstep_fling_clone> {
public:
    using Delta = detail::Delta<T>;

    template <class U = T, class V = Delta>
    Fling(const U &start, const V &speed, AnyTime half_life)
        : Copyable(std::in_place, midstep_fling_create, detail::kind<T>, detail::In<T>(start),
                   detail::In<Delta>(speed), half_life.seconds()) {}

    template <class U = T, class W = T>
    [[nodiscard]] Fling with_bounds(const U &low, const W &high, const SpringOptions &edge) const {
        Fling fling = *this;
        detail::ok(
            midstep_fling_set_bounds(fling.get(), detail::In<T>(low), detail::In<T>(high), &edge));
        return fling;
    }
    template <class U = T> void aim(const U &target) {
        detail::ok(midstep_fling_aim(get(), detail::In<T>(target)));
    }
    T advance(AnyTime elapsed) {
        return detail::ask_value<T>(midstep_fling_advance, get(), elapsed.nanos());
    }

    T value() const { return detail::ask_value<T>(midstep_fling_value, get()); }
    template <class V = Delta> V velocity() const {
        return detail::ask_value<Delta, V>(midstep_fling_velocity, get());
    }
    T resting_place() const { return detail::ask_value<T>(midstep_fling_resting_place, get()); }
    bool is_settled(double tolerance) const {
        return detail::ask<bool>(midstep_fling_is_settled, get(), tolerance);
    }
};

template <class T, class V = T> Fling(const T &, const V &, AnyTime) -> Fling<detail::Owned<T>>;

template <class T>
class Correction : public detail::Copyable<midstep_correction, midstep_correction_destroy,
                                           midstep_correction_clone> {
public:
    using Delta = detail::Delta<T>;

    explicit Correction(AnyTime half_life)
        : Copyable(std::in_place, midstep_correction_create, detail::kind<T>, half_life.seconds()) {}

    template <class U = T, class W = T> bool absorb(const U &before, const W &after) {
        return detail::ok(
            midstep_correction_absorb(get(), detail::In<T>(before), detail::In<T>(after)));
    }
    void advance(AnyTime elapsed) { detail::ok(midstep_correction_advance(get(), elapsed.nanos())); }
    void clear() { detail::ok(midstep_correction_clear(get())); }
    template <class U = T> T apply(const U &value) const {
        return detail::ask_value<T>(midstep_correction_apply, get(), detail::In<T>(value));
    }
    template <class V = Delta> V offset() const {
        return detail::ask_value<Delta, V>(midstep_correction_offset, get());
    }

    // In seconds.
    double half_life() const { return detail::ask<double>(midstep_correction_half_life, get()); }
    void set_half_life(AnyTime half_life) {
        detail::ok(midstep_correction_set_half_life(get(), half_life.seconds()));
    }
};

} // namespace midstep

#endif // MIDSTEP_SMOOTHING_HPP
