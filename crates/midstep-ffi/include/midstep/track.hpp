// Keyframe tracks.

#ifndef MIDSTEP_TRACK_HPP
#define MIDSTEP_TRACK_HPP

#include "easing.hpp"
#include "time.hpp"

namespace midstep {

template <class T> class Track;

namespace detail {

template <class T> constexpr bool fits_key = sizeof(Native<T>) <= sizeof(midstep_key::value);

// A midstep_key has no room for all of a pose, or of its velocities.
template <class T, bool = fits_key<T>> struct KeyOverflow {};
template <class T> struct KeyOverflow<T, false> {
    Native<T> whole;
    std::array<Native<Delta<T>>, 2> velocities{};
};

} // namespace detail

// A key of a Track<T>. Its tangents are those of midstep_key. Unless T is a pose it is no larger
// than one, so an array of keys can also be given to midstep_track_create. A pose does not fit in
// the `value` and `velocity` members, so set it only through the constructor and with_velocities.
template <class T> struct Key : midstep_key, private detail::KeyOverflow<T> {
    template <class U = T>
    Key(double seconds, const U &at, midstep_span to_next = MIDSTEP_SPAN_LINEAR) : midstep_key{} {
        time = seconds;
        span = to_next;
        const detail::Native<T> native = detail::read<T>(at);
        detail::copy_floats(native, value);
        if constexpr (!detail::fits_key<T>) this->whole = native;
    }
    // The easing may be a temporary: one copy of each that keys have used is kept for good.
    template <class U = T>
    Key(double seconds, const U &at, const Easing &by) : Key(seconds, at, MIDSTEP_SPAN_EASED) {
        easing = by.lasting();
    }

    // The same key with the slopes of its two tangents given, as a change a second.
    template <class V = detail::Delta<T>, class W = detail::Delta<T>>
    [[nodiscard]] Key with_velocities(const V &in, const W &out) const {
        Key key = *this;
        const std::array<detail::Native<detail::Delta<T>>, 2> given{
            {detail::read<detail::Delta<T>>(in), detail::read<detail::Delta<T>>(out)}};
        key.incoming.slope = key.outgoing.slope = MIDSTEP_SLOPE_GIVEN;
        detail::copy_floats(given[0], key.incoming.velocity);
        detail::copy_floats(given[1], key.outgoing.velocity);
        if constexpr (!detail::fits_key<T>) key.velocities = given;
        return key;
    }

private:
    friend class Track<T>;
};

template <class T> Key(double, const T &, midstep_span = {}) -> Key<detail::Owned<T>>;
template <class T> Key(double, const T &, const Easing &) -> Key<detail::Owned<T>>;

template <class T> class Track : public detail::Handle<midstep_track, midstep_track_destroy> {
public:
    // From any container of Key<T>.
    template <class Keys = std::vector<Key<T>>>
    static Track from_keys(const Keys &keys, midstep_outside before = MIDSTEP_OUTSIDE_CLAMP,
                           midstep_outside after = MIDSTEP_OUTSIDE_CLAMP) {
        const midstep_track_options options{sizeof options, detail::kind<T>, before, after};
        std::vector<midstep_key> plain;
        if constexpr (detail::fits_key<T>) {
            static_assert(sizeof(Key<T>) == sizeof(midstep_key));
            for (const Key<T> &key : keys) plain.push_back(key);
            return Track(midstep_track_create, &options, plain.data(), plain.size());
        } else {
            std::vector<detail::Native<T>> values;
            std::vector<std::array<detail::Native<detail::Delta<T>>, 2>> velocities;
            for (const Key<T> &key : keys) {
                plain.push_back(key);
                values.push_back(key.whole);
                velocities.push_back(key.velocities);
            }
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
