#include <set>

#include <QDir>

#include <rapidcheck.h>

#include "core/base/codec.h"
#include "core/base/platform/files.h"
#include "core/io/revisions/changes.h"
#include "core/io/scenario.h"
#include "core/io/state_patch.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "tests/support/board.h"
#include "tests/support/random_edit.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// What a save and a load lose; empty if nothing.
std::string lost_by_saving(const GameState& state) {
    const std::string text = scenario_text(state);
    const Result<Opened> loaded = read_game(text, "saved", standard_rules());
    if (!loaded) return loaded.error().text();
    if (scenario_text(loaded->state) != text) return "the second save differs";
    if (state_hash(loaded->state) != state_hash(state)) {
        return "differs at " + first_difference(loaded->state, state);
    }
    return first_difference(loaded->state, state);
}

/// Values that a field of any type might take.
template <class T>
std::vector<T> values_of(const GameState& state, const FieldInfo& info, int nesting = 0) {
    std::vector<T> values;
    if constexpr (std::same_as<T, bool>) {
        values = {true};
    } else if constexpr (std::integral<T>) {
        values = {static_cast<T>(info.max), static_cast<T>(info.min)};
    } else if constexpr (std::same_as<T, Hundredths>) {
        values = {{info.max * 100 - 1}};
    } else if constexpr (std::same_as<T, std::string>) {
        values = {"地图/\"é\"\\\n<b>"};
    } else if constexpr (DescribedEnum<T>) {
        values.assign(enum_values<T>.begin(), enum_values<T>.end());
    } else if constexpr (std::same_as<T, Item>) {
        values = {{.building = BuildingId(1)}};
    } else if constexpr (std::same_as<T, Icon>) {
        values = {must(Icon::from_bytes(R"(<svg viewBox="0 0 9 9"><circle r="4"/></svg>)"))};
    } else if constexpr (std::same_as<T, Layer<bool>>) {
        values.emplace_back(state.grid().size()).set(Tile(1), true);
    } else if constexpr (AnyId<T>) {
        for (int number = 1; number < 4; ++number) values.emplace_back(number);
    } else if constexpr (Described<T>) {
        values.emplace_back();
        for_each_field<T>([&]<class Field>(const FieldInfo& inner, Field T::*member) {
            values[0].*member = values_of<Field>(state, inner, nesting).front();
        });
    } else if constexpr (is_a<T, std::variant>) {
        boost::mp11::mp_for_each<T>([&]<class Kind>(const Kind&) {
            values.emplace_back(values_of<Kind>(state, info, nesting).front());
        });
    } else if constexpr (std::same_as<T, std::vector<StoryCondition>> ||
                         std::same_as<T, std::vector<StoryAction>>) {
        // One of every kind, and inside those that hold others, once more.
        values.push_back(nesting < 2 ? values_of<typename T::value_type>(state, info, nesting + 1)
                                     : T());
    } else if constexpr (MapLike<T>) {
        values.emplace_back().emplace(
            values_of<typename T::key_type>(state, info, nesting).front(),
            values_of<typename T::mapped_type>(state, info, nesting).front());
    } else {
        for (const auto& entry : values_of<typename T::value_type>(state, info, nesting)) {
            values.push_back(T{entry});
        }
    }
    return values;
}

/// Moves fields off their defaults as far as the invariants allow.
struct Variation {
    GameState& state;
    std::set<std::string> wanted;
    std::set<std::string> reached;
    std::string unnoticed;  ///< The fields whose change a diff does not show.

