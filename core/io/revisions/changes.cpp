#include "core/io/revisions/changes.h"

#include <map>

#include "core/base/json.h"
#include "core/io/revisions/map_changes.h"
#include "core/io/revisions/spelling.h"
#include "core/model/compare.h"
#include "core/model/story_walk.h"
#include "core/rules/base_rules.h"
#include "core/rules/load.h"

namespace hexmarch {
namespace {

using Words = std::vector<std::string>;

/// What an entry of a list is called, and what makes it the same one in two games.
struct Identity {
    std::string name;
    std::string key;
};

Identity identity(const Spelling& exact, const Player& player) {
    return {"Player " + name_of(exact.state, exact.state.players.find(player.key)), player.key};
}
Identity identity(const Spelling& exact, const Team& team) {
    return {"Team " + name_of(exact.state, exact.state.teams.find(team.key)), team.key};
}
Identity identity(const Spelling& exact, const Relation& relation) {
    Words keys = exact.each(relation.teams);
    std::ranges::sort(keys);
    return {fmt::format("Relation of {}",
                        fmt::join(Spelling{exact.state}.each(relation.teams), " and ")),
            fmt::format("{}", fmt::join(keys, "\n"))};
}
Identity identity(const Spelling& exact, const Deal& deal) {
    const Spelling say{exact.state};
    return {"Deal from " + say(deal.from) + " to " + say(deal.to), exact(deal)};
}
Identity identity(const Spelling& exact, const Proposal& proposal) {
    const Spelling say{exact.state};
    return {"Proposal of " + say(proposal.from) + " to " + say(proposal.to), exact(proposal.id)};
}
template <class Piece>
requires std::same_as<Piece, Unit> || std::same_as<Piece, City> Identity
identity(const Spelling& exact, const Piece& piece) {
    return {name_of(exact.state, piece) + " of " + name_of(exact.state, piece.owner),
            exact(piece.id)};
}
Identity identity(const Spelling& exact, const Camp& camp) {
    return {"Camp", exact(camp.id)};
}
Identity identity(const Spelling& exact, const Objective& objective) {
    return {"Objective “" + title_of(exact.state, objective) + "”", exact(objective.id)};
}
Identity identity(const Spelling& exact, const StoryEvent& event) {
    return {"Event “" + title_of(exact.state, event) + "”", exact(event.id)};
}
Identity identity(const Spelling& exact, const Directive& directive) {
    return {"Directive “" + title_of(exact.state, directive) + "”", exact(directive.id)};
}
Identity identity(const Spelling& exact, const NamedArea& area) {
    return {"Area “" + area.name + "”", exact(area.id)};
}
Identity identity(const Spelling& exact, const StoryPicture& picture) {
    return {"Picture “" + picture.name + "”", exact(picture.id)};
}
Identity identity(const Spelling& exact, const StartingOpinion& opinion) {
    const Spelling say{exact.state};
    return {"Opinion of " + say(opinion.player) + " about " + say(opinion.other),
            exact(opinion.player) + '\n' + exact(opinion.other)};
}
Identity identity(const Spelling& exact, const OpenChoice& open) {
    return {"Open choice “" + open.choice.title + "”", exact(open.number)};
}
Identity identity(const Spelling& exact, const MapLabel& label) {
    return {"Label “" + label.text + "”", exact(label.at)};
}

std::string label_of(const FieldInfo& info) {
    std::string label = info.label.empty() ? humanize(info.key) : std::string(info.label);
    label[0] = static_cast<char>(std::tolower(label[0]));
    return label;
}

template <class T>
constexpr bool is_story_list =
    std::same_as<T, std::vector<StoryCondition>> || std::same_as<T, std::vector<StoryAction>>;

/// Whether the players in that seat of the two games are one, under two keys: neither key is in
/// the other game, and it still has a piece that it had, or had none and is otherwise alike.
bool is_rekeyed(const GameState& before, const GameState& after, PlayerId seat) {
    const Player& old = before.players[seat];
    const Player& now = after.players[seat];
    if (after.players.find(old.key) || before.players.find(now.key)) return false;
    bool had = false;
    bool kept = false;
    const auto follow = [&](const auto& old_pieces, const auto& pieces) {
        for (const auto& piece : old_pieces) {
            if (piece.owner != seat) continue;
            const auto* same = pieces.find(piece.id);
            had = true;
            kept |= same && same->owner == seat;
        }
    };
    follow(before.cities, after.cities);
    follow(before.units, after.units);
    return had ? kept : old.civilization == now.civilization && old.gold == now.gold;
}

/// The old key of each renamed player, by its new one.
using OldKeys = std::map<std::string, std::string>;

/// Gives each renamed player, and a team that is named after it, the key that it has in `after`.
OldKeys follow_renames(GameState& before, const GameState& after) {
    OldKeys old_keys;
    for (const PlayerId seat : before.civilized_players()) {
        if (!after.players.has(seat) || !is_rekeyed(before, after, seat)) continue;
        Player& player = before.players[seat];
        const Player& now = after.players[seat];
        Team& team = before.teams[player.team];
        if (team.key == player.key && after.teams[now.team].key == now.key &&
            !before.teams.find(now.key)) {
            team.key = now.key;
        }
        old_keys[now.key] = std::exchange(player.key, now.key);
    }
    return old_keys;
}

/// An area is the same in whatever order its tiles are listed.
GameState with_areas_in_order(GameState state) {
    for (NamedArea& area : state.story.areas) std::ranges::sort(area.tiles);
    for_each_part(state.story, [](auto& part) {
        if constexpr (requires { part.area; }) std::ranges::sort(part.area);
        if constexpr (requires { part.within; }) std::ranges::sort(part.within);
    });
    return state;
}

class Comparison {
public:
    Comparison(const GameState& before, const GameState& after, OldKeys old_keys)
        : maps_(before, after), old_keys_(std::move(old_keys)) {}

