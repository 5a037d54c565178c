#pragma once

#include "editor/sandbox/experiments/form_part.h"

class QComboBox;

namespace hexmarch {

/// Which kind of entry an audit ranks.
class AuditPart : public FormPart {
public:
    explicit AuditPart(LabQuestion& question);

    void display(const GameState& start) override;

private:
    QComboBox* kind_;
};

}  // namespace hexmarch
