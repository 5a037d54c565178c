#include "core/text/requirement_words.h"

#include "core/base/text.h"

namespace hexmarch {
namespace {

struct CircumstanceWords {
    std::string_view phrase;
    std::string_view clause;
};

CircumstanceWords words_of(Circumstance circumstance) {
    using enum Circumstance;
    switch (circumstance) {
        case water: return {"at sea", "the tile is water"};
        case fresh_water: return {"by fresh water", "the tile is by fresh water"};
        case river: return {"by a river", "the tile is by a river"};
        case featureless: return {"if bare", "the tile is bare"};
        case garrisoned: return {"if garrisoned", "the city has a garrison"};
        case connected:
            return {"if joined to the capital by road", "the city is joined to the capital"};
        case holy: return {"if holy", "the city is holy"};
        case capital: return {"if it is the capital", "the city is the capital"};
        case coastal: return {"on the coast", "the city is on the coast"};
        case conquered: return {"if conquered", "the city was conquered"};
        case hungry: return {"if hungry", "the city is hungry"};
        case overseas: return {"overseas", "the sea parts it from the capital"};
        case state_religion: return {"with the state religion", "there is the state religion"};
        case golden_age: return {"in a golden age", "it is a golden age"};
        case at_war: return {"at war", "you are at war"};
        case embarked: return {"when embarked", "the unit is embarked"};
        case in_city: return {"in a city", "the unit is in a city"};
        case for_building: return {"toward buildings", "it is for a building"};
        case for_wonder: return {"toward wonders", "it is for a wonder"};
        case for_unit: return {"toward units", "it is for a unit"};
        case built_in_capital:
            return {"toward what the capital has", "the capital has the building"};
        case attacking: return {"when attacking", "it attacks"};
        case defending: return {"when defending", "it defends"};
        case against_city: return {"against cities", "it fights a city"};
        case against_barbarians: return {"against barbarians", "it fights barbarians"};
        case against_mounted: return {"against mounted units", "it fights a mounted unit"};
        case against_wounded: return {"against the wounded", "it fights a wounded unit"};
        case rough_ground: return {"on rough ground", "the fight is on rough ground"};
        case open_ground: return {"on open ground", "the fight is on open ground"};
        case beside_friend: return {"beside a friendly soldier", "a friendly soldier is beside it"};
        case at_home: break;
    }
    return {"in your land", "the fight is in your land"};
}

/// Each kind of requirement as a clause, and as the thing that it counts.
class RequirementWriter {
public:
    struct Words {
        std::string clause;
        std::string thing;
    };

    explicit RequirementWriter(const Ruleset& rules) : rules_(rules) {}

