#include "core/worldgen/mesh.h"

#include <boost/polygon/point_data.hpp>
#include <boost/polygon/voronoi.hpp>

namespace hexmarch::worldgen {
namespace {

/// Poisson-disc points by Bridson's method. They reach past the rim, so that triangles cover it.
std::vector<Vec> scatter(const Raster& area, float spacing, Dice& dice) {
    const Vec low{area.wraps ? 0 : -2 * spacing, -2 * spacing};
    const Vec size{area.width - 2 * low.x, area.height - 2 * low.y};
    // Buckets are at least `spacing` wide, so any point that is too close is in the nine nearest
    // buckets.
    const Raster buckets = Raster::filled(std::max(1, static_cast<int>(size.x / spacing)),
                                          static_cast<int>(size.y / spacing), area.wraps);
    std::vector<std::vector<Vec>> held(buckets.values.size());
    std::vector<Vec> points;
    std::vector<Vec> growing;

    const auto try_add = [&](Vec point) {
        if (area.wraps) point.x -= std::floor(point.x / size.x) * size.x;
        const Vec in = point - low;
        if (in.x < 0 || in.y < 0 || in.x >= size.x || in.y >= size.y) return;
        const int column = static_cast<int>(in.x / size.x * buckets.width);
        const int row = static_cast<int>(in.y / size.y * buckets.height);
        for (int i = 0; i < 9; ++i) {
            for (const Vec other : held[buckets.cell(column + i % 3 - 1, row + i / 3 - 1)]) {
                if (step_between(area, point, other).length() < spacing) return;
            }
        }
        held[buckets.cell(column, row)].push_back(point);
        points.push_back(point);
        growing.push_back(point);
    };

    try_add(low + size * 0.5F);
    while (!growing.empty()) {
        std::swap(growing[dice.below(static_cast<int>(growing.size()))], growing.back());
        const Vec from = growing.back();
        growing.pop_back();
        for (int attempt = 0; attempt < 16; ++attempt) {
            const Vec way = any_direction(dice);
            try_add(from + way * (spacing * uniform(dice, 1, 1.6F)));
        }
    }
    return points;
}

}  // namespace

Mesh make_mesh(const Raster& area, float spacing, Dice& dice) {
    Mesh mesh{.points = scatter(area, spacing, dice)};
    mesh.neighbours.resize(mesh.points.size());

    // Boost.Polygon is exact on integers. The points near a seam are repeated beyond it.
    constexpr int fine = 256;
    std::vector<boost::polygon::point_data<int>> sites;
    std::vector<int> originals;
    for (const int lap : {0, -1, 1}) {
        for (int i = 0; i < mesh.size(); ++i) {
            const Vec point = mesh.points[i];
            const float past_seam = lap > 0 ? point.x : area.width - point.x;
            if (lap != 0 && (!area.wraps || past_seam > 5 * spacing)) continue;
            sites.emplace_back(static_cast<int>(point.x * fine) + lap * area.width * fine,
                               static_cast<int>(point.y * fine));
            originals.push_back(i);
        }
    }
    boost::polygon::voronoi_diagram<double> diagram;
    boost::polygon::construct_voronoi(sites.begin(), sites.end(), &diagram);

    // The cells around a Voronoi vertex are the corners of a Delaunay triangle, or of a fan.
    for (const auto& vertex : diagram.vertices()) {
        if (area.wraps && (vertex.x() < 0 || vertex.x() >= area.width * fine)) continue;
        const auto point_of = [&](auto* edge) { return originals[edge->cell()->source_index()]; };
        const auto* first = vertex.incident_edge();
        for (auto* edge = first->rot_next(); edge->rot_next() != first; edge = edge->rot_next()) {
            const std::array triangle{point_of(first), point_of(edge), point_of(edge->rot_next())};
            const auto [a, b, c] = corners_of(mesh, area, triangle);
            // The slivers along the hull join points that are far apart.
            if (std::max({(a - b).length(), (b - c).length(), (c - a).length()}) > 4 * spacing) {
                continue;
            }
            mesh.triangles.push_back(triangle);
            for (const int from : triangle) {
                for (const int to : triangle) {
                    std::vector<int>& known = mesh.neighbours[from];
                    if (to != from && std::ranges::count(known, to) == 0) known.push_back(to);
                }
            }
        }
    }
    return mesh;
}

std::array<Vec, 3> corners_of(const Mesh& mesh, const Raster& area, std::array<int, 3> triangle) {
    const Vec first = mesh.points[triangle[0]];
    return {first, first + step_between(area, first, mesh.points[triangle[1]]),
            first + step_between(area, first, mesh.points[triangle[2]])};
}

}  // namespace hexmarch::worldgen
