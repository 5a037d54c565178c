#include <QLabel>

#include "core/text/encyclopedia.h"
#include "editor/kit/entry_icons.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

void addPolicy(PlayController& controller, QBoxLayout& column, PolicyId id) {
    const Ruleset& rules = controller.rules();
    const Policy& policy = rules[id];
    const Player& me = controller.view().me();
    const QString usual = policy.finisher ? "victory" : iconName(policy.effects, "culture");
    Face face{.name = "policy_" + qs(policy.key),
              .icon = icon(hexmarch::iconName(policy.icon, usual)),
              .title = qs(policy.name),
              .detail = policy.effects.empty() ? PlayController::tr("No effect of its own")
                                               : lines(facts_of(rules, policy.effects))};
    if (me.policies.contains(id)) {
        face.mood = Mood::done;
        face.corner = PlayController::tr("Adopted");
    } else if (controller.view().can_adopt(id)) {
        face.mood = Mood::chosen;
        face.corner = PlayController::tr("Adopt");
    } else if (const Set<PolicyId> lacking = policy.needs - me.policies; !lacking.empty()) {
        face.detail +=
            '\n' + PlayController::tr("Comes after %1").arg(controller.name(*lacking.begin()));
    } else if (policy.finisher) {
        face.corner = PlayController::tr("free");
    }
    // Make policies that lack only culture stand out from those with unmet prerequisites.
    const bool next = face.mood == Mood::plain && !policy.finisher &&
                      me.policies.contains_all(policy.needs) &&
                      (!policy.tree || me.policies.contains(policy.tree));
    column.addWidget(withHelp(
        controller, next ? new Card(face) : orderCard(controller, face, order::AdoptPolicy{id}),
        article_key(rules, id)));
}

QString cultureWords(const PlayController& controller) {
    const SeatView& view = controller.view();
    if (view.me().free_policies > 0) return PlayController::tr("Choose a policy for free.");
    const std::int64_t cost = view.policy_cost_figure().value;
    const QString stock = PlayController::tr("You have %1 culture, and the next policy costs %2.")
                              .arg(view.me().culture)
                              .arg(cost);
    return stock + ' ' +
           (view.me().culture >= cost
                ? PlayController::tr("Choose one; the first of a tree opens the rest.")
                : PlayController::tr("At this rate: %1.").arg(turnsText(view.turns_to_policy())));
}

}  // namespace

QWidget* makePolicyScreen(PlayController& controller) {
    return new Pane(controller, "policy_screen", Pane::Form::page, [&controller](QBoxLayout& page) {
        const Ruleset& rules = controller.rules();
        page.addWidget(makeLabel(cultureWords(controller)));
        QBoxLayout& trees = addCrosswise(page);
        trees.setSpacing(10);
        for (const PolicyId opener : rules.policies.ids()) {
            if (rules[opener].tree) continue;
            QBoxLayout& column = addCrosswise(trees, 1);
            column.addStrut(240);
            column.setSpacing(3);
            column.addWidget(titleLabel(controller.name(opener), 12));
            addPolicy(controller, column, opener);
            for (const PolicyId id : rules.policies.ids()) {
                if (rules[id].tree == opener) addPolicy(controller, column, id);
            }
            column.addStretch();
        }
        page.addStretch();
    });
}

}  // namespace hexmarch::play
