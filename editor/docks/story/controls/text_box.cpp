#include "editor/docks/story/controls/text_box.h"

#include <QPointer>
#include <QToolButton>

#include "editor/docks/story/controls/pick_button.h"
#include "editor/docks/story/controls/text_dialog.h"

namespace hexmarch {
namespace {

constexpr int text_box_lines = 6;

}  // namespace

TextBox::TextBox(Workspace& workspace, Entered entered)
    : workspace_(workspace),
      entered_(std::move(entered)),
      enlarge_(makeIconButton("enlarge", "whole_map", tr("Write in a large box, with a preview"))) {
    enlarge_->setParent(this);
    enlarge_->setFocusPolicy(Qt::NoFocus);
    enlarge_->setCursor(Qt::ArrowCursor);
    setTabChangesFocus(true);
    setFixedHeight(text_box_lines * fontMetrics().height());
    setViewportMargins(0, 0, enlarge_->sizeHint().width(), 0);
    connect(enlarge_, &QToolButton::clicked, this, &TextBox::enlarge);
}

void TextBox::display(const Field& field) {
    title_ = field.label;
    // Setting the same text again would move the cursor while the user is typing.
    const QString text = textOf(field.value);
    if (text != toPlainText()) setPlainText(text);
}

void TextBox::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    commit();
}

void TextBox::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    enlarge_->setGeometry({viewport()->geometry().topRight() + QPoint(1, 0), enlarge_->sizeHint()});
}

void TextBox::commit() {
    if (!document()->isModified()) return;
    document()->setModified(false);
    entered_(toPlainText().toStdString());
}

void TextBox::enlarge() {
    commit();
    workspace_.sandbox().pause();
    // A file that is read again may take this box away while the dialog is open.
    const QPointer<TextBox> alive = this;
    const std::optional<QString> written =
        askForStoryText(window(), title_, workspace_.state().story, toPlainText());
    if (alive && written) entered_(written->toStdString());
}

}  // namespace hexmarch
