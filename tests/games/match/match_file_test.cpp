#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/io/scenario.h"
#include "core/match/setup.h"
#include "core/sandbox/replay_file.h"
#include "tests/games/match/sitting.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Gives random orders, and takes some of them back.
void fumble(Match& match, Dice& dice) {
    for (int i = 0; i < 25; ++i) {
        const SeatView view(match.update(match.seat()).state);
        const Order order = random_order(view.game(), view.player(), dice);
        if (std::holds_alternative<order::Disband>(order)) continue;
        if (match.give(order) && dice.chance(20)) std::ignore = match.undo();
    }
}

class MatchFileTest : public QObject {
    Q_OBJECT

private slots:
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
        QVERIFY(!briefing_of(match).can_play_on);
        pass(match, 2);
        match = resumed(match);
        QVERIFY(match.is_over() && briefing_of(match).can_play_on);
        match.play_on();
        match.advance();
        pass(match);
        match = resumed(match);
        pass(match);
        QVERIFY(match.may_act(match.seat()));
        QCOMPARE(match.game().turn(), 4);
        match.retire();
        QVERIFY(!briefing_of(match).can_play_on);
        QCOMPARE(briefing_of(match).chronicle.won_on, 2);
        QVERIFY(briefing_of(match).chronicle.winners == Set{TeamId(1)});
    }

    void any_turn_is_rebuilt_from_the_record_across_a_save() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("game.hexmarch").toStdString();
        for (int seed = 0; seed < 2; ++seed) {
            Match match = opened(seated_as(ai_world(seed), PlayerId(1 + seed)));
            Dice dice(static_cast<std::uint64_t>(seed), "person");
            std::map<int, std::string> hashes;
            while (match.game().turn() < 16 && !match.is_over()) {
                hashes.emplace(match.game().turn(), state_hash(match.history().open_from));
                fumble(match, dice);
                if (match.game().turn() == 7) {
                    must(match.save(path));
                    Match resumed = must(Match::open(path, standard_rules()));
                    QCOMPARE(hash_of(resumed), hash_of(match));
                    QVERIFY(briefing_of(resumed).chronicle.players.at(0).turns ==
                            briefing_of(match).chronicle.players.at(0).turns);
                    QCOMPARE(told(resumed), told(match));
                    QCOMPARE(state_hash(must(open_game(path, standard_rules())).state),
                             hash_of(match));
                    match = resumed;
                }
                dice.chance(30) ? match.autoplay_turn() : match.end_turn();
                match.advance();
                match.release_roles();
            }
            QVERIFY(match.game().turn() > 7);
            Replay replay(match.history());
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
            const VerifiedHistory parted =
                verified(must(parse_setting("cities.food_per_citizen=1")));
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
        VERIFY_REFUSED(Replay(damaged.history()).state_at(1), "turn 0 is damaged");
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
        QCOMPARE(must(Replay(match.history()).state_at(3)).players[rome].gold,
                 match.game()[rome].gold);
        must(match.save(path));
        const auto mismatch =
            must(verify_history(path, standard_rules(), Value::object(), {})).mismatch;
        QCOMPARE(mismatch.value().turn, 2);
        QCOMPARE(mismatch->fields, std::vector<std::string>{"players[1].gold"});
    }
};

}  // namespace

HEXMARCH_SUITE(MatchFileTest);

#include "match_file_test.moc"
