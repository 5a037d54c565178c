#include "editor/docks/story/controls/text_dialog.h"

#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTextEdit>
#include <QToolButton>

#include "core/model/story_walk.h"
#include "core/text/markup.h"
#include "core/text/story_words.h"
#include "editor/docks/panel.h"
#include "editor/kit/choice_editor.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr QSize text_dialog_size{900, 520};

/// Puts the mark on both sides of the selected words, or of the cursor.
void enclose(QPlainTextEdit& edit, const QString& mark) {
    QTextCursor cursor = edit.textCursor();
    const QString words = cursor.selectedText();
    cursor.insertText(mark + words + mark);
    if (words.isEmpty()) cursor.movePosition(QTextCursor::Left, {}, static_cast<int>(mark.size()));
    edit.setTextCursor(cursor);
}

void beginListItem(const QPlainTextEdit& edit) {
    QTextCursor cursor = edit.textCursor();
    cursor.movePosition(QTextCursor::StartOfBlock);
    cursor.insertText("- ");
}

QWidget* makeVariableBox(QPlainTextEdit* edit, const std::vector<std::string>& names) {
    const FieldEditor editor = makeChoiceEditor([edit](const Value& name) {
        if (!name.is_null()) edit->insertPlainText('{' + textOf(name) + '}');
        edit->setFocus();
    });
    Field field{.nothing = QObject::tr("Value of a variable…")};
    for (const std::string& name : names) field.choices.push_back({name, qs(name)});
    editor.display(field);
    auto* box = static_cast<QComboBox*>(editor.widget);
    box->setObjectName("variable");
    box->setEnabled(!names.empty());
    QObject::connect(box, &QComboBox::activated, box, [box] { box->setCurrentIndex(0); });
    return box;
}

QLayout* makeFormatBar(QPlainTextEdit* edit, const Story& story) {
    auto* bar = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& format) {
        QToolButton* button = makeButton(name, {}, text);
        button->setProperty("framed", true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setShortcut(keys);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
        QObject::connect(button, &QToolButton::clicked, edit, format);
        bar->addWidget(button);
    };
    add("bold", QObject::tr("Bold"), QKeySequence::Bold, [edit] { enclose(*edit, "**"); });
    add("italic", QObject::tr("Italic"), QKeySequence::Italic, [edit] { enclose(*edit, "*"); });
    add("list", QObject::tr("List"), {}, [edit] { beginListItem(*edit); });
    bar->addWidget(makeVariableBox(edit, variable_names(story)), 1);
    return bar;
}

/// Every variable, without the events that the preview would otherwise search at each key.
Story valuesOf(const Story& story) {
    Story values{.variables = story.variables};
    for (const std::string& name : variable_names(story)) values.variables.try_emplace(name, 0);
    return values;
}

/// A slip on Esc must not cost a long text.
bool isKept(QWidget* parent, const QString& title) {
    QMessageBox box(QMessageBox::Question, title, QObject::tr("Keep what you have written?"),
                    QMessageBox::Yes | QMessageBox::Discard, parent);
    box.setEscapeButton(QMessageBox::Yes);
    return box.exec() != QMessageBox::Discard;
}

}  // namespace

std::optional<QString> askForStoryText(QWidget* parent, const QString& title, const Story& story,
                                       const QString& text) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* edit = new QPlainTextEdit;
    edit->setObjectName("source");
    edit->setTabChangesFocus(true);
    auto* preview = new QTextEdit;
    preview->setObjectName("preview");
    preview->setReadOnly(true);
    preview->setFocusPolicy(Qt::NoFocus);
    QObject::connect(edit, &QPlainTextEdit::textChanged, preview, [=, values = valuesOf(story)] {
        const std::string written = edit->toPlainText().toStdString();
        preview->setHtml(qs(markup_html(with_values(values, written))));
    });
    edit->setPlainText(text);
    edit->moveCursor(QTextCursor::End);

    auto* grid = new QGridLayout(&dialog);
    grid->addLayout(makeFormatBar(edit, story), 0, 0);
    grid->addWidget(makeLabel(QObject::tr("What players read"), Tone::dim), 0, 1);
    grid->addWidget(edit, 1, 0);
    grid->addWidget(preview, 1, 1);
    grid->addWidget(makeLabel(QObject::tr("A blank line begins a paragraph."), Tone::dim), 2, 0);
    grid->addWidget(buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel), 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    fitToScreen(dialog, text_dialog_size);
    edit->setFocus();
    if (dialog.exec() != QDialog::Accepted &&
        (edit->toPlainText() == text || !isKept(parent, title)))
        return {};
    return edit->toPlainText();
}

}  // namespace hexmarch
