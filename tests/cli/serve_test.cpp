#include <csignal>

#include <QProcess>
#include <QRegularExpression>

#include "tests/cli/program.h"
#include "tests/support/cli_path.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Rome's settler and warrior, far from a rival whose id a spreadsheet would take for a formula.
const QByteArray two_shores = R"({"format": "hexmarch", "version": 1, "seed": 3,
  "rules": {"barbarians": {"spawn_camps": false}},
  "map": {"terrain": ["gggggggg~~~~gggggg", "gggpgggg~~~~gggggg", "gggggggg~~~~gggggg", "gggggggg~~~~gggggg"]},
  "players": [{"id": "=tyre, east"}, {"id": "rome"}],
  "cities": [{"name": "Hidden", "owner": "=tyre, east", "at": [15, 2]}],
  "units": [{"id": 1, "type": "settler", "owner": "rome", "at": [2, 1]},
            {"id": 2, "type": "warrior", "owner": "rome", "at": [2, 1]},
            {"id": 3, "type": "warrior", "owner": "=tyre, east", "at": [15, 2]}]})";

const QByteArray small_neighbour = R"({"format": "hexmarch", "version": 2,
  "rules": {"barbarians": {"spawn_camps": false}},
  "map": {"terrain": ["gggggggggg", "gggggggggg", "gggggggggg"]},
  "players": [{"id": "rome", "gold": 900, "faith": 500}, {"id": "ugarit", "kind": "maritime"}],
  "relations": [{"teams": ["rome", "ugarit"]}],
  "cities": [{"owner": "rome", "at": [1, 1]}, {"owner": "ugarit", "at": [7, 1]}]})";

class CliServeTest : public QObject {
    Q_OBJECT

    Scratch folder;
    QString file = folder.write("shores.hexmarch", two_shores);
    QString saved = folder.filePath("saved.hexmarch");

    /// One reply for each request.
    std::vector<Outcome> serve(const QByteArrayList& requests, const QString& seat = "rome",
                               const QString& scenario = {}) const {
        QProcess server;
        server.start(cli_path(), {"serve", scenario.isEmpty() ? file : scenario, "--player", seat,
                                  "-o", saved});
        server.write(requests.join('\n'));
        server.closeWriteChannel();
        server.waitForFinished();
        std::vector<Outcome> replies;
        while (server.canReadLine())
            replies.push_back({server.exitCode(), QString::fromUtf8(server.readLine()), {}});
        return replies;
    }

private slots:
    void a_seat_is_played_through_and_sees_only_what_it_knows() {
        const std::vector<Outcome> replies = serve(
            {R"({"do": "legal", "unit": 1})",
             R"({"do": "check", "order": {"type": "move", "unit": 2, "to": [6, 1]}})",
             R"({"do": "order", "order": {"type": "found_city", "unit": 1, "name": "Ostia"}})",
             R"({"do": "end_turn"})", R"({"do": "view"})", R"({"do": "map"})"});
        QCOMPARE(replies.size(), 6U);
        QVERIFY(replies[0].out.contains("found_city"));
        QCOMPARE(replies[1].at("plan.turns"), "2");
        QCOMPARE(replies[3].at("turn"), "1");
        QCOMPARE(replies[4].at("cities.0.name"), R"("Ostia")");
        QCOMPARE(replies[4].at("units.0.at"), "[2, 1]");
        QVERIFY(replies[5].out.contains("plains"));
        for (const Outcome& reply : replies) {
            QCOMPARE(reply.at("ok"), "true");
            QVERIFY(!reply.out.contains("Hidden") && !reply.out.contains("tyre") &&
                    !reply.out.contains("[15, 2]"));
        }
        QCOMPARE(cli({"info", saved, "--json"}).at("cities"), "2");
    }

    void a_seat_courts_a_city_state_and_chooses_a_pantheon() {
        const QString scenario = folder.write("neighbour.hexmarch", small_neighbour);
        const std::vector<Outcome> replies = serve(
            {R"({"do": "legal"})",
             R"({"do": "order", "order": {"type": "give_gold", "city_state": "ugarit", "gold": 500}})",
             R"({"do": "order", "order": {"type": "adopt_belief", "belief": "lord_of_the_hunt"}})",
             R"({"do": "view"})"},
            "rome", scenario);
        QCOMPARE(replies.size(), 4U);
        for (const char* order : {"give_gold", "protect", "adopt_belief"})
            QVERIFY2(replies[0].out.contains(order), order);
        const Outcome& view = replies[3];
        QCOMPARE(view.at("rivals"), "[]");
        QCOMPARE(view.at("city_states.0.favour") + view.at("city_states.0.ally"),
                 R"("allied""rome")");
        QCOMPARE(view.at("creeds.0.beliefs"), R"(["lord_of_the_hunt"])");
        QCOMPARE(view.at("discontent.0.mood"), R"("calm")");
        QVERIFY(cli({"serve", scenario, "--player", "ugarit"}).err.contains("is a city-state"));
    }

