#pragma once

class QString;
class QTextDocument;

namespace hexmarch {

/// Fills the document with an article of the help, which is Markdown.
void setArticleText(QTextDocument& document, const QString& markdown);

}  // namespace hexmarch
