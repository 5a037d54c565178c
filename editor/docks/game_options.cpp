#include "editor/docks/game_options.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/rules/identity.h"
#include "editor/docks/form.h"
#include "editor/kit/look.h"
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
      diffusion_(new Form("diffusion", {"model", "max"})),
      barbarians_(new Form("barbarians", {"level", "spawn_camps", "spawn_units"})),
      research_(new Form("research", {"tech_trading", "no_brokering"})),
      people_(new Form("people", {"enabled"})),
      victory_(new Form("victory",
                        {"capitals", "science", "culture", "score", "objectives", "turn_limit"})) {
    QVBoxLayout* forms = addScrollingColumn();
    ruleset_->setObjectName("ruleset");
    forms->addWidget(ruleset_);
    for (Form* form : {header_, diffusion_, barbarians_, research_, people_, victory_})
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
    showRules(diffusion_, "diffusion", tr("Technology diffusion"),
              fieldsOf(state(), rules.diffusion));
    showRules(barbarians_, "barbarians", tr("Barbarians"), fieldsOf(state(), rules.barbarians));
    showRules(research_, "research", tr("Research"), fieldsOf(state(), rules.research));
    showRules(people_, "people", tr("People"), peopleSwitch(rules.people));
    showRules(victory_, "victory", tr("Victories"), fieldsOf(state(), rules.victory));
}

}  // namespace hexmarch
