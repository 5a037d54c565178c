#include <QFile>

#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch::test;

namespace {

/// A hungry city that must not be sacked, and raiders at its gates.
const QByteArray siege = R"({"format": "hexmarch", "version": 2, "ruleset": "standard-2",
    "rules": {"barbarians": {"spawn_camps": false}},
    "map": {"terrain": ["ppppppppp", "ppppppppp", "ppppppppp", "ppppppppp", "ppppppppp"]},
    "players": [{"id": "rome", "control": "human", "techs": ["agriculture"]}],
    "cities": [{"id": 1, "name": "Roma", "owner": "rome", "at": [2, 2], "size": 6}],
    "units": [{"id": 1, "type": "brute", "owner": "barbarians", "at": [5, 2]}],
    "directives": [{"player": "barbarians", "type": "attack", "units": [1], "at": [2, 2]}],
    "objectives": [{"player": "rome", "text": "Hold", "deadline": 5,
                    "fails_when": [{"type": "city_taken", "city": 1}]}],
    "events": [{"name": "Dawn", "when": [{"type": "turn", "turn": 2}],
                "then": [{"type": "choice", "player": "rome", "title": "Sally?",
                          "options": [{"text": "Yes", "weight": 0}, {"text": "No"}]}]},
               {"name": "Late", "when": [{"type": "turn", "turn": 50}],
                "then": [{"type": "message", "text": "Too late"}]}]})";

class PlayabilityTest : public QObject {
    Q_OBJECT

private slots:
    void check_warns_of_a_missing_sequel() {
        const Scratch folder;
        const QString file = folder.write(
            "one.hexmarch", siege.chopped(1) + R"(, "front": {"sequel": {"file": "two"}}})");
        QVERIFY(cli({"check", file}).out.contains("“two.hexmarch”, is not in this one's folder"));
        folder.write("two.hexmarch", siege);
        QVERIFY(!cli({"check", file}).out.contains("next scenario"));
    }

    void check_offers_mends_and_makes_them() {
        const Scratch folder;
        const QString file = folder.write("siege.hexmarch", siege);
        const Outcome checked = cli({"check", file, "--json"});
        QCOMPARE(checked.code, 0);
        QCOMPARE(checked.at("problems.0.mend") + checked.at("problems.0.at"),
                 R"("make_viable"[2, 2])");
        QCOMPARE(cli({"players", file, "--json"}).at("players.0.starving"), "1");

        const QString out = folder.filePath("out.hexmarch");
        const Outcome mended = cli({"check", file, "--mend", "-o", out});
        QVERIFY2(mended.out.startsWith("mended: Roma gets "), qPrintable(mended.out));
        QVERIFY(mended.out.contains("cannot fail") && mended.out.endsWith("0 errors, 1 warning\n"));
        QCOMPARE(cli({"players", out, "--json"}).at("players.0.starving"), "0");
        QVERIFY(cli({"players", out}).out.startsWith("player      cities  citizens"));
        QCOMPARE(content_of(file), siege);

        QCOMPARE(cli({"check", file, "--mend"}).code, 2);
        QCOMPARE(cli({"check", file, "-o", out}).code, 2);
        QCOMPARE(cli({"check", file, "--mend", "-o", file}).code, 1);
    }

    void playtest_reports_the_story_and_the_fighting() {
        const Scratch folder;
        const QString file = folder.write("siege.hexmarch", siege);
        const Outcome played =
            cli({"playtest", file, "--games", "4", "--seed", "7", "--idle", "rome", "--json"});
        QCOMPARE(played.code, 0);
        QCOMPARE(played.at("sides.0.wins"), "4");
        QCOMPARE(played.at("objectives.0.achieved"),
                 R"({"games": 4, "times": 4, "earliest": 6, "median": 6, "latest": 6, "seed": 7})");
        QCOMPARE(played.at("never_fired"), "[2]");
        QCOMPARE(played.at("choices.0.games") + played.at("choices.1.games"), "04");
        QCOMPARE(played.at("fights.0.at"), "[2, 2]");

        const Outcome brief = cli({"playtest", file, "--games", "2", "--turns", "1"});
        QVERIFY2(brief.out.startsWith("2 games: nobody won 2. 2 events never fire.\n"),
                 qPrintable(brief.out));
        QVERIFY(cli({"playtest", file, "--idle", "roam"}).err.contains(R"(did you mean "rome")"));
        QCOMPARE(cli({"playtest", file, "--games", "0"}).code, 2);
    }

    void the_start_that_playtest_writes_is_run_to_the_same_end() {
        const Scratch folder;
        const QString start = folder.filePath("start.hexmarch");
        const Outcome tested = cli({"playtest", "resources/scenarios/first_steps.hexmarch",
                                    "--games", "1", "--seed", "3", "-o", start, "--json"});
        QCOMPARE(tested.at("sides.0.wins"), "1");
        QCOMPARE(cli({"run", start, "--turns", "300", "--json"}).at("turn"),
                 tested.at("ended.median"));
    }
};

}  // namespace

HEXMARCH_SUITE(PlayabilityTest);
#include "playability_test.moc"
