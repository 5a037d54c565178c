#pragma once

#include <QWidget>

#include "editor/workspace/workspace.h"

class QLabel;

namespace hexmarch {

/// Two lines of text under the map. In order of priority they show what a click would remove or why
/// it would be refused, the result of the last action, or how to use the tool. The height is fixed,
/// so the map never moves under the pointer.
class NoticeBar : public QWidget {
public:
    explicit NoticeBar(Workspace& workspace);

    /// Sets the hint and clears the notice.
    void setHint(const QString& hint);
    /// Shows `words` in place of the notice or hint, until it is called with empty text.
    void foresee(const QString& words, bool refused);

private:
    struct Line {
        QString icon_name;
        QColor color;
        QString text;
    };

    void say(const Line& line);
    void display(const Line& line);

    QLabel* icon_;
    QLabel* text_;
    QString hint_;
    Line said_;
};

}  // namespace hexmarch