    Words operator()(const requirement::Is& r) const {
        return {std::string(words_of(r.is).clause)};
    }
    Words operator()(const requirement::Knows& r) const {
        return {"you know " + rules_[r.tech].name};
    }
    Words operator()(const requirement::InEra& r) const {
        return {"you have reached the era " + rules_[r.era].name};
    }
    Words operator()(const requirement::Plays& r) const {
        return {"you are " + either(r.civilizations, "a people that these rules lack")};
    }
    Words operator()(const requirement::Policies& r) const {
        if (r.policies.empty()) return counting("you have", r.at_least, "policy", "policies");
        return among("you have adopted", r.at_least, r.policies);
    }
    Words operator()(const requirement::Cities& r) const {
        return counting("you have", r.at_least, "city", "cities");
    }
    Words operator()(const requirement::Buildings& r) const {
        return among("you have", r.at_least, r.buildings);
    }
    Words operator()(const requirement::EveryCityHas& r) const {
        return {"each of your cities has " + either(r.buildings)};
    }
    Words operator()(const requirement::Spare& r) const {
        const std::string spare = "spare " + rules_[r.resource].name;
        return counting("you have", r.at_least, spare, spare);
    }
    Words operator()(const requirement::Happiness& r) const {
        return counting("you have", r.at_least, "happiness", "happiness");
    }
    Words operator()(const requirement::Turn& r) const {
        return {fmt::format("it is turn {} or later", r.at_least),
                per(r.at_least, "turn", "turns")};
    }
    Words operator()(const requirement::VictoryIsOn& r) const {
        return {fmt::format("the {} victory is on", key_of(r.victory))};
    }
    Words operator()(const requirement::Treasury& r) const {
        return counting("you have", r.at_least, "gold", "gold");
    }
    Words operator()(const requirement::Approval& r) const {
        const std::string approval = fmt::format("approval from the {}", key_of(r.group));
        return counting("you have", r.at_least, approval, approval);
    }
    Words operator()(const requirement::RulerIs& r) const {
        return {"your ruler is " + either(r.traits)};
    }
    Words operator()(const requirement::RulerAge& r) const {
        return {fmt::format("your ruler is at least {} years old", r.at_least),
                per(r.at_least, "year of your ruler's age", "years of your ruler's age")};
    }
    Words operator()(const requirement::Followers& r) const {
        return counting("there is", r.at_least, "city of the religion that you founded",
                        "cities of the religion that you founded");
    }
    Words operator()(const requirement::FriendlyCityStates& r) const {
        return counting("you have", r.at_least, "friendly city-state", "friendly city-states");
    }
    Words operator()(const requirement::Discontent& r) const {
        return counting("the city has", r.at_least, "discontent", "discontent");
    }
    Words operator()(const requirement::Foreigners& r) const {
        return share(r.at_least, "a foreign culture");
    }
    Words operator()(const requirement::Dissenters& r) const {
        return share(r.at_least, "another religion");
    }
    Words operator()(const requirement::CityHas& r) const {
        return among("the city has", r.at_least, r.buildings);
    }
    Words operator()(const requirement::Citizens& r) const {
        return counting("the city has", r.at_least, "citizen", "citizens");
    }
    Words operator()(const requirement::Specialists& r) const {
        if (r.specialists.empty())
            return counting("the city has", r.at_least, "specialist", "specialists");
        return among("the city has", r.at_least, r.specialists);
    }
    Words operator()(const requirement::OlderCities& r) const {
        return counting("you have", r.at_least, "older city", "older cities");
    }
    Words operator()(const requirement::ItemIs& r) const {
        return {"it is for " + either(r.buildings)};
    }
    Words operator()(const requirement::InGroup& r) const {
        return {"the unit is " + either(r.groups)};
    }
    Words operator()(const requirement::Promoted& r) const {
        return {"the unit has " + rules_[r.promotion].name};
    }
    Words operator()(const requirement::Health& r) const {
        return counting("the unit has", r.at_least, "health", "health");
    }
    Words operator()(const requirement::FriendsNear& r) const {
        const std::string sort = r.groups.empty() ? "" : either(r.groups) + " ";
        const std::string place = near(r.radius);
        return counting("you have", r.at_least, "other " + sort + "unit" + place,
                        "other " + sort + "units" + place);
    }
    Words operator()(const requirement::OtherInGroup& r) const {
        return {"the other unit is " + either(r.groups)};
    }
    Words operator()(const requirement::OtherPromoted& r) const {
        return {"the other unit has " + rules_[r.promotion].name};
    }
    Words operator()(const requirement::OnTile& r) const {
        return {"the tile is " + tile_words(rules_, r.tile)};
    }
    Words operator()(const requirement::TilesNear& r) const {
        const std::string sort =
            fmt::format("{}{} that ", near(r.radius), r.with_own ? " or here" : "");
        const std::string what = tile_words(rules_, r.tile);
        return counting(r.at_least == 1 ? "there is" : "there are", r.at_least,
                        "tile" + sort + "is " + what, "tiles" + sort + "are " + what);
    }

private:
    static Words share(int percent, std::string_view of) {
        return {fmt::format("at least {}% of the city's people are of {}", percent, of),
                fmt::format("every {}% of its people who are of {}", percent, of)};
    }
    static std::string near(int radius) {
        return radius == 0   ? " on its tile"
               : radius == 1 ? " beside it"
                             : fmt::format(" within {} tiles", radius);
    }
    static std::string per(int count, std::string_view one, std::string_view many) {
        return count == 1 ? fmt::format("each {}", one) : fmt::format("every {} {}", count, many);
    }
    static Words counting(std::string_view lead, int count, std::string_view one,
                          std::string_view many) {
        return {fmt::format("{} at least {}", lead, counted(count, one, many)),
                per(count, one, many)};
    }
    std::string either(const auto& ids, std::string_view nothing = "nothing") const {
        return ids.empty() ? std::string(nothing) : names_of(rules_, ids, " or ");
    }
    Words among(std::string_view lead, int count, const auto& ids) const {
        const std::string names = either(ids);
        if (count == 1) return {fmt::format("{} {}", lead, names), "each " + names};
        return counting(lead, count, "of " + names, "of " + names);
    }

    const Ruleset& rules_;
};

std::string trait_words(TileTrait trait) {
    switch (trait) {
        case TileTrait::coastal: return "on the coast";
        case TileTrait::river: return "by a river";
        case TileTrait::fresh_water: return "by fresh water";
        case TileTrait::featureless: return "bare and flat";
        case TileTrait::own: return "in your land";
        case TileTrait::abroad: return "outside your land";
        case TileTrait::enemy: return "in enemy land";
        default: return std::string(key_of(trait));
    }
}

}  // namespace

std::string circumstance_words(Circumstance circumstance) {
    return std::string(words_of(circumstance).phrase);
}

std::string tile_words(const Ruleset& rules, const TileFilter& filter) {
    std::vector<std::string> reliefs;
    for (const Relief relief : filter.reliefs) reliefs.emplace_back(key_of(relief));
    std::vector<std::string> parts{
        names_of(rules, filter.terrains, " or "), fmt::format("{}", fmt::join(reliefs, " or ")),
        names_of(rules, filter.features, " or "), names_of(rules, filter.resources, " or "),
        names_of(rules, filter.improvements, " or ")};
    std::ranges::transform(filter.is, std::back_inserter(parts), trait_words);
    std::erase(parts, "");
    return parts.empty() ? "any" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string requirement_words(const Ruleset& rules, const Requirement& wanted) {
    return std::visit(RequirementWriter(rules), wanted).clause;
}

std::string per_words(const Ruleset& rules, const Requirement& counted_thing) {
    const auto [clause, thing] = std::visit(RequirementWriter(rules), counted_thing);
    return thing.empty() ? "if " + clause : "for " + thing;
}

std::string requirements_words(const Ruleset& rules, std::span<const Requirement> all,
                               std::span<const Requirement> none) {
    std::string words;
    for (const Requirement& each : all)
        words += (words.empty() ? "if " : " and ") + requirement_words(rules, each);
    for (const char* lead = words.empty() ? "unless " : ", unless ";
         const Requirement& each : none) {
        words += std::exchange(lead, " or ") + requirement_words(rules, each);
    }
    return words;
}

std::string availability_words(const Ruleset& rules, const Availability& available) {
    if (available.empty()) return "always";
    return (available.all.empty() ? "" : "only ") +
           requirements_words(rules, available.all, available.none);
}

}  // namespace hexmarch
