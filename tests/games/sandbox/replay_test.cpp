#include <QStringEncoder>
#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/base/packing.h"
#include "core/base/platform/files.h"
#include "core/io/file_kind.h"
#include "core/model/compare.h"
#include "core/sandbox/replay_file.h"
#include "tests/games/sandbox/raid.h"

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
        QVERIFY(kind_of_file(path) == FileKind::replay);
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
        QCOMPARE(mismatch.why, "from the record to now, Brute 3 of Barbarians: health 95 → 71");
    }

    void a_game_is_watched_whole_under_rules_that_would_play_another() {
        const Sandbox played = played_world(30);
        const QTemporaryDir folder;
        const std::string path = folder.filePath("game.hexreplay").toStdString();
        must(save_replay(played.branch(), path));
        const Value other = must(parse_setting("units.scout.moves=1"));
        Replayed opened = must(open_replay(path, standard_rules(), other));
        QVERIFY(opened.mismatch.value().turn < 5);
        QCOMPARE(opened.branch.timeline.end(), played.timeline().end());

        Sandbox watched(std::move(opened.branch));
        for (std::size_t round = 1; round <= 30; ++round) {
            watched.step_decision();
            watched.step_round();
            QCOMPARE(state_hash(watched.state()),
                     state_hash(played.timeline().game_at({round}).state()));
        }
        const auto notable = [](Events events) {
            std::erase_if(events,
                          [](const Event& event) { return event.kind == EventKind::moved; });
            return events;
        };
        QVERIFY(notable(watched.events()) == notable(played.events()));

        // A branch from inside a recorded round is this build's own from there, and is saved so.
        watched.go_to({12, 9});
        must(watched.change(setting("diffusion.max=30")));
        watched.step_round();
        must(save_replay(watched.branch(), path));
        const VerifiedHistory branch =
            must(verify_history(path, standard_rules(), Value::object(), 12));
        QCOMPARE(state_hash(branch.taken.value()),
                 state_hash(played.timeline().game_at({12}).state()));
        QCOMPARE(first_difference(branch.end, watched.state()), "");
    }

    void a_replay_that_a_script_or_an_editor_has_rewritten_is_the_same() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("game.hexreplay").toStdString();
        const GameState end = must(record_replay(ai_world(1), 5, path));
        Value json = must(read_json_file(path));
        std::ranges::sort(*json.as<Value::Object>(), {}, &Value::Member::key);
        QString text = "// A note\n" + QString::fromStdString(json_text(json));
        text.replace("\n  ]", ",\n  ]").replace("\n", "\r\n");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {text.toUtf8(), utf16}) {
            must(write_file(path, bytes.toStdString()));
            const VerifiedHistory read =
                must(verify_history(path, standard_rules(), Value::object(), {}));
            QCOMPARE(read.rounds_verified, 5U);
            QCOMPARE(first_difference(read.end, end), "");
        }
    }

    void a_changed_field_is_named() {
        const Raid raid;
        const auto named = [&](const auto& change) {
            GameState state = raid.state;
            change(state);
            return differing_fields(raid.state, state);
        };
        using Names = std::vector<std::string>;
        QCOMPARE(named([](GameState&) {}), Names());
        QCOMPARE(named([&](GameState& s) { s.players[raid.rome].gold = 9; }),
                 Names{"players[1].gold"});
        QCOMPARE(named([](GameState& s) { s.header.turn = 4; }), Names{"header.turn"});
        QCOMPARE(named([&](GameState& s) { s.map.pillaged.set(raid.at(6, 5), true); }),
                 Names{"map.pillaged"});
        QCOMPARE(named([&](GameState& s) { s.units.erase(raid.warrior); }).front(), "units.size");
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
        VERIFY_REFUSED(with("\"packed\": \"Q", "\"packed\": \"R"),
                       "rounds[0].packed: the packed data is damaged");
        VERIFY_REFUSED(with("hexmarch-replay", "hexmarch"), "expected \"hexmarch-replay\"");
        VERIFY_REFUSED(with("\n  \"version\": 2", "\n  \"version\": 3"), "newer");
        QVERIFY(must(with("\"hash\": \"", "\"hash\": \"0")).mismatch);

        const Value file = must(parse_json(whole.toStdString(), {}));
        const std::string packed = Cursor(file)["rounds"][0]["packed"].text();
        const auto within = [&](const char* before, const char* after) {
            QByteArray text = QByteArray::fromStdString(must(unpack(packed)));
            return with(packed.c_str(), pack(text.replace(before, after).toStdString()).c_str());
        };
        VERIFY_REFUSED(within("\"decide\"", "\"decode\""), "steps[3].type");
        VERIFY_REFUSED(within("\"changed\": [", "\"changed\": [90, "), "there is no id 90");
        const Replayed strayed =
            must(within("\"decide\", \"unit\": 1,", "\"decide\", \"unit\": 77,"));
        QCOMPARE(strayed.mismatch.value().why, "there is no unit 77");
        QCOMPARE(first_difference(strayed.branch.timeline.game_at({1}).state(), sandbox.state()),
                 "");
        QVERIFY(must(within("\"begin\", \"player\": \"rome\"", "\"end\"")).mismatch);
    }
};

}  // namespace

HEXMARCH_SUITE(ReplayTest);
#include "replay_test.moc"
