#include "editor/kit/article_text.h"

#include <QTextDocument>
#include <QTextTable>

#include "editor/kit/look.h"

namespace hexmarch {

void setArticleText(QTextDocument& document, const QString& markdown) {
    document.setMarkdown(markdown);
    // Markdown cannot style tables, so format them here.
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table) continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderBrush(colors::line);
        format.setCellPadding(4);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
    }
}

}  // namespace hexmarch
