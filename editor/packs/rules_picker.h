#pragma once

#include <QObject>

#include "editor/packs/pack_watcher.h"
#include "editor/packs/rules_choice.h"

class QWidget;

namespace hexmarch {

/// A choice of rules among the built-in rulesets and the known packs, with a `RulesChooser` for
/// anything more. Packs that were chosen here are followed as they change.
class RulesPicker : public QObject {
    Q_OBJECT

public:
    struct Offer {
        QString title;
        RulesChoice choice;
        bool chosen = false;
    };

    explicit RulesPicker(RulesetPtr rules);

    const RulesetPtr& rules() const { return rules_; }
    const RulesChoice& choice() const { return choice_; }
    /// Exactly one of them is chosen.
    std::vector<Offer> offers() const;
    /// Why the last choice could not be taken; empty if it could.
    const QString& complaint() const { return complaint_; }

    /// Takes rules that come from elsewhere. It does not emit `changed`.
    void display(RulesetPtr rules);
    void pick(const RulesChoice& choice);
    void askForStack(QWidget* parent);

signals:
    void changed();
    /// After any attempt to change the rules.
    void tried();

private:
    void take(const RulesChoice& choice, const LoadedRules& loaded);

    RulesetPtr rules_;
    RulesChoice choice_;
    QString complaint_;
    PackWatcher watcher_;
};

}  // namespace hexmarch
