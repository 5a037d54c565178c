#include "core/io/import/civ5_import.h"
#include "core/model/land.h"

namespace hexmarch::civ5 {
namespace {

constexpr std::uint8_t railroad = 1;
/// The most tiles that Civilization V treats as a lake.
constexpr std::size_t largest_lake = 9;

class LandImport {
public:
    explicit LandImport(Import& import)
        : import_(import), file_(import.file), rules_(*import.state.rules) {}

    Result<> add(const Plot& plot) {
        Ground ground{.terrain = import_.take("terrain", terrains_[plot.terrain])};
        if (!ground.terrain) {
            return refuse("the rules have no terrain like {}", terrains_[plot.terrain].name);
        }
        ground.relief = static_cast<Relief>(import_.limited("relief", plot.relief, 0, 2));
        if (plot.feature != none)
            ground.feature = import_.take("features", features_[plot.feature]);
        if (plot.natural_wonder != none) {
            ground.feature = take_wonder(plot.natural_wonder, ground.feature);
        }
        if (plot.resource != none) {
            ground.resource = import_.take("resources", resources_[plot.resource]);
        }
        if (ground.resource && plot.amount != rules_[ground.resource].usual_amount) {
            ground.amount = plot.amount;
        }
        if (plot.improvement != none && !holds_camp(file_, plot)) {
            ground.improvement = import_.take("improvements", improvements_[plot.improvement]);
        }
        if (plot.route != none) ground.road = Road::intact;
        ground.owner = import_.owners[plot.owner];

        const Ground formed = well_formed(rules_, ground);
        count_losses(plot, ground, formed);
        import_.state.map.set_ground(plot.tile, formed);
        return {};
    }

private:
    FeatureId take_wonder(std::uint8_t wonder, FeatureId otherwise) {
        const FeatureId feature = import_.take("natural_wonders", natural_wonders_[wonder]);
        return feature ? feature : otherwise;
    }

    void count_losses(const Plot& plot, const Ground& wanted, const Ground& kept) {
        const auto count = [&](std::string_view what, auto member) {
            if (wanted.*member == kept.*member) return;
            import_.dropped.add(what, "they cannot be on the ground beneath them");
        };
        count("features", &Ground::feature);
        count("resources", &Ground::resource);
        count("improvements", &Ground::improvement);
        count("roads", &Ground::road);
        if (wanted.relief != kept.relief) import_.changed.add("relief", "raised water lies flat");
        if (plot.route == railroad && kept.road != Road::none) {
            import_.changed.add("roads", "railways become roads");
        }
        if (plot.owner != none && !kept.owner) {
            import_.dropped.add("territory", "its owner is not among the players");
        }
    }

    Import& import_;
    const File& file_;
    const Ruleset& rules_;
    Counterparts<TerrainId> terrains_ = import_.counterparts<TerrainId>("terrains", file_.terrains);
    Counterparts<FeatureId> features_ = import_.counterparts<FeatureId>("features", file_.features);
    Counterparts<FeatureId> natural_wonders_ =
        import_.counterparts<FeatureId>("features", file_.natural_wonders);
    Counterparts<ResourceId> resources_ =
        import_.counterparts<ResourceId>("resources", file_.resources);
    Counterparts<ImprovementId> improvements_ =
        import_.counterparts<ImprovementId>("improvements", file_.improvements);
};

void import_rivers(Import& import, const Plot& plot) {
    // What the flow flags of the east, south-east and south-west sides mean when they are set.
    constexpr std::array flagged{Flow::clockwise, Flow::anticlockwise, Flow::clockwise};
    for (std::size_t i = 0; i < flagged.size(); ++i) {
        if ((plot.flags & (0x01 << i)) == 0) continue;
        const Edge edge{plot.tile, all_sides[i]};
        if (can_hold_river(import.state, edge)) {
            const bool set = (plot.flags & (0x08 << i)) != 0;
            import.state.map.set_river(edge, set ? flagged[i] : reversed(flagged[i]));
        } else if (import.state.grid().neighbour(edge.tile, edge.side)) {
            import.dropped.add("river_edges", "they run beside water");
        } else {
            import.dropped.add("river_edges", "they run along the map's rim");
        }
    }
}

/// The water that is joined to `start`, all of which is marked in `seen`.
std::vector<Tile> body_of_water(const GameState& state, Tile start, Layer<bool>& seen) {
    std::vector<Tile> body{start};
    seen.set(start, true);
    for (std::size_t i = 0; i < body.size(); ++i) {
        for (const Tile near : state.grid().neighbours(body[i])) {
            if (!is_water(state, near) || seen[near]) continue;
            seen.set(near, true);
            body.push_back(near);
        }
    }
    return body;
}

/// The file has no terrain for a lake: its game takes any small body of water for one.
void find_lakes(Import& import) {
    GameState& state = import.state;
    const TerrainId lake = table("terrains").find<TerrainId>(*state.rules, "LAKE").id;
    if (!lake || !(*state.rules)[lake].water) return;
    Layer<bool> seen(state.grid().size());
    for (const Tile tile : state.grid().tiles()) {
        if (seen[tile] || !is_water(state, tile)) continue;
        const std::vector<Tile> body = body_of_water(state, tile, seen);
        if (body.size() > largest_lake) continue;
        for (const Tile part : body) state.map.terrain.set(part, lake);
        import.changed.add("terrain", "small bodies of water become lakes, as they are in play", {},
                           static_cast<int>(body.size()));
    }
}

}  // namespace

Result<> import_land(Import& import) {
    LandImport land(import);
    for (const Plot& plot : import.file.plots) {
        if (Result<> added = land.add(plot); !added) return added;
    }
    for (const Plot& plot : import.file.plots) import_rivers(import, plot);
    find_lakes(import);
    return {};
}

}  // namespace hexmarch::civ5
