#include "editor/design/tools/label_field.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QWindow>

#include "editor/design/tools/toolbox.h"

namespace hexmarch {

LabelField::LabelField(Toolbox& toolbox) : toolbox_(toolbox) {
    setObjectName("label_text");
    setPlaceholderText(tr("Sea of Storms"));
    connect(this, &QLineEdit::textChanged, &toolbox, &Toolbox::setText);
    // The focus may go to the map before anything is typed, and the label must then stay open.
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) toolbox_.finishWriting();
    });
    connect(this, &QLineEdit::returnPressed, &toolbox, &Toolbox::finishWriting);
    connect(this, &QLineEdit::returnPressed, this, &LabelField::done);
    connect(&toolbox, &Toolbox::textReplaced, this, &QLineEdit::setText);
    connect(&toolbox, &Toolbox::textWanted, this, &LabelField::takeKeyboard);
    // The map is a window within this one. The display gives it the keyboard some time after a
    // press, and so after a quick click has ended.
    connect(
        qGuiApp, &QGuiApplication::focusWindowChanged, this,
        [this] {
            const QWindow* focus = QGuiApplication::focusWindow();
            if (toolbox_.isWriting() && focus && focus->parent()) takeKeyboard();
        },
        Qt::QueuedConnection);
    connect(&toolbox, &Toolbox::toolChanged, this, [this] {
        if (hasFocus() && !toolbox_.tool().worded) emit done();
    });
}

void LabelField::takeKeyboard() {
    selectAll();
    setFocus();
    const QWindow* focus = QGuiApplication::focusWindow();
    if (focus && focus->parent()) activateWindow();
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
    return QLineEdit::event(event);
}

}  // namespace hexmarch
