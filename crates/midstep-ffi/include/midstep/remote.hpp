// Drawing state that arrives late, from a network or another thread.

#ifndef MIDSTEP_REMOTE_HPP
#define MIDSTEP_REMOTE_HPP

#include <optional>
#include <vector>

#include "remote.h"
#include "time.hpp"

namespace midstep {

class Playout : public detail::Handle<midstep_playout, midstep_playout_destroy> {
public:
    explicit Playout(Rate ticks) : Handle(std::in_place, midstep_playout_create, ticks) {}
    template <class Hz, detail::IfNumber<Hz> = 0> explicit Playout(Hz hz) : Playout(detail::hz(hz)) {}

    void receive(uint64_t tick) { detail::ok(midstep_playout_receive(get(), tick)); }
    template <class T = detail::Nanos> T advance(AnyTime elapsed) {
        return detail::ask_time<T>(midstep_playout_advance, get(), elapsed.nanos());
    }

    // The tick on screen and the fraction of the way to the next, once a packet has been drawn.
    std::optional<std::pair<uint64_t, double>> drawn() const {
        std::pair<uint64_t, double> moment;
        if (!detail::ask<bool>(midstep_playout_drawn, get(), &moment.first, &moment.second)) return {};
        return moment;
    }
    template <class T = detail::Nanos> T delay() const {
        return detail::ask_time<T>(midstep_playout_delay, get());
    }
    bool is_starving() const { return detail::ask<bool>(midstep_playout_is_starving, get()); }
    bool jumped() const { return detail::ask<bool>(midstep_playout_jumped, get()); }
    midstep_playout_counts counts() const {
        midstep_playout_counts found{};
        found.size = sizeof found;
        detail::ok(midstep_playout_get_counts(get(), &found));
        return found;
    }
    Rate rate() const { return detail::ask<Rate>(midstep_playout_rate, get()); }

    template <class T = detail::Nanos> std::pair<T, T> delay_bounds() const {
        return detail::ask_times<T>(midstep_playout_delay_bounds, get());
    }
    void set_delay_bounds(AnyTime least, AnyTime most) {
        detail::ok(midstep_playout_set_delay_bounds(get(), least.nanos(), most.nanos()));
    }

    double caution() const { return detail::ask<double>(midstep_playout_caution, get()); }
    void set_caution(double to) { detail::ok(midstep_playout_set_caution(get(), to)); }

    template <class T = detail::Nanos> T extrapolation() const {
        return detail::ask_time<T>(midstep_playout_extrapolation, get());
    }
    void set_extrapolation(AnyTime cap) {
        detail::ok(midstep_playout_set_extrapolation(get(), cap.nanos()));
    }

    uint32_t tick_bits() const { return detail::ask<uint32_t>(midstep_playout_tick_bits, get()); }
    void set_tick_bits(uint32_t bits) { detail::ok(midstep_playout_set_tick_bits(get(), bits)); }
};

// What else a packet says of a value. Make one, and then set the fields that you need.
struct ArrivalOptions : midstep_arrival_options {
    ArrivalOptions() : midstep_arrival_options{} { size = sizeof(midstep_arrival_options); }
};

template <class T> class Remotes : public detail::Handle<midstep_remotes, midstep_remotes_destroy> {
public:
    using Delta = detail::Delta<T>;

    Remotes() : Handle(std::in_place, midstep_remotes_create, detail::kind<T>) {}

    template <class U = T>
    bool record(const Playout &playout, uint64_t id, const U &value,
                const ArrivalOptions &options = {}) {
        return detail::ok(midstep_remotes_record(get(), playout.get(), id, detail::In<T>(value),
                                                 nullptr, &options));
    }
    template <class U = T, class V = Delta>
    bool record_moving(const Playout &playout, uint64_t id, const U &value, const V &velocity,
                       const ArrivalOptions &options = {}) {
        return detail::ok(midstep_remotes_record(get(), playout.get(), id, detail::In<T>(value),
                                                 detail::In<Delta>(velocity), &options));
    }
    bool despawn(const Playout &playout, uint64_t id) {
        return detail::ok(midstep_remotes_despawn(get(), playout.get(), id));
    }
    void despawn_absent(const Playout &playout) {
        detail::ok(midstep_remotes_despawn_absent(get(), playout.get()));
    }

    // It has no value if the id is not to be seen.
    std::optional<T> sample(const Playout &playout, uint64_t id) const {
        detail::Native<T> value{};
        float *out = reinterpret_cast<float *>(&value);
        if (!detail::ask<bool>(midstep_remotes_sample, get(), playout.get(), id, out)) return {};
        return midstep::as<T>(value);
    }
    // Every id that is to be seen, with the value to draw.
    std::vector<std::pair<uint64_t, T>> sample_all(const Playout &playout) const {
        const auto room = detail::ask<size_t>(midstep_remotes_slots, get());
        std::vector<uint64_t> ids(room);
        std::vector<detail::Native<T>> values(room);
        std::vector<std::pair<uint64_t, T>> seen(
            detail::ask<size_t>(midstep_remotes_sample_all, get(), playout.get(), ids.data(),
                                reinterpret_cast<float *>(values.data()), room));
        for (size_t i = 0; i < seen.size(); i++) seen[i] = {ids[i], midstep::as<T>(values[i])};
        return seen;
    }

    size_t limit() const { return detail::ask<size_t>(midstep_remotes_limit, get()); }
    void set_limit(size_t ids) { detail::ok(midstep_remotes_set_limit(get(), ids)); }
};

class RemoteEvents : public detail::Handle<midstep_remote_events, midstep_remote_events_destroy> {
public:
    RemoteEvents() : Handle(std::in_place, midstep_remote_events_create) {}

    bool record(const Playout &playout, AnyTime before, uint64_t event) {
        return detail::ok(midstep_remote_events_record(get(), playout.get(), before.nanos(), event));
    }
    // The events that the picture has reached and that have not fired, in order of time.
    std::vector<uint64_t> due(const Playout &playout) {
        std::vector<uint64_t> events;
        for (uint64_t event = 0; detail::ok(midstep_remote_events_next(get(), playout.get(), &event));) {
            events.push_back(event);
        }
        return events;
    }
};

} // namespace midstep

#endif // MIDSTEP_REMOTE_HPP
