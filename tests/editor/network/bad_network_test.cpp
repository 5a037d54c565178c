// With HEXMARCH_HOST_NAMESPACE and HEXMARCH_HOST_ADDRESS, the host runs in that network namespace,
// as `./dev slow network` has it.

#include <QProcess>

#include "core/base/json.h"
#include "core/host/messages.h"
#include "core/io/scenario.h"
#include "core/match/setup.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "tests/editor/network/bad_line.h"
#include "tests/editor/network/guest.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

using namespace std::chrono_literals;

constexpr int last_turn = 8;

class BadNetworkTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;
    QProcess host;

    static QString cliPath() { return QCoreApplication::applicationDirPath() + "/hexmarch-cli"; }

    static Value jsonFrom(const QStringList& arguments) {
        QProcess program;
        program.start(cliPath(), QStringList(arguments) << "--json");
        program.waitForFinished(-1);
        return must(parse_json(program.readAllStandardOutput().toStdString(), "the reply"));
    }

    hosting::IssuedInvites startHost() {
        QStringList command{cliPath(), "host",    folder.filePath("world.hexmarch"),
                            "--json",  "--state", folder.filePath("state")};
        if (const QString space = qEnvironmentVariable("HEXMARCH_HOST_NAMESPACE");
            !space.isEmpty()) {
            command = QStringList{"ip", "netns", "exec", space} + command;
            command << "--listen" << qEnvironmentVariable("HEXMARCH_HOST_ADDRESS") + ":0";
        }
        host.start(command.front(), command.mid(1));
        while (!host.canReadLine()) {
            if (!host.waitForReadyRead(-1)) qFatal("%s", host.readAllStandardError().constData());
        }
        Value first = must(parse_json(host.readLine().toStdString(), "the first line"));
        first.erase("url");
        return decode_entry<hosting::IssuedInvites>(Cursor(first), hosting::NoNames(), {});
    }

    /// Founds a city if it can and ends the turn. `mishap` comes while those requests are under
    /// way.
    static void playTurn(const Guest& guest, const std::function<void()>& mishap) {
        play::RemoteSeat& seat = guest.network().seat();
        const int turn = seat.view().turn();
        for (const Unit& unit : seat.view().units()) {
            if (seat.view().check(order::FoundCity{unit.id})) seat.give(order::FoundCity{unit.id});
        }
        int refusals = 0;
        const QObject listener;
        connect(&seat, &play::Seat::acknowledged, &listener,
                [&](const play::Acknowledgement& answer) {
                    refusals += answer.host_refusal.isEmpty() ? 0 : 1;
                });
        activate(*guest.window);
        guest.key(Qt::Key_Return, Qt::ShiftModifier);
        mishap();
        QVERIFY(eventually([&] {
            return guest.isIn(Phase::over) || seat.view().turn() > turn ||
                   (guest.network().link().isJoined() &&
                    guest.network().mover() != guest.network().ownSide());
        }));
        QCOMPARE(refusals, 0);
    }

private slots:
    void cleanupTestCase() {
        host.kill();
        host.waitForFinished();
    }

    void two_windows_and_a_bot_finish_a_game_through_cuts_delay_and_a_killed_host() {
        const GameSetup setup{
            .world = {.seed = 5, .width = 32, .height = 20},
            .seats = {{Control::human}, {Control::human}, {Control::human}, {Control::ai}},
            .rule_changes =
                Value::object({{"victory", Value::object({{"turn_limit", last_turn}})}}),
            .city_states = 2};
        must(save_game(must(set_up_game(standard_rules(), setup)),
                       toPath(folder.filePath("world.hexmarch"))));
        const hosting::IssuedInvites invites = startHost();
        BadLine line(must(hosting::parse_invite(invites.seats[0].invite)).address, 100ms);

        QProcess bot;
        bot.start("python3", {"docs/examples/bot.py", cliPath(),
                              line.reroute(invites.seats[2].invite), "1000"});
        const std::array<Guest, 2> guests;
        for (std::size_t seat = 0; seat < guests.size(); ++seat) {
            activate(*guests[seat].window);
            guests[seat].join(line.reroute(invites.seats[seat].invite));
        }

        // Before the host has the requests, before its answers are back, and with the host gone.
        const std::array<std::function<void()>, 4> mishaps{[&] { line.cut(); },
                                                           [&] {
                                                               QTest::qWait(150);
                                                               line.cut();
                                                           },
                                                           [&] {
                                                               QTest::qWait(150);
                                                               host.kill();
                                                               host.waitForFinished();
                                                               QVERIFY(startHost() == invites);
                                                           },
                                                           [] {}};
        for (int turn = 0; turn < last_turn; ++turn) {
            for (const Guest& guest : guests) {
                QVERIFY(eventually([&] { return guest.isIn(Phase::moving); }));
                // An `end_turn` that counted twice would have skipped a turn.
                QCOMPARE(guest.seen().turn(), turn);
                playTurn(guest, mishaps[static_cast<std::size_t>(turn) % mishaps.size()]);
            }
        }
        for (const Guest& guest : guests) {
            QVERIFY(guest.comesToRead("end_screen", "by score"));
            QVERIFY(!guest.seen().cities().empty());
        }
        guests[1].press("replay");
        QVERIFY(guests[1].comesToRead("replay_caption", "Turn 8"));
        guests[1].picture("network_replay");
        QCOMPARE(guests[1].window->map().content().state->cities.size(), 4U + 2U);
        QVERIFY(eventually([&] { return bot.state() == QProcess::NotRunning; }));
        QVERIFY2(bot.readAllStandardOutput().startsWith("turn 8: 1 cities"),
                 bot.readAllStandardError().constData());
        QVERIFY(line.connections() > 12);

        const Value replayed = jsonFrom({"replay", folder.filePath("state/game.hexmarch")});
        const Value last = jsonFrom({"join", folder.filePath("state"), "--do", "hash"});
        QVERIFY(*replayed.find("matches") == Value(true));
        QVERIFY(*replayed.find("hash") == *last.find("hash"));
    }
};

}  // namespace

HEXMARCH_SUITE(BadNetworkTest);

}  // namespace hexmarch::test

#include "bad_network_test.moc"
