#include "editor/design/packs/rules_switch.h"

#include "core/rules/comparison.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/packs/text_page.h"

namespace hexmarch {

edit::SetRules RulesSwitch::edit() const {
    return {ruleset_keys(*rules)};
}

Result<RulesSwitch> planSwitch(const GameState& scenario, const RulesetPtr& chosen,
                               OwnChanges own) {
    const Result<RulesetPtr> rules =
        own == OwnChanges::keep ? patch_rules(chosen, scenario.rules->patch) : chosen;
    if (!rules) {
        return refuse("the scenario's own changes do not fit these rules: {}",
                      rules.error().text());
    }
    RulesSwitch plan{*rules};
    const Result<Edited> edited = apply_edit(scenario, plan.edit());
    if (!edited) return failure(edited);
    for (const std::string& line : rule_differences(*scenario.rules, **rules))
        plan.changes << qs(line);
    std::map<std::string, int> counts;
    for (const Casualty& lost : edited->removed) ++counts[lost.what];
    for (const auto& [what, count] : counts) {
        plan.losses << (count > 1 ? qs(fmt::format("{} ×{}", what, count)) : qs(what));
    }
    return plan;
}

void describeSwitch(QPlainTextEdit& page, const RulesSwitch& plan) {
    page.clear();
    const QString none = QObject::tr("Nothing.");
    addSection(page, QObject::tr("The scenario loses"),
               plan.losses.empty() ? colors::accent : colors::danger,
               {plan.losses.empty() ? none : plan.losses.join(", ")});
    addSection(page, QObject::tr("What changes"), colors::accent,
               plan.changes.empty() ? QStringList{none} : plan.changes);
}

}  // namespace hexmarch
