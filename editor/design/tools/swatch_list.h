#pragma once

#include <QListWidget>

#include "core/rules/ruleset.h"

namespace hexmarch {

class Toolbox;
class Workspace;

/// Shows the current tool's swatches in columns. During a search it shows the matching swatches of
/// all tools.
class SwatchList : public QListWidget {
    Q_OBJECT

public:
    SwatchList(Workspace& workspace, Toolbox& toolbox);

    void search(const QString& words);
    /// Selects a swatch and switches to its tool.
    void take(int row);
    /// What the list says while it has no rows.
    QString emptyWords() const;

signals:
    /// Emitted when the user switches to another tool or scenario, so the search results no longer
    /// apply.
    void searchOutdated();

private:
    struct Entry {
        QString tool;
        std::size_t swatch = 0;
    };
    class Cells;

    void followTool();
    void fill();
    void showCurrent();
    void paintEvent(QPaintEvent* event) override;

    Workspace& workspace_;
    Toolbox& toolbox_;
    QString words_;
    std::vector<Entry> entries_;
    RulesetPtr listed_rules_;
    bool taking_ = false;
};

}  // namespace hexmarch
