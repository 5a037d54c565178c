#include "tests/editor/network/bad_line.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include "editor/kit/text.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

BadLine::BadLine(hosting::Address host, std::chrono::milliseconds delay)
    : host_(std::move(host)), delay_(delay) {
    setProxy(QNetworkProxy::NoProxy);
    if (!listen(QHostAddress::LocalHost)) qFatal("cannot listen");
    connect(this, &QTcpServer::newConnection, this, [this] { pass(*nextPendingConnection()); });
}

QString BadLine::reroute(const std::string& invite) const {
    hosting::Invite rerouted = must(hosting::parse_invite(invite));
    rerouted.address = {"127.0.0.1", serverPort()};
    return qs(rerouted.text());
}

void BadLine::cut() {
    for (QTcpSocket* client : findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)) delete client;
}

void BadLine::pass(QTcpSocket& client) {
    ++connections_;
    auto* host = new QTcpSocket(&client);
    host->setProxy(QNetworkProxy::NoProxy);
    for (const auto& [from, to] : {std::pair(&client, host), std::pair(host, &client)}) {
        // Timers that are due together may fire in any order, so each takes the oldest bytes.
        const auto waiting = std::make_shared<QList<QByteArray>>();
        connect(from, &QTcpSocket::readyRead, to, [this, waiting, from = from, to = to] {
            waiting->append(from->readAll());
            QTimer::singleShot(delay_, to, [waiting, to] {
                const QByteArray bytes = waiting->takeFirst();
                if (to->isWritable()) to->write(bytes);
            });
        });
        connect(from, &QTcpSocket::errorOccurred, &client, &QObject::deleteLater);
    }
    host->connectToHost(qs(host_.host), host_.port);
}

}  // namespace hexmarch::test
