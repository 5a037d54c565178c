#include "editor/design/playtest/findings_tree.h"

#include <QHeaderView>
#include <QScrollBar>

#include "editor/docks/panel.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/kit/wrapped_rows.h"

namespace hexmarch {
namespace {

constexpr int finding_role = Qt::UserRole;
constexpr int chapter_role = Qt::UserRole + 1;
constexpr int least_subject_letters = 34;

QTreeWidgetItem* findingRow(const GameState& scenario, const playtest::Finding& finding) {
    auto* row = new QTreeWidgetItem({qs(finding.subject).simplified(), qs(finding.outcome),
                                     qs(finding.games), qs(finding.turns), qs(finding.remark)});
    row->setToolTip(0, plainTip(qs(finding.subject)));
    if (finding.player) row->setIcon(0, colorIcon(colorOf(scenario, finding.player)));
    if (finding.worrying) row->setForeground(1, colors::danger);
    row->setForeground(4, colors::dim);
    return row;
}

}  // namespace

FindingsTree::FindingsTree() {
    setObjectName("findings");
    setHeaderLabels({tr("What"), tr("Outcome"), tr("Games"), tr("Turn"), tr("Remark")});
    headerItem()->setToolTip(
        3, plainTip(tr("When it first came about: the median, the earliest and the latest.")));
    wrapFirstColumn(*this);
    setIndentation(fontMetrics().height() * 2 / 3);
    setMinimumHeight(2 * fontMetrics().height());
    const auto keep = [this](const QTreeWidgetItem* heading) {
        closed_.set(playtest::Chapter(heading->data(0, chapter_role).toInt()),
                    !heading->isExpanded());
    };
    connect(this, &QTreeWidget::itemExpanded, this, keep);
    connect(this, &QTreeWidget::itemCollapsed, this, keep);
}

void FindingsTree::display(const GameState& scenario, std::vector<playtest::Finding> findings) {
    const playtest::Finding before = chosen() ? *chosen() : playtest::Finding();
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    clear();
    findings_ = std::move(findings);
    QTreeWidgetItem* heading = nullptr;
    for (std::size_t place = 0; place < findings_.size(); ++place) {
        const playtest::Finding& finding = findings_[place];
        if (!heading || finding.chapter != findings_[place - 1].chapter)
            heading = addChapter(finding.chapter);
        QTreeWidgetItem* row = findingRow(scenario, finding);
        row->setData(0, finding_role, static_cast<int>(place));
        heading->addChild(row);
        if (std::tie(finding.chapter, finding.subject, finding.outcome, finding.player) ==
            std::tie(before.chapter, before.subject, before.outcome, before.player)) {
            setCurrentItem(row);
        }
    }
    for (int column = 0; column < columnCount(); ++column) resizeColumnToContents(column);
    int room = viewport()->width();
    for (int column = 1; column < columnCount(); ++column) room -= sizeHintForColumn(column);
    const int least = least_subject_letters * fontMetrics().averageCharWidth();
    setColumnWidth(0, std::min(columnWidth(0), std::max(room, least)));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

const playtest::Finding* FindingsTree::chosen() const {
    const QTreeWidgetItem* row = currentItem();
    return row && row->parent() ? &findings_[row->data(0, finding_role).toUInt()] : nullptr;
}

void FindingsTree::paintEvent(QPaintEvent* event) {
    if (!findings_.empty()) return QTreeWidget::paintEvent(event);
    paintEmptyView(viewport(), tr("The AI plays the scenario many times, and says here who wins, "
                                  "what happens, and what never does."));
}

QTreeWidgetItem* FindingsTree::addChapter(playtest::Chapter chapter) {
    auto* heading = new QTreeWidgetItem(this, {titled(key_of(chapter))});
    heading->setData(0, chapter_role, static_cast<int>(chapter));
    heading->setForeground(0, colors::accent);
    heading->setExpanded(!closed_.contains(chapter));
    return heading;
}

}  // namespace hexmarch
