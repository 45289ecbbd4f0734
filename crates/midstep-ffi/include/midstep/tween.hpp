// Tweens, and the controls that they share with timelines.

#ifndef MIDSTEP_TWEEN_HPP
#define MIDSTEP_TWEEN_HPP

#include <optional>

#include "easing.hpp"
#include "time.hpp"

namespace midstep {

struct Played {
    uint64_t completions() const { return c.completions; }
    template <class T = detail::Nanos> T left_over() const { return detail::time_as<T>(c.left_over); }
    bool just_finished() const { return c.just_finished; }
    midstep_played c;
};

namespace detail {

#define MIDSTEP_OF(verb) \
    pick<std::is_same_v<C, midstep_tween>>(midstep_tween_##verb, midstep_timeline_##verb)

// What a Tween and a Timeline share. Each with_ method gives a changed copy.
template <class Self, class C>
class Playback : public Copyable<C, MIDSTEP_OF(destroy), MIDSTEP_OF(clone)> {
    using Base = Copyable<C, MIDSTEP_OF(destroy), MIDSTEP_OF(clone)>;

public:
    using Base::get;

    [[nodiscard]] Self with_delay(AnyTime delay) const {
        return with(MIDSTEP_OF(set_delay), delay.nanos());
    }
    [[nodiscard]] Self with_repeats(uint32_t repeats) const {
        return with(MIDSTEP_OF(set_repeats), repeats);
    }
    [[nodiscard]] Self looping() const { return with_repeats(MIDSTEP_FOREVER); }
    [[nodiscard]] Self with_repeat_delay(AnyTime delay) const {
        return with(MIDSTEP_OF(set_repeat_delay), delay.nanos());
    }
    [[nodiscard]] Self with_ping_pong() const { return with(MIDSTEP_OF(enable_ping_pong)); }

    Played advance(AnyTime elapsed) {
        return {ask<midstep_played>(MIDSTEP_OF(advance), get(), elapsed.nanos())};
    }
    void seek(AnyTime to) { ok(MIDSTEP_OF(seek)(get(), to.nanos())); }
    void set_reversed(bool reversed) { ok(MIDSTEP_OF(set_reversed)(get(), reversed)); }

    bool is_reversed() const { return ask<bool>(MIDSTEP_OF(is_reversed), get()); }
    bool is_finished() const { return ask<bool>(MIDSTEP_OF(is_finished), get()); }
    float phase() const { return ask<float>(MIDSTEP_OF(phase), get()); }
    template <class T = Nanos> T time() const { return ask_time<T>(MIDSTEP_OF(time), get()); }
    // It has none if it never ends.
    template <class T = Nanos> std::optional<T> total_duration() const {
        const auto total = ask<midstep_nanos>(MIDSTEP_OF(total_duration), get());
        if (total < 0) return std::nullopt;
        return time_as<T>(total);
    }

protected:
    template <class... Arguments>
    Playback(std::in_place_t, Arguments... arguments) : Base(std::in_place, arguments...) {}

    template <class Change, class... Arguments> Self with(Change change, Arguments... arguments) const {
        Self copy = static_cast<const Self &>(*this);
        ok(change(copy.get(), arguments...));
        return copy;
    }
};

#undef MIDSTEP_OF

} // namespace detail

template <class T> class Tween : public detail::Playback<Tween<T>, midstep_tween> {
public:
    using Delta = detail::Delta<T>;

    template <class U = T, class W = T>
    Tween(const U &from, const W &to, AnyTime duration)
        : Tween::Playback(std::in_place, midstep_tween_create, detail::kind<T>, detail::In<T>(from),
                          detail::In<T>(to), duration.nanos()) {}

    [[nodiscard]] Tween with_easing(const Easing &easing) const {
        return this->with(midstep_tween_set_easing, easing.get());
    }
    [[nodiscard]] Tween with_turn(midstep_turn turn, uint32_t whole_turns = 0) const {
        return this->with(midstep_tween_set_turn, turn, whole_turns);
    }
    template <class U = T> void retarget(const U &to, AnyTime duration) {
        detail::ok(midstep_tween_retarget(this->get(), detail::In<T>(to), duration.nanos()));
    }

    T value() const { return detail::ask_value<T>(midstep_tween_value, this->get()); }
    T target() const { return detail::ask_value<T>(midstep_tween_target, this->get()); }
    template <class V = Delta> V velocity() const {
        return detail::ask_value<Delta, V>(midstep_tween_velocity, this->get());
    }
};

template <class T, class U = T> Tween(const T &, const U &, AnyTime) -> Tween<detail::Owned<T>>;

} // namespace midstep

#endif // MIDSTEP_TWEEN_HPP
