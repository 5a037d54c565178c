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
          sites_(state_.grid().size()) {
        for (const CityRecord& city : source_.cities) {
            if (city.first_capital && founder_of(city)) names_its_capital_.insert(founder_of(city));
        }
    }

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
                  .hp = import_.limited("health", record.hp, 1, city_health),
                  .razing = record.razing};
        const PlayerId founder = founder_of(record);
        if (founder != owner) city.taken_from = founder;
        if (record.first_capital) make_capital(city, founder);
        for (const Name building : record.buildings) build(city, building);
        import_progress(import_, record, city);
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

    void add_camp(const Plot& plot) {
        const Tile tile = plot.tile;
        if (sites_[tile.index()].city || !is_habitable(rules_, state_.map.ground(tile))) {
            return import_.dropped.add("camps", "they stand in a city or on impassable ground");
        }
        sites_[tile.index()].holder = barbarians;
        state_.camps.add(state_.new_camp(tile)).timer =
            import_.limited("camp_timers", plot.camp_timer, 0, field_info<&Camp::timer>.max);
    }

    /// Units that can stay on their tile are placed first, so that no displaced unit takes it.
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

    /// The city's founder; none if that is not one of the players.
    PlayerId founder_of(const CityRecord& record) const {
        const PlayerId founder = import_.player(record.founder ? record.founder : record.owner);
        return founder == barbarians ? PlayerId() : founder;
    }

    void make_capital(City& city, PlayerId player) {
        if (!player || city.capital_of || with_capital_.contains(player)) return;
        city.capital_of = player;
        with_capital_.insert(player);
    }

    void build(City& city, Name name) {
        const std::string& readable = import_.counterparts.of<BuildingId>(name).name;
        if (readable == "Palace") {
            if (!names_its_capital_.contains(city.owner)) make_capital(city, city.owner);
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

    /// The nearest tile with room. A unit on land is never moved to water, and foreign land is the
    /// last resort.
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

    void give_orders(const UnitRecord& record, Unit& unit) {
        const UnitType& type = rules_[unit.type];
        if (record.resting) unit.stance = type.civilian() ? Stance::asleep : Stance::fortified;
        if (unit.stance == Stance::fortified) {
            constexpr std::int64_t most = field_info<&Unit::turns_fortified>.max;
            unit.turns_fortified =
                static_cast<int>(std::clamp<std::int64_t>(record.turns_fortified, 0, most));
        }
        unit.destination = record.destination;
        const bool works = type.can(Ability::improve);
        if (works && unit.at == record.at && !unit.destination && !record.resting) {
            unit.job = state_.map.project[unit.at];
        }
        if (record.role == Role::worker ? works : !type.civilian()) {
            unit.role = record.role;
        } else if (record.role != Role::none) {
            import_.dropped.add("unit_orders", "such a unit cannot do that work by itself");
        }
    }

    void add_unit(const UnitRecord& record, Tile tile) {
        constexpr int most_experience = field_info<&Unit::experience>.max;
        Unit unit{
            .type = import_.take<UnitTypeId>("units", record.type),
            .owner = import_.player(record.owner),
            .at = tile,
            .hp = import_.limited("health", record.hp, 1, unit_health),
            .experience = import_.limited("experience", record.experience, 0, most_experience),
            .promotions = import_.take_all<PromotionId>("promotions", record.promotions)};
        unit.level = unit.promotions.size();
        const bool civilian = rules_[unit.type].civilian();
        const PlayerId first_owner = import_.player(record.first_owner);
        if (civilian && first_owner != unit.owner && first_owner != barbarians) {
            unit.captured_from = first_owner;
        }
        give_orders(record, unit);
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
    /// Players whose capital the file marks, so their palace is ignored.
    Set<PlayerId> names_its_capital_;
};

}  // namespace

void import_pieces(Import& import) {
    PieceImport pieces(import);
    for (const CityRecord& city : import.source.cities) pieces.add_city(city);
    claim_for_landless_cities(import.state.map, import.state.cities);
    for (const Plot& plot : import.source.plots) {
        if (plot.camp) pieces.add_camp(plot);
    }
    pieces.add_units();
}

}  // namespace hexmarch::foreign
