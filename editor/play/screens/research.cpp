#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolButton>

#include "core/ai/advice.h"
#include "core/text/encyclopedia.h"
#include "editor/kit/entry_icons.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t techs_advised = 2;

int depthOf(const Ruleset& rules, TechId tech, int least, std::map<TechId, int>& depths) {
    if (depths.contains(tech)) return depths[tech];
    int depth = least;
    for (const TechId need : rules[tech].needs)
        depth = std::max(depth, depthOf(rules, need, least, depths) + 1);
    return depths[tech] = depth;
}

/// Each tech's column and row: to the right of its prerequisites, no further left than any tech of
/// an earlier era, and as level with its prerequisites as possible.
std::map<TechId, QPoint> placesOf(const Ruleset& rules) {
    std::map<TechId, int> depths;
    std::map<int, std::vector<TechId>> columns;
    int rows = 0;
    for (const EraId era : rules.eras.ids()) {
        const int least = columns.empty() ? 0 : columns.rbegin()->first;
        for (const TechId tech : rules.techs.ids()) {
            if (rules[tech].era != era) continue;
            std::vector<TechId>& column = columns[depthOf(rules, tech, least, depths)];
            column.push_back(tech);
            rows = std::max(rows, static_cast<int>(column.size()));
        }
    }
    std::map<TechId, QPoint> places;
    for (auto& [x, column] : columns) {
        const auto level = [&](TechId tech) {
            double sum = 0;
            for (const TechId need : rules[tech].needs) sum += places[need].y();
            return rules[tech].needs.empty() ? (rows - 1) / 2.0 : sum / rules[tech].needs.size();
        };
        std::ranges::stable_sort(column, {}, level);
        const int count = static_cast<int>(column.size());
        for (int i = 0, free = 0; i < count; ++i) {
            const TechId tech = column[static_cast<std::size_t>(i)];
            // The first columns spread out, to leave room for what follows.
            const double wanted = x < 2 ? (i + 0.5) * rows / count - 0.5 : level(tech);
            places[tech] = {x, std::clamp(qRound(wanted), free, rows - count + i)};
            free = places[tech].y() + 1;
        }
    }
    return places;
}

std::vector<Chip> unlockChips(const Ruleset& rules, TechId tech, CivilizationId civilization) {
    Unlocks unlocks = unlocks_of(rules, tech);
    const auto foreign = [&](auto id) { return version_for(rules, civilization, id) != id; };
    std::erase_if(unlocks.units, foreign);
    std::erase_if(unlocks.buildings, foreign);
    std::erase_if(unlocks.improvements, foreign);
    std::vector<Chip> chips;
    chips.reserve(unlocks.units.size());
    for (const UnitTypeId id : unlocks.units) chips.push_back({iconName(rules, {id})});
    for (const BuildingId id : unlocks.buildings)
        chips.push_back({iconName(rules, {.building = id})});
    for (const ImprovementId id : unlocks.improvements) {
        chips.push_back({id == rules.road
                             ? "road"
                             : hexmarch::iconName(rules[id].icon,
                                                  "improvement-" + qs(key_of(rules[id].model)))});
    }
    for (const ResourceId id : unlocks.resources)
        chips.push_back({hexmarch::iconName(rules[id].icon, "resource")});
    if (!unlocks.civics.empty()) chips.push_back({"court"});
    if (!rules[tech].effects.empty()) chips.push_back({"ability"});
    return chips;
}

void research(PlayController& controller, const std::vector<TechId>& plan) {
    if (!plan.empty())
        controller.give(order::Research{plan.front(), {plan.begin() + 1, plan.end()}});
}

void chooseTech(PlayController& controller, TechId tech) {
    const SeatView& view = controller.view();
    if (view.me().free_techs > 0) {
        controller.give(order::TakeFreeTech{tech});
    } else if (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
        research(controller, view.plan_toward(tech, view.research_plan()));
    } else {
        research(controller, view.plan_toward(tech));
    }
}

class TechTree : public QWidget {
public:
    explicit TechTree(PlayController& controller)
        : controller_(controller), plan_(controller.view().research_plan()) {
        if (controller.advising()) {
            for (const Option& option : advise_research(controller.view())) {
                const auto* order = option.orders.empty()
                                        ? nullptr
                                        : std::get_if<order::Research>(option.orders.data());
                if (order && advice_.size() < techs_advised)
                    advice_.emplace(order->tech, option.why);
            }
        }
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(24);
        grid->setVerticalSpacing(6);
        const std::map<TechId, QPoint> places = placesOf(controller.rules());
        addEraHeadings(*grid, places);
        for (const auto& [tech, place] : places) {
            const bool known = controller.view().me().techs.contains(tech);
            cards_[tech] = new Card(
                faceOf(tech),
                known ? Callback() : [&controller, id = tech] { chooseTech(controller, id); });
            grid->addWidget(
                withHelp(controller, cards_[tech], article_key(controller.rules(), tech)),
                place.y() + 1, place.x());
            const int width = controller.rules()[tech].icon ? 180 : 150;
            grid->setColumnMinimumWidth(place.x(),
                                        std::max(width, grid->columnMinimumWidth(place.x())));
            grid->setColumnStretch(place.x(), 1);
            grid->setRowStretch(place.y() + 1, 1);
        }
    }

