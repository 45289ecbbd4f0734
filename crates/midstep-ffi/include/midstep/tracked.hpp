// One value, drawn between ticks.

#ifndef MIDSTEP_TRACKED_HPP
#define MIDSTEP_TRACKED_HPP

#include "drawing.h"
#include "time.hpp"

namespace midstep {

template <class T>
class Tracked
    : public detail::Copyable<midstep_tracked, midstep_tracked_destroy, midstep_tracked_clone> {
public:
    using Delta = detail::Delta<T>;

    template <class U = T, std::enable_if_t<!std::is_base_of_v<Tracked, U>, int> = 0>
    explicit Tracked(const U &value, midstep_mode mode = MIDSTEP_MODE_INTERPOLATE)
        : Copyable(std::in_place, midstep_tracked_create, detail::kind<T>, detail::In<T>(value),
                   mode) {}

    template <class U = T> bool record(const Tick &tick, const U &value) {
        return detail::ok(midstep_tracked_record(get(), &tick.c, detail::In<T>(value), nullptr));
    }
    template <class U = T, class V = Delta>
    bool record_moving(const Tick &tick, const U &value, const V &velocity) {
        return detail::ok(midstep_tracked_record(get(), &tick.c, detail::In<T>(value),
                                                 detail::In<Delta>(velocity)));
    }
    template <class U = T> bool teleport(const U &value) {
        return detail::ok(midstep_tracked_teleport(get(), detail::In<T>(value)));
    }
    template <class U = T, class V = Delta>
    bool teleport_moving(const Tick &tick, const U &value, const V &velocity) {
        return detail::ok(midstep_tracked_teleport_moving(get(), &tick.c, detail::In<T>(value),
                                                          detail::In<Delta>(velocity)));
    }
    template <class V = Delta> bool carry(const V &by) {
        return detail::ok(midstep_tracked_carry(get(), detail::In<Delta>(by)));
    }

    T current() const { return detail::ask_value<T>(midstep_tracked_current, get()); }
    T sample(const Frame &frame) const {
        return detail::ask_value<T>(midstep_tracked_sample, get(), &frame.c);
    }
    template <class V = Delta> V velocity(const Frame &frame) const {
        return detail::ask_value<Delta, V>(midstep_tracked_velocity, get(), &frame.c);
    }

    midstep_mode mode() const { return detail::ask<midstep_mode>(midstep_tracked_mode, get()); }
    void set_mode(midstep_mode mode) { detail::ok(midstep_tracked_set_mode(get(), mode)); }
};

template <class T> Tracked(const T &, midstep_mode = {}) -> Tracked<detail::Owned<T>>;
template <class T> Tracked(const Tracked<T> &) -> Tracked<T>;

} // namespace midstep

#endif // MIDSTEP_TRACKED_HPP
