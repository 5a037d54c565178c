#include "editor/docks/player_dialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

#include "core/base/text.h"
#include "core/edit/bulk.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// "Rome", or "3 players".
QString nameOfAll(const GameState& state, const Set<PlayerId>& players) {
    return players.size() == 1 ? nameOf(state, *players.begin())
                               : qs(counted(players.size(), "player"));
}

QString inheritanceQuestion(const GameState& state, const Set<PlayerId>& leaving) {
    const auto theirs = [&](const auto& piece) { return leaving.contains(piece.owner); };
    const QString question =
        leaving.size() == 1 ? QObject::tr("%1 has %2 and %3. Who inherits them, with its land?")
                            : QObject::tr("%1 have %2 and %3. Who inherits them, with the land?");
    return question.arg(nameOfAll(state, leaving),
                        qs(counted(std::ranges::count_if(state.cities, theirs), "city", "cities")),
                        qs(counted(std::ranges::count_if(state.units, theirs), "unit")));
}

QComboBox* heirBox(const GameState& state, const Set<PlayerId>& leaving) {
    auto* box = new QComboBox;
    box->setObjectName("heir");
    box->addItem(QObject::tr("Nobody: remove them"), PlayerId().value);
    for (const PlayerId id : state.civilized_players()) {
        if (leaving.contains(id)) continue;
        box->addItem(colorIcon(colorOf(state, id)), nameOf(state, id), id.value);
    }
    return box;
}

class TechsDialog : public QDialog {
public:
    TechsDialog(QWidget* parent, const GameState& state, const Set<PlayerId>& players)
        : QDialog(parent), state_(state), players_(players) {
        constexpr int forecast_lines = 6;
        setWindowTitle(tr("Give techs"));
        for (const Era& era : state.rules->eras) era_->addItem(qs(era.name));
        for (const Tech& tech : state.rules->techs) tech_->addItem(qs(tech.name));
        const PlayerId alone = players.size() == 1 ? *players.begin() : PlayerId();
        like_->display(state, {}, {.except = alone});
        like_->setCurrentIndex(0);
        forecast_->setObjectName("forecast");
        forecast_->setAlignment(Qt::AlignTop);
        forecast_->setMinimumHeight(forecast_lines * fontMetrics().height());
        QDialogButtonBox* buttons =
            buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        give_ = buttons->button(QDialogButtonBox::Ok);
        give_->setText(tr("Give"));

        auto* rows = new QFormLayout(this);
        rows->addRow(makeLabel(tr("Give to %1").arg(nameOfAll(state, players)), Tone::heading));
        by_era_ = addWay(*rows, tr("All techs to the end of an &era"), era_, "era");
        by_tech_ = addWay(*rows, tr("A &tech, with all that it needs"), tech_, "tech");
        by_player_ = addWay(*rows, tr("Just the techs of another &player"), like_, "like");
        rows->addRow(forecast_);
        rows->addRow(buttons);
        by_era_->setChecked(true);
    }

    Edits edits() const {
        const Ruleset& rules = *state_.rules;
        if (by_player_->isChecked()) {
            return give_techs(state_, players_, state_.players[like_->player()].techs,
                              OwnTechs::replaced);
        }
        return give_techs(state_, players_,
                          by_tech_->isChecked()
                              ? with_needed_techs(rules, {TechId(tech_->currentIndex())})
                              : techs_through(rules, EraId(era_->currentIndex())));
    }

private:
    /// Picking from the list also chooses its way.
    QRadioButton* addWay(QFormLayout& rows, const QString& caption, QComboBox* list,
                         const QString& name) {
        auto* way = new QRadioButton(caption);
        way->setObjectName("by_" + name);
        way->setEnabled(list->count() > 0);
        list->setObjectName(name);
        list->setEnabled(list->count() > 0);
        rows.addRow(way, list);
        connect(way, &QRadioButton::toggled, this, [this](bool chosen) {
            if (chosen) foresee();
        });
        connect(list, &QComboBox::activated, this, [this, way] {
            way->setChecked(true);
            foresee();
        });
        return way;
    }

    QString techList(const QString& lead, const Set<TechId>& techs) const {
        std::vector<Casualty> names;
        for (const TechId tech : techs) names.push_back({name_of(state_, tech)});
        return names.empty() ? QString()
                             : lead.arg(qs(counted(techs.size(), "tech")), casualtyList(names));
    }

    void foresee() {
        Set<TechId> gained;
        Set<TechId> lost;
        const Edits all = edits();
        for (const Edit& each : all) {
            const auto& [id, player] = std::get<edit::PutPlayer>(each);
            gained = gained | (player.techs - state_.players[id].techs);
            lost = lost | (state_.players[id].techs - player.techs);
        }
        give_->setEnabled(!all.empty());
        forecast_->setText(all.empty() ? tr("This would change nothing.")
                                       : techList(tr("This gives %1: %2.\n"), gained) +
                                             techList(tr("This takes away %1: %2."), lost));
    }

    const GameState& state_;
    Set<PlayerId> players_;
    QComboBox* era_ = new QComboBox;
    QComboBox* tech_ = new QComboBox;
    PlayerBox* like_ = new PlayerBox("like");
    QLabel* forecast_ = makeLabel();
    QRadioButton* by_era_ = nullptr;
    QRadioButton* by_tech_ = nullptr;
    QRadioButton* by_player_ = nullptr;
    QPushButton* give_ = nullptr;
};

}  // namespace

void askAndRemovePlayers(QWidget* parent, Workspace& workspace, const Set<PlayerId>& players) {
    workspace.sandbox().pause();
    const GameState& state = workspace.state();
    QDialog dialog(parent);
    const QString label = QObject::tr("Delete %1").arg(nameOfAll(state, players));
    dialog.setWindowTitle(players.size() == 1 ? QObject::tr("Delete player") : label);
    QComboBox* heir = heirBox(state, players);
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Delete"));
    QLabel* forecast = makeLabel({}, Tone::danger);
    forecast->setObjectName("forecast");
    forecast->setMinimumHeight(3 * forecast->fontMetrics().height());

    const auto edits = [&] {
        return remove_players(players, PlayerId(heir->currentData().toInt())).value();
    };
    const auto foresee = [&] {
        const Result<Edited> after = apply_edits(state, edits());
        forecast->setText(after ? removalForecast(after->removed) : sentence(after.error()));
    };
    QObject::connect(heir, &QComboBox::activated, &dialog, foresee);
    foresee();
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel(inheritanceQuestion(state, players)));
    layout->addWidget(heir);
    layout->addWidget(forecast);
    layout->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted) workspace.apply(label, edits());
}

void askAndGiveTechs(QWidget* parent, Workspace& workspace, const Set<PlayerId>& players) {
    workspace.sandbox().pause();
    TechsDialog dialog(parent, workspace.state(), players);
    if (dialog.exec() != QDialog::Accepted) return;
    workspace.apply(QObject::tr("Give techs to %1").arg(nameOfAll(workspace.state(), players)),
                    dialog.edits());
}

}  // namespace hexmarch