    std::vector<Difference> run() && {
        const GameState& before = maps_.before;
        const GameState& after = maps_.after;
        add_change("Game", fields(before.header, after.header));
        const BuiltInRuleset was = before.rules->base->built_in;
        if (const BuiltInRuleset now = after.rules->base->built_in; now != was) {
            add_change("Ruleset", {fmt::format("{} → {}", name_of(was), name_of(now))});
        }
        rules("", resolved_rules(*before.rules), resolved_rules(*after.rules));
        add_map_changes(maps_, changes_);
        lists(before.players, after.players);
        lists(before.teams, after.teams);
        lists(before.relations, after.relations);
        lists(before.deals, after.deals);
        lists(before.proposals, after.proposals);
        lists(before.cities, after.cities);
        lists(before.units, after.units);
        lists(before.camps, after.camps);
        story(before.story, after.story);
        lists(before.labels, after.labels);
        // Any remaining difference is in an ordering or a counter that users do not see.
        if (const std::string rest = changes_.empty() ? first_difference(before, after) : "";
            !rest.empty()) {
            add_change("Bookkeeping", {rest});
        }
        return std::move(changes_);
    }

private:
    void add_change(std::string subject, const Words& details, std::vector<Tile> tiles = {}) {
        if (details.empty()) return;
        changes_.push_back({ChangeKind::changed, std::move(subject),
                            fmt::format("{}", fmt::join(details, "; ")), std::move(tiles)});
    }

    void story(const Story& before, const Story& after) {
        add_change("Front", fields(before.front, after.front));
        lists(before.objectives, after.objectives);
        lists(before.events, after.events);
        lists(before.directives, after.directives);
        lists(before.areas, after.areas);
        lists(before.pictures, after.pictures);
        lists(before.opinions, after.opinions);
        lists(before.choices, after.choices);
        if (!same(before.variables, after.variables)) {
            add_change("Variables", {phrase(before.variables, after.variables)});
        }
        if (!same(before.losers, after.losers)) {
            add_change("Out of the game", {phrase(before.losers, after.losers)});
        }
    }

    void rules(const std::string& path, const Value& before, const Value& after) {
        const auto* old_members = before.as<Value::Object>();
        const auto* members = after.as<Value::Object>();
        if (before == after) return;
        if (!old_members || !members) {
            const Value& given = before.is_null() ? after : before;
            if (const Value* name = given.find("name"); name && name->as<std::string>()) {
                return changes_.push_back(
                    {before.is_null() ? ChangeKind::added : ChangeKind::removed, "Rule " + path,
                     *name->as<std::string>()});
            }
            // A number or a switch is left out at its default, and anything else when it is absent.
            const bool has_default = given.as<std::int64_t>() || given.as<bool>();
            const auto say = [&](const Value& v) {
                return !v.is_null() ? json_line(v) : has_default ? "its default" : "none";
            };
            return add_change("Rule " + path, {say(before) + " → " + say(after)});
        }
        const std::string prefix = path.empty() ? "" : path + '.';
        for (const auto& [key, old] : *old_members) {
            rules(prefix + key, old, after.find(key) ? *after.find(key) : Value());
        }
        for (const auto& [key, value] : *members) {
            if (!before.find(key)) rules(prefix + key, {}, value);
        }
    }

