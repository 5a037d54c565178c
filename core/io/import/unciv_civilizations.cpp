#include "core/base/names.h"
#include "core/io/import/unciv_reading.h"

namespace hexmarch::unciv {
namespace {

using namespace foreign;

constexpr std::size_t most_civilizations = 255;

class CivilizationReader {
public:
    explicit CivilizationReader(Reading& reading) : in_(reading), out_(reading.out) {}

    void read(const Cursor& game) {
        out_.barbarian_owner = Owner(most_civilizations);
        const Cursor civilizations = part(game, "civilizations");
        for_each_item(civilizations, [&](const Cursor& entry) { read_player(entry); });
        in_.read_details([&] {
            out_.active = in_.owner_named(word(part(game, "currentPlayer")));
            read_religions(part(game, "religions"));
        });
        for_each_item(civilizations, [&](const Cursor& entry) { read_holdings(entry); });
    }

private:
    /// Each player is a team, and has that team's position as its number.
    void read_player(const Cursor& entry) {
        const std::string& name = entry["civName"].text();
        if (in_.numbers.contains(name)) entry.fail("another civilization has this name");
        if (name == "Barbarians" || name == "Spectator") {
            out_.dropped.add("players", "barbarians and spectators are no players here", name);
            in_.numbers[name] = name == "Barbarians" ? out_.barbarian_owner : Owner();
            return;
        }
        if (out_.teams.size() == most_civilizations) {
            entry.fail("there are more than {} players; the limit is {}", most_civilizations,
                       max_players);
        }
        const Cursor policies = part(entry, "policies");
        in_.numbers[name] = Owner(out_.teams.size());
        out_.players.push_back({.number = in_.numbers[name],
                                .name = name,
                                .civilization = out_.name(name),
                                .control = same_name(word(part(entry, "playerType")), "Human")
                                               ? Control::human
                                               : Control::ai,
                                .team = out_.teams.size(),
                                .gold = whole(part(entry, "gold")),
                                .culture = whole(part(policies, "storedCulture")),
                                .policies = in_.names_in(part(policies, "adoptedPolicies"))});
        out_.teams.push_back({.techs = in_.names_in(part(part(entry, "tech"), "techsResearched")),
                              .explored = Layer<bool>(out_.grid.size())});
        read_progress(entry, out_.players.back());
    }

    void read_progress(const Cursor& entry, PlayerRecord& player) {
        in_.read_details([&] {
            const Cursor tech = part(entry, "tech");
            player.research_queue = in_.names_in(part(tech, "techsToResearch"));
            player.research_done = in_.amounts_in(part(tech, "techsInProgress"));
            player.science = whole(part(tech, "overflowScience"));
            player.free_techs = whole(part(tech, "freeTechs"));
        });
        in_.read_details([&] {
            player.faith = whole(part(part(entry, "religionManager"), "storedFaith"));
            player.free_policies = whole(part(part(entry, "policies"), "freePolicies"));
            const Cursor ages = part(entry, "goldenAges");
            player.golden_age_points = whole(part(ages, "storedHappiness"));
            player.golden_age_turns = whole(part(ages, "turnsLeftForCurrentGoldenAge"));
            player.golden_ages = whole(part(ages, "numberOfGoldenAges"));
        });
        in_.read_details([&] {
            const Cursor great = part(entry, "greatPeople");
            player.free_great_people = whole(part(great, "freeGreatPeople"));
            for (const char* counter : {"greatPersonPointsCounter", "greatGeneralPointsCounter"}) {
                std::ranges::copy(in_.amounts_in(part(great, counter)),
                                  std::back_inserter(player.great_points));
            }
        });
    }

    /// A religion without founder beliefs is only a pantheon, and is skipped.
    void read_religions(const Cursor& religions) {
        for_each_member(religions, [&](const std::string& key, const Cursor& entry) {
            if (in_.names_in(part(entry, "founderBeliefs")).empty()) return;
            const std::string_view shown = word(part(entry, "displayName"));
            religions_[key] = shown.empty() ? key : shown;
            const Owner founder = in_.owner_named(word(part(entry, "foundingCivName")));
            if (founder.index() < out_.players.size()) {
                out_.players[founder.index()].religion = religions_[key];
            }
        });
    }

    void read_holdings(const Cursor& entry) {
        const Owner owner = in_.owner_named(entry["civName"].text());
        for_each_item(part(entry, "cities"), [&](const Cursor& city) { read_city(city, owner); });
        for_each_item(part(entry, "exploredTiles"),
                      [&](const Cursor& position) { in_.explore(owner, in_.tile_at(position)); });
        for_each_member(part(entry, "diplomacy"), [&](const std::string& name, const Cursor& at) {
            const std::size_t a = owner.index();
            const std::size_t b = in_.owner_named(name).index();
            if (a == b || std::max(a, b) >= out_.teams.size()) return;
            // Both sides store the relation, so read it only once.
            if (related_.emplace(std::min(a, b), std::max(a, b)).second) read_relation(at, a, b);
        });
    }

    void read_relation(const Cursor& at, std::size_t a, std::size_t b) {
        const std::string_view status = word(part(at, "diplomaticStatus"));
        // War is Unciv's default, so files omit it.
        RelationRecord relation{a, b, {.war = status.empty() || same_name(status, "War")}};
        relation.terms.treaties.set(Treaty::defensive_pact, same_name(status, "DefensivePact"));
        if (!relation.terms.war && relation.terms.treaties.empty() && !same_name(status, "Peace")) {
            out_.dropped.add("alliances", "the rules have nothing like them", *out_.name(status));
        }
        for_each_item(part(at, "trades"), [&](const Cursor& trade) {
            for_each_item(part(trade, "ourOffers"),
                          [&](const Cursor& offer) { read_offer(offer, relation, a, b); });
            for_each_item(part(trade, "theirOffers"),
                          [&](const Cursor& offer) { read_offer(offer, relation, b, a); });
        });
        out_.relations.push_back(std::move(relation));
    }

