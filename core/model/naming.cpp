#include "core/model/naming.h"

#include "core/base/text.h"
#include "core/rules/color.h"

namespace hexmarch {

std::string name_of(const GameState& state, PlayerId player) {
    const Player& named = state.players[player];
    if (!named.name.empty()) return named.name;
    // An id that was made from a civilization's has lost the capitals and accents of its name.
    if (named.civilization) {
        const Civilization& own = (*state.rules)[named.civilization];
        if (named.key == own.key || named.key.starts_with(own.key + '_'))
            return own.name + spaced(named.key.substr(own.key.size()));
    }
    return humanize(named.key);
}

std::string name_of(const GameState& state, TeamId team) {
    const Team& named = state.teams[team];
    if (!named.name.empty()) return named.name;
    const Set<PlayerId> members = state.members(team);
    return members.size() == 1 ? name_of(state, *members.begin()) : humanize(named.key);
}

std::string name_of(const GameState& state, const Unit& unit) {
    if (!unit.name.empty()) return unit.name;
    return fmt::format("{} {}", name_of(state, unit.type), unit.id.value);
}

std::string name_of(const GameState&, const City& city) {
    return city.name.empty() ? fmt::format("City {}", city.id.value) : city.name;
}

std::string name_of(const GameState& state, Item item) {
    return item.unit ? name_of(state, item.unit) : name_of(state, item.building);
}

std::uint32_t color_of(const GameState& state, PlayerId player) {
    constexpr std::uint32_t barbarian_color = 0x2b2326;
    constexpr std::array<std::uint32_t, 16> seats{
        0xe04a3f, 0x3f7fe8, 0xf2c230, 0xb455e0, 0x28c7c0, 0xf08228, 0xf2f2ee, 0xee6fae,
        0x8c2332, 0x233e94, 0xb5e04a, 0x5c2d91, 0x14705f, 0x94592a, 0x8fc8f5, 0x7d8591};
    const Player& colored = state.players[player];
    if (const auto own = parse_color(colored.color)) return *own;
    if (colored.civilization) return *parse_color((*state.rules)[colored.civilization].color);
    return player == barbarians ? barbarian_color : seats[(player.index() - 1) % seats.size()];
}

std::string unused_city_name(const GameState& state, PlayerId player) {
    const auto unused = [&](const std::string& name) {
        return std::ranges::find(state.cities, name, &City::name) == state.cities.end();
    };
    if (const CivilizationId civilization = state.players[player].civilization) {
        const auto& names = (*state.rules)[civilization].cities;
        if (const auto it = std::ranges::find_if(names, unused); it != names.end()) return *it;
    }
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{} {}", name_of(state, player), number);
        if (unused(name)) return name;
    }
}

}  // namespace hexmarch
