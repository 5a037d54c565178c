#pragma once

// The real `hexmarch-cli host`, and ways to reach it on this machine.

#include <QProcess>

#include "core/base/platform/descriptor.h"
#include "core/net/client.h"
#include "tests/cli/program.h"

namespace hexmarch::test {

/// A run of hexmarch-cli that is talked to line by line.
class Conversation : public QProcess {
public:
    explicit Conversation(const QStringList& arguments);
    ~Conversation() override;

    /// Its next line; empty if it has ended.
    Outcome next();
    Outcome ask(const QByteArray& line);
    /// Ends it as `kill -9` does.
    void crash();
};

/// Hosts a small game in which Rome moves first and Egypt second.
class RunningHost {
public:
    explicit RunningHost(QStringList options = {});

    /// Starts it, in place of one that has ended.
    void start();
    QString folder() const { return scratch.filePath("game"); }
    QString scenario() const { return scratch.filePath("world.hexmarch"); }
    QString invite_text(int seat) const;
    hosting::Invite invite(int seat) const;
    /// A client that has joined.
    net::Client player(int seat) const;

    Scratch scratch;
    std::unique_ptr<Conversation> process;
    Outcome first_line;

private:
    QStringList options_;
};

/// The reply, or as `err` why none came.
Outcome ask(net::Client& client, const std::string& request);

/// A TCP connection to a port of 127.0.0.1, or of the address that differs from that in its `last`
/// byte. It is not valid if nothing listens there.
Descriptor connect_to(std::uint16_t port, int last = 1);

}  // namespace hexmarch::test