    void read_offer(const Cursor& offer, RelationRecord& relation, std::size_t from,
                    std::size_t to) {
        constexpr auto over_at_once = std::to_array<std::string_view>(
            {"Gold", "City", "Technology", "Introduction", "WarDeclaration", "PeaceProposal"});
        const std::string_view name = word(part(offer, "name"));
        // Gold is Unciv's default type, so files omit it.
        const std::string_view stated = word(part(offer, "type"));
        const std::string_view type = stated.empty() && name.ends_with("Gold") ? "Gold" : stated;
        const std::int64_t turns = whole(part(offer, "duration"));
        const std::int64_t amount = whole(part(offer, "amount"), 1);
        if (same_name(name, "Open Borders")) {
            relation.terms.treaties.insert(Treaty::open_borders);
            if (turns > 0)
                out_.changed.add("treaties", "open borders hold both ways, and for good");
        } else if (same_name(name, "Peace Treaty")) {
            relation.peace_turns = std::max(relation.peace_turns, turns);
        } else if (same_name(name, "Accept Embassy")) {
            relation.embassies.push_back(to);
        } else if (same_name(name, "Defensive Pact")) {
            relation.terms.treaties.insert(Treaty::defensive_pact);
        } else if (same_name(type, "Gold_Per_Turn")) {
            out_.deals.push_back({Owner(from), Owner(to), nullptr, amount, turns});
        } else if (same_name(type, "Luxury_Resource") || same_name(type, "Strategic_Resource")) {
            out_.deals.push_back({Owner(from), Owner(to), out_.name(name), amount, turns});
        } else if (std::ranges::count(over_at_once, type) == 0) {
            out_.dropped.add("trades", "the rules have nothing like them", *out_.name(name));
        }
    }

    void read_city(const Cursor& entry, Owner owner) {
        const Cursor works = part(entry, "cityConstructions");
        CityRecord city{.at = in_.tile_at(part(entry, "location")),
                        .owner = owner,
                        .name = std::string(word(part(entry, "name"))),
                        .size = whole(part(part(entry, "population"), "population"), 1),
                        .hp = whole(part(entry, "health"), city_health),
                        .buildings = in_.names_in(part(works, "builtBuildings")),
                        .subjugated = flag(part(entry, "isPuppet"))};
        for_each_item(part(entry, "tiles"), [&](const Cursor& position) {
            const Tile tile = in_.tile_at(position);
            if (!tile) return;
            in_.owners.set(tile, owner);
            if (city.at && out_.grid.distance(city.at, tile) > 1) ++city.tiles_claimed;
        });
        in_.read_details([&] {
            city.founder = in_.owner_named(word(part(entry, "foundingCiv")));
            city.first_capital = flag(part(entry, "isOriginalCapital"));
            city.razing = flag(part(entry, "isBeingRazed"));
            city.food = whole(part(part(entry, "population"), "foodStored"));
            city.culture = whole(part(part(entry, "expansion"), "cultureStored"));
        });
        in_.read_details([&] {
            city.queue = in_.names_in(part(works, "constructionQueue"));
            if (const Name current = in_.name_in(part(works, "currentConstruction"))) {
                city.queue.insert(city.queue.begin(), current);
            }
            city.progress = in_.amounts_in(part(works, "inProgressConstructions"));
            city.production = whole(part(works, "productionOverflow"));
        });
        in_.read_details([&] { read_citizens(entry, city); });
        in_.read_details([&] { read_faith(part(entry, "religion"), city); });
        out_.cities.push_back(std::move(city));
    }

    /// Reads only the player's own choices. The city's governor decides the rest, in both games.
    void read_citizens(const Cursor& entry, CityRecord& city) {
        for_each_item(part(entry, "lockedTiles"), [&](const Cursor& position) {
            if (const Tile tile = in_.tile_at(position)) city.locked.push_back(tile);
        });
        if (flag(part(entry, "manualSpecialists"))) {
            city.specialists =
                in_.amounts_in(part(part(entry, "population"), "specialistAllocations"));
        }
        const std::string_view focus = word(part(entry, "cityAIFocus"));
        if (focus.empty() || focus == "NoFocus") return;
        for (const Focus known : enum_values<Focus>) {
            if (same_name(focus, fmt::format("{} focus", key_of(known)))) city.focus = known;
        }
        if (city.focus == Focus::balanced) {
            out_.dropped.add("city_orders", "the rules have nothing like them", *out_.name(focus));
        }
    }

    /// A holy city has the religion it is holy to. Any other city has the one with over half the
    /// pressure on it.
    void read_faith(const Cursor& religion, CityRecord& city) {
        const std::vector<Amount> pressures = in_.amounts_in(part(religion, "pressures"));
        std::int64_t total = 0;
        for (const Amount& pressure : pressures) total += pressure.count;
        for (const auto& [name, count] : pressures) {
            if (2 * count > total && religions_.contains(*name)) city.religion = religions_[*name];
        }
        const std::string holy(word(part(religion, "religionThisIsTheHolyCityOf")));
        city.holy = !holy.empty();
        if (city.holy) city.religion = religions_.contains(holy) ? religions_[holy] : holy;
    }

    Reading& in_;
    Source& out_;
    std::map<std::string, std::string> religions_;  ///< The name that players see, by key.
    std::set<std::pair<std::size_t, std::size_t>> related_;
};

}  // namespace

void read_civilizations(Reading& reading, const Cursor& game) {
    CivilizationReader(reading).read(game);
}

}  // namespace hexmarch::unciv
