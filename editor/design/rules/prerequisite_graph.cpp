#include "editor/design/rules/prerequisite_graph.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>

#include "editor/design/rules/entry_list.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

constexpr QSize graph_cell{190, 46};
constexpr QMargins node_margins{22, 7, 22, 7};

QRect areaOfCells(QRect cells) {
    return {cells.x() * graph_cell.width(), cells.y() * graph_cell.height(),
            cells.width() * graph_cell.width(), cells.height() * graph_cell.height()};
}

QRect boxOfNode(const Prerequisites::Node& node) {
    return areaOfCells({node.cell, QSize(1, 1)}) - node_margins;
}

QPointF tailOf(const QRect& box) {
    return {box.right() + 1.0, box.center().y() + 0.5};
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    const QPointF bend(std::clamp(std::abs(to.x() - from.x()) / 2, 20.0, 60.0), 0);
    QPainterPath curve(from);
    curve.cubicTo(from + bend, to - bend, to - QPointF(5, 0));
    painter.strokePath(curve, pen);
    QPainterPath head;
    head.addPolygon(QPolygonF({to, to - QPointF(7, 4), to - QPointF(7, -4)}));
    painter.fillPath(head, pen.color());
}

}  // namespace

PrerequisiteGraph::PrerequisiteGraph() {
    setObjectName("graph");
}

void PrerequisiteGraph::display(Prerequisites graph, const EntryRef& chosen) {
    if (graph.nodes.size() != graph_.nodes.size()) dragged_.reset();
    graph_ = std::move(graph);
    QRect whole(0, 0, 1, 1);
    for (const Prerequisites::Band& band : graph_.bands) whole |= band.cells;
    resize(areaOfCells(whole).size() + QSize(0, graph_cell.height() / 2));
    const bool moved = std::exchange(chosen_, chosen) != chosen;
    if (moved && !dragged_) keepInView(boxOf(chosen));
    update();
}

QRect PrerequisiteGraph::boxOf(const EntryRef& entry) const {
    for (const Prerequisites::Node& node : graph_.nodes) {
        if (node.line.entry == entry) return boxOfNode(node);
    }
    return {};
}

void PrerequisiteGraph::keepInView(QRect area) {
    auto* scroller = qobject_cast<QScrollArea*>(parentWidget()->parentWidget());
    scroller->ensureVisible(area.center().x(), area.center().y(), area.width() / 2 + 30,
                            area.height() / 2 + 30);
}

void PrerequisiteGraph::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Prerequisites::Band& band : graph_.bands) {
        const QRect area = areaOfCells(band.cells).adjusted(4, -26, -4, 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors::field);
        painter.drawRoundedRect(area, 6, 6);
        painter.setPen(colors::accent);
        painter.drawText(area.adjusted(10, 6, -10, 0), Qt::AlignTop | Qt::TextSingleLine,
                         band.title);
    }
    paintArrows(painter, false);
    paintArrows(painter, true);
    for (std::size_t i = 0; i < graph_.nodes.size(); ++i) {
        if (event->rect().intersects(boxOfNode(graph_.nodes[i]) + node_margins))
            paintNode(painter, i);
    }
    if (dragged_ && nodeAt(pointer_) != dragged_)
        paintArrow(painter, tailOf(boxOfNode(graph_.nodes[*dragged_])), pointer_,
                   {colors::cool, 2});
}

void PrerequisiteGraph::paintArrows(QPainter& painter, bool of_chosen) const {
    for (const Prerequisites::Node& node : graph_.nodes) {
        const QRect box = boxOfNode(node);
        const auto paint = [&](std::size_t index, Qt::PenStyle style) {
            const Prerequisites::Node& need = graph_.nodes[index];
            if (of_chosen != (node.line.entry == chosen_ || need.line.entry == chosen_)) return;
            paintArrow(
                painter, tailOf(boxOfNode(need)), tailOf(box) - QPointF(box.width(), 0),
                {of_chosen ? colors::accent : colors::dim.darker(140), of_chosen ? 2 : 1.2, style});
        };
        for (const std::size_t need : node.needs) paint(need, Qt::SolidLine);
        if (node.opener && node.needs.empty() && !node.finisher) paint(*node.opener, Qt::DotLine);
    }
}

