#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Two raiders in sight of a farm, a worker and a scout, and a rival that knows writing.
const QByteArray skirmish = R"({"format": "hexmarch", "version": 1, "seed": 3,
  "map": {"terrain": ["gggggggggg", "gggggggggg", "gggggggggg", "gggggggggg"]},
  "tiles": [{"at": [2, 0], "improvement": "farm", "owner": "rome"}],
  "players": [{"id": "rome", "techs": ["agriculture", "pottery"]},
              {"id": "tyre", "techs": ["agriculture", "pottery", "writing"], "traits": ["sidar"]}],
  "relations": [{"teams": ["rome", "tyre"], "treaties": ["open_borders"]}],
  "cities": [{"name": "Antium", "owner": "rome", "at": [6, 1], "size": 3},
             {"owner": "tyre", "at": [9, 3]}],
  "units": [{"id": 1, "type": "brute", "owner": "barbarians", "at": [1, 0]},
            {"id": 2, "type": "brute", "owner": "barbarians", "at": [0, 3]},
            {"id": 3, "type": "worker", "owner": "rome", "at": [1, 3]},
            {"id": 4, "type": "scout", "owner": "rome", "at": [1, 1]}]})";

std::size_t length(const Value& list) {
    return list.as<Value::List>() ? list.as<Value::List>()->size() : 0;
}

class CliPlayTest : public QObject {
    Q_OBJECT

    Scratch folder;
    QString file = folder.write("skirmish.hexmarch", skirmish);
    QString saved = folder.filePath("saved.hexmarch");

    Outcome explain(const QStringList& what) const {
        return cli(QStringList{"explain", file, "--json"} + what);
    }

private slots:
    void step_gives_every_option_and_the_orders() {
        const Outcome step = cli({"step", file, "--player", "barbarians", "--json", "-o", saved});
        QCOMPARE(step.code, 0);
        QCOMPARE(length(step.value("decisions.0.options")), 9U);
        QVERIFY(step.at("decisions.0.options.0.why").size() > 2);
        QCOMPARE(step.at("decisions.1.unit") + step.at("decisions.1.target"), "2[1, 3]");
        QCOMPARE(step.at("decisions.1.orders.0.unit"), "2");
        QCOMPARE(step.at("in_turn"), "false");
        QCOMPARE(cli({"info", saved, "--json"}).at("hash"), step.at("hash"));
        QCOMPARE(content_of(file), skirmish);
        QVERIFY(cli({"step", file, "--player", "barbarians"}).out.contains("Brute 2: "));
    }

    void a_turn_stopped_inside_goes_on_from_its_file() {
        const Outcome whole = cli({"step", file, "--player", "barbarians", "--json"});
        const Outcome first = cli(
            {"step", file, "--player", "barbarians", "--decisions", "1", "-o", saved, "--json"});
        const Outcome rest = cli({"step", saved, "--player", "barbarians", "--json"});
        QCOMPARE(length(first.value("decisions")), 1U);
        QCOMPARE(rest.at("decisions.0"), whole.at("decisions.1"));
        QCOMPARE(rest.at("hash"), whole.at("hash"));
    }

    void a_run_is_the_same_in_two_halves() {
        const Outcome whole = cli({"run", file, "--turns", "20", "--json"});
        QCOMPARE(whole.at("turn") + " " + whole.at("winner") + whole.at("victory"), "20 nullnull");
        QCOMPARE(whole.at("players.1.id") + whole.at("players.1.cities"), R"("tyre"1)");
        QCOMPARE(cli({"run", file, "--turns", "10", "-o", saved}).code, 0);
        QCOMPARE(cli({"run", saved, "--turns", "10", "--json"}).at("hash"), whole.at("hash"));
    }

    void a_run_stops_at_victory_unless_told_otherwise() {
        const QString won =
            folder.raid_with(R"("seed")", R"("winner": "red", "victory": "score", "seed")");
        const Outcome stopped = cli({"run", won, "--turns", "3", "--json"});
        QCOMPARE(stopped.at("turn") + stopped.at("winner"), R"(0"red")");
        QCOMPARE(cli({"run", won, "--turns", "3", "--json", "--ignore-victory"}).at("turn"), "3");
    }

