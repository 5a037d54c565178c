// Nations and their personalities, and the constants of the game.

#include "core/base/names.h"
#include "core/mods/filters.h"
#include "core/mods/stages.h"
#include "core/mods/unique_text.h"
#include "core/rules/built_in.h"
#include "core/rules/sections.h"

namespace hexmarch::mods {
namespace {

void fill_start_bias(const Conversion& work, Draft& nation) {
    for (const std::string& bias : nation.entry->texts("startBias")) {
        const Phrase phrase = parse_phrase(bias);
        const bool avoids = phrase.pattern == "Avoid []";
        if (const Result<Value> filter =
                tile_filter(work, avoids ? phrase.parameters.front() : bias)) {
            nation.append(avoids ? "starts_away_from" : "starts_near", *filter);
        } else {
            nation.lost.push_back("start bias: " + bias);
        }
    }
}

void fill_nation(Conversion& work, Draft& nation) {
    const Entry& entry = *nation.entry;
    const std::string color = color_in(entry, "outerColor");
    nation.json["color"] = color.empty() ? "#7d8591" : color;
    put(nation, "second_color", color_in(entry, "innerColor"));
    if (!entry.text("leaderName").empty()) nation.append("leaders", entry.text("leaderName"));
    for (const std::string& city : entry.texts("cities")) nation.append("cities", city);
    if (const Draft* personality = work.find_kept(Kind::personalities, entry.text("personality"))) {
        nation.json["personality"] = personality->key;
    }
    fill_start_bias(work, nation);
}

/// Unciv's leanings run from 0 to 10, where ours are percentages of the usual.
void fill_personality(Draft& personality) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> leanings{
        {{"expansion", "expansion"},
         {"army", "military"},
         {"aggression", "declareWar"},
         {"friendliness", "diplomacy"},
         {"science", "science"},
         {"culture", "culture"},
         {"faith", "faith"},
         {"wonders", "production"}}};
    for (const auto& [ours, theirs] : leanings) {
        personality.json[ours] = 50 + 10 * std::clamp(personality.entry->whole(theirs, 5), 0, 10);
    }
}

int base_happiness(Conversion& work) {
    const Draft* level = usual_difficulty(work);
    return level ? std::clamp(level->entry->whole("baseHappiness", 9), -1000, 1000) : 9;
}

/// How one of Unciv's constants becomes ours.
struct NumberMap {
    FieldInfo ours;
    double scale = 1;
    double shift = 0;
};

void carry_constants(Value& rules, Draft& options) {
    if (!options.entry->has("constants")) return;
    const Cursor root(options.entry->json, options.name());
    const Entry constants{.name = "constants", .json = root["constants"].value()};
    std::vector<std::string_view> carried;
    const auto carry = [&](std::string_view theirs, Value& ours, const NumberMap& map) {
        carried.push_back(theirs);
        if (!constants.has(theirs)) return;
        const double wanted = map.scale * constants.number(theirs) + map.shift;
        const double allowed = std::clamp(wanted, static_cast<double>(map.ours.min),
                                          static_cast<double>(map.ours.max));
        ours = static_cast<int>(allowed);
        if (allowed != wanted)
            options.lost.push_back(fmt::format("the constant {} is cut to our range", theirs));
    };
    Value& cities = rules["cities"];
    carry("cityStrengthBase", cities["defense"]["base"], {field_info<&CityDefenseRules::base>});
    carry("cityStrengthPerPop", cities["defense"]["hundredths_per_size"],
          {field_info<&CityDefenseRules::hundredths_per_size>, 100});
    carry("cityStrengthFromGarrison", cities["defense"]["garrison_percent"],
          {field_info<&CityDefenseRules::garrison_percent>, 100});
    // Unciv counts the tiles between two cities.
    carry("minimalCityDistance", cities["min_distance"],
          {.ours = field_info<&CityRules::min_distance>, .shift = 1});
    carry("cityWorkRange", cities["work_radius"], {field_info<&CityRules::work_radius>});
    carry("cityExpandRange", cities["claim_radius"], {field_info<&CityRules::claim_radius>});
    carry("maxXPfromBarbarians", rules["barbarians"]["experience_cap"],
          {field_info<&BarbarianRules::experience_cap>});
    for (const Value::Member& constant : root["constants"].members()) {
        const auto is_it = [&](std::string_view key) { return same_name(key, constant.key); };
        if (std::ranges::none_of(carried, is_it))
            options.lost.push_back("the constant " + constant.key);
    }
}

}  // namespace

void place_peoples(Conversion& work) {
    for (Draft* nation : work.all(Kind::nations)) {
        if (nation->is_city_state()) continue;
        if (nation->name() == "Barbarians" || nation->name() == "Spectator") {
            nation->dropped = "barbarians and spectators are built in";
        } else {
            work.place(*nation, "civilizations");
        }
    }
    for (Draft* personality : work.all(Kind::personalities))
        work.place(*personality, "personalities");
    for (Draft* level : work.all(Kind::difficulties))
        level->dropped = "the difficulties are Hexmarch's own";
    for (Draft* other : work.all(Kind::others))
        other->dropped = fmt::format("nothing here stands for {}.json",
                                     other->name().substr(0, other->name().find(':')));
}

void fill_peoples(Conversion& work) {
    for (Draft* nation : work.kept(Kind::nations)) fill_nation(work, *nation);
    for (Draft* personality : work.kept(Kind::personalities)) fill_personality(*personality);
}

void fill_constants(Conversion& work) {
    for (const auto& [section, constants] : *built_in_json(newest_ruleset).as<Value::Object>()) {
        const bool table = std::ranges::count(table_names(), section) > 0;
        if (section == "difficulties" || section == "player_kinds" || (!table && section != "ai")) {
            work.rules[section] = constants;
        } else if (table) {
            work.rules[section] = Value::object();
        }
    }
    work.rules.merge(mod_words("constants"));
    if (!work.all(Kind::global_rules).empty())
        work.rules.merge(mod_words("constants_with_global_rules"));
    for (Value& effect : *work.rules["economy"]["effects"].as<Value::List>()) {
        if (effect["stat"] == Value("happiness")) effect["amount"] = base_happiness(work);
    }
    for (Draft* options : work.all(Kind::options)) carry_constants(work.rules, *options);
}

}  // namespace hexmarch::mods