void PrerequisiteGraph::paintNode(QPainter& painter, std::size_t index) const {
    constexpr int icon_side = 18;
    const Prerequisites::Node& node = graph_.nodes[index];
    const QRect box = boxOfNode(node);
    const bool chosen = node.line.entry == chosen_;
    const bool target = dragged_ && dragged_ != index && box.contains(pointer_);
    painter.setPen({target   ? colors::cool
                    : chosen ? colors::accent
                             : colors::line,
                    1.5, node.finisher ? Qt::DashLine : Qt::SolidLine});
    painter.setBrush(chosen ? colors::chosen : colors::raised);
    painter.drawRoundedRect(box, 5, 5);
    iconOfLine(node.line).paint(&painter, box.left() + 6, box.top(), icon_side, box.height());
    const QRect words = box.adjusted(icon_side + 11, 0, -3, 0);
    painter.setPen(colors::text);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(node.line.name, Qt::ElideRight, words.width()));
}

std::optional<std::size_t> PrerequisiteGraph::nodeAt(QPoint point) const {
    for (std::size_t i = 0; i < graph_.nodes.size(); ++i) {
        if (boxOfNode(graph_.nodes[i]).contains(point)) return i;
    }
    return {};
}

Result<PrerequisiteGraph::Link> PrerequisiteGraph::toggledLink(std::size_t need,
                                                               std::size_t follower) const {
    const auto name = [&](std::size_t index) { return graph_.nodes[index].line.name; };
    if (const std::vector<std::size_t> cycle = graph_.chain(need, follower); !cycle.empty()) {
        QStringList needed;
        for (const std::size_t step : cycle | std::views::drop(1)) needed << name(step);
        return refuse("{}", tr("%1 cannot need %2, as that would be a cycle: %2 needs %3.")
                                .arg(name(follower), name(need), needed.join(tr(", which needs ")))
                                .toStdString());
    }
    std::vector<std::size_t> needs = graph_.nodes[follower].needs;
    const bool added = std::erase(needs, need) == 0;
    if (added) needs.push_back(need);
    Value::List ids;
    ids.reserve(needs.size());
    for (const std::size_t each : needs) ids.emplace_back(graph_.nodes[each].line.entry.id);
    return Link{
        (added ? tr("%1 needs %2") : tr("%1 no longer needs %2")).arg(name(follower), name(need)),
        patchOfEntry(graph_.nodes[follower].line.entry, Value::object({{"needs", ids}}))};
}

void PrerequisiteGraph::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->pos();
    dragged_ = event->button() == Qt::LeftButton ? nodeAt(pointer_) : std::nullopt;
    if (dragged_) emit picked(graph_.nodes[*dragged_].line.entry);
    update();
}

void PrerequisiteGraph::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_) return;
    pointer_ = event->pos();
    keepInView({pointer_, QSize(1, 1)});
    update();
    const std::optional<std::size_t> target = nodeAt(pointer_);
    if (!target || target == dragged_) return emit said({}, false);
    const Result<Link> link = toggledLink(*dragged_, *target);
    emit said(link ? tr("Release: %1").arg(link->words) : qs(link.error().cause), !link);
}

void PrerequisiteGraph::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<std::size_t> need = std::exchange(dragged_, {});
    const std::optional<std::size_t> follower = nodeAt(event->pos());
    update();
    if (!need || !follower || need == follower) return;
    const Result<Link> link = toggledLink(*need, *follower);
    if (!link) return emit said(qs(link.error().cause), true);
    emit changeAsked(link->words, link->patch);
}

void PrerequisiteGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    if (nodeAt(event->pos())) emit opened();
}

}  // namespace hexmarch::rules_editor
