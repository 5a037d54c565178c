#include "tests/cli/running_host.h"

#include <netinet/in.h>

#include "core/base/json.h"
#include "tests/support/cli_path.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

const QByteArray two_people = R"({"format": "hexmarch", "version": 1, "seed": 3,
  "rules": {"barbarians": {"spawn_camps": false}},
  "map": {"terrain": ["gggggggg~~~~gggggg", "gggpgggg~~~~gggggg", "gggggggg~~~~gggggg", "gggggggg~~~~gggggg"]},
  "players": [{"id": "rome", "control": "human"}, {"id": "egypt", "control": "human"}],
  "units": [{"id": 1, "type": "settler", "owner": "rome", "at": [2, 1]},
            {"id": 2, "type": "warrior", "owner": "rome", "at": [2, 1]},
            {"id": 3, "type": "settler", "owner": "egypt", "at": [15, 2]}]})";

}  // namespace

Conversation::Conversation(const QStringList& arguments) {
    start(cli_path(), arguments);
    waitForStarted();
}

Conversation::~Conversation() {
    crash();
}

Outcome Conversation::next() {
    while (!canReadLine() && waitForReadyRead()) {
    }
    const QString line = readLine();
    return {.out = line, .err = line.isEmpty() ? readAllStandardError() : ""};
}

Outcome Conversation::ask(const QByteArray& line) {
    write(line + '\n');
    return next();
}

void Conversation::crash() {
    kill();
    waitForFinished();
}

RunningHost::RunningHost(QStringList options) : options_(std::move(options)) {
    scratch.write("world.hexmarch", two_people);
    start();
}

void RunningHost::start() {
    process = std::make_unique<Conversation>(
        QStringList{"host", scenario(), "--state", folder(), "--json"} + options_);
    first_line = process->next();
}

QString RunningHost::invite_text(int seat) const {
    return first_line.value(QString("seats.%1.invite").arg(seat)).as<std::string>()->c_str();
}

hosting::Invite RunningHost::invite(int seat) const {
    return must(hosting::parse_invite(invite_text(seat).toStdString()));
}

net::Client RunningHost::player(int seat) const {
    net::Client client = must(net::Client::connect(invite(seat)));
    const Outcome reply =
        ask(client, json_line(Value::object({{"do", "join"}, {"token", invite(seat).token}})));
    if (reply.at("ok") != "true") qFatal("%s", qPrintable(reply.out));
    return client;
}

Outcome ask(net::Client& client, const std::string& request) {
    if (const Result<> sent = client.send(request); !sent)
        return {.err = sent.error().cause.c_str()};
    for (;;) {
        const Result<std::optional<std::string>> text = client.receive(std::chrono::seconds(30));
        if (!text) return {.err = text.error().cause.c_str()};
        if (!*text) qFatal("the host neither answers nor hangs up");
        if (!text->value().starts_with(R"({"push")")) return {.out = text->value().c_str()};
    }
}

Descriptor connect_to(std::uint16_t port, int last) {
    Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in place{.sin_family = AF_INET,
                            .sin_port = htons(port),
                            .sin_addr = {htonl(INADDR_LOOPBACK - 1 + last)}};
    if (::connect(socket.get(), reinterpret_cast<const sockaddr*>(&place), sizeof place) != 0)
        return Descriptor(-1);
    return socket;
}

}  // namespace hexmarch::test
