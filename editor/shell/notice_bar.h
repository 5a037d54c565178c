#pragma once

#include <QWidget>

#include "editor/document/workspace.h"

class QLabel;

namespace hexmarch {

/// Two lines under the map: what a click would remove or why it would be refused, or else what the
/// last action came to, or else how the tool is used. Its height never changes, so the map never
/// moves under the pointer.
class NoticeBar : public QWidget {
public:
    explicit NoticeBar(Workspace& workspace);

    /// Also drops the notice.
    void setHint(const QString& hint);
    /// Covers the notice or the hint until it is called with no words.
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
