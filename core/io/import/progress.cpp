// What a saved game's players and cities have under way: research, queues, stores and deals.

#include "core/base/keys.h"
#include "core/io/import/stages.h"

namespace hexmarch::foreign {
namespace {

void import_research(Import& import, const PlayerRecord& record, Player& player) {
    const Ruleset& rules = *import.state.rules;
    const auto unknown_tech = [&](Name name) {
        const auto tech = import.take<TechId>("research", name);
        if (!tech || !player.techs.contains(tech)) return tech;
        import.dropped.add("research", "the player knows the tech already", rules[tech].name);
        return TechId();
    };
    for (const Name name : record.research_queue) {
        const TechId tech = unknown_tech(name);
        if (!tech || tech == player.researching) continue;
        if (!player.researching && player.techs.contains_all(rules[tech].needs)) {
            player.researching = tech;
        } else if (std::ranges::count(player.research_queue, tech) == 0) {
            player.research_queue.push_back(tech);
        }
    }
    for (const auto& [name, count] : record.research_done) {
        if (const TechId tech = unknown_tech(name)) {
            player.progress[tech] = Hundredths::whole(import.stored("research", count));
        }
    }
    player.science = Hundredths::whole(import.stored("research", record.science));
    player.free_techs = import.stored("research", record.free_techs);
}

/// Queue entries may be units or buildings. Every name has some nearest unit, so an inexact unit
/// match counts only if a unit in the file has that name.
Item take_item(Import& import, std::string_view what, Name name) {
    const auto exact = [&]<class I>(I) {
        return import.counterparts.of<I>(name).likeness != Likeness::nearest;
    };
    const bool unit = !exact(BuildingId()) &&
                      (exact(UnitTypeId()) ||
                       std::ranges::count(import.source.units, name, &UnitRecord::type) > 0);
    if (unit) return {.unit = import.take<UnitTypeId>(what, name)};
    if (exact(BuildingId()) || import.find<BuildingId>(name)) {
        return {.building = import.take<BuildingId>(what, name)};
    }
    import.dropped.add(what, "the rules have nothing like them", *name);
    return {};
}

void import_production(Import& import, const CityRecord& record, City& city) {
    const auto is_built = [&](std::string_view what, Item item) {
        if (!item.building || !city.buildings.contains(item.building)) return false;
        import.dropped.add(what, "the city has the building already");
        return true;
    };
    for (const Name name : record.queue) {
        const Item item = take_item(import, "queues", name);
        if (item == Item() || is_built("queues", item)) continue;
        if (item.building && std::ranges::count(city.queue, item) > 0) {
            import.dropped.add("queues", "a building is queued only once");
        } else {
            city.queue.push_back(item);
        }
    }
    for (const auto& [name, count] : record.progress) {
        const Item item = take_item(import, "production", name);
        if (item == Item() || is_built("production", item)) continue;
        city.progress[item] = import.stored("production", city.progress[item] + count);
    }
    city.production = import.stored("production", record.production);
}

}  // namespace

void import_progress(Import& import, const PlayerRecord& record, Player& player) {
    import_research(import, record, player);
    player.religion = record.religion;
    player.faith = import.stored("faith", record.faith);
    player.free_policies = import.stored("policies", record.free_policies);
    player.golden_age_points = import.stored("golden_ages", record.golden_age_points);
    player.golden_age_turns = import.stored("golden_ages", record.golden_age_turns);
    player.golden_ages = import.stored("golden_ages", record.golden_ages);
    player.free_great_people = import.stored("great_people", record.free_great_people);
    for (const auto& [name, count] : record.great_points) {
        const auto type = import.find<UnitTypeId>(name);
        if (type && (*import.state.rules)[type].great) {
            player.great_points[type] =
                import.stored("great_people", player.great_points[type] + count);
        } else {
            import.dropped.add("great_people", "points toward one whom the rules lack", *name);
        }
    }
}

void import_progress(Import& import, const CityRecord& record, City& city) {
    import_production(import, record, city);
    city.food = import.stored("food", record.food);
    city.culture = import.stored("culture", record.culture);
    city.tiles_claimed = std::min<int>(record.tiles_claimed, field_info<&City::tiles_claimed>.max);
    city.focus = record.focus;
    city.locked = record.locked;
    city.religion = record.religion;
    city.holy = record.holy;
    for (const auto& [name, count] : record.specialists) {
        if (const SpecialistId id = import.state.rules->specialists.find(key_from(*name, ""))) {
            city.specialists[id] =
                import.limited("specialists", count, 0, field_info<&City::specialists>.max);
        } else {
            import.dropped.add("specialists", "the rules have nothing like them", *name);
        }
    }
}

void import_deals(Import& import) {
    GameState& state = import.state;
    for (const DealRecord& record : import.source.deals) {
        Deal deal{import.player(record.from), import.player(record.to)};
        if (!deal.from || !deal.to) {
            import.dropped.add("trades", "one side is not among the players");
            continue;
        }
        if (state.at_war(state.team_of(deal.from), state.team_of(deal.to))) {
            import.dropped.add("trades", "war excludes them");
            continue;
        }
        if (!record.resource) {
            constexpr int most = field_info<&Deal::gold_per_turn>.max;
            deal.gold_per_turn = import.limited("trades", record.amount, 0, most);
        } else if (const auto resource = import.take<ResourceId>("trades", record.resource)) {
            constexpr int most = field_info<&Deal::resources>.max;
            deal.resources[resource] = import.limited("trades", record.amount, 1, most);
        } else {
            continue;
        }
        deal.until = import.turn_after(
            "trades", record.turns > 0 ? record.turns : state.rules->diplomacy.deal_turns);
        state.deals.push_back(std::move(deal));
    }
}

}  // namespace hexmarch::foreign
