#pragma once

#include <QWidget>

#include "editor/play/network/known_games.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace hexmarch::play {

/// What Host a Game asks besides the choices of a new game.
class HostingForm : public QWidget {
public:
    HostingForm();

    HostChoices choices() const;
    /// In seconds, or 0.
    int timer() const;

private:
    QComboBox* who_;
    QLineEdit* address_;
    QSpinBox* port_;
    QComboBox* timer_;
};

/// Asks for an invite until it is one. Nothing if the user cancels.
std::optional<hosting::Invite> askForInvite(QWidget* parent);

}  // namespace hexmarch::play
