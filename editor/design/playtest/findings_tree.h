#pragma once

#include <QTreeWidget>

#include "core/playtest/findings.h"

namespace hexmarch {

/// A playtest's findings under their chapters.
class FindingsTree : public QTreeWidget {
public:
    FindingsTree();

    /// Keeps the chosen row, the closed chapters and the scroll position.
    void display(const GameState& scenario, std::vector<playtest::Finding> findings);
    /// Null on a chapter's heading, or if no row is chosen.
    const playtest::Finding* chosen() const;

private:
    void paintEvent(QPaintEvent* event) override;
    QTreeWidgetItem* addChapter(playtest::Chapter chapter);

    std::vector<playtest::Finding> findings_;
    Set<playtest::Chapter> closed_;
};

}  // namespace hexmarch
