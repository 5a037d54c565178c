#include "editor/shell/mode_bar.h"

#include <QActionGroup>
#include <QToolButton>

#include "editor/kit/actions.h"

namespace hexmarch {

ModeBar::ModeBar(Workspace& workspace) : workspace_(workspace), modes_(new QActionGroup(this)) {
    setObjectName("mode_bar");
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);

    const auto addMode = [&](Mode mode, const char* name, const QString& text,
                             const QString& keys) {
        QAction* action =
            makeAction(this, name, text, keys, [&workspace, mode] { workspace.setMode(mode); });
        action->setCheckable(true);
        action->setChecked(mode == workspace.mode());
        connect(&workspace, &Workspace::modeChanged, action,
                [=, &workspace] { action->setChecked(mode == workspace.mode()); });
        QToolButton* button = buttonFor(modes_->addAction(action), Qt::ToolButtonTextBesideIcon);
        button->setProperty("framed", true);
        addWidget(button);
    };
    addMode(Mode::design, "design", tr("&Design"), tr("Ctrl+1"));
    addMode(Mode::sandbox, "sandbox", tr("&Sandbox"), tr("Ctrl+2"));
    addMode(Mode::play, "play", tr("&Play"), tr("Ctrl+3"));
}

QList<QAction*> ModeBar::modeActions() const {
    return modes_->actions();
}

void ModeBar::addTo(Mode mode, const QList<QAction*>& actions) {
    // Use separate buttons, since hiding the actions would remove them from the menus too.
    auto* group = new QWidget;
    auto* layout = new QHBoxLayout(group);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QAction* action : actions) layout->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));
    addTo(mode, group);
}

void ModeBar::addTo(Mode mode, QWidget* widget) {
    for (QAction* slot : {addSeparator(), addWidget(widget)}) {
        slot->setVisible(mode == workspace_.mode());
        connect(&workspace_, &Workspace::modeChanged, slot,
                [=, this] { slot->setVisible(mode == workspace_.mode()); });
    }
}

void ModeBar::addAtEnd(const QList<QAction*>& actions) {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addActions(actions);
}

}  // namespace hexmarch
