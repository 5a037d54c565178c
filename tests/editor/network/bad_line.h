#pragma once

#include <chrono>

#include <QTcpServer>

#include "core/host/invite.h"

namespace hexmarch::test {

/// Passes connections on to a host, late, and can cut them.
class BadLine : public QTcpServer {
public:
    /// `delay` is that of each direction.
    BadLine(hosting::Address host, std::chrono::milliseconds delay);

    /// The same invite, by way of this line.
    QString reroute(const std::string& invite) const;
    /// Ends every connection, with whatever is on its way.
    void cut();
    int connections() const { return connections_; }

private:
    void pass(QTcpSocket& client);

    hosting::Address host_;
    std::chrono::milliseconds delay_;
    int connections_ = 0;
};

}  // namespace hexmarch::test
