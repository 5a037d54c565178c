#include <QLabel>
#include <QToolButton>

#include "core/text/calendar_words.h"
#include "core/view/seat_religion.h"
#include "editor/kit/entry_icons.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

std::vector<Figure> termFigures(const std::vector<DiffusionTerm>& terms) {
    std::vector<Figure> figures;
    figures.reserve(terms.size());
    for (const auto& [label, value] : terms) figures.push_back({qs(label), qs(value)});
    return figures;
}

/// Shows base science and the bonus separately, then each team's share of the bonus.
std::vector<Figure> researchFigures(const PlayController& controller, TechId tech) {
    const SeatView& view = controller.view();
    const Diffusion diffusion = view.diffusion(tech);
    Figure bonus{.label = PlayController::tr("Diffusion bonus on %1").arg(controller.name(tech)),
                 .value = signedText(diffusion.bonus) + '%',
                 .open = true,
                 .strong = true};
    for (const DiffusionSource& source : diffusion.teams) {
        if (!source.met) {
            std::ranges::move(termFigures(source.terms), std::back_inserter(bonus.rows));
            continue;
        }
        bonus.rows.push_back({.label = controller.name(source.team),
                              .value = qs(source.score_text()),
                              .rows = termFigures(source.terms),
                              .open = true,
                              .color = colorOf(view.board(), source.team)});
    }
    std::ranges::move(termFigures(diffusion.steps), std::back_inserter(bonus.rows));
    return {headline(view.research_figure(tech)), bonus};
}

void addTotal(QBoxLayout& bar, const QString& name, const QString& icon_name, const QString& text,
              const QString& tip, Explanation explain) {
    QToolButton* button =
        toolButton("total_" + name, icon_name, text,
                   tip + '\n' + PlayController::tr("Click for the sources."), [] {});
    button->setIconSize({20, 20});
    explainOnClick(button, std::move(explain));
    bar.addWidget(button);
}

void addResearch(PlayController& controller, QBoxLayout& bar) {
    const SeatView& view = controller.view();
    const TechId tech = view.me().researching;
    const Explanation explain = [&controller, tech] {
        std::vector<Figure> figures =
            tech ? researchFigures(controller, tech) : std::vector<Figure>();
        figures.insert(figures.begin(), headline(controller.view().income_figure(Yield::science)));
        return figures;
    };
    addTotal(bar, "science", "science", signedText(view.income(view.accounts(), Yield::science)),
             PlayController::tr("Base science a turn"), explain);
    if (tech && controller.rules().diffusion.model != DiffusionModel::off) {
        addTotal(bar, "diffusion", "diffusion", signedText(view.diffusion(tech).bonus) + '%',
                 PlayController::tr("Diffusion: how much your treaties speed up this tech"),
                 explain);
    }
    const bool learned = view.me().techs.size() == std::ssize(controller.rules().techs);
    Face face{.name = "researching",
              .detail = learned ? PlayController::tr("Every tech is known")
                                : PlayController::tr("No research"),
              .mood = Mood::quiet};
    if (tech) {
        const std::vector<int> turns = view.plan_turns({tech});
        face = {.name = face.name,
                .title = controller.name(tech),
                .corner = turns.empty() ? QString() : turnsText(turns.front()),
                .progress = share(value_at(view.me().progress, tech).count,
                                  Hundredths::whole(controller.rules()[tech].cost).count)};
    }
    auto* card = new Card(face, [&controller] { controller.show(Screen::research); });
    card->setFixedSize(
        std::max(210, card->fontMetrics().horizontalAdvance(face.title + face.corner) * 5 / 4 + 24),
        card->fontMetrics().height() + 18);
    bar.addWidget(card);
}

