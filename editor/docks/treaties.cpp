#include "editor/docks/treaties.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

#include "core/sim/economy/diffusion.h"
#include "editor/docks/form.h"
#include "editor/docks/treaty_grid.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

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

/// Notes beside each choice the research points it is worth to the row's team and the column's:
/// their points with it minus their points without it.
void noteResearch(const Game& game, const Relation& relation, TeamId row, Fields& fields) {
    const GameState& state = game.state();
    const TeamId column = relation.other(row);
    const auto worth = [&](const Relation& with, const Relation& without) {
        const auto gain = [&](TeamId learner, TeamId giver) {
            return QString::number(*researchPoints(game, learner, giver, with) -
                                   *researchPoints(game, learner, giver, without));
        };
        return gain(row, column) + " / " + gain(column, row);
    };
    for (Field& field : fields) {
        for (std::size_t i = 0; i < field.choices.size(); ++i) {
            const TeamId team = state.teams.find(field.choices[i].key);
            Relation with = relation;
            Relation without = relation;
            if (field.key == "treaties") {
                with.treaties.insert(enum_values<Treaty>[i]);
                without.treaties.erase(enum_values<Treaty>[i]);
            } else if (field.key == "embassies") {
                with.embassies.insert(team);
                without.embassies.erase(team);
            } else {
                with.vassal = team;
                without.vassal = {};
            }
            field.choices[i].note = worth(with, without);
        }
    }
}

/// The learner's bonus on what it researches, or else on a tech that only the giver knows.
QString researchLine(const Game& game, TeamId learner, TeamId giver) {
    const GameState& state = game.state();
    const PlayerId player = *state.members(learner).begin();
    const Set<TechId> theirs = game[*state.members(giver).begin()].techs - game[player].techs;
    if (theirs.empty()) {
        return QObject::tr("%1 has nothing to learn from %2 yet.")
            .arg(nameOf(state, learner), nameOf(state, giver));
    }
    const TechId current = game[player].researching;
    const TechId tech = current && theirs.contains(current) ? current : *theirs.begin();
    return QObject::tr("%1 researches %2 %3% faster.")
        .arg(nameOf(state, learner), nameOf(state, tech),
             QString::number(diffusion_bonus(game, player, tech)));
}

}  // namespace

TreatiesPanel::TreatiesPanel(Workspace& workspace)
    : Panel(workspace),
      grid_(new TreatyGrid),
      hint_(makeLabel({}, Tone::dim)),
      research_(makeLabel()),
      form_(new Form("relation", {"met", "war", "treaties", "embassies", "vassal"})),
      opinion_(new Form("opinion", {"liking", "trust"})),
      their_opinion_(new Form("their_opinion", {"liking", "trust"})) {
    auto* search = new QLineEdit;
    search->setObjectName("team_filter");
    search->setPlaceholderText(tr("Find teams: one name, or several with commas"));
    search->setClearButtonEnabled(true);
    column()->addWidget(search);
    column()->addWidget(grid_, 1);
    column()->addWidget(makeLabel(TreatyGrid::legend(), Tone::dim));
    QVBoxLayout* forms = addScrollingColumn();
    forms->addWidget(hint_);
    forms->addWidget(research_);
    for (Form* form : {form_, opinion_, their_opinion_}) forms->addWidget(form);
    research_->setObjectName("research");

    connect(search, &QLineEdit::textChanged, grid_, &TreatyGrid::filter);
    connect(grid_, &TreatyGrid::pairChanged, this, &TreatiesPanel::invalidate);
}

void TreatiesPanel::refresh() {
    grid_->display(workspace().game());
    const auto [a, b] = grid_->pair();
    if (a) showPair(a, b);
    for (Form* form : {form_, opinion_, their_opinion_}) form->setVisible(static_cast<bool>(a));
    research_->setVisible(static_cast<bool>(a));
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
        // Setting any other field also makes the two teams meet, if they have not yet.
        const Result<Relation> changed = withField(state(), relation, field, to);
        if (!changed) return failure(changed);
        return workspace().apply(label, {edit::PutRelation{*changed}});
    };
    const Game& game = workspace().game();
    Fields fields = relationFields(state(), relation, existing != nullptr);
    if (researchPoints(game, a, b, relation)) noteResearch(game, relation, a, fields);
    research_->setText(researchLine(game, a, b) + '\n' + researchLine(game, b, a));
    form_->display(title, std::move(fields), change);
    showOpinion(*opinion_, a, b);
    showOpinion(*their_opinion_, b, a);
}

void TreatiesPanel::showOpinion(Form& form, TeamId holder, TeamId about) {
    const std::vector<StartingOpinion> opinions = opinionsBetween(state(), holder, about);
    Fields fields = fieldsOf(state(), opinions.front());
    std::erase_if(fields, [](const Field& field) { return field.kind != FieldKind::number; });
    for (Field& field : fields) {
        const auto part = field.key == "trust" ? &StartingOpinion::trust : &StartingOpinion::liking;
        field.mixed =
            std::ranges::count(opinions, opinions.front().*part, part) < std::ssize(opinions);
    }
    const QString title =
        tr("What %1 first thinks of %2").arg(nameOf(state(), holder), nameOf(state(), about));
    form.display(
        title, std::move(fields), [=, this](const Field& field, const Value& to) -> Result<> {
            Edits edits;
            for (const StartingOpinion& opinion : opinions) {
                const Result<StartingOpinion> changed = withField(state(), opinion, field, to);
                if (!changed) return failure(changed);
                edits.emplace_back(edit::PutOpinion{*changed});
            }
            return workspace().apply(title + ": " + field.label, edits);
        });
}

}  // namespace hexmarch
