#include "editor/design/tools/label_field.h"

#include <QKeyEvent>

#include "editor/design/tools/toolbox.h"

namespace hexmarch {

LabelField::LabelField(Toolbox& toolbox) : toolbox_(toolbox) {
    setObjectName("label_text");
    setPlaceholderText(tr("Sea of Storms"));
    connect(this, &QLineEdit::textChanged, &toolbox, &Toolbox::setText);
    connect(this, &QLineEdit::editingFinished, &toolbox, &Toolbox::finishWriting);
    connect(this, &QLineEdit::returnPressed, this, &LabelField::done);
    connect(&toolbox, &Toolbox::textReplaced, this, &QLineEdit::setText);
    connect(&toolbox, &Toolbox::textWanted, this, [this] {
        selectAll();
        setFocus();
    });
    connect(&toolbox, &Toolbox::toolChanged, this, [this] {
        if (hasFocus() && !toolbox_.tool().worded) emit done();
    });
}

bool LabelField::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return QLineEdit::event(event);
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Escape) {
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            toolbox_.cancel();
            emit done();
        }
        return true;
    }
    // If the field has nothing to undo or redo, leave these keys to the document's history, where
    // they affect the label that was just placed.
    const bool for_history = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    if (for_history && !isUndoAvailable() && !isRedoAvailable()) return true;
    return QLineEdit::event(event);
}

}  // namespace hexmarch
