#include "editor/play/title_panel.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollBar>

#include "editor/kit/dialog_parts.h"
#include "editor/play/client/pane.h"
#include "editor/play/client/story_parts.h"
#include "editor/play/current_match.h"
#include "editor/play/game_menu.h"
#include "editor/workspace/workspace.h"

namespace hexmarch::play {
namespace {

constexpr int sides_in_a_row = 3;

void complainIfRefused(QWidget* window, const Result<>& begun) {
    if (!begun) showError(window, QWidget::tr("The scenario cannot be played."), begun.error());
}

class TitlePanel : public QWidget {
public:
    TitlePanel(Workspace& workspace, CurrentMatch& match, GameMenu& menu)
        : workspace_(workspace),
          match_(match),
          scenario_(workspace.document().state()),
          page_(title_page(scenario_)),
          scroll_(new QScrollArea) {
        setObjectName("title_page");
        if (page_.title.empty()) page_.title = workspace.document().title().toStdString();
        std::erase_if(page_.sides, [&](const SidePage& side) {
            return !workspace.game().is_alive(side.player);
        });
        scroll_->setFrameShape(QFrame::NoFrame);
        scroll_->setWidgetResizable(true);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 8);
        column->addWidget(scroll_, 1);
        if (!page_.sides.empty()) addButtons(addCrosswise(*column), menu);
        const auto meant = std::ranges::find_if(page_.sides, [this](const SidePage& side) {
            return scenario_.players[side.player].control == Control::human;
        });
        choose(meant == page_.sides.end() ? 0 : static_cast<int>(meant - page_.sides.begin()));
    }

private:
    const SidePage& side(int place) const { return page_.sides[static_cast<std::size_t>(place)]; }

    void addButtons(QBoxLayout& row, GameMenu& menu) {
        row.setContentsMargins(8, 0, 8, 0);
        begin_ = pushButton("begin_scenario", "play", {}, [this] {
            complainIfRefused(window(), match_.playScenario(side(chosen_).player, Briefed::yes));
        });
        begin_->setProperty("main", true);
        row.addWidget(begin_);
        row.addStretch();
        const bool several = page_.sides.size() > 1;
        row.addWidget(pushButton("set_up_scenario", "people",
                                 several ? tr("Hot seat and options…") : tr("Options…"),
                                 [&menu] { menu.newGame(NewGameOn::scenario); }));
        if (several) {
            row.addWidget(pushButton("host_scenario", "treaty", tr("Host it…"),
                                     [&menu] { menu.hostGame(NewGameOn::scenario); }));
        }
    }

    void addSideCards(QBoxLayout& column) {
        addHeading(column, tr("Choose your side"));
        auto* grid = new QGridLayout;
        column.addLayout(grid);
        for (int place = 0; place < std::ssize(page_.sides); ++place) {
            const PlayerId player = side(place).player;
            grid->addWidget(new Card({.name = "side_" + qs(scenario_.players[player].key),
                                      .icon = colorIcon(colorOf(scenario_, player)),
                                      .title = qs(side(place).name),
                                      .corner = qs(side(place).difficulty),
                                      .mood = place == chosen_ ? Mood::chosen : Mood::plain},
                                     [this, place] { choose(place); }),
                            place / sides_in_a_row, place % sides_in_a_row);
            grid->setColumnStretch(place % sides_in_a_row, 1);
        }
    }

    void choose(int place) {
        chosen_ = place;
        const int scrolled = scroll_->verticalScrollBar()->value();
        if (QWidget* old = scroll_->takeWidget()) {
            // Delete it later, since one of its cards has been clicked.
            old->setParent(this);
            old->deleteLater();
        }
        auto* contents = new QWidget;
        auto* column = new QVBoxLayout(contents);
        addTitlePage(*column, page_);
        if (page_.sides.size() > 1) addSideCards(*column);
        if (!page_.sides.empty()) {
            addSidePage(*column, side(place));
            begin_->setText(plainCaption(tr("Play as %1").arg(qs(side(place).name))));
        } else if (scenario_.story.front.sides.empty()) {
            addHeading(*column, tr("Play as"));
            addEverySide(*column, workspace_, match_);
        } else {
            addHeading(*column, tr("No playable side has a city or a unit to play with."));
        }
        column->addStretch();
        scroll_->setWidget(contents);
        scroll_->verticalScrollBar()->setValue(scrolled);
    }

    Workspace& workspace_;
    CurrentMatch& match_;
    GameState scenario_;
    TitlePage page_;
    QScrollArea* scroll_;
    QPushButton* begin_ = nullptr;
    int chosen_ = 0;
};

}  // namespace

QWidget* makeTitlePanel(Workspace& workspace, CurrentMatch& match, GameMenu& menu) {
    return new TitlePanel(workspace, match, menu);
}

void addEverySide(QBoxLayout& column, Workspace& workspace, CurrentMatch& match) {
    const GameState& scenario = workspace.document().state();
    for (const PlayerId id : scenario.major_players()) {
        if (!workspace.game().is_alive(id)) continue;
        const bool meant = scenario.players[id].control == Control::human;
        column.addWidget(new Card({.name = "lobby_as_" + qs(scenario.players[id].key),
                                   .icon = colorIcon(colorOf(scenario, id)),
                                   .title = nameOf(scenario, id),
                                   .corner = meant ? QWidget::tr("Human seat") : QString()},
                                  [&match, page = column.parentWidget(), id, meant] {
                                      complainIfRefused(page->window(),
                                                        match.playScenario(meant ? PlayerId() : id,
                                                                           Briefed::yes));
                                  }));
    }
}

}  // namespace hexmarch::play
