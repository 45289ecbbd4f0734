// Moving along a curve.

#ifndef MIDSTEP_PATH_HPP
#define MIDSTEP_PATH_HPP

#include <string>

#include "path.h"
#include "ranges.hpp"

namespace midstep {

// A path in N = 2 or 3 dimensions. A point is given as any vector, and comes back as the one that
// you name: point_at<glm::vec3>(distance).
template <uint32_t N> class Path : public detail::Handle<midstep_path, midstep_path_destroy> {
public:
    using Point = std::array<float, N>;

    template <class Pieces = std::vector<midstep_piece>>
    static Path from_pieces(const Pieces &pieces, double accuracy = 0) {
        const midstep_path_options options{sizeof options, N, accuracy};
        const std::vector<midstep_piece> packed(std::begin(pieces), std::end(pieces));
        return Path(midstep_path_create, &options, packed.data(), packed.size());
    }
    // From a container of waypoints, or of items that each have one in a field.
    template <class Range = std::vector<Point>>
    static Path from_spline(const Range &waypoints, midstep_spline spline, bool closed = false,
                            double accuracy = 0) {
        return from_spline(waypoints, detail::Itself(), spline, closed, accuracy);
    }
    template <class Range, class Field, class = detail::FieldOf<const Range, Field>>
    static Path from_spline(const Range &items, Field waypoint, midstep_spline spline,
                            bool closed = false, double accuracy = 0) {
        const midstep_path_options options{sizeof options, N, accuracy};
        std::vector<Point> room;
        const auto points = detail::gather(items, waypoint, room);
        return Path(midstep_path_create_spline, &options, spline, closed,
                    reinterpret_cast<const float *>(points.first), detail::count_of(items),
                    points.stride);
    }
    static Path from_json(const std::string &text) {
        return Path(midstep_path_create_from_json, N, text.c_str());
    }

    float length() const { return detail::ask<float>(midstep_path_length, get()); }
    template <class V = Point> V point_at(double distance) const {
        return detail::ask_value<Point, V>(midstep_path_point_at, get(), distance);
    }
    template <class V = Point> V direction_at(double distance) const {
        return detail::ask_value<Point, V>(midstep_path_direction_at, get(), distance);
    }
    template <class V = Point> float nearest(const V &point) const {
        return detail::ask<float>(midstep_path_nearest, get(), detail::In<Point>(point));
    }
    template <class V = Point>
    float nearest_within(const V &point, double distance, double reach) const {
        return detail::ask<float>(midstep_path_nearest_within, get(), detail::In<Point>(point),
                                  distance, reach);
    }
    float shortest_way(double from, double to) const {
        return detail::ask<float>(midstep_path_shortest_way, get(), from, to);
    }
    bool is_closed() const { return detail::ask<bool>(midstep_path_is_closed, get()); }

private:
    template <class Create, class... Arguments>
    Path(Create *create, Arguments... arguments) : Handle(std::in_place, create, arguments...) {}
};

class OrientedPath : public detail::Handle<midstep_oriented_path, midstep_oriented_path_destroy> {
public:
    template <class F = Vector3, class U = Vector3>
    OrientedPath(const Path<3> &path, const F &forward, const U &up,
                 midstep_rider rider = MIDSTEP_RIDER_TWIST_FREE)
        : Handle(std::in_place, midstep_oriented_path_create, path.get(),
                 detail::In<Vector3>(forward), detail::In<Vector3>(up), rider) {}

    template <class P = Pose3> P pose_at(double distance) const {
        return midstep::as<P>(detail::ask<Pose3>(midstep_oriented_path_pose_at, get(), distance));
    }
    template <class R = Rotation> R rotation_at(double distance) const {
        return midstep::as<R>(midstep::as<Rotation>(pose_at(distance).rotation));
    }
};

} // namespace midstep

#endif // MIDSTEP_PATH_HPP
