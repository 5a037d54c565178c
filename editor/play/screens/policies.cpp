#include <QLabel>

#include "core/text/encyclopedia.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

void addPolicy(Helm& helm, QBoxLayout& column, PolicyId id) {
    const Ruleset& rules = helm.rules();
    const Policy& policy = rules[id];
    const Player& me = helm.view().me();
    Face face{.name = "policy_" + qs(policy.key),
              .icon = icon(policy.finisher ? "victory" : iconName(policy.effects, "culture")),
              .title = qs(policy.name),
              .detail = lines(facts_of(rules, policy.effects))};
    if (me.policies.contains(id)) {
        face.mood = Mood::done;
        face.corner = Helm::tr("Adopted");
    } else if (helm.view().can_adopt(id)) {
        face.mood = Mood::chosen;
        face.corner = Helm::tr("Adopt");
    } else if (const Set<PolicyId> lacking = policy.needs - me.policies; !lacking.empty()) {
        face.detail += '\n' + Helm::tr("Comes after %1").arg(helm.name(*lacking.begin()));
    } else if (policy.finisher) {
        face.corner = Helm::tr("free");
    }
    // What lacks only culture stands out from what lies further on.
    const bool next = face.mood == Mood::plain && !policy.finisher &&
                      me.policies.contains_all(policy.needs) &&
                      (!policy.tree || me.policies.contains(policy.tree));
    column.addWidget(withHelp(helm,
                              next ? new Card(face) : orderCard(helm, face, order::AdoptPolicy{id}),
                              article_key(rules, id)));
}

QString cultureWords(const Helm& helm) {
    const SeatView& view = helm.view();
    if (view.me().free_policies > 0) return Helm::tr("Choose a policy for free.");
    const std::int64_t cost = view.policy_cost_figure().value;
    const QString stock = Helm::tr("You have %1 culture, and the next policy costs %2.")
                              .arg(view.me().culture)
                              .arg(cost);
    return stock + ' ' +
           (view.me().culture >= cost
                ? Helm::tr("Choose one; the first of a tree opens the rest.")
                : Helm::tr("At this rate: %1.").arg(turnsText(view.turns_to_policy())));
}

}  // namespace

QWidget* makePolicyScreen(Helm& helm) {
    return new Pane(helm, "policy_screen", Pane::Form::page, [&helm](QBoxLayout& page) {
        const Ruleset& rules = helm.rules();
        page.addWidget(makeLabel(cultureWords(helm)));
        QBoxLayout& trees = addCrosswise(page);
        trees.setSpacing(10);
        for (const PolicyId opener : rules.policies.ids()) {
            if (rules[opener].tree) continue;
            QBoxLayout& column = addCrosswise(trees, 1);
            column.addStrut(240);
            column.setSpacing(3);
            column.addWidget(titleLabel(helm.name(opener), 12));
            addPolicy(helm, column, opener);
            for (const PolicyId id : rules.policies.ids()) {
                if (rules[id].tree == opener) addPolicy(helm, column, id);
            }
            column.addStretch();
        }
        page.addStretch();
    });
}

}  // namespace hexmarch::play
