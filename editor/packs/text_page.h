#pragma once

#include <QPlainTextEdit>

namespace hexmarch {

/// A read-only text that wraps.
QPlainTextEdit* makeTextPage(const char* name);
/// Adds a heading in this colour and its lines to the page, unless there are no lines.
void addSection(QPlainTextEdit& page, const QString& heading, QColor color,
                const QStringList& lines);

}  // namespace hexmarch
