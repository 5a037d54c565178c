#pragma once

#include "editor/sandbox/experiments/form_part.h"

class QComboBox;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace hexmarch {

/// The measures that an experiment takes besides the standard ones.
class MeasuresPart : public FormPart {
public:
    explicit MeasuresPart(LabQuestion& question);

    void display(const GameState& start) override;

private:
    /// The key that the three lists spell, such as "red.citizens@60".
    std::string pickedKey() const;
    void followPick();
    void list();

    std::optional<GameState> start_;
    QTreeWidget* list_;
    QComboBox* column_;
    QComboBox* seat_;
    QSpinBox* turn_;
    QPushButton* add_;
    QPushButton* remove_;
};

}  // namespace hexmarch
