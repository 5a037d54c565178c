#include "editor/panels/treaties.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

#include "editor/document/look.h"
#include "editor/document/text.h"
#include "editor/panels/form.h"
#include "editor/panels/treaty_grid.h"

namespace hexmarch {
namespace {

/// A relation's fields, in terms of its own two teams.
Fields relationFields(const GameState& state, const Relation& relation, bool met) {
    Fields fields = fieldsOf(state, relation);
    for (Field& field : fields) {
        if (field.key == "teams") {
            field = {.key = "met", .label = "Have met", .kind = FieldKind::flag, .value = met};
        } else if (field.key == "embassies" || field.key == "vassal") {
            std::erase_if(field.choices, [&](const Choice& choice) {
                return !relation.teams.contains(state.teams.find(choice.key));
            });
        }
        if (field.key == "embassies") field.label = "Embassy held by";
    }
    return fields;
}

}  // namespace

TreatiesPanel::TreatiesPanel(Workspace& workspace)
    : Panel(workspace),
      grid_(new TreatyGrid),
      hint_(makeLabel({}, Tone::dim)),
      form_(new Form("relation", {"met", "war", "treaties", "embassies", "vassal"})) {
    auto* search = new QLineEdit;
    search->setObjectName("team_filter");
    search->setPlaceholderText(tr("Find teams: one name, or several with commas"));
    search->setClearButtonEnabled(true);
    column()->addWidget(search);
    column()->addWidget(grid_, 1);
    column()->addWidget(makeLabel(TreatyGrid::legend(), Tone::dim));
    QVBoxLayout* forms = addScrollingColumn();
    forms->addWidget(hint_);
    forms->addWidget(form_);

    connect(search, &QLineEdit::textChanged, grid_, &TreatyGrid::filter);
    connect(grid_, &TreatyGrid::pairChanged, this, &TreatiesPanel::invalidate);
}

void TreatiesPanel::refresh() {
    grid_->display(state());
    const auto [a, b] = grid_->pair();
    if (a) showPair(a, b);
    form_->setVisible(static_cast<bool>(a));
    hint_->setVisible(!a);
    hint_->setText(std::ranges::size(state().civilized_teams()) < 2
                       ? tr("Treaties need two teams. Add players on the Players tab.")
                       : tr("Pick the cell where two teams cross."));
}

void TreatiesPanel::showPair(TeamId a, TeamId b) {
    const Relation* existing = state().relation(a, b);
    const Relation relation = existing ? *existing : Relation{.teams = {a, b}};
    const QString title = tr("%1 and %2").arg(nameOf(state(), a), nameOf(state(), b));
    const auto change = [=, this](const Field& field, const Value& to) -> Result<> {
        const QString label = title + ": " + field.label;
        if (field.key == "met" && to == Value(false)) {
            return workspace().apply(label, {edit::RemoveRelation{relation.teams}});
        }
        // Whatever else is set, the two meet if they have not.
        const Result<Relation> changed = withField(state(), relation, field, to);
        if (!changed) return failure(changed);
        return workspace().apply(label, {edit::PutRelation{*changed}});
    };
    form_->display(title, relationFields(state(), relation, existing != nullptr), change);
}

}  // namespace hexmarch
