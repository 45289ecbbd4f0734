// Keyframe tracks.

#ifndef MIDSTEP_TRACK_HPP
#define MIDSTEP_TRACK_HPP

#include <optional>

#include "easing.hpp"
#include "time.hpp"

namespace midstep {

template <class T> class Track;

// A key of a Track<T>. Its tangents are those of midstep_key.
template <class T> struct Key : midstep_key {
    template <class U = T>
    Key(double seconds, const U &at, midstep_span to_next = MIDSTEP_SPAN_LINEAR)
        : midstep_key{}, whole_(detail::read<T>(at)) {
        time = seconds;
        span = to_next;
        detail::copy_floats(whole_, value);
    }
    // The key keeps the easing alive.
    template <class U = T>
    Key(double seconds, const U &at, const Easing &by) : Key(seconds, at, MIDSTEP_SPAN_EASED) {
        easing = easing_.emplace(by).get();
    }

    // The same key with the slopes of its two tangents given, as a change a second.
    template <class V = detail::Delta<T>, class W = detail::Delta<T>>
    Key with_velocities(const V &in, const W &out) const {
        Key key = *this;
        key.velocities_ = {detail::read<detail::Delta<T>>(in), detail::read<detail::Delta<T>>(out)};
        key.incoming.slope = key.outgoing.slope = MIDSTEP_SLOPE_GIVEN;
        detail::copy_floats(key.velocities_[0], key.incoming.velocity);
        detail::copy_floats(key.velocities_[1], key.outgoing.velocity);
        return key;
    }

private:
    friend class Track<T>;
    // A midstep_key has no room for all of a pose, or of its velocities.
    detail::Native<T> whole_;
    std::array<detail::Native<detail::Delta<T>>, 2> velocities_{};
    std::optional<Easing> easing_;
};

template <class T> class Track : public detail::Handle<midstep_track, midstep_track_destroy> {
public:
    // From any container of Key<T>.
    template <class Keys = std::vector<Key<T>>>
    static Track from_keys(const Keys &keys, midstep_outside before = MIDSTEP_OUTSIDE_CLAMP,
                           midstep_outside after = MIDSTEP_OUTSIDE_CLAMP) {
        const midstep_track_options options{sizeof options, detail::kind<T>, before, after};
        std::vector<midstep_key> plain;
        std::vector<decltype(Key<T>::whole_)> values;
        std::vector<decltype(Key<T>::velocities_)> velocities;
        std::vector<std::optional<Easing>> alive; // A lazy range's keys do not outlive the loop.
        for (const Key<T> &key : keys) {
            plain.push_back(key);
            values.push_back(key.whole_);
            velocities.push_back(key.velocities_);
            alive.push_back(key.easing_);
        }
        if constexpr (sizeof(detail::Native<T>) <= sizeof(midstep_key::value)) {
            return Track(midstep_track_create, &options, plain.data(), plain.size());
        } else {
            return Track(midstep_track_create_from_values, &options, plain.data(),
                         reinterpret_cast<const float *>(values.data()), plain.size(), size_t{0},
                         reinterpret_cast<const float *>(velocities.data()));
        }
    }
    static Track from_json(const std::string &text) {
        return Track(midstep_track_create_from_json, detail::kind<T>, text.c_str());
    }

    T sample(AnyTime time) const {
        return detail::ask_value<T>(midstep_track_sample, get(), time.seconds());
    }
    // The times of the first and the last key, in seconds.
    std::pair<double, double> time_range() const {
        std::pair<double, double> ends;
        detail::ok(midstep_track_time_range(get(), &ends.first, &ends.second));
        return ends;
    }

private:
    template <class Create, class... Arguments>
    Track(Create *create, Arguments... arguments) : Handle(std::in_place, create, arguments...) {}
};

} // namespace midstep

#endif // MIDSTEP_TRACK_HPP
