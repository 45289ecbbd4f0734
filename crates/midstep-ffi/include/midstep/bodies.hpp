// Any number of poses, drawn between ticks.

#ifndef MIDSTEP_BODIES_HPP
#define MIDSTEP_BODIES_HPP

#include <string>

#include "drawing.h"
#include "ranges.hpp"
#include "time.hpp"

namespace midstep {

using Id = midstep_id;

#define MIDSTEP_OF(verb) detail::pick<N == 2>(midstep_bodies2_##verb, midstep_bodies3_##verb)

// Use it as Bodies2 or Bodies3. Wherever it takes or gives a pose or a velocity, any type that has
// a Convert to one will do, and so will a vector.
template <int N, class C, auto Destroy> class Bodies : public detail::Handle<C, Destroy> {
public:
    using Pose = std::conditional_t<N == 2, Pose2, Pose3>;
    using Velocity = std::conditional_t<N == 2, Velocity2, Velocity3>;
    using Matrix = std::array<float, N == 2 ? 6 : 16>;
    using detail::Handle<C, Destroy>::get;

    Bodies() : detail::Handle<C, Destroy>(std::in_place, MIDSTEP_OF(create)) {}

    template <class P = Pose> Id insert(const P &pose, midstep_mode mode = MIDSTEP_MODE_INTERPOLATE) {
        const Pose own = detail::read<Pose>(pose);
        return detail::ask<Id>(MIDSTEP_OF(insert), get(), &own, mode);
    }
    void remove(Id id) { detail::ok(MIDSTEP_OF(remove)(get(), id)); }
    size_t size() const { return detail::ask<size_t>(MIDSTEP_OF(len), get()); }
    size_t slots() const { return detail::ask<size_t>(MIDSTEP_OF(slots), get()); }
    midstep_mode mode(Id id) const { return detail::ask<midstep_mode>(MIDSTEP_OF(mode), get(), id); }
    void set_mode(Id id, midstep_mode mode) { detail::ok(MIDSTEP_OF(set_mode)(get(), id, mode)); }

    template <class P = Pose>
    bool record(const Tick &tick, Id id, const P &pose, const Velocity *velocity = nullptr) {
        const Pose own = detail::read<Pose>(pose);
        return detail::ok(MIDSTEP_OF(record)(get(), &tick.c, id, &own, velocity));
    }
    template <class P = Pose, class V = Velocity>
    bool record_moving(const Tick &tick, Id id, const P &pose, const V &velocity) {
        const Velocity own = detail::read<Velocity>(velocity);
        return record(tick, id, pose, &own);
    }
    template <class P = Pose> bool teleport(Id id, const P &pose) {
        const Pose own = detail::read<Pose>(pose);
        return detail::ok(MIDSTEP_OF(teleport)(get(), id, &own));
    }
    template <class P = Pose, class V = Velocity>
    bool teleport_moving(const Tick &tick, Id id, const P &pose, const V &velocity) {
        const Pose own = detail::read<Pose>(pose);
        const Velocity moving = detail::read<Velocity>(velocity);
        return detail::ok(MIDSTEP_OF(teleport_moving)(get(), &tick.c, id, &own, &moving));
    }
    template <class P = Pose> bool carry(Id id, const P &by) {
        const Pose own = detail::read<Pose>(by);
        return detail::ok(MIDSTEP_OF(carry)(get(), id, &own));
    }
    template <class P = Pose> bool carry_all(const P &by) {
        const Pose own = detail::read<Pose>(by);
        return detail::ok(MIDSTEP_OF(carry_all)(get(), &own));
    }

    template <class P = Pose> P current(Id id) const {
        return midstep::as<P>(detail::ask<Pose>(MIDSTEP_OF(current), get(), id));
    }
    // P may be a matrix too.
    template <class P = Pose> P sample(const Frame &frame, Id id) const {
        if constexpr (is_matrix<P>) {
            mode(id); // Refuses a stale id.
            Matrix matrix;
            draw_chunk(frame, midstep_id_index(id), &matrix, 1, 0);
            return midstep::as<P>(matrix);
        } else {
            return midstep::as<P>(detail::ask<Pose>(MIDSTEP_OF(sample), get(), &frame.c, id));
        }
    }
    template <class V = Velocity> V velocity(const Frame &frame, Id id) const {
        return midstep::as<V>(detail::ask<Velocity>(MIDSTEP_OF(velocity), get(), &frame.c, id));
    }

    // Records every body from a container with one item for each slot, in index order. `pose` and
    // `velocity` say where those are in an item: record_all(tick, ships, &Ship::pose).
    template <class Range, class P = detail::Itself, class V = detail::NoField,
              class = detail::FieldOf<Range, P>>
    bool record_all(const Tick &tick, Range &&items, P pose = {}, V velocity = {}) {
        const size_t count = detail::count_of(items);
        need_slots(count, count == slots());
        if constexpr (detail::is_in_place<Pose, Range, P>() &&
                      detail::is_in_place<Velocity, Range, V>()) {
            return record_chunk(tick, 0, count, detail::in_place<const Pose>(items, pose),
                                detail::in_place<const Velocity>(items, velocity));
        } else {
            constexpr bool moving = !std::is_same_v<V, detail::NoField>;
            Pose poses[chunk];
            Velocity velocities[moving ? chunk : 1];
            bool kept = true;
            auto item = std::begin(items);
            for (size_t first = 0, size = 0; first < count; first += size) {
                for (size = 0; size < chunk && first + size < count; size++, ++item) {
                    poses[size] = detail::read<Pose>(std::invoke(pose, *item));
                    if constexpr (moving) {
                        velocities[size] = detail::read<Velocity>(std::invoke(velocity, *item));
                    }
                }
                kept &= record_chunk(tick, first, size, {poses}, {moving ? velocities : nullptr});
            }
            return kept;
        }
    }

    // Records some of the bodies, in any order: record_many(tick, ships, &Ship::id, &Ship::pose).
    template <class Range, class I, class P, class V = detail::NoField,
              class = detail::FieldOf<Range, I>>
    bool record_many(const Tick &tick, Range &&items, I id, P pose, V velocity = {}) {
        return record_listed(tick, detail::count_of(items), detail::gather(items, id, ids_),
                             detail::gather(items, pose, poses_),
                             detail::gather(items, velocity, velocities_));
    }
    // The same from two containers of one length.
    template <class Ids, class Poses> bool record_many(const Tick &tick, Ids &&ids, Poses &&poses) {
        const size_t count = detail::count_of(ids);
        if (detail::count_of(poses) != count) {
            detail::refuse(MIDSTEP_ERROR_COUNT, "poses: there must be as many as there are ids");
        }
        return record_listed(tick, count, detail::gather(ids, detail::Itself(), ids_),
                             detail::gather(poses, detail::Itself(), poses_), {});
    }

    // Draws every body into a container with at least one item for each slot, as poses or as
    // matrices by the type of the field: sample_all(frame, ships, &Ship::drawn).
    template <class Range, class F = detail::Itself, class T = detail::FieldOf<Range, F>>
    void sample_all(const Frame &frame, Range &&items, F field = {}) const {
        const size_t count = slots(), room = detail::count_of(items);
        need_slots(room, room >= count);
        if constexpr (detail::is_in_place<Drawn<T>, Range, F>()) {
            const auto out = detail::in_place<Drawn<T>>(items, field);
            draw_chunk(frame, 0, out.first, count, out.stride);
        } else {
            Drawn<T> drawn[chunk];
            auto item = std::begin(items);
            for (size_t first = 0; first < count; first += chunk) {
                const size_t size = count - first < chunk ? count - first : chunk;
                draw_chunk(frame, first, drawn, size, 0);
                for (size_t i = 0; i < size; i++, ++item) {
                    detail::write(drawn[i], std::invoke(field, *item));
                }
            }
        }
    }

    // As sample_all, but only for the bodies that may have changed since the last call. Their
    // indices replace what `changed` held. Pass the same container in each frame.
    template <class Range, class F, class T = detail::FieldOf<Range, F>>
    void sample_changed(const Frame &frame, Range &&items, F field, std::vector<size_t> &changed) {
        const size_t count = slots(), room = detail::count_of(items);
        need_slots(room, room >= count);
        indices_.resize(count);
        const auto draw = [&](detail::Strided<Drawn<T>> out) {
            const auto found = detail::ask<size_t>(MIDSTEP_OF(sample_changed), get(), &frame.c,
                                                   form<T>, out.first, count, out.stride,
                                                   indices_.data());
            changed.assign(indices_.data(), indices_.data() + found);
        };
        if constexpr (detail::is_in_place<Drawn<T>, Range, F>()) {
            draw(detail::in_place<Drawn<T>>(items, field));
        } else {
            auto &drawn = *detail::pick<is_matrix<T>>(&matrices_, &drawn_);
            drawn.resize(count);
            draw({drawn.data()});
            detail::for_each_at(items, changed, [&](size_t index, auto &&item) {
                detail::write(drawn[index], std::invoke(field, item));
            });
        }
    }
    template <class Range>
    void sample_changed(const Frame &frame, Range &&items, std::vector<size_t> &changed) {
        sample_changed(frame, items, detail::Itself(), changed);
    }

#ifndef MIDSTEP_RANGES_ONLY
    // The same with a pointer, a count and a stride, as in C. Nothing can tell a packed array from a
    // field whose stride was forgotten, so prefer the calls above.
    bool record_all(const Tick &tick, const Pose *poses, size_t count, size_t stride = 0,
                    const Velocity *velocities = nullptr, size_t velocity_stride = 0) {
        return detail::ok(MIDSTEP_OF(record_all)(get(), &tick.c, poses, count, stride, velocities,
                                                 velocity_stride));
    }
    void sample_all(const Frame &frame, Pose *out, size_t count, size_t stride = 0) const {
        detail::ok(MIDSTEP_OF(sample_all)(get(), &frame.c, out, count, stride));
    }
    void sample_matrices(const Frame &frame, Matrix *out, size_t count, size_t stride = 0) const {
        float *first = reinterpret_cast<float *>(out);
        detail::ok(MIDSTEP_OF(sample_matrices)(get(), &frame.c, first, count, stride));
    }
#endif

private:
    // The items that are converted at a time, so that they stay in the nearest cache.
    static constexpr size_t chunk = 256;

    template <class T> static constexpr bool is_matrix = std::is_same_v<detail::Native<T>, Matrix>;
    template <class T> using Drawn = std::conditional_t<is_matrix<T>, Matrix, Pose>;
    template <class T>
    static constexpr midstep_form form = is_matrix<T> ? MIDSTEP_FORM_MATRIX : MIDSTEP_FORM_POSE;

    void need_slots(size_t count, bool fits) const {
        if (fits) return;
        const std::string message = "items: there are " + std::to_string(count) +
                                    ", but the bodies have " + std::to_string(slots()) + " slots";
        detail::refuse(MIDSTEP_ERROR_COUNT, message.c_str());
    }
    bool record_chunk(const Tick &tick, size_t first, size_t count,
                      detail::Strided<const Pose> poses, detail::Strided<const Velocity> moving) {
        return detail::ok(MIDSTEP_OF(record_chunk)(get(), &tick.c, first, poses.first, count,
                                                   poses.stride, moving.first, moving.stride));
    }
    bool record_listed(const Tick &tick, size_t count, detail::Strided<const Id> ids,
                       detail::Strided<const Pose> poses, detail::Strided<const Velocity> moving) {
        return detail::ok(MIDSTEP_OF(record_many)(get(), &tick.c, ids.first, ids.stride, poses.first,
                                                  count, poses.stride, moving.first, moving.stride));
    }
    template <class T>
    void draw_chunk(const Frame &frame, size_t first, T *out, size_t count, size_t stride) const {
        detail::ok(MIDSTEP_OF(sample_chunk)(get(), &frame.c, first, form<T>, out, count, stride));
    }

    // Room for converted items, kept so that a steady frame does not allocate.
    std::vector<Id> ids_;
    std::vector<Pose> poses_, drawn_;
    std::vector<Velocity> velocities_;
    std::vector<Matrix> matrices_;
    std::vector<size_t> indices_;
};
using Bodies2 = Bodies<2, midstep_bodies2, midstep_bodies2_destroy>;
using Bodies3 = Bodies<3, midstep_bodies3, midstep_bodies3_destroy>;

#undef MIDSTEP_OF

} // namespace midstep

#endif // MIDSTEP_BODIES_HPP
