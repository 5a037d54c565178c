#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "editor/sandbox/run_keeper.h"
#include "tests/editor/sandbox/tester.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

GameState skirmish() {
    Board board = Board::meadow(12, 8);
    const PlayerId rome = board.player("rome");
    board.city(rome, 2, 2);
    board.unit("warrior", rome, 4, 4);
    board.camp(10, 6);
    board.state.header.name = "Skirmish";
    return board.state;
}

/// Sandbox and its keeper, with no window around them.
struct KeptSandbox {
    explicit KeptSandbox(const QString& home) : keeper(workspace, home) {
        workspace.document().reset(skirmish());
        workspace.setMode(Mode::sandbox);
    }
    const Sandbox& sandbox() const { return workspace.run()->sandbox(); }
    void playRound() const {
        workspace.run()->command([](Sandbox& played) { played.step_round(); });
    }
    void tune(const char* setting) {
        must(workspace.apply(setting, {edit::PatchRules{must(parse_setting(setting))}}));
    }
    /// Leaves three branches, and stands in the past of the second.
    void work() {
        playRound();
        tune("diffusion.max=30");
        playRound();
        workspace.run()->command([](Sandbox& played) { played.bookmark("Here"); });
        playRound();
        tune("barbarians.bounty=7");
        workspace.run()->command([](Sandbox& played) {
            played.switch_to(1);
            played.go_to({2});
        });
        workspace.sandbox().setWatchlist({{{{.lapse = Lapse::camp_empty}, false}},
                                          {{.what = {.unit = UnitId(1)}, .never = true}},
                                          5});
    }
    /// All that a tester could tell of the run.
    std::string account() const {
        std::string text =
            fmt::format("on {} at {}", sandbox().current(), state_hash(workspace.state()));
        for (const Branch& branch : sandbox().branches()) {
            const Game end = branch.timeline.game_at(branch.timeline.end());
            text += fmt::format("; {} from {} with {} marks to {} under {} and {}", branch.name,
                                branch.fork.round, branch.bookmarks.size(), state_hash(end.state()),
                                end.rules().diffusion.max, end.rules().barbarians.bounty);
        }
        return text;
    }

    Workspace workspace{standard_rules()};
    RunKeeper keeper;
};

class EarlierRunsTest : public QObject {
    Q_OBJECT

private slots:
    void a_run_comes_back_whole_however_it_ended() {
        const std::vector<std::function<void(std::optional<KeptSandbox>&, const QString&)>> endings{
            [](auto& me, auto&) {
                me->workspace.setMode(Mode::design);
                must(me->workspace.apply("Camp", {edit::PutCamp{{.at = Tile(7)}}}));
            },
            [](auto& me, auto&) { me->workspace.restart(); },
            [](auto& me, auto&) { me->workspace.editFromHere(); },
            [](auto& me, auto&) { me->workspace.debug(Sandbox(skirmish()), Watchlist()); },
            [](auto& me, auto&) { me->workspace.document().reset(Board::meadow(3, 3).state); },
            [](auto& me, auto& home) { me.emplace(home); }};
        for (const auto& end : endings) {
            const QTemporaryDir home;
            std::optional<KeptSandbox> me(std::in_place, home.path());
            me->work();
            const std::string before = me->account();
            const Watchlist watchlist = me->workspace.sandbox().watchlist();
            QVERIFY(me->keeper.earlierRuns().empty());
            end(me, home.path());

            const std::vector<RunSummary> runs = me->keeper.earlierRuns();
            QCOMPARE(runs.size(), 1U);
            QCOMPARE(runs[0].title, "Skirmish");
            QCOMPARE(runs[0].branches.size(), 3);
            QVERIFY(runs[0].tuned.contains("diffusion.max = 30") &&
                    runs[0].tuned.contains("barbarians.bounty = 7"));
            must(me->keeper.reopen(runs[0].folder));
            QCOMPARE(qs(me->account()), qs(before));
            QVERIFY(me->workspace.sandbox().watchlist() == watchlist);

            // It goes on as the same run, which keeps one file for each branch.
            me->workspace.run()->goTo(me->sandbox().timeline().end());
            me->playRound();
            me.reset();
            QCOMPARE(listRuns(home.path()).size(), 1U);
            QCOMPARE(QDir(runs[0].folder).entryList({"*.hexreplay"}).size(), 3);
        }
    }

