#include "editor/sandbox/experiments/headlines_box.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>

#include "editor/kit/text.h"

namespace hexmarch {

Headlines::Headlines() {
    setObjectName("headlines");
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // Or its width would change the height.
    QScrollBar* bar = verticalScrollBar();
    bar->setStyleSheet("QScrollBar::handle:disabled { background: none; }");
    bar->setEnabled(false);
    connect(bar, &QScrollBar::rangeChanged, bar,
            [bar](int, int most) { bar->setEnabled(most > 0); });
    document()->setDocumentMargin(6);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) {
                constexpr int most_lines = 5;
                setFixedHeight(
                    std::min(qCeil(size.height()), most_lines * fontMetrics().lineSpacing() + 18));
            });
}

void Headlines::display(const std::vector<std::string>& sentences) {
    QStringList lines;
    for (const std::string& line : sentences) lines << qs(line);
    if (const QString text = lines.join('\n'); text != toPlainText()) setPlainText(text);
}

}  // namespace hexmarch
