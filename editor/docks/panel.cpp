#include "editor/docks/panel.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

#include "editor/kit/look.h"
#include "editor/kit/typing.h"

namespace hexmarch {

Panel::Panel(Workspace& workspace) : workspace_(workspace), column_(new QVBoxLayout(this)) {
    // Refreshing later also means that no widget is replaced while it is sending a signal.
    timer_.setSingleShot(true);
    const auto catchUp = [this] {
        if (on_screen_ && std::exchange(stale_, false)) refresh();
    };
    connect(&timer_, &QTimer::timeout, this, catchUp);
    connect(&InputWatch::instance(), &InputWatch::aboutToAct, this, catchUp);
    connect(&workspace, &Workspace::stateChanged, this, &Panel::invalidate);
    invalidate();
}

void Panel::setOnScreen(bool on_screen) {
    on_screen_ = on_screen;
    timer_.start();
}

void Panel::invalidate() {
    stale_ = true;
    timer_.start();
}

void Panel::refreshOn(void (Selection::*signal)()) {
    connect(&workspace_.selection(), signal, this, &Panel::invalidate);
}

QVBoxLayout* Panel::addScrollingColumn() {
    auto* contents = new QVBoxLayout;
    auto* page = new QWidget;
    auto* padded = new QVBoxLayout(page);
    padded->setContentsMargins(0, 0, 2, 0);
    padded->addLayout(contents);
    padded->addStretch(1);

    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(page);
    column_->addWidget(area, 1);
    return contents;
}

void paintEmptyView(QWidget* viewport, const QString& text) {
    QPainter painter(viewport);
    painter.setPen(colors::dim);
    painter.drawText(viewport->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     text);
}

QToolButton* makeButton(const QString& name, const QIcon& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

}  // namespace hexmarch
