// One playhead for tweens, tracks and other timelines, with named markers.

#ifndef MIDSTEP_TIMELINE_HPP
#define MIDSTEP_TIMELINE_HPP

#include "track.hpp"
#include "tween.hpp"

namespace midstep {

// What Timeline::add placed, whose value is a T. It never changes, so copies share one handle.
template <class T> class Part {
public:
    // An empty part, to be assigned to. Reading it is an error.
    Part() = default;

    template <class D = detail::Nanos> D start() const { return times<D>().first; }
    template <class D = detail::Nanos> D end() const { return times<D>().second; }
    const midstep_part *get() const noexcept { return handle_.get(); }

private:
    friend class Timeline;
    explicit Part(midstep_part *handle) : handle_(handle, midstep_part_destroy) {}
    template <class D> std::pair<D, D> times() const {
        return detail::ask_times<D>(midstep_part_time_range, get());
    }

    std::shared_ptr<midstep_part> handle_;
};

class Timeline : public detail::Playback<Timeline, midstep_timeline> {
public:
    Timeline() : Playback(std::in_place, midstep_timeline_create) {}

    template <class T> Part<T> add(AnyTime start, const Tween<T> &tween) {
        return Part<T>(place(midstep_timeline_add_tween, start, tween.get()));
    }
    template <class T> Part<T> add(AnyTime start, const Track<T> &track) {
        return Part<T>(place(midstep_timeline_add_track, start, track.get()));
    }
    Part<Timeline> add(AnyTime start, const Timeline &inner) {
        return Part<Timeline>(place(midstep_timeline_add_timeline, start, inner.get()));
    }
    void mark(AnyTime at, const std::string &name) {
        detail::ok(midstep_timeline_mark(get(), at.nanos(), name.c_str()));
    }

    [[nodiscard]] Timeline with_duration(AnyTime least) const {
        return with(midstep_timeline_extend_to, least.nanos());
    }
    template <class T = detail::Nanos> T duration() const {
        return detail::ask_time<T>(midstep_timeline_duration, get());
    }

    template <class T> T value(const Part<T> &part) const {
        return detail::ask_value<T>(midstep_timeline_value, get(), part.get());
    }
    // A timeline that was added, as it stands now: outer.value(inner).value(part).
    Timeline value(const Part<Timeline> &part) const { return Timeline(*this, part); }

    // The names of the markers that the last advance crossed, in order. Over a million is an error.
    std::vector<std::string> crossed() const {
        const auto count = detail::ask<size_t>(midstep_timeline_crossed, get(), nullptr, size_t{0});
        if (count > 1'000'000) {
            detail::refuse(MIDSTEP_ERROR_COUNT, "markers: over 1,000,000 were crossed in one frame");
        }
        std::vector<const char *> names(count);
        detail::ask<size_t>(midstep_timeline_crossed, get(), names.data(), count);
        return std::vector<std::string>(names.begin(), names.end());
    }

private:
    Timeline(const Timeline &outer, const Part<Timeline> &part)
        : Playback(std::in_place, midstep_timeline_nested, outer.get(), part.get()) {}

    template <class Add, class C> midstep_part *place(Add function, AnyTime start, const C *item) {
        return detail::ask<midstep_part *>(function, get(), start.nanos(), item);
    }
};

} // namespace midstep

#endif // MIDSTEP_TIMELINE_HPP