    void the_barbarians_seat_is_at_war_with_all_and_has_no_diplomacy() {
        const std::vector<Outcome> replies =
            serve({R"({"do": "view"})", R"({"do": "legal"})"}, "barbarians");
        QCOMPARE(replies.size(), 2U);
        QCOMPARE(replies[0].at("rivals.1.relation.war"), "true");
        QCOMPARE(replies[1].at("orders"), "[]");
    }

    void a_bad_request_says_why_and_changes_nothing() {
        const std::vector<Outcome> replies =
            serve({R"({"do": "view"})", "{", R"({"do": "veiw"})", R"({"do": "order"})",
                   R"({"do": "legal", "unit": 3})",
                   R"({"do": "order", "order": {"type": "disband", "unit": 3}})",
                   R"({"do": "view", "unti": 1})", QByteArray(1 << 21, '['), R"({"do": "view"})"});
        const QStringList causes{"request 2", "view", "is missing", "no unit 3",
                                 "no unit 3", "unit", "at most"};
        QCOMPARE(replies.size(), 9U);
        for (qsizetype i = 0; i < causes.size(); ++i) {
            const Outcome& reply = replies[static_cast<std::size_t>(i) + 1];
            QCOMPARE(reply.at("ok"), "false");
            QVERIFY2(QString::fromStdString(reply.at("error")).contains(causes[i]),
                     qPrintable(reply.out));
        }
        QCOMPARE(replies.back().out, replies.front().out);
    }

    void a_signal_ends_the_server_with_the_game_saved() {
        // A test run under nohup would pass that on.
        const auto usual = std::signal(SIGHUP, SIG_DFL);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            QFile::remove(saved);
            QProcess server;
            server.start(cli_path(), {"serve", file, "--player", "rome", "-o", saved});
            server.write("{\"do\": \"end_turn\"}\n{\"do\": \"end_");
            QVERIFY(server.waitForReadyRead(-1));
            kill(static_cast<pid_t>(server.processId()), signal);
            QVERIFY(server.waitForFinished(120000));
            QCOMPARE(server.exitStatus(), QProcess::CrashExit);
            QCOMPARE(cli({"info", saved, "--json"}).at("turn"), "1");
        }
        std::signal(SIGHUP, usual);
    }

    void a_bot_that_stops_reading_leaves_the_game_saved() {
        QFile::remove(saved);
        const QString script =
            R"({ echo '{"do": "end_turn"}'; yes '{"do": "view"}'; } | )"
            R"(env --default-signal=PIPE "$0" serve "$1" --player rome -o "$2" | head -n 1)";
        QProcess shell;
        shell.start("sh", {"-c", script, cli_path(), file, saved});
        QVERIFY(shell.waitForFinished(120000));
        QCOMPARE(cli({"info", saved, "--json"}).at("turn"), "1");
    }

    void the_manuals_bot_plays() {
        QProcess bot;
        bot.start("python3", {"docs/examples/bot.py", cli_path(), file, "rome", "60"});
        QVERIFY(bot.waitForFinished(120000));
        QCOMPARE(QString::fromUtf8(bot.readAllStandardError()), "");
        const QString said = QString::fromUtf8(bot.readAllStandardOutput());
        QVERIFY2(said.contains(QRegularExpression("^turn 60: [1-9] cities, [2-9] techs")),
                 qPrintable(said));
    }

    void a_series_has_a_row_for_each_player_and_turn_and_keeps_names_as_text() {
        const QString series = folder.filePath("series.csv");
        const Outcome run = cli({"run", file, "--turns", "5", "--series", series, "--json"});
        QCOMPARE(run.at("hash"), cli({"run", file, "--turns", "5", "--json"}).at("hash"));
        const QByteArrayList rows = content_of(series).trimmed().split('\n');
        QCOMPARE(rows.size(), 1 + 2 * 6);
        QVERIFY(rows[0].startsWith("turn,player,alive,cities,units,techs,"));
        QVERIFY(rows[1].startsWith("0,\"'=tyre, east\",true,1,1,0,"));
        QVERIFY(rows.back().startsWith("5,rome,true,1,"));
        QCOMPARE(cli({"run", file, "--turns", "1", "--series", file}).code, 1);
        QCOMPARE(content_of(file), two_shores);
    }
};

}  // namespace

HEXMARCH_SUITE(CliServeTest);
#include "serve_test.moc"