    void a_run_survives_a_kill() {
        constexpr auto victim = "HEXMARCH_TEST_VICTIM";
        if (qEnvironmentVariableIsSet(victim)) {
            KeptSandbox me(qEnvironmentVariable(victim));
            me.work();
            VERIFY_SOON(me.keeper.upToDate());
            std::fputs("ready\n", stderr);
            for (int i = 0; i < 100'000; ++i) {  // So that the kill meets a write.
                me.workspace.run()->command([](Sandbox& played) { played.bookmark({}); });
                me.workspace.run()->command([](Sandbox& played) { played.bookmark("Here"); });
                VERIFY_SOON(me.keeper.upToDate());
            }
            return;
        }
        const QTemporaryDir home;
        const QTemporaryDir elsewhere;
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victim, home.path());
        environment.insert("TMPDIR", elsewhere.path());
        child.setProcessEnvironment(environment);
        child.setReadChannel(QProcess::StandardError);
        child.start(QCoreApplication::applicationFilePath(),
                    {"editor/sandbox/earlier_runs", QTest::currentTestFunction()});
        for (QByteArray told; !told.contains("ready"); told += child.readAll()) {
            QVERIFY2(child.waitForReadyRead(patience), told);
        }
        const QString folder = listRuns(home.path()).at(0).folder;
        VERIFY_REFUSED(removeRun(folder), "another window");
        child.kill();
        QVERIFY(child.waitForFinished(patience));

        KeptSandbox witness(elsewhere.filePath("runs"));
        witness.work();
        KeptSandbox next(home.path());
        must(next.keeper.reopen(folder));
        QCOMPARE(qs(next.account()), qs(witness.account()));
    }

    void only_runs_without_a_testers_work_ever_make_room() {
        const QTemporaryDir home;
        KeptSandbox me(home.path());
        me.workspace.restart();
        QVERIFY(me.keeper.earlierRuns().empty());
        me.tune("diffusion.max=30");
        for (int i = 0; i < RunKeeper::most_plain_runs + 3; ++i) {
            me.workspace.restart();
            me.playRound();
        }
        const std::vector<RunSummary> runs = me.keeper.earlierRuns();
        QCOMPARE(runs.size(), RunKeeper::most_plain_runs + 1U);
        QCOMPARE(std::ranges::count(runs, true, &RunSummary::precious), 1);
    }

    void a_damaged_branch_costs_no_other_and_stays_on_disk() {
        const QTemporaryDir home;
        KeptSandbox me(home.path());
        me.work();
        me.workspace.restart();
        const QDir folder(me.keeper.earlierRuns().at(0).folder);
        const QString damaged = folder.filePath(folder.entryList({"*.hexreplay"}).front());
        must(write_file(toPath(damaged), "{"));
        QString notice;
        connect(&me.workspace.notices(), &Notices::told, this,
                [&](Notice, const QString& text) { notice = text; });
        must(me.keeper.reopen(folder.path()));
        QCOMPARE(me.sandbox().branches().size(), 2U);
        QVERIFY2(notice.contains(damaged), qPrintable(notice));
        me.tune("diffusion.max=1");
        me.workspace.restart();
        QVERIFY(me.keeper.earlierRuns().size() == 2 && QFile::exists(damaged));
    }

    void a_run_that_cannot_be_kept_is_told_of_once() {
        const QTemporaryDir home;
        must(write_file(toPath(home.filePath("file")), "No folder can be made below this."));
        int told = 0;
        KeptSandbox me(home.filePath("file"));
        connect(&me.workspace.notices(), &Notices::told, this, [&] { ++told; });
        me.work();
        VERIFY_SOON(me.keeper.upToDate());
        QCOMPARE(told, 1);
    }

    void the_window_lists_opens_and_deletes_them() {
        auto me = std::make_unique<Tester>();
        me->workspace().document().reset(skirmish());
        click((*me)["sandbox"]);
        me->step("step_round");
        me->tune("diffusion max", "30");
        const std::string left = me->hash();
        QVERIFY(me->window->close());
        me.reset();

        me = std::make_unique<Tester>();
        onDialog([](QWidget& dialog) { press(dialog, "Open"); });
        me->menu("earlier_sandbox_runs");
        QCOMPARE(me->hash(), left);
        QCOMPARE(me->state().rules->diffusion.max, 30);
        QCOMPARE(me->sandbox().branches().size(), 2U);

        me->step("restart");
        onDialog([](QWidget& dialog) {
            onDialog([](QWidget& question) { press(question, "Delete"); });
            press(dialog, "Delete");
            press(dialog, "Close");
        });
        me->menu("earlier_sandbox_runs");
        QVERIFY(me->window->runs().earlierRuns().empty());
    }
};

}  // namespace

HEXMARCH_SUITE(EarlierRunsTest);

}  // namespace hexmarch::test

#include "earlier_runs_test.moc"
