#include "editor/packs/ruleset_field.h"

#include <QDir>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

RulesetField::RulesetField(RulesetPtr rules)
    : picker_(std::move(rules)), box_(new QComboBox), complaint_(makeLabel({}, Tone::danger)) {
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
        if (row == std::ssize(offers_)) return picker_.askForStack(this);
        // A copy, since picking it lists the offers anew.
        picker_.pick(RulesChoice(offers_[static_cast<std::size_t>(row)].choice));
    });
    connect(&picker_, &RulesPicker::tried, this, &RulesetField::listOffers);
    connect(&picker_, &RulesPicker::changed, this, &RulesetField::changed);
    listOffers();
}

void RulesetField::display(RulesetPtr rules) {
    picker_.display(std::move(rules));
    listOffers();
}

/// A pack may have been imported or saved since the list was made.
bool RulesetField::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) listOffers();
    return false;
}

void RulesetField::listOffers() {
    offers_ = picker_.offers();
    box_->clear();
    for (const auto& [title, choice, chosen] : offers_) {
        box_->addItem(title);
        box_->setItemData(box_->count() - 1,
                          plainTip(QDir::toNativeSeparators(choice.packs.join('\n'))),
                          Qt::ToolTipRole);
        if (chosen) box_->setCurrentIndex(box_->count() - 1);
    }
    box_->addItem(tr("Choose packs…"));
    box_->setToolTip(plainTip(box_->currentText()));
    complaint_->setText(picker_.complaint());
    complaint_->setToolTip(plainTip(picker_.complaint()));
    complaint_->setHidden(picker_.complaint().isEmpty());
}

}  // namespace hexmarch
