#include "editor/docks/influence_forms.h"

#include <QBoxLayout>

#include "core/edit/city_states.h"
#include "editor/docks/story/controls/story_form.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// "Rome: 65, ally, protector"
QString standingWords(const GameState& state, PlayerId partner, const CityStateTie* tie) {
    if (!tie) return nameOf(state, partner);
    QStringList words{QString::number(tie->influence.count / 100)};
    if (tie->favour == Favour::friendly) words << QObject::tr("friend");
    if (tie->favour == Favour::allied) words << QObject::tr("ally");
    if (tie->protects) words << QObject::tr("protector");
    if (tie->quest) words << QObject::tr("quest");
    return nameOf(state, partner) + ": " + words.join(", ");
}

Field partnerField(const GameState& state, PlayerId selected, const Set<PlayerId>& partners,
                   const std::string& chosen) {
    Field field{.key = "with",
                .label = QObject::tr("With"),
                .help = QObject::tr("Whose standing is shown below."),
                .kind = FieldKind::choice,
                .value = chosen};
    for (const PlayerId id : partners) {
        const CityStateTie* tie = state.is_minor(id) ? state.players[selected].abroad.tie_with(id)
                                                     : state.players[id].abroad.tie_with(selected);
        field.choices.push_back(
            {state.players[id].key, standingWords(state, id, tie), colorOf(state, id)});
    }
    return field;
}

Field questField(const CityStateTie& tie) {
    const std::array captions{QObject::tr("Clear a camp"),     QObject::tr("Find a natural wonder"),
                              QObject::tr("Get a luxury"),     QObject::tr("Build a wonder"),
                              QObject::tr("Bring a religion"), QObject::tr("Build a road to it")};
    static_assert(std::tuple_size_v<decltype(captions)> == enum_values<QuestKind>.size());
    Field field{.key = "quest",
                .label = QObject::tr("Quest"),
                .help = QObject::tr("What the city-state asks of the civilization."),
                .kind = FieldKind::choice,
                .nothing = QObject::tr("None")};
    for (const QuestKind kind : enum_values<QuestKind>)
        field.choices.push_back({std::string(key_of(kind)), captions[index_of(kind)]});
    if (tie.quest) field.value = key_of(tie.quest->kind);
    return field;
}

}  // namespace

InfluenceForms::InfluenceForms(Workspace& workspace)
    : workspace_(workspace),
      tie_(new Form("standing", {"with", "influence", "protects", "pledged_until", "quest"})),
      quest_(makeStoryForm(workspace, "quest_form",
                           {"at", "natural_wonder", "luxury", "wonder", "until"})) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tie_);
    column->addWidget(quest_);
}

void InfluenceForms::display() {
    const GameState& state = workspace_.state();
    const PlayerId selected = workspace_.selection().player();
    const bool minor = selected && state.is_minor(selected);
    const Set<PlayerId> partners = minor ? state.major_players() : state.minor_players();
    setVisible(selected && !partners.empty());
    if (!selected || partners.empty()) return;
    PlayerId partner = state.players.find(partner_);
    if (!partner || !partners.contains(partner)) partner = *partners.begin();
    const PlayerId patron = minor ? partner : selected;
    const PlayerId city_state = minor ? selected : partner;
    const CityStateTie* known = state.players[patron].abroad.tie_with(city_state);
    const CityStateTie tie = known ? *known : CityStateTie{city_state};

    const InfluenceRules& rules = state.rules->influence;
    Fields fields = fieldsOf(state, tie);
    fieldNamed(fields, "with") =
        partnerField(state, selected, partners, state.players[partner].key);
    fieldNamed(fields, "influence").help =
        tr("A friend has %1. The ally has %2, and more than any other.")
            .arg(rules.friend_at)
            .arg(rules.ally_at);
    fields.push_back(questField(tie));
    tie_->display(minor ? tr("Influence of the civilizations") : tr("Influence with city-states"),
                  std::move(fields), [this, patron, tie](const Field& field, const Value& to) {
                      return change(patron, tie, field, to);
                  });
    tie_->setFieldVisible("pledged_until", tie.protects);
    displayQuest(patron, tie);
}

void InfluenceForms::displayQuest(PlayerId patron, const CityStateTie& tie) {
    quest_->setVisible(tie.quest.has_value());
    if (!tie.quest) return;
    const GameState& state = workspace_.state();
    const Ruleset& rules = *state.rules;
    const Quest quest = *tie.quest;
    Fields fields = fieldsOf(state, quest);
    std::erase_if(fields, [](const Field& field) { return field.key == "kind"; });
    std::erase_if(fieldNamed(fields, "luxury").choices, [&](const Choice& choice) {
        return rules[rules.resources.find(choice.key)].kind != ResourceKind::luxury;
    });
    std::erase_if(fieldNamed(fields, "wonder").choices, [&](const Choice& choice) {
        return !rules[rules.buildings.find(choice.key)].wonder;
    });
    quest_->display({}, std::move(fields),
                    [this, patron, tie, quest](const Field& field, const Value& to) -> Result<> {
                        const Result<Quest> changed =
                            withField(workspace_.state(), quest, field, to);
                        if (!changed) return failure(changed);
                        CityStateTie asked = tie;
                        asked.quest = *changed;
                        return store(patron, asked, field);
                    });
    quest_->setFieldVisible("at", quest.kind == QuestKind::clear_camp);
    quest_->setFieldVisible("natural_wonder", quest.kind == QuestKind::find_wonder);
    quest_->setFieldVisible("luxury", quest.kind == QuestKind::bring_luxury);
    quest_->setFieldVisible("wonder", quest.kind == QuestKind::build_wonder);
}

Result<> InfluenceForms::change(PlayerId patron, CityStateTie tie, const Field& field,
                                const Value& value) {
    const GameState& state = workspace_.state();
    if (field.key == "with") {
        partner_ = textOf(value).toStdString();
        display();
        return {};
    }
    if (field.key == "quest") {
        tie.quest.reset();
        for (const QuestKind kind : enum_values<QuestKind>) {
            if (value == Value(key_of(kind))) tie.quest = usual_quest(state, tie.with, kind);
        }
        return store(patron, tie, field);
    }
    const Result<CityStateTie> changed = withField(state, tie, field, value);
    return changed ? store(patron, *changed, field) : failure(changed);
}

Result<> InfluenceForms::store(PlayerId patron, const CityStateTie& tie, const Field& field) {
    const GameState& state = workspace_.state();
    const Result<Edits> edits = set_tie(state, patron, tie);
    if (!edits) return failure(edits);
    return workspace_.apply(
        tr("%1 and %2: %3").arg(nameOf(state, patron), nameOf(state, tie.with), field.label),
        *edits);
}

}  // namespace hexmarch
