// Input that arrives with frames, held for a tick.

#ifndef MIDSTEP_LATCH_HPP
#define MIDSTEP_LATCH_HPP

#include "clock.h"
#include "convert.hpp"

namespace midstep {

using ButtonState = midstep_button_state;

class ButtonLatch : public detail::Copyable<midstep_button_latch, midstep_button_latch_destroy,
                                            midstep_button_latch_clone> {
public:
    ButtonLatch() : Copyable(std::in_place, midstep_button_latch_create) {}

    void set(bool down) { detail::ok(midstep_button_latch_set(get(), down)); }
    ButtonState take() { return detail::ask<ButtonState>(midstep_button_latch_take, get()); }
};

template <class T = Vector2>
class MotionLatch : public detail::Copyable<midstep_motion_latch, midstep_motion_latch_destroy,
                                            midstep_motion_latch_clone> {
public:
    using Delta = detail::Delta<T>;

    MotionLatch() : Copyable(std::in_place, midstep_motion_latch_create, detail::kind<T>) {}

    template <class U = Delta> void add(const U &motion) {
        detail::ok(midstep_motion_latch_add(get(), detail::In<Delta>(motion)));
    }
    Delta pending() const { return detail::ask_value<Delta>(midstep_motion_latch_pending, get()); }
    Delta take() { return detail::ask_value<Delta>(midstep_motion_latch_take, get()); }
};

} // namespace midstep

#endif // MIDSTEP_LATCH_HPP
