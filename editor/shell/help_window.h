#pragma once

#include <QDialog>

#include "core/rules/ruleset.h"

namespace hexmarch {

class HelpBrowser;

/// The help in a window of its own, for use outside a game. It deletes itself when it is closed.
class HelpWindow : public QDialog {
public:
    HelpWindow(QWidget& parent, RulesetPtr rules);

    /// Keeps the search, and the open article if these rules have it too.
    void follow(const RulesetPtr& rules);

private:
    RulesetPtr rules_;
    HelpBrowser* browser_;
};

}  // namespace hexmarch
