#include <QDir>
#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/revisions/journal.h"
#include "core/io/scenario.h"
#include "core/match/match.h"
#include "core/model/compare.h"
#include "core/sandbox/arena.h"
#include "core/sandbox/replay_file.h"
#include "tests/games/sandbox/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string compat_file(const QString& name) {
    return ("tests/compat/" + name).toStdString();
}

std::string complaint(const std::optional<Mismatch>& mismatch) {
    return mismatch ? mismatch->text() : "";
}

class FrozenHistoriesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// A copy of a frozen file, with the first such text after `from` replaced.
    std::string altered(const QString& name, std::string_view from, std::string_view text,
                        std::string_view instead) const {
        std::string bytes = must(read_file(compat_file(name)));
        bytes.replace(bytes.find(text, bytes.find(from)), text.size(), instead);
        std::string path = folder_.filePath(name).toStdString();
        must(write_file(path, bytes));
        return path;
    }

private slots:
    void a_replay_plays_to_its_end_data() {
        QTest::addColumn<int>("rounds");
        QTest::addColumn<int>("bookmarks");
        QTest::newRow("v1_raid.hexreplay") << 2 << 1;
        QTest::newRow("v1_changed.hexreplay") << 21 << 1;
        QTest::newRow("v1_sixty_turns.hexreplay") << 60 << 0;
        QTest::newRow("v2_changed.hexreplay") << 21 << 1;
    }
    void a_replay_plays_to_its_end() {
        QFETCH(int, rounds);
        QFETCH(int, bookmarks);
        const Replayed replayed =
            must(open_replay(compat_file(QTest::currentDataTag()), standard_rules()));
        QCOMPARE(complaint(replayed.mismatch), "");
        QCOMPARE(static_cast<int>(replayed.rounds_verified), rounds);
        QCOMPARE(std::ssize(replayed.branch.bookmarks), bookmarks);
    }

    void an_unused_building_before_the_wonders_breaks_no_replay_of_version_1() {
        Value mod = resolved_rules(*built_in_rules(BuiltInRuleset::standard_1));
        auto& units = *mod["units"].as<Value::Object>();
        units.insert(units.begin(), {"griffon", Value::object()});
        mod["buildings"]["folly"]["cost"] = 9000;
        QDir(folder_.path()).mkdir("mod");
        must(write_file(folder_.filePath("mod/all.json").toStdString(), json_text(mod)));
        const RulesetPtr rules = must(load_rules(folder_.filePath("mod").toStdString()));
        QCOMPARE(complaint(must(open_replay(compat_file("v1_changed.hexreplay"), rules)).mismatch),
                 "");
    }

    void a_replay_of_version_1_that_parts_is_kept_up_to_there() {
        const std::string path = altered("v1_sixty_turns.hexreplay", R"({"turn": 9, "steps")",
                                         R"("move", "unit": )", R"("move", "unit": 77)");
        const VerifiedHistory cut =
            must(verify_history(path, standard_rules(), Value::object(), 9));
        QCOMPARE(cut.mismatch.value().turn, 9);
        QVERIFY2(cut.mismatch->why.find("is refused: ") != std::string::npos,
                 cut.mismatch->why.c_str());
        QVERIFY(std::ranges::any_of(cut.mismatch->fields, [](const std::string& field) {
            return field.starts_with("units[");
        }));
        const VerifiedHistory whole = must(verify_history(compat_file("v1_sixty_turns.hexreplay"),
                                                          standard_rules(), Value::object(), 9));
        QCOMPARE(first_difference(cut.taken.value(), whole.taken.value()), "");
        QCOMPARE(must(open_replay(path, standard_rules())).branch.timeline.rounds(), 10U);
    }

    void a_saved_match_keeps_its_history_and_goes_on_data() {
        QTest::addColumn<int>("turn");
        QTest::newRow("v1_match.hexmarch") << 40;
        QTest::newRow("v2_match.hexmarch") << 42;
    }
    void a_saved_match_keeps_its_history_and_goes_on() {
        QFETCH(int, turn);
        Match match = must(Match::open(compat_file(QTest::currentDataTag()), standard_rules()));
        QVERIFY(match.may_act(match.seat()) && !match.update(match.seat()).briefing.news.empty());
        QCOMPARE(std::ssize(match.update(match.seat()).briefing.chronicle.players.at(0).turns),
                 turn + 1);
        while (match.game().turn() == turn) {
            match.autoplay_turn();
            match.advance();
        }
        const std::string path = folder_.filePath("later.hexmarch").toStdString();
        must(match.save(path));
        const VerifiedHistory history =
            must(verify_history(path, standard_rules(), Value::object(), 17));
        QCOMPARE(complaint(history.mismatch), "");
        QCOMPARE(first_difference(history.end, match.game().state()), "");
        QCOMPARE(
            first_difference(must(Replay(match.history()).state_at(17)), history.taken.value()),
            "");
    }

    void a_match_of_version_1_that_parts_has_a_gap_and_goes_on() {
        const std::string path =
            altered("v1_match.hexmarch", "\"start\": {", "\"seed\": 5", "\"seed\": 6");
        Match match = must(Match::open(path, standard_rules()));
        QCOMPARE(match.update(match.seat()).briefing.chronicle.players.at(0).turns.size(), 41U);
        while (match.game().turn() == 40) {
            match.autoplay_turn();
            match.advance();
        }
        must(match.save(path));
        Replay replay(must(Match::open(path, standard_rules())).history());
        QCOMPARE(must(replay.state_at(0)).header.turn, 0);
        VERIFY_REFUSED(replay.state_at(20), "does not match in turn 0");
        QCOMPARE(must(replay.state_at(41)).header.turn, 41);
    }

    void a_journal_gives_the_work_that_was_unsaved_data() {
        QTest::addColumn<int>("unused");
        QTest::newRow("v1_unsaved");
        QTest::newRow("v2_unsaved");
    }
    void a_journal_gives_the_work_that_was_unsaved() {
        const std::string stem = compat_file(QTest::currentDataTag());
        const std::string journal = must(read_file(stem + ".journal"));
        QCOMPARE(first_difference(must(last_state(journal, "journal", standard_rules())),
                                  must(open_game(stem + ".hexmarch", standard_rules())).state),
                 "");
    }

    void an_arena_is_played() {
        for (const char* name : {"v1_raid.hexarena", "v2_raid.hexarena"}) {
            const Arena arena = must(open_arena(compat_file(name), standard_rules()));
            QCOMPARE(std::ranges::count_if(must(run_arena(arena)), &Verdict::met), 3);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(FrozenHistoriesTest);
#include "frozen_histories_test.moc"
