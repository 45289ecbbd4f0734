// Easings.

#ifndef MIDSTEP_EASING_HPP
#define MIDSTEP_EASING_HPP

#include <map>
#include <mutex>
#include <string>

#include "animation.h"
#include "ranges.hpp"

namespace midstep {

// It never changes, so copies share one handle, which lasts as long as any of them.
class Easing {
public:
    Easing(const char *text)
        : handle_(detail::ask<midstep_easing *>(midstep_easing_create, text),
                  midstep_easing_destroy),
          text_(text) {}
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
    template <class T> friend struct Key;

    // An equal easing that lives until the program ends. There is one for each text.
    const midstep_easing *lasting() const {
        static std::mutex lock;
        static std::map<std::string, std::shared_ptr<midstep_easing>> kept;
        const std::lock_guard<std::mutex> locked(lock);
        return kept.try_emplace(text_, handle_).first->second.get();
    }

    std::shared_ptr<midstep_easing> handle_;
    std::string text_;
};

} // namespace midstep

#endif // MIDSTEP_EASING_HPP
