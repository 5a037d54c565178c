#include "editor/shell/start_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include "editor/document/look.h"
#include "editor/panels/panel.h"
#include "editor/shell/files.h"

namespace hexmarch {

StartPage::StartPage(const Files& files) {
    setObjectName("start_page");
    auto* logo = new QLabel;
    logo->setPixmap(icon("hexmarch").pixmap({56, 56}, devicePixelRatioF()));

    auto* buttons = new QHBoxLayout;
    for (QAction* action :
         {files.new_action, files.new_world_action, files.open_action, files.import_action,
          files.samples_menu->menuAction(), files.recent_menu->menuAction()}) {
        QToolButton* button = makeButton("start_" + action->objectName(), {}, {});
        button->setDefaultAction(action);
        button->setPopupMode(QToolButton::InstantPopup);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addWidget(makeLabel(tr("Welcome to Hexmarch"), Tone::heading));
    words->addWidget(
        makeLabel(tr("Paint on this sample, or switch to Sandbox and step its raiders.")));
    words->addLayout(buttons);

    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setToolTip(tr("Close the start page"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(logo);
    layout->addLayout(words, 1);
    layout->addWidget(close, 0, Qt::AlignTop);
}

}  // namespace hexmarch
