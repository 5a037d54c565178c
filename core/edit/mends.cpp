#include "core/edit/mends.h"

#include <map>

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/edit/colors.h"
#include "core/edit/hardship.h"
#include "core/edit/provisions.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

/// One mend may call for another, but no chain of them is longer than there are kinds.
constexpr std::size_t most_mending_rounds = enum_values<MendKind>.size();

void provide(Game& game, const Mend& mend) {
    switch (mend.kind) {
        case MendKind::make_viable: return edit::feed_city(game, mend.city);
        case MendKind::content_people: return edit::content_people(game, mend.player);
        case MendKind::supply_resource:
            return edit::supply_resource(game, mend.player, mend.resource);
        case MendKind::pay_debt: return edit::balance_budget(game, mend.player);
        case MendKind::recolor: break;
    }
    const GameState& state = game.state();
    if (!lookalike_of(state, mend.player)) return;
    game.set(mend.player, &Player::color,
             state.is_minor(mend.player) ? city_state_color(state, mend.player)
                                         : distinct_color(state, mend.player));
}

/// What one mend has given, in words.
class Receipt {
public:
    Receipt(const GameState& before, const GameState& after) : before_(before), after_(after) {}

    /// Empty if nothing has changed.
    std::string text(const Mend& mend) && {
        note_land();
        for (const City& city : after_.cities) note_city(before_.cities[city.id], city);
        for (const auto& [name, count] : things_) {
            parts_.push_back(count == 1 ? name : fmt::format("{} × {}", count, name));
        }
        note_player(before_.players[mend.player], after_.players[mend.player]);
        std::vector<std::string> clauses;
        if (!parts_.empty()) clauses.push_back("gets " + listed(parts_));
        if (lost_citizens_ > 0) clauses.push_back("loses " + counted(lost_citizens_, "citizen"));
        if (reassigned_) clauses.emplace_back("puts its people back on the land");
        if (clauses.empty()) return {};
        return fmt::format(
            "{} {}",
            mend.city ? name_of(after_, after_.cities[mend.city]) : name_of(after_, mend.player),
            fmt::join(clauses, ", and "));
    }

private:
    static std::string listed(std::span<const std::string> parts) {
        if (parts.size() == 1) return parts.front();
        return fmt::format("{} and {}", fmt::join(parts.first(parts.size() - 1), ", "),
                           parts.back());
    }

    void note_land() {
        const Ruleset& rules = *after_.rules;
        int claimed = 0;
        for (const Tile tile : after_.grid().tiles()) {
            const Ground was = before_.map.ground(tile);
            const Ground is = after_.map.ground(tile);
            claimed += is.owner != was.owner ? 1 : 0;
            if (is.working_improvement() != was.working_improvement() && is.improvement)
                ++things_[rules[is.improvement].name];
            if (!is.resource) continue;
            const int added =
                resource_amount(rules, is) - (was.resource ? resource_amount(rules, was) : 0);
            if (added > 0) things_[rules[is.resource].name] += added;
        }
        if (claimed > 0) parts_.push_back(counted(claimed, "tile"));
    }

    void note_city(const City& was, const City& is) {
        for (const BuildingId id : is.buildings - was.buildings) ++things_[name_of(after_, id)];
        lost_citizens_ += was.size - is.size;
        reassigned_ |= std::tie(was.locked, was.specialists, was.focus) !=
                       std::tie(is.locked, is.specialists, is.focus);
    }

    void note_player(const Player& was, const Player& is) {
        for (const TechId tech : is.techs - was.techs) parts_.push_back(name_of(after_, tech));
        if (is.gold > was.gold) parts_.push_back(fmt::format("{} gold", is.gold - was.gold));
        if (is.color != was.color) parts_.push_back("the colour " + is.color);
    }

    const GameState& before_;
    const GameState& after_;
    std::vector<std::string> parts_;
    std::map<std::string, int> things_;
    int lost_citizens_ = 0;
    bool reassigned_ = false;
};

