#include "core/edit/territory.h"
#include "core/io/import/stages.h"
#include "core/model/land.h"

namespace hexmarch::foreign {
namespace {

/// How far a unit that cannot stay on its tile is moved at most.
constexpr int farthest_move = 3;

class PieceImport {
public:
    explicit PieceImport(Import& import)
        : import_(import),
          source_(import.source),
          state_(import.state),
          rules_(*state_.rules),
          sites_(state_.grid().size()) {}

    void add_city(const CityRecord& record) {
        const PlayerId owner = import_.player(record.owner);
        if (!owner || owner == barbarians) {
            return import_.dropped.add("cities", "their owner is not among the players");
        }
        if (!record.at || !is_habitable(rules_, state_.map.ground(record.at))) {
            return import_.dropped.add("cities", "they stand on water or impassable land");
        }
        if (sites_[record.at.index()].city) {
            return import_.dropped.add("cities", "another stands on their tile");
        }
        City city{.name = record.name,
                  .owner = owner,
                  .at = record.at,
                  .size = import_.limited("city_sizes", record.size, 1, max_city_size),
                  .hp = record.hp};
        for (const Name building : record.buildings) build(city, building);
        if (record.subjugated) {
            import_.changed.add("cities", "puppet and occupied cities become ordinary ones");
        }
        if (state_.map.owner[city.at] != owner) {
            import_.changed.add("territory",
                                "a city's owner gets its tile and its free first ring");
            state_.map.owner.set(city.at, {});
        }
        sites_[city.at.index()] = {.holder = owner, .city = true};
        state_.cities.add(std::move(city));
    }

    void add_camp(Tile tile) {
        if (sites_[tile.index()].city || !is_habitable(rules_, state_.map.ground(tile))) {
            return import_.dropped.add("camps", "they stand in a city or on impassable ground");
        }
        sites_[tile.index()].holder = barbarians;
        state_.camps.add(state_.new_camp(tile));
    }

    /// Those that can stay where they are come first, so that no other takes their place.
    void add_units() {
        std::vector<const UnitRecord*> displaced;
        for (const UnitRecord& record : source_.units) {
            if (!import_.player(record.owner)) {
                import_.dropped.add("units", "their owner is not among the players");
            } else if (!record.type) {
                import_.dropped.add("units", "the file gives them no type");
            } else if (!type_of(record)) {
                import_.take<UnitTypeId>("units", record.type);
            } else if (has_room(record, record.at)) {
                add_unit(record, record.at);
            } else {
                displaced.push_back(&record);
            }
        }
        for (const UnitRecord* record : displaced) {
            if (const Tile tile = room_near(*record)) {
                import_.changed.add("units", "moved to a free tile nearby, theirs having no room");
                add_unit(*record, tile);
            } else {
                import_.dropped.add("units", "neither their tile nor one nearby has room");
            }
        }
    }

private:
    struct Site {
        PlayerId holder;  ///< Whose city, camp or unit is there.
        bool city = false;
        bool military = false;
        bool civilian = false;
    };

    UnitTypeId type_of(const UnitRecord& record) const {
        return import_.find<UnitTypeId>(record.type);
    }

    void build(City& city, Name name) {
        const std::string& readable = import_.counterparts.of<BuildingId>(name).name;
        if (readable == "Palace") {
            if (!with_capital_.contains(city.owner)) city.capital_of = city.owner;
            with_capital_.insert(city.owner);
            return;
        }
        if (const auto found = import_.find<BuildingId>(name); found && wonders_.contains(found)) {
            return import_.dropped.add("buildings", "a wonder stands only once", readable);
        }
        if (const auto building = import_.take<BuildingId>("buildings", name)) {
            city.buildings.insert(building);
            wonders_.set(building, rules_[building].wonder);
        }
    }

    bool has_room(const UnitRecord& record, Tile tile) const {
        const UnitTypeId type = type_of(record);
        const Site& site = sites_[tile.index()];
        return can_stand(rules_, type, state_.map.ground(tile), site.city) &&
               (!site.holder || site.holder == import_.player(record.owner)) &&
               !(rules_[type].civilian() ? site.civilian : site.military);
    }

    /// The nearest tile with room. Nobody is put to sea, and foreign land is the last resort.
    Tile room_near(const UnitRecord& record) const {
        const bool afloat = rules_[type_of(record)].sails || is_water(state_, record.at);
        Tile abroad;
        for (const Tile tile : state_.grid().within(record.at, farthest_move)) {
            if (!has_room(record, tile) || (!afloat && is_water(state_, tile))) continue;
            const PlayerId owner = state_.map.owner[tile];
            if (!owner || owner == import_.player(record.owner)) return tile;
            if (!abroad) abroad = tile;
        }
        return abroad;
    }

    void add_unit(const UnitRecord& record, Tile tile) {
        constexpr int most_experience = field_info<&Unit::experience>.max;
        Unit unit{
            .type = import_.take<UnitTypeId>("units", record.type),
            .owner = import_.player(record.owner),
            .at = tile,
            .hp = record.hp,
            .experience = import_.limited("experience", record.experience, 0, most_experience),
            .promotions = import_.take_all<PromotionId>("promotions", record.promotions)};
        unit.level = unit.promotions.size();
        const bool civilian = rules_[unit.type].civilian();
        if (record.resting) unit.stance = civilian ? Stance::asleep : Stance::fortified;
        if (record.named) import_.dropped.add("unit_names", "units have no names of their own");

        Site& site = sites_[tile.index()];
        site.holder = unit.owner;
        (civilian ? site.civilian : site.military) = true;
        state_.units.add(std::move(unit));
    }

    Import& import_;
    const Source& source_;
    GameState& state_;
    const Ruleset& rules_;
    std::vector<Site> sites_;
    Set<BuildingId> wonders_;
    Set<PlayerId> with_capital_;
};

}  // namespace

void import_pieces(Import& import) {
    PieceImport pieces(import);
    for (const CityRecord& city : import.source.cities) pieces.add_city(city);
    claim_for_landless_cities(import.state.map, import.state.cities);
    for (const Plot& plot : import.source.plots) {
        if (plot.camp) pieces.add_camp(plot.tile);
    }
    pieces.add_units();
}

}  // namespace hexmarch::foreign
