#include "editor/shell/start_page.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include "editor/docks/panel.h"
#include "editor/document/samples.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/shell/files.h"

namespace hexmarch {

namespace {

/// The window height needed to show the samples, in lines of text.
constexpr int height_for_samples = 58;

QWidget* makeSampleList(Files& files) {
    auto* list = new QWidget;
    auto* rows = new QGridLayout(list);
    rows->setContentsMargins(0, 4, 0, 0);
    rows->setVerticalSpacing(2);
    rows->setColumnStretch(1, 1);
    for (const Sample& sample : listSamples()) {
        QToolButton* button = makeButton("sample_" + QFileInfo(sample.path).baseName(), {},
                                         plainCaption(sample.title));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        QObject::connect(button, &QToolButton::clicked, &files,
                         [&files, path = sample.path] { files.open(path); });
        QLabel* summary = makeLabel(sample.summary, Tone::dim);
        summary->setWordWrap(false);
        summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const int row = rows->count() / 2;
        rows->addWidget(button, row, 0);
        rows->addWidget(summary, row, 1);
    }
    return list;
}

}  // namespace

StartPage::StartPage(Files& files) : samples_(makeSampleList(files)) {
    setObjectName("start_page");
    auto* logo = new QLabel;
    logo->setPixmap(icon("hexmarch").pixmap({40, 40}, devicePixelRatioF()));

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

    auto* close = new QToolButton;
    close->setObjectName("close_start_page");
    close->setIcon(icon("close"));
    close->setIconSize({12, 12});
    close->setToolTip(tr("Close the start page"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Welcome to Hexmarch"), Tone::heading), 1);
    heading->addWidget(close);

    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addLayout(heading);
    words->addWidget(makeLabel(tr(
        "Paint here, step the raiders in Sandbox, or learn to play with the sample First Steps.")));
    words->addLayout(buttons);
    words->addWidget(samples_);
    samples_->hide();

    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(logo, 0, Qt::AlignTop);
    layout->addLayout(words, 1);
}

void StartPage::showEvent(QShowEvent*) {
    window()->installEventFilter(this);
    fitSamples();
}

bool StartPage::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) fitSamples();
    return false;
}

void StartPage::fitSamples() {
    samples_->setVisible(window()->height() >= height_for_samples * fontMetrics().height());
}

}  // namespace hexmarch