/// The edits that do to `state` what turned `before` into `after`. `before` is `state` made ready
/// for its income, and nothing of that is to reach the scenario.
std::vector<Edit> edits_for_gifts(const GameState& state, const GameState& before,
                                  const GameState& after) {
    std::vector<Edit> edits;
    edit::SetLand land;
    for (const Tile tile : state.grid().tiles()) {
        const Ground ground = after.map.ground(tile);
        if (ground != before.map.ground(tile)) land.tiles.push_back({tile, ground});
    }
    if (!land.tiles.empty()) edits.emplace_back(std::move(land));
    for (City city : state.cities) {
        const City& was = before.cities[city.id];
        const City& is = after.cities[city.id];
        if (was == is) continue;
        city.buildings = city.buildings | (is.buildings - was.buildings);
        city.size += is.size - was.size;
        std::tie(city.locked, city.specialists, city.focus) =
            std::tie(is.locked, is.specialists, is.focus);
        std::erase_if(city.queue, [&](Item item) {
            return item.building && city.buildings.contains(item.building);
        });
        edits.emplace_back(edit::PutCity{std::move(city)});
    }
    for (const PlayerId id : state.civilized_players()) {
        const Player& was = before.players[id];
        const Player& is = after.players[id];
        Player player = state.players[id];
        player.gold += is.gold - was.gold;
        player.color = is.color;
        if (is.techs != was.techs) {
            std::tie(player.techs, player.researching, player.research_queue, player.progress) =
                std::tie(is.techs, is.researching, is.research_queue, is.progress);
        }
        if (player != state.players[id]) edits.emplace_back(edit::PutPlayer{id, std::move(player)});
    }
    return edits;
}

/// Adds the mends to what has been mended so far.
Result<> mend_further(Mended& mended, std::span<const Mend> mends) {
    Game game = ready_for_income(mended.state);
    const GameState ready = game.state();
    for (const Mend& mend : mends) {
        const GameState before = game.state();
        provide(game, mend);
        std::string done = Receipt(before, game.state()).text(mend);
        if (!done.empty()) mended.done.push_back(std::move(done));
    }
    for (Edit& edit : edits_for_gifts(mended.state, ready, game.state())) {
        Result<Edited> edited = apply_edit(mended.state, edit);
        if (!edited) return failure(edited);
        mended.state = std::move(edited->state);
        mended.edits.push_back(std::move(edit));
    }
    return {};
}

}  // namespace

std::string_view title_of(MendKind kind) {
    switch (kind) {
        case MendKind::make_viable: return "Make this city viable";
        case MendKind::content_people: return "Make the people content";
        case MendKind::supply_resource: return "Supply the resource";
        case MendKind::pay_debt: return "Balance the budget";
        case MendKind::recolor: break;
    }
    return "Give it another colour";
}

Result<Mended> mend_problem(const GameState& state, const Mend& mend) {
    if (!state.players.has(mend.player)) return refuse("there is no such player");
    if (mend.kind == MendKind::make_viable && !state.cities.find(mend.city))
        return refuse("there is no such city");
    if (mend.kind == MendKind::supply_resource && !state.rules->resources.has(mend.resource))
        return refuse("there is no such resource");
    Mended mended{state};
    if (const Result<> done = mend_further(mended, {&mend, 1}); !done) return failure(done);
    if (mended.edits.empty()) {
        return refuse("nothing that {} could be given would help", name_of(state, mend.player));
    }
    return mended;
}

Result<Mended> mend_all(const GameState& state) {
    Mended mended{state};
    for (std::size_t round = 0; round < most_mending_rounds; ++round) {
        std::vector<Mend> mends;
        for (const Problem& problem : find_problems(mended.state)) {
            if (problem.severity == Severity::error) return refuse("{}", problem.message);
            if (problem.mend) mends.push_back(*problem.mend);
        }
        if (mends.empty()) break;
        // Food comes before what takes up tiles, and gold after what costs upkeep.
        std::ranges::stable_sort(mends, {}, &Mend::kind);
        const std::size_t edits = mended.edits.size();
        if (const Result<> done = mend_further(mended, mends); !done) return failure(done);
        if (mended.edits.size() == edits) break;
    }
    return mended;
}

}  // namespace hexmarch
