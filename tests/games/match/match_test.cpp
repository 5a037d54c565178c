#include "core/match/match.h"

#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/io/scenario.h"
#include "core/match/setup.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/sandbox/replay_file.h"
#include "core/view/plain_words.h"
#include "core/view/seat_view.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

PlayerId person(Board& board, const std::string& key) {
    const PlayerId id = board.player(key);
    board.state.players[id].control = Control::human;
    return id;
}

Match opened(const GameState& state, MatchOptions options = {}) {
    Match match = must(Match::begin(state, options));
    match.advance();
    return match;
}

void pass(Match& match, int turns = 1) {
    for (; turns > 0; --turns) {
        match.end_turn();
        match.advance();
    }
}

std::string hash_of(const Match& match) {
    return state_hash(match.game().state());
}

QString told(const Match& match) {
    QStringList lines;
    for (const Event& event : match.news()) lines << QString::fromStdString(event.text);
    return lines.join('\n');
}

/// Gives random orders, and takes some of them back.
void fumble(Match& match, Dice& dice) {
    for (int i = 0; i < 25; ++i) {
        const Order order = random_order(match.game(), match.seat(), dice);
        if (std::holds_alternative<order::Disband>(order)) continue;
        if (match.give(order) && dice.chance(20)) match.undo();
    }
}

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void undo_takes_back_orders_up_to_a_discovery_or_a_roll() {
        Board board = Board::meadow(14, 5);
        const PlayerId rome = person(board, "rome");
        const UnitId rider = board.unit("horseman", rome, 0, 2);
        board.unit("brute", barbarians, 5, 2);
        board.reveal(rome);
        Match match = opened(board.state);
        const std::string before = hash_of(match);
        VERIFY_REFUSED(match.can_undo(), "nothing to undo");

        must(match.give(order::Move{rider, board.at(1, 2)}));
        must(match.give(order::Move{rider, board.at(2, 2)}));
        match.undo();
        match.undo();
        QCOMPARE(hash_of(match), before);
        QVERIFY(match.record().open.steps.size() == 1);

        must(match.give(order::Move{rider, board.at(3, 2)}));
        VERIFY_REFUSED(match.can_undo(), "revealed something new");
        pass(match);
        const Tile brute = match.game()[match.game().holdings(barbarians).units[0]].at;
        must(match.give(order::Attack{rider, brute}));
        VERIFY_REFUSED(match.can_undo(), "dice");

        Match lenient = opened(board.state, {.free_undo = true});
        must(lenient.give(order::Move{rider, board.at(3, 2)}));
        lenient.undo();
        QCOMPARE(hash_of(lenient), before);
    }

    void people_take_their_seats_in_turn_and_hear_only_their_own_news() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = person(board, "tyre");
        const UnitId settler = board.unit("settler", rome, 1, 2);
        const UnitId scout = board.unit("scout", tyre, 18, 2);
        Match match = opened(board.state);
        QCOMPARE(match.seat(), rome);
        VERIFY_REFUSED(match.give(order::Hold{scout}), "not yours");
        must(match.give(order::FoundCity{settler, "Ostia"}));
        QCOMPARE(told(match), "Rome founded Ostia");
        pass(match);
        QCOMPARE(match.seat(), tyre);
        QCOMPARE(told(match), "");
        QCOMPARE(match.chronicle().players.size(), 1U);
        match.retire();
        QCOMPARE(match.chronicle().players.size(), 2U);
        VERIFY_REFUSED(match.give(order::Hold{scout}), "not your turn");
    }

    void an_order_by_hand_takes_a_units_role_away() {
        Board board = Board::meadow(12, 9);
        const UnitId scout = board.unit("scout", person(board, "rome"), 1, 4);
        Match match = opened(board.state);
        must(match.give(order::Assign{scout, Role::explorer}));
        QVERIFY(match.game()[scout].at != board.at(1, 4));
        pass(match);
        QCOMPARE(match.game()[scout].role, Role::explorer);
        must(match.give(order::Hold{scout}));
        QCOMPARE(match.game()[scout].role, Role::none);
    }

    void a_distant_wonder_is_told_without_its_builder() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        const Item wonder{.building = board.id<BuildingId>("stonehenge")};
        for (const PlayerId id : {rome, tyre}) {
            board.teach(id, {"calendar"});
            City& city = board.state.cities[board.city(id, id == rome ? 1 : 18, 2)];
            city.queue = {wonder};
            city.progress[wonder] = id == rome ? 1 : board.rules()[wonder.building].cost;
        }
        Match match = opened(board.state);
        pass(match);
        QVERIFY(told(match).contains("Stonehenge has been built in a distant land"));
        QVERIFY(told(match).contains("lost the race for Stonehenge and was paid"));
        for (const Event& event : match.news()) {
            QVERIFY(event.player != tyre && event.other != tyre && event.at != board.at(18, 2));
        }
    }

    void what_happens_out_of_sight_changes_no_notice_or_watched_move() {
        Board board = Board::meadow(30, 7);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.state.cities[board.city(rome, 2, 3, 3)].queue = {{board.id<UnitTypeId>("scout")}};
        board.improve("farm", 3, 3);
        board.unit("brute", barbarians, 5, 3);
        board.city(tyre, 27, 3);
        Board twin = board;
        twin.state.players[tyre].control = Control::ai;
        twin.unit("worker", tyre, 26, 3);
        twin.unit("brute", barbarians, 24, 3);
        twin.state.map.resource.set(twin.at(2, 2), twin.id<ResourceId>("iron"));

        Match ours = opened(board.state);
        Match theirs = opened(twin.state);
        std::size_t watched_moves = 0;
        for (int turn = 0; turn < 2; ++turn) {
            pass(ours);
            pass(theirs);
            QVERIFY(ours.news() == theirs.news());
            const std::vector<WatchedMove> seen = ours.take_watched_moves();
            const std::vector<WatchedMove> twins = theirs.take_watched_moves();
            QCOMPARE(seen.size(), twins.size());
            for (std::size_t i = 0; i < seen.size(); ++i, ++watched_moves) {
                QVERIFY(seen[i].events == twins[i].events);
                QVERIFY(seen[i].board.map == twins[i].board.map);
                QVERIFY(seen[i].board.units == twins[i].board.units);
            }
        }
        QVERIFY(watched_moves > 0 && !ours.news().empty());
    }

    void a_halt_is_told_at_once_and_with_its_cause() {
        const auto halt = [](const char* row, bool raider) {
            Board board({row});
            const PlayerId rome = person(board, "rome");
            const UnitId rider = board.unit("horseman", rome, 0, 0);
            if (raider) board.unit("brute", barbarians, 4, 0);
            Match match = opened(board.state);
            must(match.give(order::Move{rider, board.at(raider ? 9 : 4, 0)}));
            return told(match);
        };
        QCOMPARE(halt("gggggggggg", true), "Your Horseman halted: an enemy is in sight");
        QCOMPARE(halt("ggg-gggggg", false), "Your Horseman halted: the way is blocked");
    }

    void the_news_says_whose_unit_was_hit_and_when_it_has_healed() {
        Board board = Board::meadow(5, 1);
        const PlayerId rome = person(board, "rome");
        const UnitId guard = board.unit("pikeman", rome, 0, 0);
        board.unit("archer", barbarians, 1, 0, 10);
        Match match = opened(board.state);
        must(match.give(order::Attack{guard, board.at(1, 0)}));
        QVERIFY2(told(match).startsWith("Your Pikeman hit Archer for "), qPrintable(told(match)));
        must(match.give(order::Hold{guard, Stance::asleep}));
        pass(match, 4);
        QCOMPARE(told(match).count("Your Pikeman has healed"), 1);

        board.state.units[guard].hp = 5;
        board.unit("brute", barbarians, 2, 0);
        match = opened(board.state);
        pass(match);
        QVERIFY2(told(match).contains("Archer hit your Pikeman for "), qPrintable(told(match)));
    }

    void words_for_people_leave_out_numbers_of_units_and_places() {
        const GameState state = Board::meadow(1, 1).state;
        QCOMPARE(plain_words(state, "Brute 31 hit Warrior 2 for 30 at (14, 2)"),
                 "Brute hit Warrior for 30");
        QCOMPARE(plain_words(state, "Scout 1 knows no way to (4, 2)"),
                 "Scout knows no way to that tile");
        QCOMPARE(plain_words(state, "Rome 2 (3, (4"), "Rome 2 (3, (4");
    }

    void the_news_keeps_what_a_designer_wrote() {
        const std::string text = "hold (4, 2); spare Warrior 2 at (1, 1)";
        Board board = Board::meadow(9, 9);
        const PlayerId rome = person(board, "rome");
        board.state.players[rome].name = "Scout 9";
        board.state.players[rome].gold = 1000;
        const CityId city = board.city(rome, 4, 4);
        board.state.cities[city].name = "fort at (4, 4)";
        board.state.story.events.add({.then = {action::Message{{}, text}}});
        board.state.story.objectives.add(
            {.player = rome, .text = text, .when = {condition::Turn{9}}});
        Match match = opened(board.state);
        must(match.give(order::Buy{city, {board.id<UnitTypeId>("scout")}}));
        QCOMPARE(told(match).toStdString(),
                 text + "\nNew objective for Scout 9: " + text + "\nfort at (4, 4) raised Scout");
    }

    void an_objective_says_how_it_fails_and_nothing_that_is_hidden() {
        Board board = Board::meadow(20, 3);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        const UnitId general = board.unit("great_general", rome, 1, 1);
        board.unit("warrior", tyre, 18, 1);
        auto& objectives = board.state.story.objectives;
        const ObjectiveId first =
            objectives
                .add({.player = rome,
                      .deadline = 9,
                      .when = {condition::HasUnits{tyre, 5}, condition::HasUnits{rome, 3}},
                      .fails_when = {condition::UnitLost{general}}})
                .id;
        const ObjectiveId secret =
            objectives.add({.player = rome, .text = "Secret", .after = first}).id;
        objectives.add(
            {.player = rome, .optional = true, .fails_when = {condition::ObjectiveIs{secret}}});
        const Game game(board.state);
        const std::vector<ObjectiveLine> lines = SeatView(game, rome).objectives();
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines[0].danger, "You lose if Great general is lost, or after turn 9");
        QCOMPARE(lines[0].progress, "1 of 3, 10 turns left");
        QCOMPARE(lines[1].danger, "It fails if another objective is achieved");
    }

    void every_offer_gets_one_answer_that_tells_no_treasury() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.city(rome, 2, 2);
        board.city(tyre, 17, 2);
        board.meet(rome, tyre);
        const auto answer = [&](Control control, int gold) {
            board.state.players[tyre].control = control;
            board.state.players[tyre].gold = gold;
            Match match = opened(board.state);
            must(match.give(order::Propose{tyre, {.take = {.gold = 900}}}));
            pass(match);
            if (control == Control::human) {
                must(match.give(order::Answer{ProposalId(1), gold > 900}));
                pass(match);
            }
            std::string said;
            for (const Event& notice : match.news()) {
                if (notice.reasons) said += notice.text + '/' + *notice.reasons;
            }
            return said;
        };
        const std::string refusal = "Tyre turned down the proposal of Rome/";
        QVERIFY(answer(Control::ai, 37).starts_with(refusal));
        QVERIFY(answer(Control::ai, 37).size() > refusal.size());
        QCOMPARE(answer(Control::ai, 37), answer(Control::ai, 5000));
        QCOMPARE(answer(Control::human, 0), refusal);
        QCOMPARE(answer(Control::human, 5000), "Rome and Tyre agreed: Tyre gives 900 gold/");
        QCOMPARE(answer(Control::idle, 0), "Tyre left your offer unanswered/");
    }

    void a_won_game_is_played_on_across_a_save() {
        const QTemporaryDir folder;
        const auto resumed = [&](const Match& match) {
            const std::filesystem::path path = folder.filePath("game.hexmarch").toStdString();
            must(match.save(path));
            return must(Match::open(path, standard_rules()));
        };
        Board board = Board::meadow(20, 5);
        board.set("victory.turn_limit=2");
        board.city(person(board, "rome"), 2, 2, 3);
        board.city(board.player("tyre"), 17, 2);
        Match match = opened(board.state);
        QVERIFY(!match.can_play_on());
        pass(match, 2);
        match = resumed(match);
        QVERIFY(match.is_over() && match.can_play_on());
        match.play_on();
        match.advance();
        pass(match);
        match = resumed(match);
        pass(match);
        QVERIFY(match.waits_for_seat());
        QCOMPARE(match.game().turn(), 4);
        match.retire();
        QVERIFY(!match.can_play_on());
        QCOMPARE(match.chronicle().won_on, 2);
        QVERIFY(match.chronicle().winners == Set{TeamId(1)});
    }

    void the_turns_shown_for_a_research_plan_are_those_that_it_takes() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = person(board, "rome");
        board.set("cities.growth.base=10000");
        board.city(rome, 2, 2, 4);
        Match match = opened(board.state);
        const auto goal = board.id<TechId>("the_wheel");
        const std::vector<TechId> plan = SeatView(match.game(), rome).plan_toward(goal);
        const std::vector<int> turns = SeatView(match.game(), rome).plan_turns(plan);
        QCOMPARE(plan.back(), goal);
        must(match.give(order::Research{plan[0], {plan.begin() + 1, plan.end()}}));
        for (std::size_t i = 0; i < plan.size(); ++i) {
            while (!match.game()[rome].techs.contains(plan[i])) pass(match);
            QCOMPARE(match.game().turn(), turns[i]);
        }
    }

    void any_turn_is_rebuilt_from_the_record_across_a_save() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("game.hexmarch").toStdString();
        for (int seed = 0; seed < 2; ++seed) {
            Match match = opened(seated_as(ai_world(seed), PlayerId(1 + seed)));
            Dice dice(static_cast<std::uint64_t>(seed), "person");
            std::map<int, std::string> hashes;
            while (match.game().turn() < 16 && !match.is_over()) {
                hashes.emplace(match.game().turn(), state_hash(match.record().open_from));
                fumble(match, dice);
                if (match.game().turn() == 7) {
                    must(match.save(path));
                    Match resumed = must(Match::open(path, standard_rules()));
                    QCOMPARE(hash_of(resumed), hash_of(match));
                    QVERIFY(resumed.record().standings == match.record().standings);
                    QVERIFY(resumed.news() == match.news());
                    QCOMPARE(state_hash(must(open_game(path, standard_rules())).state),
                             hash_of(match));
                    match = resumed;
                }
                dice.chance(30) ? match.autoplay_turn() : match.end_turn();
                match.advance();
                match.release_roles();
            }
            QVERIFY(match.game().turn() > 7);
            Replay replay(match.record());
            for (const int turn : {match.game().turn(), 3, 7, 0}) {
                QCOMPARE(must(replay.state_at(turn)).header.turn, turn);
            }
            for (const auto& [turn, hash] : hashes)
                QCOMPARE(state_hash(must(replay.state_at(turn))), hash);
            must(match.save(path));
            const auto verified = [&](const Value& other_rules) {
                return must(verify_history(path, standard_rules(), other_rules, 12));
            };
            QVERIFY(!verified(Value::object()).mismatch);
            const VerifiedHistory parted = verified(must(parse_setting("units.warrior.moves=1")));
            QVERIFY(parted.mismatch.value().turn < 12);
            QCOMPARE(state_hash(parted.taken.value()), hashes.at(12));
            VERIFY_REFUSED(replay.state_at(99), "runs from turn 0");
        }
    }

    void a_damaged_save_is_refused_with_its_place() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("game.hexmarch").toStdString();
        Board board = Board::meadow(5, 5);
        const UnitId scout = board.unit("scout", person(board, "rome"), 2, 2);
        Match match = opened(board.state);
        must(match.give(order::Hold{scout}));
        pass(match);
        must(match.save(path));
        const QString text = QString::fromStdString(must(read_file(path)));
        const auto open_with = [&](const char* part, const char* instead) {
            must(write_file(path, QString(text).replace(part, instead).toStdString()));
            return Match::open(path, standard_rules());
        };
        VERIFY_REFUSED(open_with("\"packed\"", "\"pakced\""), "match.rounds[0].pakced");
        const Match damaged = must(open_with("\"packed\": \"Q", "\"packed\": \"R"));
        VERIFY_REFUSED(Replay(damaged.record()).state_at(1), "turn 0 is damaged");
        VERIFY_REFUSED(open_with("\"turn\": 1,", "\"turn\": 4,"), "does not end in turn 4");
        VERIFY_REFUSED(open_with("\"human\"", "\"ai\""), "no seat of this match is human");
    }

    void a_save_that_was_edited_by_hand_goes_on_and_is_found_out() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("game.hexmarch").toStdString();
        Board board = Board::meadow(5, 5);
        const PlayerId rome = person(board, "rome");
        board.city(rome, 2, 2);
        Match match = opened(board.state);
        pass(match, 2);
        must(match.save(path));
        std::string text = must(read_file(path));
        must(write_file(path, text.insert(text.find("\"gold\": ") + 8, "90")));

        match = must(Match::open(path, standard_rules()));
        pass(match);
        QCOMPARE(must(Replay(match.record()).state_at(3)).players[rome].gold,
                 match.game()[rome].gold);
        must(match.save(path));
        const auto mismatch =
            must(verify_history(path, standard_rules(), Value::object(), {})).mismatch;
        QCOMPARE(mismatch.value().turn, 2);
        QCOMPARE(mismatch->fields, std::vector<std::string>{"players[1].gold"});
    }

    void a_new_game_is_set_up_as_chosen() {
        const RulesetPtr rules = standard_rules();
        const CivilizationId egypt = rules->civilizations.find("egypt");
        GameSetup setup{.world = {.seed = 3, .width = 32, .height = 20},
                        .seats = {{}, {Control::human, egypt}},
                        .difficulty = rules->difficulties.find("hard"),
                        .rule_changes = must(parse_setting("barbarians.level=off"))};
        const GameState state = must(set_up_game(rules, setup));
        QCOMPARE(state.players[PlayerId(2)].civilization, egypt);
        QCOMPARE(state.players[PlayerId(1)].difficulty, setup.difficulty);
        QVERIFY(!state.players[PlayerId(2)].difficulty && state.camps.empty());
        QCOMPARE(opened(state).seat(), PlayerId(2));

        setup.seats[0].civilization = egypt;
        VERIFY_REFUSED(set_up_game(rules, setup), "two seats have chosen Egypt");
        setup.seats[1].control = Control::ai;
        VERIFY_REFUSED(set_up_game(rules, setup), "must be human");
        VERIFY_REFUSED(Match::begin(Board::meadow(3, 3).state), "nobody in this scenario");
    }
};

}  // namespace

HEXMARCH_SUITE(MatchTest);

#include "match_test.moc"