    template <class T>
    void vary(
        T& thing, const std::function<void()>& store = [] {}) {
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
            const Field usual = is_a<Field, Layer> ? thing.*member : T().*member;
            const GameState before = state;
            for (const auto& value : values_of<Field>(state, info)) {
                if (thing.*member != usual) break;
                thing.*member = value;
                store();
                if (!broken_invariants(state).empty()) thing.*member = usual;
                store();
            }
            const std::string name = fmt::format("{} {}", typeid(T).name(), info.key);
            wanted.insert(name);
            if (thing.*member != usual) reached.insert(name);
            if (state != before && changes_between(before, state).empty()) unnoticed += name + '\n';
        });
    }
};

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void every_field_off_its_default() {
        Board board({"gggggg", "gggggg", "gggg-x"}, Layout::even_q, true);
        GameState& state = board.state;
        for (const char* agent : {"agents.plain={}", "agents.bold.ai.goals.attack.base=700"})
            state.rules = must(patch_rules(state.rules, must(parse_setting(agent))));
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.meet(rome, tyre);
        board.meet(rome, board.player("ur")).treaties = {Treaty::defensive_pact};
        board.city(rome, 3, 1);
        board.unit("warrior", tyre, 0, 1);
        state.camps.add({.at = board.at(0, 2)});
        state.deals.push_back({rome, tyre});
        state.proposals.add({.from = rome, .to = tyre});
        state.map.set_river({board.at(5, 0), Side{0}}, Flow::anticlockwise);

        // A table must add up to its city's size, which no blind choice of values does.
        state.cities.begin()->size = 2;
        state.cities.begin()->people = {{tyre, "sun", Occupation::clergy, 100, 200, 300, 400, 5},
                                        {.adults = 1000}};
        for_each_field<Survey>([&](const FieldInfo&, auto layer) {
            state.map.survey.*layer = Layer<std::uint8_t>(state.grid().size(), Survey::top);
            (state.map.survey.*layer).set(Tile(1), 1);
        });

        const GameState plain = state;
        // Influence needs a city-state, which no blind choice finds.
        const PlayerId ugarit = board.player("ugarit");
        state.players[ugarit].kind = board.id<PlayerKindId>("cultured");
        board.meet(rome, ugarit);
        Abroad& abroad = state.players[rome].abroad;
        abroad = values_of<Abroad>(state, {}).front();
        abroad.natural_wonders = {board.id<FeatureId>("uluru")};
        abroad.city_states.front().with = ugarit;
        abroad.city_states.front().favour = Favour::allied;
        // And a decree needs an option that its dilemma has.
        Court& court = state.players[rome].court;
        court = values_of<Court>(state, {}).front();
        court.decrees.front().option = 1;

        Variation variation{state};
        variation.vary(state.header);
        for (Player& player : state.players) variation.vary(player);
        for (Team& team : state.teams) variation.vary(team);
        for (Relation& relation : state.relations) variation.vary(relation);
        variation.vary(state.deals[0]);
        variation.vary(*state.proposals.begin());
        variation.vary(*state.cities.begin());
        variation.vary(*state.units.begin());
        variation.vary(*state.camps.begin());
        variation.vary(state.story.objectives.add({.player = rome}));
        variation.vary(state.story.events.add({}));
        variation.vary(state.story.directives.add({.player = rome}));
        variation.vary(state.labels.emplace_back(MapLabel{Tile(0)}));
        variation.vary(state.story.areas.add({}));
        variation.vary(state.story.pictures.add({.art = values_of<Icon>(state, {}).front()}));
        variation.vary(state.story.opinions.emplace_back(StartingOpinion{rome, tyre}));
        variation.vary(state.story.front);
        // A choice has only one cause.
        for (const OpenChoice& open :
             {OpenChoice(), OpenChoice{.rewards = {RuinRewardId(1)}}, OpenChoice{.conquest = true}})
            variation.vary(state.story.choices.emplace_back(open));
        variation.vary(state.story.annals);
        state.story.variables = {{"地图 x", -max_store}};
        state.story.losers = {tyre};
        Ground ground = state.map.ground(Tile(0));
        variation.vary(ground, [&] { state.map.set_ground(Tile(0), ground); });

        for (const std::string& field : variation.wanted) {
            QVERIFY2(variation.reached.contains(field), field.c_str());
        }
        QCOMPARE(lost_by_saving(state), "");
        QCOMPARE(variation.unnoticed, "");
        // Journals and histories hold such patches.
        GameState patched = plain;
        const Value patch = state_patch(plain, state);
        apply_state_patch(patched, Cursor(patch), standard_rules());
        QCOMPARE(first_difference(patched, state), "");
        // For `./dev freeze`.
        const QByteArray frozen = qgetenv("HEXMARCH_FREEZE");
        state.header.turn = 7;  // So that it can be played on.
        if (!frozen.isEmpty()) must(save_game(state, frozen.toStdString()));
    }

    void the_writer_knows_every_part_of_a_state() {
        // Unlike a new field of a piece, a new list or layer needs lines in the writer and reader.
        QCOMPARE(field_keys<GameState>().size(), 13U);
        QCOMPARE(field_keys<Story>().size(), 11U);
        QCOMPARE(field_keys<Map>().size(), field_keys<Ground>().size() + 3);
    }

    void what_a_reader_would_assume_is_not_assumed() {
        Board board = Board::meadow(5, 5);
        GameState& state = board.state;
        const TeamId late = state.add_team("late");
        board.player("rome", "early");
        const PlayerId tyre = state.players.add({.key = "tyre", .team = late});
        board.player("early", "rome");
        state.cities.add({.id = CityId(7), .owner = tyre, .at = board.at(2, 2)});
        state.map.owner.set(board.at(2, 2), tyre);
        state.units.erase(board.unit("scout", tyre, 0, 0));
        board.camp(4, 4);
        state.camps.skip_to(CampId(40));
        board.reveal(tyre);
        QCOMPARE(lost_by_saving(state), "");
    }

    void more_features_than_letters() {
        Board board = Board::meadow(12, 10);
        Value patch;
        for (int i = 0; i < 114; ++i)
            patch["features"][fmt::format("wood_{}", i)] = Value::object();
        board.state.rules = must(patch_rules(board.state.rules, patch));
        for (const Tile tile : board.state.grid().tiles()) {
            const FeatureId feature(tile.value);
            if (!board.rules()[feature].water) board.state.map.feature.set(tile, feature);
        }
        QCOMPARE(lost_by_saving(board.state), "");
    }

    void any_edited_state() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Dice dice(seed, "saves");
            RC_ASSERT(lost_by_saving(random_state(dice, 60)).empty());
        }));
    }

    void the_frozen_file_with_every_field_loses_none() {
        std::string text = must(read_file("tests/compat/v1_every_field.hexmarch"));
        const GameState state = must(read_game(text, "frozen", standard_rules())).state;
        const std::string_view version = R"("version": 1,)";
        text.replace(text.find(version), version.size(),
                     "\"version\": 2,\n  \"ruleset\": \"standard-1\",");
        QCOMPARE(scenario_text(state), text);
    }

    void each_frozen_file_loads_saves_and_loads() {
        const QFileInfoList files = QDir("tests/compat").entryInfoList({"*.hexmarch"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const Opened opened = must(open_game(file.filesystemFilePath(), standard_rules()));
            QCOMPARE(lost_by_saving(opened.state), "");
        }
    }
};

}  // namespace

HEXMARCH_SUITE(RoundTripTest);
#include "round_trip_test.moc"
