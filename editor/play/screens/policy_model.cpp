#include "editor/play/screens/policy_model.h"

#include "core/text/encyclopedia.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/quick/tree_layout.h"
#include "editor/play/quick/wires.h"

namespace hexmarch::play {

QString PolicyModel::culture() const {
    if (view().me().free_policies > 0) return tr("Choose a policy for free.");
    const std::int64_t cost = view().policy_cost_figure().value;
    return tr("You have %1 culture, and the next policy costs %2. ")
               .arg(view().me().culture)
               .arg(cost) +
           (view().me().culture >= cost
                ? tr("Choose one; the first of a tree opens the rest.")
                : tr("At this rate: %1.").arg(turnsText(view().turns_to_policy())));
}

Face PolicyModel::faceOf(PolicyId id) const {
    const Policy& policy = rules()[id];
    const Player& me = view().me();
    const QString usual = policy.finisher ? "victory" : iconName(policy.effects, "culture");
    const Facts facts = with_losses(facts_of(rules(), policy.effects), policy.lost);
    Face face = withHelp(controller(),
                         {.name = "policy_" + qs(policy.key),
                          .icon = hexmarch::iconName(policy.icon, usual),
                          .title = qs(policy.name),
                          .detail = facts.empty() ? tr("No effect of its own") : lines(facts)},
                         article_key(rules(), id));
    if (me.policies.contains(id)) {
        face.mood = Mood::done;
        face.tip = tr("Adopted");
        return face;
    }
    face = withOrder(controller(), face, order::AdoptPolicy{id});
    if (face.clickable()) {
        face.mood = Mood::chosen;
        face.tip = tr("Click to adopt it");
    } else if (policy.finisher) {
        face.mood = Mood::quiet;
        face.tip = tr("It comes free with the last of its tree");
    } else {
        // Those that lack only culture stand out from the rest.
        const bool next = me.policies.contains_all(policy.needs) &&
                          (!policy.tree || me.policies.contains(policy.tree));
        face.mood = next ? Mood::plain : Mood::quiet;
    }
    return face;
}

PolicyTree PolicyModel::treeOf(PolicyId opener) const {
    std::vector<PolicyId> members;
    Faces finishers;
    for (const PolicyId id : rules().policies.ids()) {
        if (rules()[id].tree != opener) continue;
        rules()[id].finisher ? finishers.push_back(faceOf(id)) : members.push_back(id);
    }
    std::vector<TreeEntry> entries(members.size());
    for (std::size_t to = 0; to < members.size(); ++to) {
        for (std::size_t from = 0; from < members.size(); ++from) {
            if (rules()[members[to]].needs.contains(members[from]))
                entries[to].needs.push_back(from);
        }
    }
    const TreeLayout layout(entries);
    std::vector<TreeCard> cards;
    std::vector<Wire> wires;
    const auto lit_by = [this](PolicyId need) {
        return chosenIf(view().me().policies.contains(need));
    };
    for (std::size_t to = 0; to < members.size(); ++to) {
        const QPoint cell = layout.cellOf(to);
        cards.push_back({faceOf(members[to]), cell});
        // The opener stands before the first column.
        if (cell.x() == 0) wires.push_back({{-1, cell.y()}, cell, 0, lit_by(opener)});
        for (const std::size_t from : entries[to].needs) {
            wires.push_back(
                {layout.cellOf(from), cell, layout.laneBetween(from, to), lit_by(members[from])});
        }
    }
    return {faceOf(opener),
            listed(cards),
            listed(wires),
            listed(finishers),
            {layout.columns(), layout.rows()}};
}

Listing PolicyModel::trees() const {
    std::vector<PolicyTree> all;
    for (const PolicyId id : rules().policies.ids()) {
        const bool shut = is_never_met(rules()[id].available) && !view().me().policies.contains(id);
        if (!rules()[id].tree && !shut) all.push_back(treeOf(id));
    }
    return listed(all);
}

}  // namespace hexmarch::play
