#include <QTemporaryDir>

#include "core/base/files.h"
#include "core/debugger/arena.h"
#include "core/debugger/envelope.h"
#include "core/debugger/fingerprint.h"
#include "core/debugger/replay_file.h"
#include "core/model/compare.h"
#include "tests/debugger/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void a_branch_is_saved_and_opened_whole() {
        Sandbox sandbox = played_world(6);
        sandbox.bookmark("Ægir \"北方\"");
        must(sandbox.change(setting("diffusion.max=30")));
        must(sandbox.change(
            {"Wider", {edit::Resize{.west = 2}, edit::SetHeader{sandbox.state().header}}}));
        sandbox.hand_turn_to(PlayerId(2));
        for (int i = 0; i < 9; ++i) sandbox.step_turn();
        sandbox.step_decision();

        const QTemporaryDir folder;
        const std::string path = folder.filePath("game.hexreplay").toStdString();
        must(save_replay(sandbox.branch(), path));
        QVERIFY(announces(path, replay_format) && !announces(path, arena_format));
        const std::string bytes = must(read_file(path));
        const Replayed opened = must(open_replay(path, standard_rules()));
        QCOMPARE(opened.mismatch ? opened.mismatch->text() : "", "");
        const Timeline& timeline = opened.branch.timeline;
        QCOMPARE(first_difference(timeline.game_at(timeline.end()).state(), sandbox.state()), "");
        QVERIFY(timeline.events_between({}, timeline.end()) == sandbox.events());
        QCOMPARE(opened.branch.bookmarks.at(0).name, "Ægir \"北方\"");
        must(save_replay(opened.branch, path));
        QCOMPARE(must(read_file(path)), bytes);
    }

    void other_rules_are_caught_in_the_turn_and_the_field_that_they_touch() {
        Raid raid;
        raid.state.units[raid.looter].hp = 70;
        raid.state.units.erase(raid.catcher);
        Sandbox sandbox(raid.state);
        for (int i = 0; i < 3; ++i) sandbox.step_round();
        const QTemporaryDir folder;
        const std::string path = folder.filePath("raid.hexreplay").toStdString();
        must(save_replay(sandbox.branch(), path));
        const auto under = [&](std::string_view rule) {
            return must(open_replay(path, standard_rules(), must(parse_setting(rule))));
        };
        // A replay asks no AI.
        QVERIFY(!under("ai.goals.pillage.most=1").mismatch);
        const Mismatch mismatch = under("healing.pillage=1").mismatch.value();
        QCOMPARE(mismatch.turn, 0);
        QCOMPARE(mismatch.fields, std::vector<std::string>{"units[1].hp"});
    }

    void a_fingerprint_names_a_changed_field() {
        const Raid raid;
        SmallMap<std::string, std::string> recorded;
        for (const auto& [path, digest] : fingerprint_of(raid.state).fields)
            recorded[path] = digest;
        const auto named = [&](const auto& change) {
            GameState state = raid.state;
            change(state);
            return differing_fields(recorded, fingerprint_of(state));
        };
        using Names = std::vector<std::string>;
        QCOMPARE(named([](GameState&) {}), Names());
        QCOMPARE(named([&](GameState& s) { s.players[raid.rome].gold = 9; }),
                 Names{"players[1].gold"});
        QCOMPARE(named([](GameState& s) { s.header.turn = 4; }), Names{"header.turn"});
        QCOMPARE(named([&](GameState& s) { s.map.pillaged.set(raid.at(6, 5), true); }),
                 Names{"map.pillaged"});
        QCOMPARE(named([&](GameState& s) { s.units.erase(raid.warrior); }).front(), "units[4].id");
    }

    void a_damaged_replay_is_refused_or_found_out() {
        Sandbox sandbox(Raid().state);
        sandbox.step_round();
        const QTemporaryDir folder;
        const std::string path = folder.filePath("raid.hexreplay").toStdString();
        must(save_replay(sandbox.branch(), path));
        const QByteArray whole = QByteArray::fromStdString(must(read_file(path)));
        const auto with = [&](const char* before, const char* after) {
            must(write_file(path, QByteArray(whole).replace(before, after).toStdString()));
            return open_replay(path, standard_rules());
        };
        VERIFY_REFUSED(with("\"type\": \"worker\"", "\"type\": \"wroker\""), "units[");
        VERIFY_REFUSED(with("\"decide\"", "\"decode\""), "rounds[0].steps[3].type");
        VERIFY_REFUSED(with("hexmarch-replay", "hexmarch"), "expected \"hexmarch-replay\"");
        VERIFY_REFUSED(with("\n\"version\": 2", "\n\"version\": 3"), "newer");
        QCOMPARE(must(with("\"decide\", \"unit\": 1,", "\"decide\", \"unit\": 77,"))
                     .mismatch.value()
                     .refusal,
                 "there is no unit 77");
        QVERIFY(must(with("\"begin\", \"player\": \"rome\"", "\"end\"")).mismatch);
        QVERIFY(must(with("\"hash\": \"", "\"hash\": \"0")).mismatch);
    }

    void the_frozen_samples_open() {
        const Replayed replayed =
            must(open_replay("tests/compat/v1_raid.hexreplay", standard_rules()));
        QCOMPARE(replayed.mismatch ? replayed.mismatch->text() : "", "");
        QCOMPARE(replayed.rounds_verified, 2U);
        QCOMPARE(replayed.branch.bookmarks.size(), 1U);
        const Arena arena = must(open_arena("tests/compat/v1_raid.hexarena", standard_rules()));
        QCOMPARE(must(run_arena(arena)).size(), 3U);
    }
};

}  // namespace

HEXMARCH_SUITE(ReplayTest);
#include "replay_test.moc"
