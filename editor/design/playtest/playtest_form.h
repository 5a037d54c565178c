#pragma once

#include <QWidget>

#include "core/playtest/playtest.h"

class QSpinBox;

namespace hexmarch {

class PlayerBox;

/// The settings of a playtest, in one row.
class PlaytestForm : public QWidget {
public:
    PlaytestForm();

    /// Lists the scenario's players, and keeps those that are chosen.
    void fitTo(const GameState& scenario);
    playtest::Settings settings() const;

private:
    QSpinBox* games_;
    QSpinBox* turns_;
    QSpinBox* seed_;
    PlayerBox* idle_;
    PlayerBox* side_;
};

}  // namespace hexmarch
