#include "editor/packs/ruleset_field.h"

#include <QDialog>
#include <QDir>
#include <QPushButton>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/packs/known_packs.h"
#include "editor/packs/rules_chooser.h"

namespace hexmarch {

RulesetField::RulesetField(RulesetPtr rules)
    : box_(new QComboBox), complaint_(makeLabel({}, Tone::danger)) {
    box_->setObjectName("rules_choice");
    box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box_->setMinimumContentsLength(10);
    box_->setMaxVisibleItems(20);
    box_->installEventFilter(this);
    complaint_->setObjectName("rules_complaint");
    complaint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(box_);
    column->addWidget(complaint_);
    setFocusProxy(box_);

    connect(box_, &QComboBox::activated, this, [this](int row) {
        if (row == std::ssize(offers_)) return askForStack();
        const RulesChoice choice = offers_[static_cast<std::size_t>(row)];
        take(choice, withWaitCursor([&] { return loadRules(choice); }));
    });
    connect(&watcher_, &PackWatcher::changed, this, [this] { take(choice_, loadRules(choice_)); });
    display(std::move(rules));
}

void RulesetField::display(RulesetPtr rules) {
    complaint_->hide();
    if (rules_ && rules_->base->same_as(*rules->base)) return;
    rules_ = std::move(rules);
    choice_ = choiceBehind(*rules_);
    watcher_.watch({});
    listOffers();
}

/// A pack may have been imported or saved since the list was made.
bool RulesetField::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) listOffers();
    return false;
}

void RulesetField::listOffers() {
    offers_.clear();
    box_->clear();
    int current = -1;
    const auto offer = [&](const QString& title, const RulesChoice& choice) {
        const bool chosen = choice.built_in == choice_.built_in &&
                            choice.carried == choice_.carried && choice.packs == choice_.packs;
        if (chosen) current = box_->count();
        box_->addItem(chosen ? rulesTitle(*rules_->base) : title);
        box_->setItemData(box_->count() - 1,
                          plainTip(QDir::toNativeSeparators(choice.packs.join('\n'))),
                          Qt::ToolTipRole);
        offers_.push_back(choice);
    };
    for (std::size_t i = 0; i < built_in_names.size(); ++i) {
        offer(qs(built_in_names[i]), {.built_in = static_cast<BuiltInRuleset>(i)});
    }
    // By name, so that choosing one does not move it.
    std::vector<KnownPack> known = knownPacks();
    std::ranges::sort(known, {}, [](const KnownPack& pack) {
        return std::pair(packTitle(pack.label).toLower(), pack.path);
    });
    for (const KnownPack& pack : known) {
        offer(packTitle(pack.label), {.built_in = choice_.built_in, .packs = {pack.path}});
    }
    if (current < 0) offer({}, choice_);
    box_->addItem(tr("Choose packs…"));
    box_->setCurrentIndex(current);
    box_->setToolTip(plainTip(box_->currentText()));
}

void RulesetField::askForStack() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Ruleset and packs"));
    auto* chooser = new RulesChooser(choice_);
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(chooser, 1);
    column->addWidget(buttons);
    const auto check = [=] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(chooser->loaded().rules != nullptr);
    };
    connect(chooser, &RulesChooser::changed, &dialog, check);
    check();
    fitToScreen(dialog, {760, 420});
    if (dialog.exec() == QDialog::Accepted) take(chooser->choice(), chooser->loaded());
    listOffers();
}

void RulesetField::take(const RulesChoice& choice, const LoadedRules& loaded) {
    complaint_->setHidden(loaded.rules != nullptr);
    if (!loaded.rules) {
        complaint_->setText(
            tr("The rules stay as they were. %1").arg(sentence(loaded.errors.front())));
        complaint_->setToolTip(plainTip(complaint_->text()));
        return listOffers();
    }
    rememberPacks(loaded);
    choice_ = choice;
    watcher_.watch(choice_.packs);
    const bool same = rules_->base->same_as(*loaded.rules->base);
    if (!same) rules_ = loaded.rules;
    listOffers();
    if (!same) emit changed();
}

}  // namespace hexmarch
