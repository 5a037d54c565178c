// An edit changes what it names, and lists what else goes.

#include <rapidcheck.h>

#include "core/base/json.h"
#include "core/edit/edit_json.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/text/story_words.h"
#include "tests/core/edit/editing.h"
#include "tests/support/random_edit.h"

namespace hexmarch::test {
namespace {

std::string make_from_json(Board& board, std::string_view line) {
    return make(board, must(read_edit(board.state, must(parse_json(line, "edits")))));
}

/// How many plain values a thing states in a file: fewer once it has lost something.
std::size_t values_in(const Value& value) {
    std::size_t count = 0;
    if (const auto* members = value.as<Value::Object>()) {
        for (const Value::Member& member : *members) {
            if (member.key != "people" && member.key != "trail") count += values_in(member.value);
        }
    } else if (const auto* items = value.as<Value::List>()) {
        for (const Value& item : *items) count += values_in(item);
    } else {
        count = 1;
    }
    return count;
}

/// A random state whose things refer to each other in the ways that random edits seldom make.
GameState entangled_state(Dice& dice) {
    GameState state = random_state(dice, 60);
    const auto tile = [&] { return Tile(dice.below(static_cast<int>(state.grid().size()))); };
    const int last = static_cast<int>(state.players.size()) - 1;
    if (last < 2) return state;
    for (Unit& unit : state.units) {
        unit.destination = tile();
        unit.target = tile();
    }
    for (City& city : state.cities) {
        city.locked = {tile()};
        city.taken_from = PlayerId(dice.between(1, last));
    }
    state.deals.push_back({.from = PlayerId(1), .to = PlayerId(last), .until = 9});
    state.proposals.add({.from = PlayerId(last), .to = PlayerId(1)});
    const ObjectiveId first = state.story.objectives.add({.player = PlayerId(1), .text = "A"}).id;
    state.story.objectives.add({.player = PlayerId(last), .text = "B", .after = first});
    state.labels = {{tile(), "Here"}};
    return state;
}

/// Compares the states around one edit with what the edit names and what its list says.
class LossAudit {
public:
    LossAudit(const GameState& before, const Edit& edit, const Edited& edited)
        : before_(before), after_(edited.state), edit_(edit), removed_(edited.removed) {}

    /// What went without a word.
    std::string unlisted() && {
        const auto named = [&](const auto& piece) { return name_of(before_, piece); };
        const auto titled = [&](const auto& entry) { return title_of(before_, entry); };
        if (!is<edit::PutUnit, edit::PutUnits>()) compare(before_.units, after_.units, named);
        compare(before_.cities, after_.cities, named);
        compare(before_.camps, after_.camps, [](const Camp&) { return std::string("Camp"); });
        if (!is<edit::PutObjective, edit::PutEvent, edit::MoveEvent>()) {
            compare(before_.story.objectives, after_.story.objectives, titled);
            compare(before_.story.events, after_.story.events, titled);
        }
        if (!is<edit::PutDirective>())
            compare(before_.story.directives, after_.story.directives, titled);
        if (!is<edit::SetDeals>()) count(before_.deals, after_.deals, "Deal");
        count(before_.proposals, after_.proposals, "Proposal");
        if (!is<edit::PutLabel>()) count(before_.labels, after_.labels, "Label");
        if (!is<edit::RemoveRelation>()) count(before_.relations, after_.relations, " with ");
        compare_techs();
        if (!is<edit::Resize>()) compare_land();
        if (!is<edit::SetHeader, edit::RemovePlayer, edit::MovePlayer>() &&
            header_lost_something()) {
            unlisted_ += "the header; ";
        }
        return std::move(unlisted_);
    }

private:
    template <class... Kinds>
    bool is() const {
        return (std::holds_alternative<Kinds>(edit_) || ...);
    }

    std::size_t rows_with(std::string_view words) const {
        return static_cast<std::size_t>(std::ranges::count_if(removed_, [&](const Casualty& row) {
            return row.what.find(words) != std::string::npos;
        }));
    }

    template <class I>
    bool names(I id) const {
        bool found = false;
        const auto note = [&]<class Other>(Other other) {
            if constexpr (std::same_as<I, Other>) found = found || other == id;
        };
        if (const auto* put = std::get_if<edit::PutCity>(&edit_)) note(put->city.id);
        if (const auto* remove = std::get_if<edit::Remove>(&edit_)) {
            note(remove->unit);
            note(remove->city);
            note(remove->camp);
        }
        if (const auto* remove = std::get_if<edit::RemoveFromStory>(&edit_)) {
            note(remove->objective);
            note(remove->event);
            note(remove->directive);
        }
        return found;
    }

