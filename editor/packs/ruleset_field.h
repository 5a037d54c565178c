#pragma once

#include <QWidget>

#include "editor/packs/pack_watcher.h"
#include "editor/packs/rules_choice.h"

class QComboBox;
class QLabel;

namespace hexmarch {

/// The row of a form that chooses rules. It lists the built-in rulesets and the known packs, and
/// opens a `RulesChooser` for anything more. Packs that were chosen here are followed as they
/// change.
class RulesetField : public QWidget {
    Q_OBJECT

public:
    explicit RulesetField(RulesetPtr rules);

    const RulesetPtr& rules() const { return rules_; }
    /// Shows rules that come from elsewhere. It does not emit `changed`.
    void display(RulesetPtr rules);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listOffers();
    void askForStack();
    void take(const RulesChoice& choice, const LoadedRules& loaded);

    RulesetPtr rules_;
    RulesChoice choice_;
    std::vector<RulesChoice> offers_;  ///< By row. The row after them opens the chooser.
    PackWatcher watcher_;
    QComboBox* box_;
    QLabel* complaint_;
};

}  // namespace hexmarch
