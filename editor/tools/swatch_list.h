#pragma once

#include <QListWidget>

namespace hexmarch {

class Toolbox;
class Workspace;

/// The swatches of the tool in hand, in columns; or while searching, those of any tool that match.
class SwatchList : public QListWidget {
public:
    SwatchList(Workspace& workspace, Toolbox& toolbox);

    void search(const QString& words);
    /// Takes up a swatch, and with it its tool.
    void take(int row);

private:
    struct Entry {
        QString tool;
        std::size_t swatch = 0;
    };
    class Cells;

    void fill();
    void showCurrent();

    Workspace& workspace_;
    Toolbox& toolbox_;
    QString words_;
    std::vector<Entry> entries_;
};

}  // namespace hexmarch
