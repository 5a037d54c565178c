#include "editor/docks/game_options.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/rules/identity.h"
#include "editor/docks/creed_forms.h"
#include "editor/docks/form.h"
#include "editor/kit/look.h"
#include "editor/kit/speeds.h"
#include "editor/kit/text.h"
#include "editor/packs/rules_choice.h"

namespace hexmarch {
namespace {

/// The merge patch that sets one rule, such as "diffusion.points.embassy".
Value patchFor(const QString& path, const Value& value) {
    Value patch;
    Value* place = &patch;
    for (const QString& key : path.split('.')) place = &(*place)[key.toStdString()];
    *place = value;
    return patch;
}

/// Offers only the on/off switch. The other people rules are tables, which belong in a ruleset
/// rather than a form.
Fields peopleSwitch(const PeopleRules& rules) {
    constexpr FieldInfo info = field_info<&PeopleRules::enabled>;
    return {{.key = "enabled",
             .label = qs(info.label),
             .help = qs(info.help),
             .kind = FieldKind::flag,
             .value = rules.enabled}};
}

Fields speedChoice(const PaceRules& pace) {
    return {{.key = "speed",
             .label = QObject::tr("Game speed"),
             .help = QObject::tr("Scales costs and durations, and the turn limit."),
             .kind = FieldKind::choice,
             .choices = speedChoices(pace),
             .value = pace.speed}};
}

/// "Rules: standard-2, with a mod that changes units and techs"
QString rulesetInWords(const Ruleset& rules) {
    if (!rules.base->packs.empty()) return QObject::tr("Rules: %1").arg(rulesTitle(*rules.base));
    const Value keys = ruleset_keys(rules);
    const Cursor file(keys);
    QString named = QObject::tr("Rules: %1").arg(qs(file["ruleset"].text()));
    if (!file.has("mod")) return named;
    QStringList sections;
    for (const Value::Member& part : file["mod"].members()) {
        for (const Value::Member& section : Cursor(part.value).members())
            sections << qs(section.key);
    }
    sections.removeDuplicates();
    return QObject::tr("%1, with a mod that changes %2")
        .arg(named, QLocale().createSeparatedList(sections));
}

}  // namespace

GameOptionsPanel::GameOptionsPanel(Workspace& workspace)
    : Panel(workspace),
      ruleset_(makeLabel({}, Tone::dim)),
      header_(new Form("header", {"name", "description", "active"})),
      pace_(new Form("pace", {"speed"})),
      creeds_(new CreedForms(workspace)),
      diffusion_(new Form("diffusion", {"model", "max"})),
      barbarians_(new Form("barbarians", {"level", "spawn_camps", "spawn_units"})),
      research_(new Form("research", {"tech_trading", "no_brokering"})),
      people_(new Form("people", {"enabled"})),
      victory_(new Form("victory",
                        {"capitals", "science", "culture", "score", "objectives", "turn_limit"})) {
    QVBoxLayout* forms = addScrollingColumn();
    ruleset_->setObjectName("ruleset");
    forms->addWidget(ruleset_);
    for (QWidget* form : std::initializer_list<QWidget*>{header_, pace_, creeds_, diffusion_,
                                                         barbarians_, research_, people_, victory_})
        forms->addWidget(form);
}

void GameOptionsPanel::showRules(Form* form, const QString& section, const QString& title,
                                 Fields fields) {
    form->display(title, std::move(fields), [=, this](const Field& field, const Value& to) {
        const Value patch = patchFor(section + '.' + qs(field.key), to);
        return workspace().apply(title + ": " + field.label, {edit::PatchRules{patch}});
    });
}

void GameOptionsPanel::refresh() {
    const Header& header = state().header;
    header_->edit(workspace(), tr("Scenario"), header, fieldsOf(state(), header),
                  [](const Header& changed) { return edit::SetHeader{changed}; });
    const Ruleset& rules = *state().rules;
    ruleset_->setText(rulesetInWords(rules));
    showRules(pace_, "pace", tr("Pace"), speedChoice(rules.pace));
    pace_->setVisible(!rules.pace.speeds.empty());
    creeds_->display();
    showRules(diffusion_, "diffusion", tr("Technology diffusion"),
              fieldsOf(state(), rules.diffusion));
    showRules(barbarians_, "barbarians", tr("Barbarians"), fieldsOf(state(), rules.barbarians));
    showRules(research_, "research", tr("Research"), fieldsOf(state(), rules.research));
    showRules(people_, "people", tr("People"), peopleSwitch(rules.people));
    // The turn limit is typed as the rules state it, and the speed then scales it.
    VictoryRules victory = rules.victory;
    if (rules.pace.percent() != usual_pace) victory = atUsualPace(rules)->victory;
    Fields victories = fieldsOf(state(), victory);
    std::ranges::find(victories, "turn_limit", &Field::key)->help +=
        ' ' + tr("The game's speed scales it.");
    showRules(victory_, "victory", tr("Victories"), std::move(victories));
}

}  // namespace hexmarch
