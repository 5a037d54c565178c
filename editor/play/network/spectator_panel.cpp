#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QTreeWidget>

#include "core/host/spectating.h"
#include "core/text/calendar_words.h"
#include "editor/map/map_view.h"
#include "editor/play/client/pane.h"
#include "editor/play/network/parts.h"

namespace hexmarch::play {
namespace {

class SpectatorPanel : public QFrame {
public:
    SpectatorPanel(NetworkGame& game, MapView& map) : game_(game), map_(map) {
        setObjectName("side");
        setFixedWidth(420);
        auto* column = new QVBoxLayout(this);
        column->addWidget(caption_);
        QBoxLayout& row = addCrosswise(*column);
        sides_->setObjectName("watched_side");
        sides_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        row.addWidget(sides_, 1);
        row.addWidget(pushButton("show_turn", "step_decision", tr("Its last turn"),
                                 [this] { askForTurn(); }));
        row.addWidget(live_ = pushButton("live", "watch", tr("Live"), [this] { goLive(); }));
        addHeading(*column, tr("Decisions"));
        decisions_->setObjectName("decisions");
        column->addWidget(decisions_, 1);
        addHeading(*column, tr("What it weighed"));
        options_->setObjectName("options");
        options_->setHeaderLabels({tr("Option"), tr("Score")});
        options_->header()->setStretchLastSection(false);
        options_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        column->addWidget(options_, 1);

        const GameState& board = *game.board();
        for (const PlayerId id : board.players.ids()) {
            if (id == barbarians) continue;
            sides_->addItem(colorIcon(colorOf(board, id)), nameOf(board, id),
                            qs(board.players[id].key));
            if (game.side(board.players[PlayerId(sides_->currentIndex() + 1)].key))
                sides_->setCurrentIndex(sides_->count() - 1);
        }
        sides_->addItem(icon("camp"), nameOf(board, barbarians), qs(board.players[barbarians].key));
        connect(decisions_, &QListWidget::currentRowChanged, this, &SpectatorPanel::showDecision);
        connect(&game, &NetworkGame::boardChanged, this, [this] {
            if (!turn_) goLive();
        });
        goLive();
        map_.showWholeMap();
    }

private:
    static QString captionOf(const Header& header) {
        return sentence(turn_words(header.calendar, header.turn));
    }

    void goLive() {
        turn_.reset();
        decisions_->clear();
        options_->clear();
        live_->setEnabled(false);
        caption_->setText(tr("%1, as it stands").arg(captionOf(game_.board()->header)));
        map_.showContent({.state = game_.board()});
    }

    void askForTurn() {
        const std::string player = sides_->currentData().toString().toStdString();
        game_.ask(Value::object({{"do", "decisions"}, {"player", player}}),
                  [panel = QPointer(this), name = sides_->currentText()](const Cursor& reply) {
                      hosting::WatchedTurn turn = or_fail(hosting::read_decisions(reply.value()));
                      if (panel) panel->showTurn(name, std::move(turn));
                  });
    }

    void showTurn(const QString& name, hosting::WatchedTurn turn) {
        goLive();
        live_->setEnabled(true);
        caption_->setText(tr("%1 of %2").arg(captionOf(turn.boards.front().header), name));
        for (const hosting::WatchedDecision& decision : turn.decisions)
            decisions_->addItem(qs(decision.subject) + ": " +
                                titled(decision.options.front().goal));
        if (turn.decisions.empty()) caption_->setText(caption_->text() + tr(": nothing to decide"));
        map_.showContent({.state = sharedPart(turn.boards.front())});
        turn_ = std::move(turn);
        decisions_->setCurrentRow(0);
        decisions_->setFocus();
    }

    void showDecision(int row) {
        if (!turn_ || row < 0) return;
        const auto index = static_cast<std::size_t>(row);
        const hosting::WatchedDecision& decision = turn_->decisions[index];
        options_->clear();
        for (const hosting::WatchedOption& option : decision.options) addOption(option);
        options_->topLevelItem(0)->setExpanded(true);

        MapContent content{.state = sharedPart(turn_->boards[index]), .selected_tile = decision.at};
        const Tile target = decision.options.front().target;
        if (target && decision.at && target != decision.at)
            content.arrows.push_back({{decision.at, target}});
        if (target) content.cursor = {target};
        map_.showContent(std::move(content));
        if (const Tile place = decision.at ? decision.at : target) map_.bringIntoView(place);
    }

    void addOption(const hosting::WatchedOption& option) {
        const QString words =
            option.why.empty() ? titled(option.goal) : titled(option.goal) + ": " + qs(option.why);
        auto* item = new QTreeWidgetItem(options_, {words, QString::number(option.score)});
        item->setToolTip(0, plainTip(words));
        for (const hosting::WatchedTerm& term : option.terms)
            new QTreeWidgetItem(item, {qs(term.label), qs(fmt::format("{:+}", term.amount))});
    }

    NetworkGame& game_;
    MapView& map_;
    QLabel* caption_ = makeLabel({}, Tone::heading);
    QComboBox* sides_ = new QComboBox;
    QPushButton* live_ = nullptr;
    QListWidget* decisions_ = new QListWidget;
    QTreeWidget* options_ = new QTreeWidget;
    std::optional<hosting::WatchedTurn> turn_;  ///< Without one, the map follows the game.
};

}  // namespace

QWidget* makeSpectatorPanel(NetworkGame& game, MapView& map) {
    return new SpectatorPanel(game, map);
}

}  // namespace hexmarch::play
