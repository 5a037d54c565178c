#include <QGridLayout>
#include <QLabel>

#include "core/text/encyclopedia.h"
#include "core/view/seat_religion.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

constexpr int beliefs_in_a_row = 3;

struct ShelfCaption {
    const char* due;
    const char* to_come;
    const char* note;
};

constexpr std::array<ShelfCaption, enum_values<BeliefKind>.size()> shelf_captions{
    ShelfCaption{"Choose a pantheon", "Pantheons",
                 "It serves only you, for good. Nobody else can then choose it."},
    ShelfCaption{"Choose a founder belief", "Founder beliefs, once a prophet founds your religion",
                 "It serves only you."},
    ShelfCaption{"Choose a follower belief", "Follower beliefs, with your next prophet",
                 "It serves everyone whose state religion holds it."},
    ShelfCaption{"Choose an enhancer belief",
                 "Enhancer beliefs, once a prophet in the holy city enhances your religion",
                 "It serves only you."}};

Card* pantheonCard(const PantheonProgress& progress) {
    const QString wait = !progress.turns ? PlayController::tr("You gain no faith yet")
                         : *progress.turns == 0
                             ? PlayController::tr("Choose one now")
                             : PlayController::tr("In %1").arg(turnsText(progress.turns));
    return figureCard(
        {.name = "pantheon_cost",
         .icon = icon("faith"),
         .title = PlayController::tr("A pantheon"),
         .corner =
             PlayController::tr("%1 of %2 faith").arg(progress.faith).arg(progress.cost.value),
         .detail = wait,
         .progress = share(progress.faith, progress.cost.value),
         .tip = PlayController::tr("Click for its cost")},
        [cost = progress.cost] { return std::vector{headline(cost)}; });
}

Card* creedCard(const PlayController& controller, const CreedReport& report) {
    const Ruleset& rules = controller.rules();
    const Creed& creed = report.creed;
    QStringList facts;
    if (report.own && !creed.religion.empty())
        facts << PlayController::tr("Followed in %1")
                     .arg(qs(counted(std::max(creed.cities, report.own_cities), "city", "cities")));
    if (!report.own && report.own_cities > 0)
        facts << PlayController::tr("Followed in %1 of your cities").arg(report.own_cities);
    if (report.state_religion) facts << PlayController::tr("Your state religion");
    for (const BeliefId id : creed.beliefs) {
        facts << QString("%1 (%2): %3")
                     .arg(controller.name(id), qs(key_of(rules[id].kind)),
                          lines(facts_of(rules, rules[id].effects)).replace('\n', "; "));
    }
    return new Card(
        {.name = report.own ? "own_creed" : "creed",
         .icon = creed.founder ? colorIcon(colorOf(controller.view().board(), creed.founder))
                               : icon("unknown"),
         .title = creed.religion.empty() ? PlayController::tr("A pantheon") : qs(creed.religion),
         .corner = report.own      ? PlayController::tr("Yours")
                   : creed.founder ? controller.name(creed.founder)
                                   : PlayController::tr("Founder unknown"),
         .detail = facts.join('\n'),
         .mood = report.own ? Mood::done : Mood::plain});
}

void addCreeds(PlayController& controller, QBoxLayout& column) {
    if (const auto progress = pantheon_progress(controller.view()))
        column.addWidget(pantheonCard(*progress));
    addHeading(column, PlayController::tr("Religions and pantheons"));
    const std::vector<CreedReport> creeds = known_creeds(controller.view());
    if (creeds.empty())
        column.addWidget(makeLabel(PlayController::tr("Nobody has one yet."), Tone::dim));
    for (const CreedReport& report : creeds) column.addWidget(creedCard(controller, report));
    column.addWidget(makeLabel(
        PlayController::tr("The court (F4) shows the next prophet, and sets the state religion."),
        Tone::dim));
}

void addShelf(PlayController& controller, QBoxLayout& column, const BeliefShelf& shelf) {
    const Ruleset& rules = controller.rules();
    const ShelfCaption& caption = shelf_captions.at(index_of(shelf.kind));
    addHeading(column, PlayController::tr(shelf.due ? caption.due : caption.to_come));
    column.addWidget(makeLabel(PlayController::tr(caption.note), Tone::dim));
    auto* grid = new QGridLayout;
    column.addLayout(grid);
    for (int place = 0; place < beliefs_in_a_row; ++place) grid->setColumnStretch(place, 1);
    for (const BeliefId id : shelf.beliefs) {
        const Face face{.name = "belief_" + qs(rules[id].key),
                        .icon = icon(iconName(rules[id].effects, "faith")),
                        .title = controller.name(id),
                        .detail = lines(facts_of(rules, rules[id].effects)),
                        .tip = PlayController::tr("Click to choose it")};
        grid->addWidget(withHelp(controller, orderCard(controller, face, order::AdoptBelief{id}),
                                 article_key(rules, id)),
                        grid->count() / beliefs_in_a_row, grid->count() % beliefs_in_a_row);
    }
}

}  // namespace

QWidget* makeReligionScreen(PlayController& controller) {
    return new Pane(
        controller, "religion_screen", Pane::Form::page, [&controller](QBoxLayout& page) {
            QBoxLayout& columns = addCrosswise(page);
            columns.setSpacing(14);
            QBoxLayout& creeds = addCrosswise(columns, 1);
            addCreeds(controller, creeds);
            creeds.addStretch();
            QBoxLayout& shelves = addCrosswise(columns, 2);
            for (const BeliefShelf& shelf : belief_shelves(controller.view()))
                addShelf(controller, shelves, shelf);
            if (shelves.count() == 0) {
                shelves.addWidget(makeLabel(
                    PlayController::tr("There is no belief left for you to choose."), Tone::dim));
            }
            shelves.addStretch();
            page.addStretch();
        });
}

}  // namespace hexmarch::play