    bool names(Tile tile) const {
        if (const auto* set = std::get_if<edit::SetGround>(&edit_)) return set->at == tile;
        if (const auto* set = std::get_if<edit::SetLand>(&edit_)) return set->tiles[0].at == tile;
        if (const auto* paint = std::get_if<edit::PaintTiles>(&edit_)) {
            return std::ranges::count(paint->tiles, tile) > 0;
        }
        const auto* copy = std::get_if<edit::CopyTiles>(&edit_);
        return copy && copy->move && std::ranges::count(copy->tiles, tile) > 0;
    }

    template <class T, class Name>
    void compare(const Entities<T>& before, const Entities<T>& after, Name name) {
        for (const T& was : before) {
            const T* now = after.find(was.id);
            const bool whole = now && values_in(encode(*now, StateNames{after_})) >=
                                          values_in(encode(was, StateNames{before_}));
            if (whole || names(was.id) || rows_with(name(was)) > 0) continue;
            // These two rows do not say which one they are about.
            constexpr bool in_story = std::same_as<T, Objective> || std::same_as<T, StoryEvent>;
            const bool listed = in_story ? now && rows_with("Tile of an objective or event") > 0
                                         : !now && rows_with("Piece beyond") > 0;
            if (!listed) unlisted_ += name(was) + "; ";
        }
    }

    template <class List>
    void count(const List& before, const List& after, const std::string& noun) {
        if (before.size() > after.size() + rows_with(noun)) unlisted_ += noun + "; ";
    }

    /// A belief that went with its rules must be listed.
    bool header_lost_something() const {
        Header expected = before_.header;
        for (Creed& creed : expected.creeds) {
            for (const BeliefId id : Set(creed.beliefs)) {
                if (rows_with(name_of(before_, id) + " of ") > 0) creed.beliefs.erase(id);
            }
        }
        return expected != after_.header;
    }

    void compare_techs() {
        const auto* put = std::get_if<edit::PutPlayer>(&edit_);
        for (const PlayerId id : before_.players.ids()) {
            const PlayerId now = after_.players.find(before_.players[id].key);
            if (!now || (put && put->id == id)) continue;
            for (const TechId tech : before_.players[id].techs - after_.players[now].techs) {
                if (rows_with(name_of(before_, tech)) == 0) unlisted_ += "a tech; ";
            }
        }
    }

    void compare_land() {
        for (const Tile tile : before_.grid().tiles()) {
            if (names(tile) || std::ranges::count(removed_, tile, &Casualty::at) > 0) continue;
            const Ground was = before_.map.ground(tile);
            const Ground now = after_.map.ground(tile);
            // By key, since other rules number their entries otherwise.
            const auto lost = [&](auto part) {
                return was.*part && (!(now.*part) || (*before_.rules)[was.*part].key !=
                                                         (*after_.rules)[now.*part].key);
            };
            if ((was.owner && !now.owner) || lost(&Ground::feature) || lost(&Ground::resource) ||
                lost(&Ground::improvement) || (was.road != Road::none && now.road == Road::none)) {
                unlisted_ += before_.grid().label(tile) + "; ";
            }
        }
        const bool may_dry = is<edit::PaintRivers, edit::SetLand>() || rows_with("Tile beyond") > 0;
        if (!may_dry) count(before_.map.river_edges(), after_.map.river_edges(), "River");
    }

