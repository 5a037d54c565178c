#pragma once

// The network games that this user has hosted or joined, so that they can be taken up again.

#include <QDateTime>
#include <QString>

#include "core/host/invite.h"

namespace hexmarch::play {

/// How a window hosts.
struct HostChoices {
    bool for_others = false;  ///< Other computers can connect.
    int port = 0;
    QString public_name;  ///< Empty for the machine's own address.
};

struct KnownGame {
    QString file;  ///< Where this is kept. Only this user can read it.
    QString title;
    /// For a game that is hosted here, only the token counts.
    hosting::Invite invite;
    QString folder;  ///< The host's, if it is hosted here.
    HostChoices choices;
    QDateTime played;

    /// A new one, which is not yet kept.
    static KnownGame joinedWith(const hosting::Invite& invite);
    static KnownGame hostedWith(const HostChoices& choices);

    Result<> keep() const;
    /// A host's folder stays.
    void forget() const;
};

/// The last played first.
std::vector<KnownGame> knownGames();

/// What the user likes to be called by other players.
QString ownName();
void setOwnName(const QString& name);

}  // namespace hexmarch::play
