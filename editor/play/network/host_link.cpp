#include "editor/play/network/host_link.h"

#include <QNetworkProxy>
#include <QWebSocket>

#include "core/base/encoding.h"
#include "core/base/json.h"
#include "core/host/build.h"
#include "core/host/limits.h"
#include "core/host/messages.h"
#include "core/host/secrets.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds first_pause = 250ms;
constexpr std::chrono::milliseconds longest_pause = 4s;
constexpr auto pulse_interval = 5s;
/// A host that has been silent for so many is taken to be gone.
constexpr int most_silent_pulses = 6;
constexpr std::size_t longest_refusal = 300;

}  // namespace

QString refusalIn(const Cursor& reply) {
    if (reply["ok"].boolean()) return {};
    const QString why = sentence(fitting_start(reply["error"].text(), longest_refusal));
    return why.isEmpty() ? HostLink::tr("The host refused") : why;
}

HostLink::HostLink(hosting::Invite invite, QString name, Listeners listeners)
    : invite_(std::move(invite)),
      name_(std::move(name)),
      listeners_(std::move(listeners)),
      id_prefix_(fmt::format("{:x}-", hosting::secret_seed())) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &HostLink::connectToHost);
    connect(&pulse_, &QTimer::timeout, this, &HostLink::checkPulse);
    retry_.start(0ms);
}

HostLink::~HostLink() {
    dropSocket();
}

void HostLink::connectToHost() {
    socket_ = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    // A proxy would carry a token for this machine elsewhere, without TLS.
    socket_->setProxy(QNetworkProxy::NoProxy);
    socket_->setMaxAllowedIncomingFrameSize(hosting::limits::bytes_from_host);
    socket_->setMaxAllowedIncomingMessageSize(hosting::limits::bytes_from_host);
    if (invite_.uses_tls()) {
        // No authority vouches for a host. `join` checks its certificate against the invite.
        QSslConfiguration tls = socket_->sslConfiguration();
        tls.setPeerVerifyMode(QSslSocket::QueryPeer);
        socket_->setSslConfiguration(tls);
    }
    connect(socket_, &QWebSocket::connected, this, &HostLink::join);
    connect(socket_, &QWebSocket::textMessageReceived, this, &HostLink::receive);
    connect(socket_, &QWebSocket::pong, this, [this] { silent_pulses_ = 0; });
    connect(socket_, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this,
            [this] { lose(socket_->errorString()); });
    connect(socket_, &QWebSocket::disconnected, this, [this] {
        lose(joined_ ? tr("The connection was lost") : tr("The host does not answer"));
    });
    silent_pulses_ = 0;
    pulse_.start(pulse_interval);
    socket_->open(QUrl(qs(invite_.url())));
}

void HostLink::join() {
    const QByteArray shown =
        socket_->sslConfiguration().peerCertificate().digest(QCryptographicHash::Sha256).toHex();
    if (invite_.uses_tls() && shown.toStdString() != invite_.fingerprint) {
        return end(
            tr("The host's certificate is not the one in the invite. Ask for the invite "
               "again."));
    }
    Value request = Value::object({{"do", "join"},
                                   {"token", invite_.token},
                                   {"protocol", hosting::protocol_version},
                                   {"build", hosting::this_build()},
                                   {"follow", true}});
    const std::string name = name_.simplified().toStdString();
    if (!name.empty()) request["name"] = fitting_start(name, hosting::limits::name_bytes);
    send(request);
}

void HostLink::ask(Value request, Reader answered) {
    request["id"] = id_prefix_ + std::to_string(++requests_);
    if (joined_) send(request);
    unanswered_.push_back({std::move(request), std::move(answered)});
}

void HostLink::send(const Value& json) {
    socket_->sendTextMessage(qs(json_line(json)));
}

void HostLink::receive(const QString& text) {
    silent_pulses_ = 0;
    const Result<> understood = parse_json(text.toStdString(), {}).and_then([&](const Value& json) {
        return catching([&] { read(Cursor(json)); });
    });
    if (understood) return;
    end(tr("The host sent something that makes no sense: %1")
            .arg(qs(fitting_start(understood.error().text(), longest_refusal))));
}

void HostLink::read(const Cursor& message) {
    if (!joined_) return readJoin(message);
    if (message.has("push")) {
        if (message["push"].text() != "farewell") return listeners_.pushed(message);
        return end(decode_entry<hosting::Farewell>(message["why"], hosting::NoNames(), {}) ==
                           hosting::Farewell::revoked
                       ? tr("The host's owner has revoked your invite.")
                       : tr("Your invite is now in use elsewhere."));
    }
    if (unanswered_.empty() || message["id"].value() != *unanswered_.front().json.find("id"))
        message.fail("this answers no request");
    const Reader answered = std::move(unanswered_.front().answered);
    unanswered_.pop_front();
    if (listeners_.replied) listeners_.replied(message);
    if (answered) answered(message);
}

void HostLink::readJoin(const Cursor& reply) {
    if (const QString why = refusalIn(reply); !why.isEmpty()) {
        const bool passing = reply["code"].text() == key_of(hosting::HostRefusal::too_fast);
        return passing ? lose(why) : end(why + '.');
    }
    joined_ = true;
    trouble_.clear();
    retry_.setInterval(0ms);
    for (const Request& request : unanswered_) send(request.json);
    listeners_.joined(reply);
    emit changed();
}

void HostLink::checkPulse() {
    if (++silent_pulses_ > most_silent_pulses) return lose(tr("The host does not answer"));
    if (joined_) socket_->ping();
}

void HostLink::lose(const QString& why) {
    trouble_ = why;
    dropSocket();
    retry_.start(std::clamp(2 * retry_.intervalAsDuration(), first_pause, longest_pause));
    emit changed();
}

void HostLink::end(const QString& why) {
    trouble_ = why;
    ended_ = true;
    dropSocket();
    emit changed();
}

void HostLink::dropSocket() {
    joined_ = false;
    pulse_.stop();
    QWebSocket* const socket = std::exchange(socket_, nullptr);
    if (!socket) return;
    // One of its own signals may have led here, so it is left alone until it is deleted.
    socket->disconnect(this);
    socket->deleteLater();
}

}  // namespace hexmarch::play
