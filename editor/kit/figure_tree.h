#pragma once

#include <QTreeWidget>

#include "core/base/breakdown.h"

namespace hexmarch {

/// A line of an explanation, with the lines that explain it in turn.
struct Figure {
    QString label;
    QString value;
    std::vector<Figure> rows;
    bool open = false;  ///< Whether the line starts out expanded.
    bool strong = false;
    QColor color;  ///< The colour of a badge before the label; invalid for no badge.
    bool dim = false;
    QVariant subject;  ///< What the line is about, for whoever handles a click on it.
};

Figure figureOf(const Breakdown& breakdown);

/// A tree of labels and values. It is updated line by line, so that the expanded lines and the
/// scroll position are kept while a game runs.
class FigureTree : public QTreeWidget {
public:
    explicit FigureTree(const QString& name);

    void display(const std::vector<Figure>& figures);
    static QVariant subjectOf(const QTreeWidgetItem& line) { return line.data(1, Qt::UserRole); }

private:
    void fill(QTreeWidgetItem* parent, const std::vector<Figure>& figures);
};

}  // namespace hexmarch
