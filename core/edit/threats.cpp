#include "core/edit/threats.h"

#include "core/model/naming.h"

namespace hexmarch::edit {

std::vector<PlayerId> Threats::foes_of(PlayerId victim) const {
    std::vector<PlayerId> foes;
    for (const PlayerId id : state_.players.ids()) {
        if (forces_[id].armed && (!victim || forces_.may_fight(id, victim))) foes.push_back(id);
    }
    return foes;
}

bool Threats::can_assault(PlayerId player, const City& city) const {
    return forces_[player].storms && forces_.reaches(forces_[player].roaming, city.at, 1);
}

Bar Threats::bar_to_taking(const City& city, PlayerId taker) const {
    const std::string name = name_of(state_, city);
    const auto conquers = [&](PlayerId id) {
        return state_.kind_of(id).takes_cities && can_assault(id, city);
    };
    const std::vector<PlayerId> foes = foes_of(city.owner);
    const bool falls = std::ranges::any_of(foes, conquers);
    if (taker) {
        const std::string who = name_of(state_, taker);
        if (!state_.kind_of(taker).takes_cities)
            return fmt::format("{} only sack cities, and never take {}", who, name);
        if (std::ranges::none_of(state_.members(state_.team_of(taker)), conquers)) {
            return forces_[taker].storms
                       ? fmt::format("{} cannot reach {}", who, name)
                       : fmt::format("no unit of {} can take {}, and there is no way to get one",
                                     who, name);
        }
        if (falls || forces_.may_fight(taker, city.owner)) return {};
        return fmt::format("{} and {} are at permanent peace", who, name_of(state_, city.owner));
    }
    if (falls) return {};
    const auto sacker =
        std::ranges::find_if(foes, [&](PlayerId id) { return can_assault(id, city); });
    if (sacker == foes.end()) return fmt::format("no enemy that could take {} can reach it", name);
    return fmt::format("{} only sack cities, and nobody else can take {}", name_of(state_, *sacker),
                       name);
}

Bar Threats::bar_to_sacking(const City* city, PlayerId owner) const {
    const auto sacks = [&](PlayerId id) {
        return !state_.kind_of(id).takes_cities &&
               (city ? can_assault(id, *city) : forces_[id].storms);
    };
    if (std::ranges::any_of(foes_of(city ? city->owner : owner), sacks)) return {};
    return city ? fmt::format("no raider who could sack {} can reach it", name_of(state_, *city))
                : "there is no raider who could sack a city";
}

Bar Threats::bar_to_damaging(const City& city) const {
    constexpr int longest_shot = field_info<&UnitType::range>.max;
    for (const PlayerId id : foes_of(city.owner)) {
        if (forces_.reaches(forces_[id].roaming, city.at, longest_shot)) return {};
    }
    return fmt::format("no enemy can reach {}", name_of(state_, city));
}

Bar Threats::bar_to_harming(PlayerId victim) const {
    if (!foes_of(victim).empty()) return {};
    return fmt::format("nobody is an enemy of {}", name_of(state_, victim));
}

Bar Threats::bar_to_clearing(const Camp& camp) const {
    for (const PlayerId id : state_.civilized_players()) {
        if (state_.kind_of(id).clears_camps && forces_.reaches(forces_[id].roaming, camp.at, 0))
            return {};
    }
    return fmt::format("no civilization can reach the camp at {}", state_.grid().label(camp.at));
}

Bar Threats::bar_to_entering(std::span<const Tile> area, PlayerId player, UnitId id) const {
    if (area.empty()) return {};
    const auto enters = [&](const Roaming& roaming) {
        return std::ranges::any_of(area,
                                   [&](Tile tile) { return forces_.reaches(roaming, tile, 0); });
    };
    const std::string where = "the area at " + state_.grid().label(area.front());
    if (const Unit* unit = state_.units.find(id)) {
        if (enters(forces_.roaming_of(unit->owner, unit->type, unit->at))) return {};
        return fmt::format("{} cannot reach {}", name_of(state_, *unit), where);
    }
    if (player) {
        if (enters(forces_[player].roaming)) return {};
        return fmt::format("{} cannot reach {}", name_of(state_, player), where);
    }
    for (const PlayerId each : state_.civilized_players()) {
        if (enters(forces_[each].roaming)) return {};
    }
    return "no civilization can reach " + where;
}

}  // namespace hexmarch::edit
