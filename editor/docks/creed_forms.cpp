#include "editor/docks/creed_forms.h"

#include "editor/docks/story/story_fields.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Offers only the founders and the beliefs that no other creed has.
Fields creedFields(const GameState& state, const Creed& creed) {
    const Ruleset& rules = *state.rules;
    Set<BeliefId> taken;
    for (const Creed& other : state.header.creeds) taken = taken | (other.beliefs - creed.beliefs);

    Fields fields = fieldsOf(state, creed);
    Field& beliefs = fieldNamed(fields, "beliefs");
    beliefs.choices.clear();
    beliefs.choices_vary = true;
    for (const BeliefKind kind : enum_values<BeliefKind>) {
        for (const BeliefId id : rules.beliefs.ids()) {
            if (rules[id].kind != kind || taken.contains(id)) continue;
            beliefs.choices.push_back(
                {rules[id].key, qs(rules[id].name + " (") + qs(key_of(kind)) + ')'});
        }
    }
    std::erase_if(fieldNamed(fields, "founder").choices, [&](const Choice& choice) {
        const PlayerId id = state.players.find(choice.key);
        return id != creed.founder && (id == barbarians || creed_of(state.header, id));
    });
    fieldNamed(fields, "religion").label = QObject::tr("Name");
    return fields;
}

PlayerId nextFounder(const GameState& state, PlayerId selected) {
    Set<PlayerId> free = state.major_players();
    for (const Creed& creed : state.header.creeds) {
        if (creed.founder) free.erase(creed.founder);
    }
    if (selected && free.contains(selected)) return selected;
    return free.empty() ? PlayerId() : *free.begin();
}

std::string nextReligion(const GameState& state, PlayerId founder) {
    std::vector<std::string> names = state.rules->society.religions;
    if (founder) names.insert(names.begin(), state.players[founder].religion);
    const auto unused = std::ranges::find_if(names, [&](const std::string& name) {
        return !name.empty() && !creed_named(state.header, name);
    });
    return unused == names.end() ? std::string() : *unused;
}

}  // namespace

CreedForms::CreedForms(Workspace& workspace)
    : FormList("creed", {"religion", "founder", "beliefs", "enhanced"}, tr("Add a religion"),
               tr("A religion with its beliefs, or without a name a pantheon"), [this] { add(); }),
      workspace_(workspace) {}

void CreedForms::display() {
    const GameState& state = workspace_.state();
    const Header& header = state.header;
    setVisible(state.rules->beliefs.size() > 0 || !header.creeds.empty());
    setCount(header.creeds.size());
    for (std::size_t i = 0; i < header.creeds.size(); ++i) {
        const Creed& creed = header.creeds[i];
        const QString title = creed.religion.empty() ? tr("Pantheon") : tr("Religion");
        form(i).edit(workspace_, title, creed, creedFields(state, creed),
                     [header, i](const Creed& changed) {
                         edit::SetHeader all{header};
                         all.header.creeds[i] = changed;
                         return all;
                     });
        form(i).offerDelete([this, header, i, title] {
            edit::SetHeader rest{header};
            rest.header.creeds.erase(rest.header.creeds.begin() + static_cast<std::ptrdiff_t>(i));
            workspace_.apply(tr("Delete %1").arg(title.toLower()), {rest});
        });
    }
}

void CreedForms::add() {
    const GameState& state = workspace_.state();
    const PlayerId founder = nextFounder(state, workspace_.selection().player());
    edit::SetHeader all{state.header};
    all.header.creeds.push_back({founder, nextReligion(state, founder)});
    workspace_.apply(tr("Add religion"), {all});
}

}  // namespace hexmarch
