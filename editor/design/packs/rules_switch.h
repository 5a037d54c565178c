#pragma once

// What giving a scenario other rules would do to it.

#include <QStringList>

#include "core/edit/edit.h"

class QPlainTextEdit;

namespace hexmarch {

enum class OwnChanges : std::uint8_t { keep, drop };

struct RulesSwitch {
    RulesetPtr rules;
    QStringList changes;
    QStringList losses;  ///< "Warrior ×3"

    edit::SetRules edit() const;
};

Result<RulesSwitch> planSwitch(const GameState& scenario, const RulesetPtr& chosen, OwnChanges own);

/// Fills the page with the losses and then the changes.
void describeSwitch(QPlainTextEdit& page, const RulesSwitch& plan);

}  // namespace hexmarch
