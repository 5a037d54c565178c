#include <QDir>
#include <QRegularExpression>

#include "core/net/certificate.h"
#include "tests/cli/running_host.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CliHostTest : public QObject {
    Q_OBJECT

private slots:
    void by_default_it_listens_on_loopback_alone_and_names_its_seats() {
        const RunningHost host;
        const hosting::Invite invite = host.invite(1);
        QCOMPARE(host.first_line.at("url"),
                 fmt::format("\"ws://127.0.0.1:{}\"", invite.address.port));
        QCOMPARE(host.first_line.at("seats.1.player"), R"("egypt")");
        QCOMPARE(host.first_line.at("seats.1.token"), '"' + invite.token + '"');
        QVERIFY(connect_to(invite.address.port));
        QVERIFY(!connect_to(invite.address.port, 2));
    }

    void no_token_gets_into_a_log() {
        RunningHost host;
        host.process->crash();
        Conversation plain({"host", "--state", host.folder()});
        QString said = plain.next().out;
        QVERIFY2(said.startsWith("Hosting turn 0 at ws://127.0.0.1:"), qPrintable(said));
        host.player(0);
        QCOMPARE(cli({"join", host.folder(), "--do", "revoke", "--player", "egypt"}).code, 0);
        plain.terminate();
        QVERIFY(plain.waitForFinished() && plain.exitCode() == 0);
        said += plain.readAllStandardOutput() + plain.readAllStandardError();
        QVERIFY2(said.contains("the player of rome has joined"), qPrintable(said));
        QVERIFY2(!said.contains(QRegularExpression("[0-9a-f]{32}")), qPrintable(said));
    }

    void after_a_kill_it_goes_on_with_the_same_invites() {
        RunningHost host;
        const std::string order =
            R"({"do": "order", "id": 1, "order": {"type": "found_city", "unit": 1, "name": "Ostia"}})";
        net::Client before = host.player(0);
        QCOMPARE(ask(before, order).at("ok"), "true");
        const QString announced = host.first_line.out;
        host.process->crash();
        host.start();
        QCOMPARE(host.first_line.out, announced);
        net::Client after = host.player(0);
        QCOMPARE(ask(after, order).at("repeated"), "true");
        QCOMPARE(ask(after, R"({"do": "view"})").at("cities.0.name"), R"("Ostia")");
    }

    void the_folder_is_private_and_has_one_host() {
        const RunningHost host({"--public", "example.invalid"});
        const QFileInfoList files =
            QDir(host.folder()).entryInfoList(QDir::AllEntries | QDir::NoDotDot);
        QCOMPARE(files.size(), 6);
        for (const QFileInfo& file : files)
            QVERIFY2((file.permissions().toInt() & 0x77) == 0, qPrintable(file.fileName()));
        const Outcome second = cli({"host", host.scenario(), "--state", host.folder()});
        QVERIFY2(second.code == 1 && second.err.contains("another host"), qPrintable(second.err));

        QFile::setPermissions(host.scratch.path(), QFile::Permissions(0x7755));
        const Outcome crowded = cli({"host", host.scenario(), "--state", host.scratch.path()});
        QVERIFY2(crowded.err.contains("holds other files"), qPrintable(crowded.err));
    }

    void on_another_address_it_speaks_only_tls_with_the_certificate_of_the_invite() {
        RunningHost host({"--listen", "0.0.0.0:0", "--public", "127.0.0.1"});
        hosting::Invite invite = host.invite(0);
        QVERIFY(invite.uses_tls() && connect_to(invite.address.port, 2));
        host.process->crash();
        host.start();
        QVERIFY(host.invite(0) == invite);
        net::Client rome = host.player(0);
        QCOMPARE(ask(rome, R"({"do": "end_turn"})").at("to_move"), R"("egypt")");

        invite.fingerprint[0] = invite.fingerprint[0] == '0' ? '1' : '0';
        const Outcome fooled = cli({"join", invite.text().c_str(), "--do", "lobby"});
        QVERIFY2(fooled.err.contains("not the one in the invite"), qPrintable(fooled.err));
        invite.fingerprint.clear();
        VERIFY_REFUSED(net::Client::connect(invite), "cannot reach");
    }

    void it_shows_the_certificate_that_it_is_given() {
        const Scratch keys;
        const QString own = keys.filePath("own.pem");
        const QString other = keys.filePath("other.pem");
        const net::Certificate certificate = must(net::own_certificate(own.toStdString()));
        must(net::own_certificate(other.toStdString()));
        const RunningHost host({"--certificate", own});
        QCOMPARE(host.invite(0).fingerprint, certificate.fingerprint);
        QCOMPARE(cli({"join", host.invite_text(0), "--do", "lobby"}).code, 0);
        const RunningHost mismatched({"--certificate", own, "--key", other});
        QVERIFY(mismatched.process->waitForFinished() || mismatched.process->exitCode() == 1);
        QVERIFY(mismatched.process->readAllStandardError().contains("this is not the key of"));
    }
};

}  // namespace

HEXMARCH_SUITE(CliHostTest);
#include "host_test.moc"
