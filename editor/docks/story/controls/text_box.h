#pragma once

#include <QPlainTextEdit>

#include "editor/kit/field_editor.h"
#include "editor/workspace/workspace.h"

class QToolButton;

namespace hexmarch {

/// The control for a text that players read. A button in its corner opens a large box with a
/// preview.
class TextBox : public QPlainTextEdit {
public:
    TextBox(Workspace& workspace, Entered entered);

    void display(const Field& field);

private:
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void commit();
    void enlarge();

    Workspace& workspace_;
    Entered entered_;
    QString title_;
    QToolButton* enlarge_;
};

}  // namespace hexmarch
