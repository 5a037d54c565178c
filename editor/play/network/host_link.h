#pragma once

#include <deque>
#include <functional>

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include "core/base/cursor.h"
#include "core/host/invite.h"

class QWebSocket;

namespace hexmarch::play {

/// The window's connection to a host. It joins, comes back by itself when the connection is lost,
/// and sends again what was not answered.
class HostLink : public QObject {
    Q_OBJECT

public:
    /// It may throw `ReadFailure`, which ends the link: the host is then not to be trusted.
    using Reader = std::function<void(const Cursor& message)>;

    struct Listeners {
        Reader joined;  ///< Each time, with the reply to `join`.
        Reader pushed;
        Reader replied;  ///< With any other reply, before whoever asked. It may be empty.
    };

    HostLink(hosting::Invite invite, QString name, Listeners listeners);
    ~HostLink() override;

    const hosting::Invite& invite() const { return invite_; }
    bool isJoined() const { return joined_; }
    /// Whether a request has waited for its answer longer than a player would expect.
    bool isLate() const { return !unanswered_.empty() && unanswered_.front().due.hasExpired(); }
    /// Whether it has given up for good.
    bool hasEnded() const { return ended_; }
    /// Why it is not joined. Empty before the first attempt has failed.
    const QString& trouble() const { return trouble_; }

    /// The request is carried out once, after those made before it.
    void ask(Value request, Reader answered = {});

signals:
    /// It has joined, lost the connection or given up.
    void changed();

private:
    struct Request {
        Value json;
        Reader answered;
        QDeadlineTimer due{std::chrono::seconds(2)};
    };

    void connectToHost();
    void join();
    void receive(const QString& text);
    void read(const Cursor& message);
    void readJoin(const Cursor& reply);
    void send(const Value& json);
    void checkPulse();
    void lose(const QString& why);
    void end(const QString& why);
    void dropSocket();

    hosting::Invite invite_;
    QString name_;
    Listeners listeners_;
    QWebSocket* socket_ = nullptr;
    std::deque<Request> unanswered_;
    std::string id_prefix_;
    std::int64_t requests_ = 0;
    bool joined_ = false;
    bool ended_ = false;
    QString trouble_;
    QTimer retry_;
    QTimer pulse_;
    int silent_pulses_ = 0;
};

/// Why a reply refuses, as a sentence. Empty if it does not.
QString refusalIn(const Cursor& reply);

}  // namespace hexmarch::play
