#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CliDebuggerTest : public QObject {
    Q_OBJECT

    Scratch folder;
    QString sample = "resources/scenarios/the_amber_marches.hexmarch";
    QString arena = "tests/compat/v1_raid.hexarena";

private slots:
    void a_recording_or_a_run_past_the_last_turn_is_refused() {
        const QString late = folder.raid_with(R"("seed")", R"("turn": 999999, "seed")");
        for (const char* command : {"record", "run"}) {
            const Outcome refused =
                cli({command, late, "--turns", "2", "-o", folder.filePath("out")});
            QCOMPARE(refused.code, 1);
            QVERIFY2(refused.err.contains("the limit is 1000000"), qPrintable(refused.err));
        }
    }

    void a_recorded_game_replays_to_the_hash_of_run_at_any_turn() {
        const QString replay = folder.filePath("game.hexreplay");
        const auto hash_after = [&](const char* turns) {
            return cli({"run", raid, "--turns", turns, "--json"}).at("hash");
        };
        QCOMPARE(cli({"record", raid, "--turns", "6", "-o", replay, "--json"}).at("hash"),
                 hash_after("6"));
        const Outcome whole = cli({"replay", replay, "--json"});
        QCOMPARE(whole.at("turns_verified"), "6");
        QCOMPARE(whole.at("hash"), hash_after("6"));

        const QString taken = folder.filePath("turn4.hexmarch");
        QCOMPARE(cli({"replay", replay, "--turn", "4", "-o", taken}).code, 0);
        QCOMPARE(cli({"info", taken, "--json"}).at("hash"), hash_after("4"));
        QVERIFY(cli({"replay", replay, "--turn", "9"}).err.contains("from turn 0 to turn 6"));
        QVERIFY(cli({"replay", raid}).err.contains("hexmarch-replay"));

        const QString patch =
            folder.write("patch.json", "{\"techs\": {\"writing\": {\"cost\": 1}}}");
        const Outcome other =
            cli({"replay", replay, "--patch", patch, "--json", "-o", folder.filePath("none")});
        QCOMPARE(other.code, 1);
        QCOMPARE(other.at("turn"), "0");
        QCOMPARE(other.at("field"), "\"players[1].techs\"");
        QVERIFY(!QFile::exists(folder.filePath("none")));

        const Outcome watched =
            cli({"replay", replay, "--patch", patch, "--turn", "5", "--json", "-o", taken});
        QCOMPARE(watched.code, 0);
        QCOMPARE(watched.at("matches") + " " + watched.at("parts_in_turn"), "false 0");
        QCOMPARE(cli({"info", taken, "--json"}).at("hash"), hash_after("5"));
    }

    void the_decisions_of_a_history_are_searched() {
        const QString replay = folder.filePath("decisions.hexreplay");
        QCOMPARE(cli({"record", sample, "--turns", "8", "-o", replay}).code, 0);
        const auto search = [&](const QStringList& filters) {
            return cli(QStringList{"replay", replay, "--decisions"} + filters);
        };
        const Outcome pillage = search({"--player", "barbarians", "--goal", "pillage", "--json"});
        QCOMPARE(pillage.at("decisions.0.kind"), "\"unit\"");
        const QString unit = QString::fromStdString(pillage.at("decisions.0.units.0"));
        QCOMPARE(search({"--unit", unit, "--json"}).at("decisions.0"), pillage.at("decisions.0"));

        const Outcome built = search({"--subject", "production", "--search", "rome", "--json"});
        QCOMPARE(built.at("decisions.0.topic") + built.at("decisions.0.player"),
                 "\"production\"\"rome\"");
        const QString city = QString::fromStdString(built.at("decisions.0.cities.0"));
        QVERIFY(search({"--city", city}).out.contains("Production"));
        QCOMPARE(search({"--search", "no such words"}).out, "0 decisions.\n");

        QVERIFY(search({"--city", "Nowhere"}).err.contains("unknown city"));
        QVERIFY(search({"--turn", "1"}).err.contains("neither --turn"));
        QVERIFY(cli({"replay", replay, "--unit", "1"}).err.contains("need --decisions"));
        // People played this one, so its orders have no topics.
        const Outcome saved = cli({"replay", "tests/compat/v1_match.hexmarch", "--decisions",
                                   "--goal", "research", "--json"});
        QCOMPARE(saved.at("decisions.0.subject"), "\"Empire\"");
    }

    void step_gives_the_terms_of_a_score() {
        const Outcome stepped =
            cli({"step", sample, "--player", "barbarians", "--decisions", "1", "--json"});
        QCOMPARE(stepped.at("decisions.0.options.2.terms.0.amount"), "900");
        QCOMPARE(stepped.at("decisions.0.options.2.terms.0.weights.0.rule"),
                 "\"ai.goals.capture_civilian.score\"");
    }

    void the_history_of_a_saved_game_is_kept_or_listed_as_dropped() {
        const QString saved = "tests/compat/v1_match.hexmarch";
        const QString out = folder.filePath("saved.hexmarch");
        QCOMPARE(cli({"import", saved, "-o", out, "--json"}).at("dropped"), "[]");
        QCOMPARE(cli({"replay", out, "--json"}).at("turns_verified"), "41");

        const QString edits = folder.write("edits.jsonl", R"({"type": "set_wrap", "wrap": false})");
        for (const QStringList& command :
             {QStringList{"edit", saved, edits}, QStringList{"run", saved, "--turns", "1"}}) {
            QCOMPARE(cli(command + QStringList{"-o", out, "--json"}).at("dropped.0.what"),
                     "\"history\"");
            QVERIFY(cli(command + QStringList{"-o", out}).err.contains("history"));
            QCOMPARE(cli(command + QStringList{"--json"}).at("dropped"), "null");
        }
    }

    void an_old_replay_or_arena_is_made_to_carry_a_mod() {
        QVERIFY(QDir().mkdir(folder.filePath("mod")));
        folder.write("mod/ram.json", R"({"units": {"ram": {"cost": 9000}}})");
        for (const auto& [command, old] :
             {std::pair("replay", QString("tests/compat/v1_raid.hexreplay")), {"arena", arena}}) {
            const QString out = folder.filePath(QString("modded_") + command);
            const Outcome made =
                cli({"import", old, "--rules", folder.filePath("mod"), "-o", out, "--json"});
            QCOMPARE(made.at("dropped"), "[]");
            QVERIFY(content_of(out).contains("\"ram\""));
            QCOMPARE(cli({command, out}).code, 0);
        }
    }

    void an_arena_fails_when_the_rules_make_raiders_passive() {
        QCOMPARE(cli({"arena", arena}).code, 0);
        const Outcome passive = cli({"arena", arena, "--set", "ai.goals.pillage.most=0", "--json"});
        QCOMPARE(passive.code, 1);
        QCOMPARE(passive.at("expectations.0.met"), "true");
        QCOMPARE(passive.at("expectations.2.met"), "false");
    }

    void flows_what_ifs_and_camp_sites_are_explained() {
        const Outcome flow =
            cli({"explain", sample, "flow", "--set", "diffusion.max=100", "--json"});
        QCOMPARE(flow.at("teams.0.bonus"), "56");
        QCOMPARE(flow.at("flows.0.bonus"), "31.36");
        const Outcome what_if = cli({"explain", sample, "what-if", "--player", "rome", "--tech",
                                     "mathematics", "--set", "diffusion.max=100", "--json"});
        QCOMPARE(what_if.at("models.3.bonus"), "0");
        QCOMPARE(what_if.at("treaties.1.change"), "\"Cancel open borders\"");
        QCOMPARE(what_if.at("treaties.1.bonus"), "24");
        const Outcome camp = cli({"explain", sample, "camp", "--at", "13,10", "--json"});
        QCOMPARE(camp.at("allowed"), "false");
        QCOMPARE(camp.at("reasons.0.obstacle"), "\"owned\"");
    }
};

}  // namespace

HEXMARCH_SUITE(CliDebuggerTest);
#include "debugger_test.moc"