    /// Scrolls a wide tree past the columns that are all known, unless the user has scrolled it.
    void scrollToFrontier() const {
        int left = width();
        for (const auto& [tech, card] : cards_) {
            if (!controller_.view().me().techs.contains(tech)) left = std::min(left, card->x());
        }
        const auto* pane = window()->findChild<QScrollArea*>("tech_tree");
        if (pane && pane->horizontalScrollBar()->value() == 0)
            pane->horizontalScrollBar()->setValue(left);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [tech, card] : cards_) {
            const bool planned = std::ranges::count(plan_, tech) > 0;
            painter.setPen(
                QPen(planned ? colors::accent : colors::dim.darker(150), planned ? 2 : 1.3));
            for (const TechId need : controller_.rules()[tech].needs) {
                const QRectF start = cards_[need]->geometry();
                const QPointF from(start.right(), start.center().y());
                const QPointF to(card->x(), QRectF(card->geometry()).center().y());
                const QPointF bend(std::min(40.0, (to.x() - from.x()) * 0.7), 0);
                QPainterPath path(from);
                path.cubicTo(from + bend, to - bend, to);
                painter.drawPath(path);
            }
        }
    }

private:
    /// Two eras may share a column, which then counts for the earlier.
    void addEraHeadings(QGridLayout& grid, const std::map<TechId, QPoint>& places) const {
        const Ruleset& rules = controller_.rules();
        std::map<EraId, int> last_columns;
        for (const auto& [tech, place] : places) {
            int& last = last_columns[rules[tech].era];
            last = std::max(last, place.x());
        }
        for (int first = 0; const auto& [era, last] : last_columns) {
            if (last < first) continue;
            QLabel* heading = titleLabel(qs(rules[era].name), 10);
            heading->setObjectName("era_" + qs(rules[era].key));
            grid.addWidget(heading, 0, first, 1, last - first + 1);
            first = last + 1;
        }
    }

    Face faceOf(TechId tech) const {
        const SeatView& view = controller_.view();
        const Tech& kind = view.rules()[tech];
        Face face{.name = "tech_" + qs(kind.key),
                  .icon = icon(hexmarch::iconName(kind.icon)),
                  .title = qs(kind.name),
                  .chips = unlockChips(view.rules(), tech, view.me().civilization),
                  .advised = advice_.contains(tech),
                  .tip = lines(facts_of(view.rules(), tech, view.me().civilization))};
        if (view.me().techs.contains(tech)) {
            face.mood = Mood::done;
            face.detail = tr("Known");
            return face;
        }
        const auto place = std::ranges::find(plan_, tech);
        const std::vector<int> turns = view.plan_turns(
            place == plan_.end() ? view.plan_toward(tech) : std::vector(plan_.begin(), place + 1));
        face.detail = turns.empty() ? tr("%1 science").arg(kind.cost) : turnsText(turns.back());
        face.mood = view.can_research(tech) ? Mood::plain : Mood::locked;
        if (place != plan_.end()) {
            face.mood = Mood::chosen;
            face.detail = tr("No. %1 · %2").arg(place - plan_.begin() + 1).arg(face.detail);
        }
        if (const Hundredths done = value_at(view.me().progress, tech); done.count > 0) {
            face.progress = share(done.count, Hundredths::whole(kind.cost).count);
        }
        face.tip = tr("Costs %1 science").arg(kind.cost) + '\n' + face.tip;
        if (const int bonus = view.diffusion(tech).bonus; bonus > 0) {
            face.chips.insert(face.chips.begin(), {"diffusion", signedText(bonus) + '%'});
            face.tip += '\n' + tr("Diffusion speeds it by %1%").arg(bonus);
        }
        if (face.advised) face.tip += "\n\n" + tr("Advised: %1").arg(qs(advice_.at(tech)));
        return face;
    }

    PlayController& controller_;
    std::vector<TechId> plan_;
    std::map<TechId, std::string> advice_;
    std::map<TechId, Card*> cards_;
};

QString planWords(const PlayController& controller) {
    if (controller.view().me().free_techs > 0)
        return PlayController::tr("Click a tech to learn it for free.");
    const std::vector<TechId> plan = controller.view().research_plan();
    if (plan.empty()) {
        return PlayController::tr(
            "Click any tech, however far, and what it needs is queued before it. "
            "Shift+click adds to the queue.");
    }
    const std::vector<int> turns = controller.view().plan_turns(plan);
    QStringList steps;
    for (std::size_t i = 0; i < plan.size(); ++i) {
        steps << controller.name(plan[i]) + (turns.empty() ? "" : " (" + turnsText(turns[i]) + ')');
    }
    return steps.join("  →  ");
}

}  // namespace

QWidget* makeResearchScreen(PlayController& controller) {
    auto* screen = new QWidget;
    screen->setObjectName("research_screen");
    auto* layout = new QVBoxLayout(screen);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // The plan stays in view while a wide tree scrolls.
    layout->addWidget(
        new Pane(controller, "research_head", Pane::Form::head, [&controller](QBoxLayout& column) {
            QBoxLayout& top = addCrosswise(column);
            QLabel* plan = makeLabel(planWords(controller));
            plan->setObjectName("research_plan");
            top.addWidget(plan, 1);
            top.addWidget(adviceSwitch(controller));
        }));
    layout->addWidget(new Pane(controller, "tech_tree", Pane::Form::page,
                               [&controller](QBoxLayout& column) {
                                   auto* tree = new TechTree(controller);
                                   column.addWidget(tree, 1);
                                   QTimer::singleShot(0, tree,
                                                      [tree] { tree->scrollToFrontier(); });
                               }),
                      1);
    return screen;
}

}  // namespace hexmarch::play
