#pragma once

#include <QWidget>

#include "core/base/result.h"
#include "editor/design/rules/model/prerequisites.h"

namespace hexmarch::rules_editor {

/// Techs, policies or promotions with an arrow from each to those that need it. Dragging from one
/// to another adds that arrow, or takes it away. It belongs in a scroll area.
class PrerequisiteGraph : public QWidget {
    Q_OBJECT

public:
    PrerequisiteGraph();

    void display(Prerequisites graph, const EntryRef& chosen);
    /// Empty if the entry is not in the graph.
    QRect boxOf(const EntryRef& entry) const;

signals:
    void picked(const hexmarch::rules_editor::EntryRef& entry);
    void opened();
    /// `patch` is over the whole rules.
    void changeAsked(const QString& label, const hexmarch::Value& patch);
    /// What releasing the mouse would do, or why it did nothing. Empty when there is nothing to
    /// say.
    void said(const QString& words, bool trouble);

private:
    struct Link {
        QString words;
        Value patch;
    };

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    void paintArrows(QPainter& painter, bool of_chosen) const;
    void paintNode(QPainter& painter, std::size_t index) const;
    std::optional<std::size_t> nodeAt(QPoint point) const;
    /// Makes `follower` need `need`, or need it no longer.
    Result<Link> toggledLink(std::size_t need, std::size_t follower) const;
    void keepInView(QRect area);

    Prerequisites graph_;
    EntryRef chosen_;
    std::optional<std::size_t> dragged_;
    QPoint pointer_;
};

}  // namespace hexmarch::rules_editor