    template <class T>
    bool same(const T& before, const T& after) const {
        return exact_before_(before) == exact_after_(after);
    }

    template <class T>
    std::string phrase(const T& before, const T& after) const {
        if constexpr (is_a<T, Set> || is_story_list<T>) {
            Words parts;
            const auto list = [&](const T& of, const Spelling& exact, const Words& others,
                                  const char* sign) {
                for (const auto& entry : of) {
                    if (std::ranges::count(others, exact(entry)) > 0) continue;
                    parts.push_back(sign + Spelling{exact.state}(entry));
                }
            };
            list(before, exact_before_, exact_after_.each(after), "−");
            list(after, exact_after_, exact_before_.each(before), "+");
            return parts.empty() ? "in another order" : fmt::format("{}", fmt::join(parts, ", "));
        } else {
            return Spelling{maps_.before}(before) + " → " + Spelling{maps_.after}(after);
        }
    }

    template <Described T>
    Words fields(const T& before, const T& after) const {
        Words details;
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
            if constexpr (!is_a<Field, Layer>) {
                if (same(before.*member, after.*member)) return;
                const bool telling = !info.internal || is_story_list<Field>;
                details.push_back(label_of(info) + ' ' +
                                  (telling ? phrase(before.*member, after.*member) : "changed"));
            }
        });
        return details;
    }

    /// A team that is added or removed with its player is not listed separately.
    template <class T>
    void add_presence(ChangeKind kind, const Spelling& exact, const T& entry) {
        if constexpr (std::same_as<T, Team>) {
            if (exact.state.players.find(entry.key)) return;
        }
        Difference change{kind, identity(exact, entry).name};
        if constexpr (requires { entry.at; }) {
            if constexpr (std::same_as<T, Directive>) {
                change.detail = "for " + name_of(exact.state, entry.player);
            } else {
                change.detail = "at " + exact.state.grid().label(entry.at);
            }
            const Tile at =
                kind == ChangeKind::added || !entry.at ? entry.at : maps_.moved(entry.at);
            if (at) change.tiles = {at};
        } else if constexpr (std::same_as<T, Relation>) {
            if (kind == ChangeKind::added) change.detail = terms_of(entry);
        }
        changes_.push_back(std::move(change));
    }

    std::string terms_of(const Relation& relation) const {
        const Spelling say{maps_.after};
        Words terms = say.each(relation.treaties);
        if (relation.war) terms.emplace_back("War");
        for (const TeamId team : relation.embassies) terms.push_back("Embassy of " + say(team));
        if (relation.vassal) terms.push_back("Vassalage of " + say(relation.vassal));
        return fmt::format("{}", fmt::join(terms, ", "));
    }

    template <class List>
    void lists(const List& before, const List& after) {
        using T = typename List::value_type;
        std::multimap<std::string, const T*> unmatched;
        for (const T& old : before) unmatched.emplace(identity(exact_before_, old).key, &old);
        for (const T& entry : after) {
            Identity own = identity(exact_after_, entry);
            const auto match = unmatched.extract(own.key);
            if (!match) {
                add_presence(ChangeKind::added, exact_after_, entry);
                continue;
            }
            std::vector<Tile> tiles;
            if constexpr (requires { entry.at; }) {
                if (entry.at) tiles = {entry.at};
            }
            Words details = fields(*match.mapped(), entry);
            if constexpr (std::same_as<T, Player>) {
                if (const auto old = old_keys_.find(entry.key); old != old_keys_.end()) {
                    details.insert(details.begin(),
                                   fmt::format("id “{}” → “{}”", old->second, entry.key));
                }
            }
            add_change(std::move(own.name), details, std::move(tiles));
        }
        for (const T& old : before) {
            if (unmatched.extract(identity(exact_before_, old).key)) {
                add_presence(ChangeKind::removed, exact_before_, old);
            }
        }
    }

    MapPair maps_;
    OldKeys old_keys_;
    Spelling exact_before_{maps_.before, true, maps_.shift};
    Spelling exact_after_{maps_.after, true};
    std::vector<Difference> changes_;
};

}  // namespace

std::string Difference::text() const {
    if (kind == ChangeKind::changed) return subject + ": " + detail;
    return fmt::format("{} {}{}{}", subject, key_of(kind), detail.empty() ? "" : ": ", detail);
}

std::vector<Difference> changes_between(const GameState& before, const GameState& after) {
    GameState rekeyed = with_areas_in_order(before);
    const GameState ordered = with_areas_in_order(after);
    OldKeys old_keys = follow_renames(rekeyed, ordered);
    return Comparison(rekeyed, ordered, std::move(old_keys)).run();
}

}  // namespace hexmarch
