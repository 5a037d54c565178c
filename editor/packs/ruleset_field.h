#pragma once

#include <QWidget>

#include "editor/packs/rules_picker.h"

class QComboBox;
class QLabel;

namespace hexmarch {

/// A `RulesPicker` as the row of a form.
class RulesetField : public QWidget {
    Q_OBJECT

public:
    explicit RulesetField(RulesetPtr rules);

    const RulesetPtr& rules() const { return picker_.rules(); }
    /// Shows rules that come from elsewhere. It does not emit `changed`.
    void display(RulesetPtr rules);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listOffers();

    RulesPicker picker_;
    std::vector<RulesPicker::Offer> offers_;  ///< By row. The row after them opens the chooser.
    QComboBox* box_;
    QLabel* complaint_;
};

}  // namespace hexmarch
