#pragma once

#include <QListWidget>

#include "core/rules/ruleset.h"

namespace hexmarch {

class Toolbox;
class Workspace;

/// The swatches of the tool in hand, in columns; or while searching, those of any tool that match.
class SwatchList : public QListWidget {
    Q_OBJECT

public:
    SwatchList(Workspace& workspace, Toolbox& toolbox);

    void search(const QString& words);
    /// Takes up a swatch, and with it its tool.
    void take(int row);

signals:
    /// The user has gone on to another tool or scenario, and what was found is in the way.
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

    Workspace& workspace_;
    Toolbox& toolbox_;
    QString words_;
    std::vector<Entry> entries_;
    RulesetPtr listed_rules_;
    bool taking_ = false;
};

}  // namespace hexmarch