    const GameState& before_;
    const GameState& after_;
    const Edit& edit_;
    const std::vector<Casualty>& removed_;
    std::string unlisted_;
};

class CasualtiesTest : public QObject {
    Q_OBJECT

private slots:
    void nothing_goes_that_is_neither_named_nor_listed() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Dice dice(seed, "losses");
            const GameState state = entangled_state(dice);
            for (int i = 0; i < 100; ++i) {
                const Edit edit = random_edit(state, dice);
                const Result<Edited> edited = apply_edit(state, edit);
                if (!edited) continue;
                const std::string unlisted = LossAudit(state, edit, *edited).unlisted();
                if (!unlisted.empty()) RC_FAIL(unlisted + json_line(edit_json(state, edit)));
            }
        }));
    }

    void a_header_keeps_what_the_edit_leaves_out() {
        Board board = Board::meadow(4, 4);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        Header expected{"Old",
                        "Words",
                        7,
                        12,
                        rome,
                        true,
                        {board.id<BuildingId>("petra")},
                        board.state.team_of(tyre),
                        Victory::score};
        board.state.header = expected;
        QCOMPARE(make_from_json(board, R"({"type": "set_header"})"), "");
        QCOMPARE(make_from_json(board, R"({"type": "set_header", "header": {"name": "New"}})"), "");
        expected.name = "New";
        QVERIFY(board.state.header == expected);

        QCOMPARE(make_from_json(board, R"({"type": "set_header",
                     "header": {"seed": 0, "active": "tyre", "winner": null}})"),
                 "The begun turn of Rome, Victory of Tyre");
        QVERIFY(board.state.header ==
                (Header{"New", "Words", 0, 12, tyre, false, expected.lost_wonders}));

        const Value blank = edit_json(board.state, edit::SetHeader{});
        make(board, must(read_edit(board.state, blank)));
        QVERIFY(board.state.header == Header());
    }

    void a_camp_without_a_bounty_has_the_usual_one() {
        Board board = Board::meadow(4, 4);
        make_from_json(board, R"({"type": "put_camp", "camp": {"at": [1, 1]}})");
        QCOMPARE(board.state.camps.begin()->bounty, board.rules().barbarians.bounty);
        const Value free = edit_json(board.state, edit::PutCamp{{.at = board.at(2, 2)}});
        QCOMPARE(std::get<edit::PutCamp>(must(read_edit(board.state, free))).camp.bounty, 0);
    }

    void an_objective_that_waited_for_a_removed_one_is_listed() {
        Board board = Board::meadow(4, 4);
        const PlayerId rome = board.player("rome");
        auto& objectives = board.state.story.objectives;
        ObjectiveId last;
        for (const char* text : {"One", "Two", "Three"}) {
            last = objectives.add({.player = rome, .text = text, .after = last}).id;
        }
        QCOMPARE(make(board, edit::RemoveFromStory{ObjectiveId(2)}),
                 "The link by which Objective “Three” came after Objective “Two”");
        QVERIFY(objectives[last].after == ObjectiveId(1));
        QCOMPARE(make(board, edit::RemoveFromStory{ObjectiveId(1)}),
                 "The link by which Objective “Three” came after Objective “One”");
    }

    void a_new_war_lists_the_treaties_that_it_leaves_out() {
        Board board = Board::meadow(4, 4);
        board.meet(board.player("rome"), board.player("tyre")).treaties = {Treaty::open_borders};
        QCOMPARE(make_from_json(board, R"({"type": "put_relation",
                     "relation": {"teams": ["rome", "tyre"], "war": true}})"),
                 "Open borders");
    }

    void new_ground_lists_what_was_on_the_old() {
        Board board({"hf"});
        board.state.map.resource.set(board.at(0, 0), board.id<ResourceId>("iron"));
        const Ground sea{board.id<TerrainId>("coast")};
        const Ground hill{board.id<TerrainId>("grassland"), Relief::hill};
        QCOMPARE(make(board, edit::SetLand{{{board.at(0, 0), sea}, {board.at(1, 0), hill}}}),
                 "Hill, Iron, Forest");
    }

    void a_teammate_that_forgets_a_tech_is_listed() {
        Board board = Board::meadow(4, 4);
        const PlayerId rome = board.player("rome", "league");
        board.player("tyre", "league");
        for (const PlayerId id : board.state.civilized_players()) board.teach(id, {"pottery"});
        Player player = board.state.players[rome];
        player.techs = {};
        QCOMPARE(make(board, edit::PutPlayer{rome, player}), "Pottery of Tyre");
    }

    void a_moved_city_keeps_a_name_that_another_has_too() {
        Board board = Board::meadow(12, 6);
        const PlayerId rome = board.player("rome");
        const CityId moved = board.city(rome, 1, 1);
        board.city(rome, 10, 4);
        for (City& city : board.state.cities) city.name = "Alexandria";
        make(board, edit::CopyTiles{.tiles = {board.at(1, 1)}, .to = board.at(5, 2), .move = true});
        QCOMPARE(board.state.cities[moved].name, "Alexandria");
    }
};

}  // namespace

HEXMARCH_SUITE(CasualtiesTest);

}  // namespace hexmarch::test

#include "casualties_test.moc"
