#include "core/edit/territory.h"
#include "core/io/import/civ5_import.h"
#include "core/io/import/foreign_text.h"
#include "core/model/land.h"

namespace hexmarch::civ5 {
namespace {

/// How far a unit that cannot stay on its tile is moved at most.
constexpr int farthest_move = 3;

int scaled_health(std::uint32_t health, int full) {
    const std::int64_t share = std::min(health, full_health);
    return std::max(1, static_cast<int>(share * full / full_health));
}

class PieceImport {
public:
    explicit PieceImport(Import& import)
        : import_(import),
          file_(import.file),
          state_(import.state),
          rules_(*state_.rules),
          sites_(state_.grid().size()) {}

    void add_city(const CityRecord& record) {
        const PlayerId owner = import_.owners[record.owner];
        if (!owner || owner == barbarians) {
            return import_.dropped.add("cities", "their owner is not among the players");
        }
        if (!is_habitable(rules_, state_.map.ground(record.at))) {
            return import_.dropped.add("cities", "they stand on water or impassable land");
        }
        City city{.name = without_text_key(record.name),
                  .owner = owner,
                  .at = record.at,
                  .size = import_.limited("city_sizes", record.population, 1, max_city_size),
                  .hp = scaled_health(record.health, city_health)};
        for (const std::size_t building : record.buildings.positions()) build(city, building);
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
        for (const UnitRecord& record : file_.units) {
            if (!import_.owners[record.owner]) {
                import_.dropped.add("units", "their owner is not among the players");
            } else if (record.type >= file_.unit_types.size()) {
                import_.dropped.add("units", "the file gives them no type");
            } else if (!types_[record.type].id) {
                import_.take("units", types_[record.type]);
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

    void build(City& city, std::size_t position) {
        if (position < file_.buildings.size() && file_.buildings[position] == "BUILDING_PALACE") {
            if (!with_capital_.contains(city.owner)) city.capital_of = city.owner;
            with_capital_.insert(city.owner);
            return;
        }
        const Counterpart<BuildingId>& found = buildings_[position];
        if (found.id && wonders_.contains(found.id)) {
            return import_.dropped.add("buildings", "a wonder stands only once", found.name);
        }
        if (const BuildingId building = import_.take("buildings", found)) {
            city.buildings.insert(building);
            wonders_.set(building, rules_[building].wonder);
        }
    }

    bool has_room(const UnitRecord& record, Tile tile) const {
        const UnitTypeId type = types_[record.type].id;
        const Site& site = sites_[tile.index()];
        return can_stand(rules_, type, state_.map.ground(tile), site.city) &&
               (!site.holder || site.holder == import_.owners[record.owner]) &&
               !(rules_[type].civilian() ? site.civilian : site.military);
    }

    /// The nearest tile with room. Nobody is put to sea, and foreign land is the last resort.
    Tile room_near(const UnitRecord& record) const {
        const bool afloat = rules_[types_[record.type].id].sails || is_water(state_, record.at);
        Tile abroad;
        for (const Tile tile : state_.grid().within(record.at, farthest_move)) {
            if (!has_room(record, tile) || (!afloat && is_water(state_, tile))) continue;
            const PlayerId owner = state_.map.owner[tile];
            if (!owner || owner == import_.owners[record.owner]) return tile;
            if (!abroad) abroad = tile;
        }
        return abroad;
    }

    void add_unit(const UnitRecord& record, Tile tile) {
        constexpr int most_experience = field_info<&Unit::experience>.max;
        Unit unit{
            .type = import_.take("units", types_[record.type]),
            .owner = import_.owners[record.owner],
            .at = tile,
            .hp = scaled_health(record.health, unit_health),
            .experience = import_.limited("experience", record.experience, 0, most_experience),
            .promotions = import_.take_all("promotions", promotions_, record.promotions)};
        unit.level = unit.promotions.size();
        const bool civilian = rules_[unit.type].civilian();
        if (record.fortified) unit.stance = civilian ? Stance::asleep : Stance::fortified;
        if (record.named) import_.dropped.add("unit_names", "units have no names of their own");

        Site& site = sites_[tile.index()];
        site.holder = unit.owner;
        (civilian ? site.civilian : site.military) = true;
        state_.units.add(std::move(unit));
    }

    Import& import_;
    const File& file_;
    GameState& state_;
    const Ruleset& rules_;
    std::vector<Site> sites_;
    Set<BuildingId> wonders_;
    Set<PlayerId> with_capital_;
    Counterparts<UnitTypeId> types_ = import_.counterparts<UnitTypeId>("units", file_.unit_types);
    Counterparts<BuildingId> buildings_ =
        import_.counterparts<BuildingId>("buildings", file_.buildings);
    Counterparts<PromotionId> promotions_ =
        import_.counterparts<PromotionId>("promotions", file_.promotions);
};

}  // namespace

void import_pieces(Import& import) {
    PieceImport pieces(import);
    for (const CityRecord& city : import.file.cities) pieces.add_city(city);
    claim_for_landless_cities(import.state.map, import.state.cities);
    for (const Plot& plot : import.file.plots) {
        if (holds_camp(import.file, plot)) pieces.add_camp(plot.tile);
    }
    pieces.add_units();
}

}  // namespace hexmarch::civ5
