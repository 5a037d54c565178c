#pragma once

#include <optional>

#include <QObject>

#include "core/edit/edit.h"

namespace hexmarch {

/// The result that an open dialog would have if accepted. The map previews it.
class ProposedEdit : public QObject {
    Q_OBJECT

public:
    const std::optional<Edited>& outcome() const { return outcome_; }
    void setOutcome(std::optional<Edited> outcome) {
        outcome_ = std::move(outcome);
        emit changed();
    }

signals:
    void changed();

private:
    std::optional<Edited> outcome_;
};

}  // namespace hexmarch
