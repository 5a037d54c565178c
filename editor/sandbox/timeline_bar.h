#pragma once

#include "editor/docks/panel.h"

class QComboBox;
class QMenu;
class QSpinBox;

namespace hexmarch {

/// Scrubs to any decision of any turn of any branch, and keeps bookmarks.
class TimelineBar : public Panel {
public:
    explicit TimelineBar(Workspace& workspace);

private:
    class Scrubber;
    void refresh() override;
    void goToDecision(int number);
    void listBookmarks(QMenu& menu);
    void askForBookmark();

    QComboBox* branch_;
    QSpinBox* turn_;
    Scrubber* turns_;
    QSpinBox* decision_;
    Scrubber* decisions_;
};

}  // namespace hexmarch
