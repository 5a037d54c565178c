#include "core/io/scenario.h"
#include "core/match/match.h"
#include "core/rules/load.h"
#include "tests/cli/program.h"
#include "tests/support/chapter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class CliCarryTest : public QObject {
    Q_OBJECT

    static QString written(const Scratch& folder, const QString& name, const Chapter& chapter) {
        must(save_game(chapter.state, folder.filePath(name).toStdString()));
        return folder.filePath(name);
    }
    static Chapter first_part() {
        Chapter first;
        first.state.story.front.sequel = {"two.hexmarch", {"spared"}, 50, true};
        first.state.story.variables["spared"] = 2;
        first.state.players[first.rome].gold = 200;
        first.hero("Scipio", "archer", first.rome, 4, 1);
        first.let_rome_win();
        return first;
    }

private slots:
    void a_won_game_is_carried_from_wherever_it_was_saved() {
        const Scratch campaign;
        const Scratch saves;
        const QString one = written(campaign, "one.hexmarch", first_part());
        Match match = must(Match::open(one.toStdString(), standard_rules()));
        match.advance();
        const QString won = saves.filePath("won.hexmarch");
        must(match.save(won.toStdString()));
        const QString out = saves.filePath("out.hexmarch");

        const Outcome missing = cli({"carry", won, "-o", out});
        QVERIFY2(missing.code == 1 && missing.err.contains("put it in " + campaign.path()),
                 qPrintable(missing.err));
        Chapter second;
        second.state.header.calendar = {CalendarUnit::months, 1, -204, 4};
        const QString two = written(campaign, "two.hexmarch", second);
        QVERIFY(cli({"carry", one, "-o", out}).err.contains("nobody has won"));
        QVERIFY(cli({"carry", won, "-o", out, "--player", "tyre"}).err.contains("has not won"));
        QVERIFY(!QFile::exists(out));
        const QByteArray before = content_of(two);
        QCOMPARE(cli({"carry", won, "-o", two}).code, 1);
        QCOMPARE(content_of(two), before);

        const Outcome done = cli({"carry", won, "-o", out, "--json"});
        QCOMPARE(done.code, 0);
        QVERIFY(done.value("carried.units.0") == Value("Scipio"));
        QCOMPARE(done.at("carried.variables.spared"), "2");
        QCOMPARE(done.at("carried.gold"), std::to_string(match.game()[PlayerId(1)].gold / 2));
        const Outcome info = cli({"info", out, "--json"});
        QCOMPARE(info.at("hash"), done.at("hash"));
        QVERIFY(info.value("date") == Value("April 204 BC"));

        const Scratch other;
        second.state.header.name = "Another";
        written(other, "two.hexmarch", second);
        QVERIFY(cli({"carry", won, "-o", out, "--folder", other.path()}).out.contains("Another"));
    }

    void a_host_refuses_a_side_that_is_not_playable() {
        const Scratch scratch;
        Chapter chapter;
        chapter.state.story.front.sides = {{chapter.rome}};
        const Outcome refused = cli({"host", written(scratch, "one.hexmarch", chapter), "--state",
                                     scratch.filePath("game"), "--player", "tyre"});
        QVERIFY2(refused.code == 1 && refused.err.contains("Tyre is not a playable side"),
                 qPrintable(refused.err));
    }
};

}  // namespace

HEXMARCH_SUITE(CliCarryTest);

}  // namespace hexmarch::test

#include "carry_test.moc"
