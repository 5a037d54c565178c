#include "editor/panels/game_options.h"

#include <QBoxLayout>

#include "editor/document/text.h"
#include "editor/panels/form.h"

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

}  // namespace

GameOptionsPanel::GameOptionsPanel(Workspace& workspace)
    : Panel(workspace),
      header_(new Form("header", {"name", "description", "active"})),
      diffusion_(new Form("diffusion", {"model", "max"})),
      barbarians_(new Form("barbarians", {"level", "spawn_camps", "spawn_units"})),
      research_(new Form("research", {"tech_trading", "no_brokering"})),
      victory_(new Form("victory", {"capitals", "science", "culture", "score", "turn_limit"})) {
    QVBoxLayout* forms = addScrollingColumn();
    for (Form* form : {header_, diffusion_, barbarians_, research_, victory_})
        forms->addWidget(form);
}

template <class Section>
void GameOptionsPanel::showRules(Form* form, const QString& title, const Section& section) {
    form->display(
        title, fieldsOf(state(), section), [=, this](const Field& field, const Value& to) {
            const Value patch = patchFor(form->objectName() + '.' + qs(field.key), to);
            return workspace().apply(title + ": " + field.label, {edit::PatchRules{patch}});
        });
}

void GameOptionsPanel::refresh() {
    const Header& header = state().header;
    header_->edit(workspace(), tr("Scenario"), header, fieldsOf(state(), header),
                  [](const Header& changed) { return edit::SetHeader{changed}; });
    const Ruleset& rules = *state().rules;
    showRules(diffusion_, tr("Technology diffusion"), rules.diffusion);
    showRules(barbarians_, tr("Barbarians"), rules.barbarians);
    showRules(research_, tr("Research"), rules.research);
    showRules(victory_, tr("Victories"), rules.victory);
}

}  // namespace hexmarch
