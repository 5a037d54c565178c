#include "tests/cli/program.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// Red is idle, so its memory stays as it is written here whatever the AI would make of it.
const QByteArray stranded = R"({"format": "hexmarch", "version": 2, "turn": 9,
  "map": {"terrain": ["gggg~~gggg", "gggg~~gggg", "gggg~~gggg"]},
  "players": [
    {"id": "red", "control": "idle", "memory": {
      "sightings": [{"owner": "blue", "type": "archer", "at": [7, 1], "hp": 60, "turn": 6}],
      "chart": {"turn": 8, "regions": [{"tiles": 12, "cities": [[1, 1]]}], "chokepoints": [[3, 1]]},
      "operations": [{"id": 1, "kind": "take_city", "goal": [8, 1], "against": "blue", "force": [1],
                      "stage": "muster", "stage_since": 7, "setback": "no_way", "directive": 1}]}},
    {"id": "blue"}],
  "relations": [{"teams": ["red", "blue"]}],
  "cities": [{"owner": "red", "at": [1, 1]}, {"name": "Sur", "owner": "blue", "at": [8, 1]}],
  "units": [{"id": 1, "type": "warrior", "owner": "red", "at": [2, 1]}],
  "directives": [{"player": "red", "type": "attack", "units": [1], "at": [8, 1]}]})";

class CliPlansTest : public QObject {
    Q_OBJECT

    Scratch folder;
    QString file = folder.write("stranded.hexmarch", stranded);

private slots:
    void plans_gives_operations_opinions_sightings_and_the_chart() {
        const Outcome plans = cli({"plans", file, "--player", "red", "--json"});
        QCOMPARE(plans.code, 0);
        QCOMPARE(plans.at("players.0.operations.0.text"), "\"Take Sur at (8, 1)\"");
        QCOMPARE(plans.at("players.0.operations.0.wanted"), "0");
        QCOMPARE(plans.at("players.0.opinions.0.of"), "\"blue\"");
        QCOMPARE(plans.at("players.0.sightings.0.hp"), "60");
        QCOMPARE(plans.at("players.0.chart.chokepoints"), "[[3, 1]]");

        const QString text = cli({"plans", file}).out;
        for (const char* line : {"Take Sur at (8, 1), against Blue", "Mustering since turn 7",
                                 "It knows no way there", "Serves the directive", "Trust in Blue",
                                 "Archer of Blue at (7, 1), health 60; 3 turns ago",
                                 "Land of 12 tiles, with 1 city", "No operations"}) {
            QVERIFY2(text.contains(line), line);
        }
        QVERIFY(cli({"plans", file, "--player", "rad"}).err.contains("red"));
    }

    void run_and_step_report_a_directive_that_is_not_obeyed() {
        QCOMPARE(cli({"info", file, "--json"}).at("directives"), "1");
        const Outcome run = cli({"run", file, "--turns", "2", "--json"});
        QCOMPARE(run.at("disobeyed.0.setback"), "\"no_way\"");
        QCOMPARE(run.at("disobeyed.0.first_turn") + run.at("disobeyed.0.last_turn"), "910");
        QVERIFY(cli({"run", file, "--turns", "1"}).out.contains("it knows no way there"));
        QVERIFY(cli({"step", file, "--player", "red"})
                    .out.contains("Red cannot obey “Attack Sur at (8, 1) with Warrior 1”: it knows "
                                  "no way there"));
        QCOMPARE(cli({"step", file, "--player", "blue", "--json"}).at("disobeyed"), "[]");
    }
};

}  // namespace

HEXMARCH_SUITE(CliPlansTest);

}  // namespace hexmarch::test

#include "plans_test.moc"
