#include "editor/packs/text_page.h"

namespace hexmarch {

QPlainTextEdit* makeTextPage(const char* name) {
    auto* page = new QPlainTextEdit;
    page->setObjectName(name);
    page->setReadOnly(true);
    page->setFrameShape(QFrame::NoFrame);
    page->setTabChangesFocus(true);
    return page;
}

void addSection(QPlainTextEdit& page, const QString& heading, QColor color,
                const QStringList& lines) {
    if (lines.empty()) return;
    QTextCharFormat strong;
    strong.setForeground(color);
    strong.setFontWeight(QFont::Bold);
    QTextCursor end(page.document());
    end.movePosition(QTextCursor::End);
    if (!end.atStart()) end.insertText("\n\n");
    end.insertText(heading, strong);
    end.insertText('\n' + lines.join('\n'), QTextCharFormat());
    page.moveCursor(QTextCursor::Start);
}

}  // namespace hexmarch
