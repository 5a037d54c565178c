#include "editor/packs/rules_chooser.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/packs/known_packs.h"
#include "editor/packs/text_page.h"

namespace hexmarch {
namespace {

QString folderToBrowse() {
    const std::vector<KnownPack> known = knownPacks();
    return known.empty() ? QDir::currentPath() : QFileInfo(known.front().path).path();
}

}  // namespace

RulesChooser::RulesChooser(RulesChoice choice)
    : choice_(std::move(choice)),
      beneath_(new QComboBox),
      stack_(new QTreeWidget),
      findings_(makeTextPage("findings")) {
    beneath_->setObjectName("beneath");
    beneath_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string_view name : built_in_names) beneath_->addItem(qs(name));
    beneath_->setCurrentIndex(static_cast<int>(choice_.built_in));
    if (choice_.carried) {
        beneath_->addItem(tr("As the file carries them: %1").arg(rulesTitle(*choice_.carried)));
        beneath_->setCurrentIndex(beneath_->count() - 1);
    }
    stack_->setObjectName("stack");
    stack_->setAccessibleName(tr("Packs"));
    stack_->setRootIsDecorated(false);
    stack_->setHeaderLabels({tr("Pack"), tr("Version"), tr("Kind"), tr("Place")});
    stack_->setTextElideMode(Qt::ElideMiddle);
    stack_->header()->resizeSection(0, 190);
    stack_->header()->resizeSection(1, 90);
    stack_->header()->resizeSection(2, 70);

    auto* top = new QFormLayout;
    top->addRow(tr("&Start from"), beneath_);
    auto* middle = new QHBoxLayout;
    middle->addWidget(stack_, 1);
    middle->addLayout(makeButtons());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(makeLabel(tr("Packs apply in this order, so a later one has its way. A whole "
                                   "pack replaces all before it."),
                                Tone::dim));
    column->addLayout(middle, 1);
    column->addWidget(findings_, 1);

    connect(beneath_, &QComboBox::currentIndexChanged, this,
            [this, carried = choice_.carried](int row) {
                const bool built_in = row < std::ssize(built_in_names);
                choice_.carried = built_in ? nullptr : carried;
                if (built_in) choice_.built_in = static_cast<BuiltInRuleset>(row);
                reload(currentRow());
            });
    connect(stack_, &QTreeWidget::currentItemChanged, this, &RulesChooser::enableButtons);
    connect(&watcher_, &PackWatcher::changed, this, [this] { reload(currentRow()); });
    reload(0);
}

QLayout* RulesChooser::makeButtons() {
    auto* column = new QVBoxLayout;
    const auto button = [column](const char* name, const char* icon_name, const QString& text) {
        auto* made = new QPushButton(icon(icon_name), text);
        made->setObjectName(name);
        made->setAutoDefault(false);
        column->addWidget(made);
        return made;
    };
    auto* offers = new QMenu(this);
    offers->setObjectName("pack_offers");
    offers->setToolTipsVisible(true);
    button("add_pack", "add", tr("&Add"))->setMenu(offers);
    up_ = button("pack_earlier", "up", tr("&Earlier"));
    down_ = button("pack_later", "down", tr("&Later"));
    remove_ = button("remove_pack", "delete", tr("&Remove"));
    column->addStretch();
    connect(offers, &QMenu::aboutToShow, this, [this, offers] { listOffers(*offers); });
    connect(up_, &QPushButton::clicked, this, [this] { movePack(-1); });
    connect(down_, &QPushButton::clicked, this, [this] { movePack(1); });
    connect(remove_, &QPushButton::clicked, this, [this] {
        choice_.packs.removeAt(currentRow());
        reload(currentRow());
    });
    return column;
}

void RulesChooser::listOffers(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("A &Folder…"), this, [this] {
        add(QFileDialog::getExistingDirectory(this, tr("Add a pack's folder"), folderToBrowse()));
    });
    menu.addAction(tr("&One File…"), this, [this] {
        add(QFileDialog::getOpenFileName(this, tr("Add a pack of one file"), folderToBrowse(),
                                         tr("Rules (*.json)")));
    });
    menu.addSeparator();
    for (const KnownPack& pack : knownPacks()) {
        if (choice_.packs.contains(pack.path)) continue;
        menu.addAction(plainCaption(packTitle(pack.label)), this,
                       [this, path = pack.path] { add(path); })
            ->setToolTip(plainTip(QDir::toNativeSeparators(pack.path)));
    }
}

void RulesChooser::add(const QString& path) {
    if (path.isEmpty()) return;
    if (!choice_.packs.contains(path)) choice_.packs << path;
    reload(static_cast<int>(choice_.packs.indexOf(path)));
}

void RulesChooser::movePack(int by) {
    const int row = currentRow();
    choice_.packs.move(row, row + by);
    reload(row + by);
}

void RulesChooser::reload(int row) {
    watcher_.watch(choice_.packs);
    loaded_ = withWaitCursor([this] { return loadRules(choice_); });
    showPacks(row);
    showFindings();
    emit changed();
}

void RulesChooser::showPacks(int row) {
    stack_->clear();
    bool replaced = false;
    for (int i = 0; const Result<Pack>& pack : loaded_.packs) {
        const QString path = QDir::toNativeSeparators(choice_.packs[i++]);
        const bool whole = pack && pack->is_whole();
        replaced = replaced || whole;
        auto* item = new QTreeWidgetItem(
            stack_, pack ? QStringList{qs(pack->label.name), qs(pack->label.version),
                                       whole ? tr("Whole") : tr("Add-on"), path}
                         : QStringList{QFileInfo(path).fileName(), {}, tr("Broken"), path});
        item->setToolTip(0, plainTip(pack ? qs(pack->description) : sentence(pack.error())));
        item->setToolTip(3, plainTip(path));
        if (!pack) item->setForeground(2, colors::danger);
    }
    stack_->setCurrentItem(stack_->topLevelItem(std::min(row, stack_->topLevelItemCount() - 1)));
    beneath_->setEnabled(!replaced);
    enableButtons();
}

void RulesChooser::showFindings() {
    QStringList errors;
    for (const Error& error : loaded_.errors) errors << sentence(error);
    QStringList clashes;
    for (const Clash& clash : loaded_.clashes) clashes << qs(clash.text);
    findings_->clear();
    addSection(*findings_, tr("Errors"), colors::danger, errors);
    addSection(*findings_, tr("Clashes"), colors::accent, clashes);
    findings_->setHidden(errors.empty() && clashes.empty());
}

void RulesChooser::enableButtons() {
    const int row = currentRow();
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < choice_.packs.size());
    remove_->setEnabled(row >= 0);
}

int RulesChooser::currentRow() const {
    return stack_->indexOfTopLevelItem(stack_->currentItem());
}

}  // namespace hexmarch
