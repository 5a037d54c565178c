#include "editor/sandbox/earlier_runs.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"

namespace hexmarch {

EarlierRunsDialog::EarlierRunsDialog(QWidget* parent, RunKeeper& keeper)
    : QDialog(parent), keeper_(keeper), list_(new QTreeWidget) {
    setWindowTitle(tr("Earlier runs"));
    list_->setObjectName("runs");
    list_->setRootIsDecorated(false);
    list_->setHeaderLabels(
        {tr("Scenario"), tr("Left"), tr("To turn"), tr("Branches"), tr("Tuned rules")});
    for (int column = 0; const int lines : {11, 8, 4, 14}) {
        list_->header()->resizeSection(column++, lines * fontMetrics().height());
    }
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Close);
    open_ = buttons->addButton(tr("&Open"), QDialogButtonBox::AcceptRole);
    remove_ = buttons->addButton(tr("&Delete…"), QDialogButtonBox::ActionRole);
    open_->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        makeLabel(tr("Sandbox keeps each run with its branches, tuned rules, bookmarks, stops and "
                     "expectations. Opening one leaves the scenario as it is."),
                  Tone::dim));
    layout->addWidget(list_);
    layout->addWidget(buttons);
    fitToScreen(*this, {900, 420});

    connect(list_, &QTreeWidget::itemDoubleClicked, open_, &QPushButton::click);
    connect(remove_, &QPushButton::clicked, this, &EarlierRunsDialog::removeChosen);
    list();
}

void EarlierRunsDialog::accept() {
    const Result<> opened = withWaitCursor([&] { return keeper_.reopen(chosenFolder()); });
    if (!opened) return showError(this, tr("The run could not be opened."), opened.error());
    QDialog::accept();
}

void EarlierRunsDialog::list() {
    list_->clear();
    for (const RunSummary& run : keeper_.earlierRuns()) {
        const QStringList cells{run.title.isEmpty() ? tr("Untitled") : run.title,
                                QLocale().toString(run.time, "d MMM, HH:mm"),
                                QString::number(run.last_turn), run.branches.join("; "),
                                run.tuned.join("; ")};
        auto* line = new QTreeWidgetItem(list_);
        line->setData(0, Qt::UserRole, run.folder);
        for (int column = 0; column < cells.size(); ++column) {
            line->setText(column, cells[column].simplified());
            line->setToolTip(column, plainTip(cells[column]));
        }
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    for (QPushButton* button : {open_, remove_}) button->setEnabled(list_->topLevelItemCount() > 0);
}

QString EarlierRunsDialog::chosenFolder() const {
    return list_->currentItem()->data(0, Qt::UserRole).toString();
}

void EarlierRunsDialog::removeChosen() {
    QMessageBox box(QMessageBox::NoIcon, tr("Delete the run"),
                    tr("Delete this run and all its branches for good?"), QMessageBox::Cancel,
                    this);
    const QPushButton* agree = box.addButton(tr("Delete"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != agree) return;
    if (const Result<> removed = removeRun(chosenFolder()); !removed) {
        showError(this, tr("The run could not be deleted."), removed.error());
    }
    list();
}

}  // namespace hexmarch
