#include "editor/packs/rules_picker.h"

#include <QDialog>
#include <QPushButton>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/packs/known_packs.h"
#include "editor/packs/rules_chooser.h"

namespace hexmarch {

RulesPicker::RulesPicker(RulesetPtr rules) {
    connect(&watcher_, &PackWatcher::changed, this, [this] { take(choice_, loadRules(choice_)); });
    display(std::move(rules));
}

void RulesPicker::display(RulesetPtr rules) {
    complaint_.clear();
    if (rules_ && rules_->base->same_as(*rules->base)) return;
    rules_ = std::move(rules);
    choice_ = choiceBehind(*rules_);
    watcher_.watch({});
}

std::vector<RulesPicker::Offer> RulesPicker::offers() const {
    std::vector<Offer> all;
    const auto offer = [&](const QString& title, const RulesChoice& choice) {
        const bool chosen = choice.built_in == choice_.built_in &&
                            choice.carried == choice_.carried && choice.packs == choice_.packs;
        all.push_back({chosen ? rulesTitle(*rules_->base) : title, choice, chosen});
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
    if (std::ranges::none_of(all, &Offer::chosen)) offer({}, choice_);
    return all;
}

void RulesPicker::pick(const RulesChoice& choice) {
    take(choice, withWaitCursor([&] { return loadRules(choice); }));
}

void RulesPicker::askForStack(QWidget* parent) {
    QDialog dialog(parent);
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
    if (dialog.exec() == QDialog::Accepted) return take(chooser->choice(), chooser->loaded());
    emit tried();
}

void RulesPicker::take(const RulesChoice& choice, const LoadedRules& loaded) {
    if (!loaded.rules) {
        complaint_ = tr("The rules stay as they were. %1").arg(sentence(loaded.errors.front()));
        emit tried();
        return;
    }
    complaint_.clear();
    rememberPacks(loaded);
    choice_ = choice;
    watcher_.watch(choice_.packs);
    const bool same = rules_->base->same_as(*loaded.rules->base);
    if (!same) rules_ = loaded.rules;
    emit tried();
    if (!same) emit changed();
}

}  // namespace hexmarch
