#include "editor/sandbox/what_if.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include "core/base/text.h"
#include "core/sandbox/diffusion_study.h"
#include "editor/kit/look.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

QString bonusText(const ResearchProspect& prospect) {
    return QString("+%1%").arg(prospect.bonus);
}

QString turnsText(const ResearchProspect& prospect) {
    return prospect.turns ? QString::number(*prospect.turns) : "–";
}

}  // namespace

/// A row for each possible change. Activating a row applies its change.
class WhatIfPanel::Table : public QTreeWidget {
public:
    Table(Workspace& workspace, const QString& name, const QStringList& headings) {
        setObjectName(name);
        setHeaderLabels(headings);
        setRootIsDecorated(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setToolTip(tr("Double-click a row to make that change, on a branch"));
        header()->setStretchLastSection(false);
        header()->setMinimumSectionSize(1);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        connect(this, &QTreeWidget::itemActivated, this, [this, &workspace](QTreeWidgetItem* line) {
            const Edit edit = trials_[static_cast<std::size_t>(indexOfTopLevelItem(line))].edit;
            (void)workspace.apply(line->text(0), {edit});
        });
    }

    /// The row labelled `present` is the current situation.
    void display(std::vector<WhatIf> trials, std::string_view present = {}) {
        trials_ = std::move(trials);
        clear();
        for (const WhatIf& trial : trials_) {
            const QString label = titled(trial.label);
            auto* line = new QTreeWidgetItem(
                this,
                {label, bonusText(trial.ours), turnsText(trial.ours), bonusText(trial.theirs)});
            QFont weight = font();
            weight.setBold(trial.label == present);
            for (int column = 0; column < columnCount(); ++column) {
                line->setFont(column, weight);
                if (column > 0) line->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            }
        }
    }

private:
    std::vector<WhatIf> trials_;
};

WhatIfPanel::WhatIfPanel(Workspace& workspace)
    : Panel(workspace),
      subject_(makeLabel()),
      partner_(new PlayerBox("partner")),
      models_(new Table(workspace, "models", {tr("Model"), tr("Bonus"), tr("Turns")})),
      treaties_(new Table(workspace, "treaty_changes",
                          {tr("Change"), tr("Bonus"), tr("Turns"), tr("Theirs")})) {
    refreshOn(&Selection::playerChanged);
    refreshOn(&Selection::techChanged);
    subject_->setObjectName("what_if_subject");
    subject_->setToolTip(tr("Pick the player and the tech on the Diffusion tab"));
    partner_->setToolTip(tr("Whose treaties with this player to change"));
    partner_->setMinimumContentsLength(10);
    auto* top = new QHBoxLayout;
    top->addWidget(subject_, 1);
    top->addWidget(new QLabel(tr("With")));
    top->addWidget(partner_);
    auto* tables = new QHBoxLayout;
    tables->addWidget(models_, 3);
    tables->addWidget(treaties_, 5);
    column()->setContentsMargins(6, 4, 4, 0);
    column()->setSpacing(4);
    column()->addLayout(top);
    column()->addLayout(tables, 1);
    connect(partner_, &PlayerBox::picked, this, &WhatIfPanel::invalidate);
}

void WhatIfPanel::refresh() {
    const PlayerId player = workspace().selection().player();
    const TechId tech = workspace().selection().tech(state());
    partner_->setEnabled(static_cast<bool>(tech));
    if (!tech) {
        subject_->setText(tr("Diffusion needs players."));
        models_->display({});
        return treaties_->display({});
    }
    const Game& game = workspace().game();
    const ResearchProspect now = research_prospect(game, player, tech);
    QString subject = tr("%1, %2: now %3, %4.")
                          .arg(nameOf(state(), player), nameOf(state(), tech), bonusText(now),
                               now.turns ? qs(counted(*now.turns, "turn")) : tr("not under way"));
    models_->display(what_if_models(game, player, tech), key_of(game.rules().diffusion.model));

    const auto foreign = [&](PlayerId other) {
        return state().players.has(other) && !state().is_minor(other) &&
               game.team_of(other) != game.team_of(player);
    };
    PlayerId partner = partner_->playerIn(state());
    for (const PlayerId other : state().major_players()) {
        if (!foreign(partner)) partner = other;
    }
    partner_->display(state(), partner, {.except = player});
    if (foreign(partner) && !game[partner].techs.contains(tech)) {
        subject += ' ' + tr("%1 does not know it.").arg(nameOf(state(), partner));
    }
    subject_->setText(subject);
    treaties_->display(foreign(partner)
                           ? what_if_treaties(game, player, tech, game.team_of(partner))
                           : std::vector<WhatIf>());
}

}  // namespace hexmarch
