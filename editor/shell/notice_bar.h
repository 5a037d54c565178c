#pragma once

#include <QWidget>

#include "editor/document/workspace.h"

class QLabel;

namespace hexmarch {

/// Two lines under the map: what the last action came to, or else how the tool is used. Its
/// height never changes, so the map never moves under the pointer.
class NoticeBar : public QWidget {
public:
    explicit NoticeBar(Workspace& workspace);

    /// Also drops the notice.
    void setHint(const QString& hint);

private:
    void display(const QString& icon_name, QColor color, const QString& text);

    QLabel* icon_;
    QLabel* text_;
    QString hint_;
};

}  // namespace hexmarch
