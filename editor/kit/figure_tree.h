#pragma once

#include <QTreeWidget>

#include "core/base/breakdown.h"

namespace hexmarch {

/// A line of an explanation, with the lines that explain it in turn.
struct Figure {
    QString label;
    QString value;
    std::vector<Figure> rows;
    bool open = false;  ///< Until the user says otherwise.
    bool strong = false;
    QColor color;  ///< Of a badge before the label; invalid for none.
};

Figure figureOf(const Breakdown& breakdown);

/// Labels and values as a tree. New figures take the place of the old line by line, so what the
/// user has opened and scrolled to stays put while a game runs.
class FigureTree : public QTreeWidget {
public:
    explicit FigureTree(const QString& name);

    void display(const std::vector<Figure>& figures);

private:
    void fill(QTreeWidgetItem* parent, const std::vector<Figure>& figures);
};

}  // namespace hexmarch
