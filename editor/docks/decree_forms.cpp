#include "editor/docks/decree_forms.h"

#include "core/text/effect_words.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// The dilemma's first answer that lasts, as if it were given now.
std::optional<Decree> usualDecree(const GameState& state, DilemmaId id) {
    int place = 0;
    for (const DilemmaOption& option : (*state.rules)[id].options) {
        if (option.turns > 0) return Decree{id, place, state.header.turn + option.turns};
        ++place;
    }
    return {};
}

std::optional<Decree> firstDecree(const GameState& state) {
    for (const DilemmaId id : state.rules->dilemmas.ids()) {
        if (const std::optional<Decree> decree = usualDecree(state, id)) return decree;
    }
    return {};
}

Fields decreeFields(const GameState& state, const Decree& decree) {
    const Ruleset& rules = *state.rules;
    Fields fields = fieldsOf(state, decree);
    std::erase_if(fieldNamed(fields, "dilemma").choices, [&](const Choice& choice) {
        const DilemmaId id = rules.dilemmas.find(choice.key);
        return id != decree.dilemma && !usualDecree(state, id);
    });
    Field& answer = fieldNamed(fields, "option");
    answer = {.key = "option",
              .label = QObject::tr("Answer"),
              .help = QObject::tr("Only its lasting effects hold."),
              .kind = FieldKind::choice,
              .value = std::to_string(decree.option)};
    for (int place = 0; const DilemmaOption& option : rules[decree.dilemma].options) {
        Effects lasting = option.effects;
        std::erase_if(lasting, [](const Effect& effect) { return is_gift(effect.stat); });
        QStringList words;
        for (const Effect& effect : lasting) words << qs(effect_words(rules, effect));
        if (option.turns > 0 || place == decree.option) {
            answer.choices.push_back(
                {std::to_string(place), qs(option.text) + ": " + words.join("; ")});
        }
        ++place;
    }
    return fields;
}

}  // namespace

DecreeForms::DecreeForms(Workspace& workspace)
    : FormList("decree", {"dilemma", "option", "until"}, tr("Add a decree"),
               tr("An answer to a dilemma, whose effects still last"), [this] { add(); }),
      workspace_(workspace) {}

const std::vector<Decree>& DecreeForms::decrees() const {
    return workspace_.state().players[workspace_.selection().player()].court.decrees;
}

void DecreeForms::display() {
    const GameState& state = workspace_.state();
    const PlayerId player = workspace_.selection().player();
    const bool shown =
        player && (!decrees().empty() || (!state.is_minor(player) && firstDecree(state)));
    setVisible(shown);
    if (!shown) return;
    setCount(decrees().size());
    for (std::size_t i = 0; i < decrees().size(); ++i) {
        form(i).display(
            tr("Decree"), decreeFields(state, decrees()[i]),
            [this, i](const Field& field, const Value& to) { return change(i, field, to); });
        form(i).offerDelete([this, i] {
            std::vector<Decree> rest = decrees();
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
            store(tr("Delete decree"), std::move(rest));
        });
    }
}

void DecreeForms::add() {
    const std::optional<Decree> decree = firstDecree(workspace_.state());
    if (!decree) return;
    std::vector<Decree> all = decrees();
    all.push_back(*decree);
    store(tr("Add decree"), std::move(all));
}

Result<> DecreeForms::change(std::size_t index, const Field& field, const Value& value) {
    const GameState& state = workspace_.state();
    std::vector<Decree> all = decrees();
    if (index >= all.size()) return {};
    const Result<Decree> changed = withField(
        state, all[index], field, field.key == "option" ? Value(textOf(value).toInt()) : value);
    if (!changed) return failure(changed);
    all[index] =
        field.key == "dilemma" ? usualDecree(state, changed->dilemma).value_or(*changed) : *changed;
    return store(tr("Decree: %1").arg(field.label), std::move(all));
}

Result<> DecreeForms::store(const QString& label, std::vector<Decree> decrees) {
    const PlayerId id = workspace_.selection().player();
    Player player = workspace_.state().players[id];
    player.court.decrees = std::move(decrees);
    return workspace_.apply(label, {edit::PutPlayer{id, std::move(player)}});
}

}  // namespace hexmarch