void addStores(PlayController& controller, QBoxLayout& bar) {
    const SeatView& view = controller.view();
    const auto stock = [&](Yield yield, const QString& held) {
        return QString("%1 (%2)").arg(held, signedText(view.income(view.accounts(), yield)));
    };
    const auto income = [&controller](Yield yield) -> Explanation {
        return [&controller, yield] {
            std::vector<Figure> figures{headline(controller.view().income_figure(yield))};
            if (yield == Yield::culture)
                figures.push_back(headline(controller.view().policy_cost_figure()));
            if (const auto pantheon = pantheon_progress(controller.view());
                pantheon && yield == Yield::faith)
                figures.push_back(headline(pantheon->cost));
            return figures;
        };
    };
    addTotal(bar, "gold", "gold", stock(Yield::gold, QString::number(view.me().gold)),
             PlayController::tr("Gold, and its change each turn"), income(Yield::gold));
    addTotal(bar, "culture", "culture",
             stock(Yield::culture,
                   QString("%1/%2").arg(view.me().culture).arg(view.policy_cost_figure().value)),
             PlayController::tr("Culture toward the next policy"), income(Yield::culture));
    const std::optional<PantheonProgress> pantheon = pantheon_progress(view);
    const QString goal = pantheon ? '/' + QString::number(pantheon->cost.value) : QString();
    addTotal(bar, "faith", "faith", stock(Yield::faith, QString::number(view.me().faith) + goal),
             pantheon ? PlayController::tr("Faith toward a pantheon, and then prophets")
                      : PlayController::tr("Faith, which brings prophets"),
             income(Yield::faith));

    const int happiness = view.accounts().happiness;
    const Explanation mood = [&controller] {
        return std::vector{headline(controller.view().happiness_figure())};
    };
    addTotal(bar, "happiness", happiness < 0 ? "unhappiness" : "happiness", signedText(happiness),
             happiness < 0 ? PlayController::tr("Unhappy: cities hardly grow")
                           : PlayController::tr("Happiness"),
             mood);
    const int golden = view.me().golden_age_turns;
    addTotal(
        bar, "golden_age", "golden_age",
        golden > 0
            ? turnsText(golden)
            : QString("%1/%2").arg(view.me().golden_age_points).arg(view.golden_age_threshold()),
        golden > 0 ? PlayController::tr("A golden age")
                   : PlayController::tr("Happiness saved toward a golden age"),
        mood);
}

}  // namespace

QWidget* makeTopBar(PlayController& controller) {
    return new Pane(controller, "top_bar", Pane::Form::bar, [&controller](QBoxLayout& bar) {
        const SeatView& view = controller.view();
        bar.setSpacing(8);
        addResearch(controller, bar);
        addStores(controller, bar);
        for (const ResourceId id : controller.rules().resources.ids()) {
            const Resource& resource = controller.rules()[id];
            if (resource.kind != ResourceKind::strategic || view.resource_figure(id).rows.empty())
                continue;
            // Without icons, only their letters tell them apart, as on the map.
            const QString letters = resource.icon ? QString() : qs(resource.name).left(2) + ' ';
            addTotal(bar, qs(resource.key), hexmarch::iconName(resource.icon, "resource"),
                     letters + QString::number(view.spare(id)),
                     PlayController::tr("%1 to spare").arg(qs(resource.name)), [&controller, id] {
                         return std::vector{headline(controller.view().resource_figure(id))};
                     });
        }
        bar.addStretch();
        auto* badge = new QLabel;
        badge->setPixmap(colorIcon(colorOf(view.board(), view.player()))
                             .pixmap({18, 18}, qApp->devicePixelRatio()));
        bar.addWidget(badge);
        const QString date = qs(date_of(view.board().header.calendar, view.turn()));
        QStringList parts{controller.name(view.player()),
                          PlayController::tr("Turn %1").arg(view.turn())};
        if (!date.isEmpty()) parts << date;
        QLabel* turn = titleLabel(parts.join(" · "), 10);
        turn->setObjectName("turn");
        bar.addWidget(turn);
    });
}

}  // namespace hexmarch::play