    void a_player_who_is_out_still_counts_what_it_has() {
        const QString series = folder.filePath("out.csv");
        const Outcome run =
            cli({"run", folder.write("out.hexmarch", R"({"format": "hexmarch", "version": 1,
            "map": {"terrain": ["gggggggg", "gggggggg", "gggggggg"]}, "losers": ["blue"],
            "players": [{"id": "red"}, {"id": "blue", "gold": 40}],
            "cities": [{"owner": "red", "at": [1, 1]},
                       {"owner": "blue", "at": [6, 1], "size": 3, "buildings": ["petra"]}],
            "units": [{"type": "worker", "owner": "blue", "at": [6, 1]}]})"),
                 "--turns", "0", "--series", series, "--json"});
        QCOMPARE(run.at("players.1.alive"), "false");
        QCOMPARE(
            run.at("players.1.cities") + run.at("players.1.units") + run.at("players.1.wonders"),
            "111");
        const std::string row =
            "0,blue,false,1,1,0,0,1," + run.at("players.1.score") + ",3,7,0,40,0,0,0,0,0,0,0,0\n";
        QVERIFY(content_of(series).endsWith(row.c_str()));
    }

    void each_frozen_file_plays() {
        for (const QFileInfo& old : QDir("tests/compat").entryInfoList({"*.hexmarch"})) {
            QCOMPARE(cli({"run", old.filePath(), "--turns", "5", "-o", saved}).code, 0);
            QCOMPARE(cli({"check", saved}).code, 0);
        }
    }

    void influence_has_a_list_for_each_row() {
        const Outcome loot = cli({"influence", file, "--player", "barbarians", "--layer", "loot",
                                  "--at", "1,3", "--json"});
        QCOMPARE(length(loot.value("rows")), 4U);
        QCOMPARE(length(loot.value("rows.3")), 10U);
        QCOMPARE(std::stoi(loot.at("rows.3.1")),
                 std::stoi(loot.at("sources.0.amount")) + std::stoi(loot.at("sources.1.amount")));
        QVERIFY(std::stoi(loot.at("rows.3.1")) > std::stoi(loot.at("rows.0.9")));
        QCOMPARE(loot.at("sources.0.at"), "[1, 3]");
    }

    void diffusion_has_a_row_for_each_team() {
        const QStringList question{"diffusion", "--player", "rome", "--tech", "writing"};
        const Outcome answer = explain(question);
        QCOMPARE(answer.at("model") + answer.at("bonus"), R"("treaties"41)");
        QCOMPARE(answer.at("teams.0.team") + answer.at("teams.0.score"), R"("tyre"41.25)");
        QCOMPARE(explain(question + QStringList{"--set", "diffusion.max=30"}).at("bonus"), "12");
    }

    void every_other_topic_has_figures() {
        QCOMPARE(explain({"tile", "--at", "2,0"}).at("figures.0.value"), "3");
        QCOMPARE(explain({"unit", "--unit", "1"}).at("figures.0.value"), "8");
        QCOMPARE(explain({"city", "--city", "Antium"}).out, explain({"city", "--city", "1"}).out);
        QVERIFY(length(explain({"city", "--city", "1"}).value("figures.0.rows")) > 0);
        QVERIFY(length(explain({"player", "--player", "rome"}).value("figures")) > 0);
        const Outcome fight = explain({"fight", "--unit", "1", "--at", "1,1"});
        QCOMPARE(fight.at("figures.1.value"), "5");
        QVERIFY(fight.at("dealt.least") != "null");
    }

    void an_order_is_previewed_and_not_given() {
        const auto order = [&](const char* json) {
            return explain({"order", "--player", "rome", "--order", json});
        };
        const Outcome war = order(R"({"type": "declare_war", "team": "tyre"})");
        QCOMPARE(war.at("consequences.1.event"),
                 R"("Open borders between Rome and Tyre would end")");
        QCOMPARE(war.at("diffusion_points.0.before") + " " + war.at("diffusion_points.0.after"),
                 "55 0");
        QCOMPARE(order(R"({"type": "move", "unit": 4, "to": [3, 1]})").at("turns"), "1");
        QVERIFY(
            order(R"({"type": "research", "tech": "steel"})").err.contains("needs Metal casting"));
        QVERIFY(order(R"({"type": "moove"})").err.contains(R"(did you mean "move"?)"));
    }

    void wrong_names_are_refused_and_wrong_options_are_misuse() {
        const Outcome wrong = cli({"step", file, "--player", "room"});
        QCOMPARE(wrong.code, 1);
        QVERIFY(wrong.err.contains(R"(did you mean "rome"?)"));
        QCOMPARE(explain({"unit", "--unit", "99"}).code, 1);
        QCOMPARE(explain({"tile", "--at", "99,0"}).code, 1);
        QCOMPARE(explain({"fight", "--unit", "1", "--at", "9,0"}).code, 1);
        QCOMPARE(cli({"run", file, "--turns", "1", "-o", file}).code, 1);
        QCOMPARE(explain({"diffusion", "--player", "rome"}).code, 2);
        QCOMPARE(explain({"weather"}).code, 2);
        QCOMPARE(cli({"run", file, "--turns", "-1"}).code, 2);
        QCOMPARE(cli({"influence", file, "--player", "rome", "--layer", "heat"}).code, 2);
    }
};

}  // namespace

HEXMARCH_SUITE(CliPlayTest);
#include "play_test.moc"
