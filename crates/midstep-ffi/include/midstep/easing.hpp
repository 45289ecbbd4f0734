// Easings.

#ifndef MIDSTEP_EASING_HPP
#define MIDSTEP_EASING_HPP

#include <string>

#include "animation.h"
#include "ranges.hpp"

namespace midstep {

// It never changes, so copies share one handle, which lasts as long as any of them.
class Easing {
public:
    Easing(const char *text)
        : handle_(detail::ask<midstep_easing *>(midstep_easing_create, text),
                  midstep_easing_destroy) {}
    Easing(const std::string &text) : Easing(text.c_str()) {}

    double ease(double t) const { return detail::ask<double>(midstep_easing_ease, get(), t); }
    void ease_all(const float *t, float *out, size_t count) const {
        detail::ok(midstep_easing_ease_all(get(), t, out, count));
    }
    // Eases a contiguous container of floats in place.
    template <class Range> void ease_all(Range &&t) const {
        ease_all(std::data(t), std::data(t), detail::count_of(t));
    }

    midstep_easing *get() noexcept { return handle_.get(); }
    const midstep_easing *get() const noexcept { return handle_.get(); }

private:
    std::shared_ptr<midstep_easing> handle_;
};

} // namespace midstep

#endif // MIDSTEP_EASING_HPP
