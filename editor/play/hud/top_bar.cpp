#include <QLabel>
#include <QToolButton>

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

/// Base science and the bonus apart, then each team's part in the bonus.
std::vector<Figure> researchFigures(const Helm& helm, TechId tech) {
    const SeatView& view = helm.view();
    const Diffusion diffusion = view.diffusion(tech);
    Figure bonus{.label = Helm::tr("Diffusion bonus on %1").arg(helm.name(tech)),
                 .value = signedText(diffusion.bonus) + '%',
                 .open = true,
                 .strong = true};
    for (const DiffusionSource& source : diffusion.teams) {
        if (!source.met) {
            std::ranges::move(termFigures(source.terms), std::back_inserter(bonus.rows));
            continue;
        }
        bonus.rows.push_back({.label = helm.name(source.team),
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
    QToolButton* button = toolButton("total_" + name, icon_name, text,
                                     tip + '\n' + Helm::tr("Click for the sources."), [] {});
    button->setIconSize({20, 20});
    explainOnClick(button, std::move(explain));
    bar.addWidget(button);
}

void addResearch(Helm& helm, QBoxLayout& bar) {
    const SeatView& view = helm.view();
    const TechId tech = view.me().researching;
    const Explanation explain = [&helm, tech] {
        std::vector<Figure> figures = tech ? researchFigures(helm, tech) : std::vector<Figure>();
        figures.insert(figures.begin(), headline(helm.view().income_figure(Yield::science)));
        return figures;
    };
    addTotal(bar, "science", "science", signedText(view.income(view.accounts(), Yield::science)),
             Helm::tr("Base science a turn"), explain);
    if (tech && helm.rules().diffusion.model != DiffusionModel::off) {
        addTotal(bar, "diffusion", "diffusion", signedText(view.diffusion(tech).bonus) + '%',
                 Helm::tr("Diffusion: how much your treaties speed up this tech"), explain);
    }
    const bool learned = view.me().techs.size() == std::ssize(helm.rules().techs);
    Face face{.name = "researching",
              .detail = learned ? Helm::tr("Every tech is known") : Helm::tr("No research"),
              .mood = Mood::quiet};
    if (tech) {
        const std::vector<int> turns = view.plan_turns({tech});
        face = {.name = face.name,
                .title = helm.name(tech),
                .corner = turns.empty() ? QString() : turnsText(turns.front()),
                .progress = share(value_at(view.me().progress, tech).count,
                                  Hundredths::whole(helm.rules()[tech].cost).count)};
    }
    auto* card = new Card(face, [&helm] { helm.show(Screen::research); });
    card->setFixedSize(
        std::max(210, card->fontMetrics().horizontalAdvance(face.title + face.corner) * 5 / 4 + 24),
        card->fontMetrics().height() + 18);
    bar.addWidget(card);
}

void addStores(Helm& helm, QBoxLayout& bar) {
    const SeatView& view = helm.view();
    const auto stock = [&](Yield yield, const QString& held) {
        return QString("%1 (%2)").arg(held, signedText(view.income(view.accounts(), yield)));
    };
    const auto income = [&helm](Yield yield) -> Explanation {
        return [&helm, yield] {
            std::vector<Figure> figures{headline(helm.view().income_figure(yield))};
            if (yield == Yield::culture)
                figures.push_back(headline(helm.view().policy_cost_figure()));
            return figures;
        };
    };
    addTotal(bar, "gold", "gold", stock(Yield::gold, QString::number(view.me().gold)),
             Helm::tr("Gold, and its change each turn"), income(Yield::gold));
    addTotal(bar, "culture", "culture",
             stock(Yield::culture,
                   QString("%1/%2").arg(view.me().culture).arg(view.policy_cost_figure().value)),
             Helm::tr("Culture toward the next policy"), income(Yield::culture));
    addTotal(bar, "faith", "faith", stock(Yield::faith, QString::number(view.me().faith)),
             Helm::tr("Faith, which brings prophets"), income(Yield::faith));

    const int happiness = view.accounts().happiness;
    const Explanation mood = [&helm] {
        return std::vector{headline(helm.view().happiness_figure())};
    };
    addTotal(bar, "happiness", happiness < 0 ? "unhappiness" : "happiness", signedText(happiness),
             happiness < 0 ? Helm::tr("Unhappy: cities hardly grow") : Helm::tr("Happiness"), mood);
    const int golden = view.me().golden_age_turns;
    addTotal(
        bar, "golden_age", "golden_age",
        golden > 0
            ? turnsText(golden)
            : QString("%1/%2").arg(view.me().golden_age_points).arg(view.golden_age_threshold()),
        golden > 0 ? Helm::tr("A golden age") : Helm::tr("Happiness saved toward a golden age"),
        mood);
}

}  // namespace

QWidget* makeTopBar(Helm& helm) {
    return new Pane(helm, "top_bar", Pane::Form::bar, [&helm](QBoxLayout& bar) {
        const SeatView& view = helm.view();
        bar.setSpacing(8);
        addResearch(helm, bar);
        addStores(helm, bar);
        for (const ResourceId id : helm.rules().resources.ids()) {
            const Resource& resource = helm.rules()[id];
            if (resource.kind != ResourceKind::strategic || view.resource_figure(id).rows.empty())
                continue;
            addTotal(
                bar, qs(resource.key), "resource-" + qs(resource.key),
                QString::number(view.spare(id)), Helm::tr("%1 to spare").arg(qs(resource.name)),
                [&helm, id] { return std::vector{headline(helm.view().resource_figure(id))}; });
        }
        bar.addStretch();
        auto* badge = new QLabel;
        badge->setPixmap(colorIcon(colorOf(view.board(), view.player()))
                             .pixmap({18, 18}, qApp->devicePixelRatio()));
        bar.addWidget(badge);
        QLabel* turn = titleLabel(
            Helm::tr("%1 · Turn %2").arg(helm.name(view.player()), QString::number(view.turn())),
            10);
        turn->setObjectName("turn");
        bar.addWidget(turn);
    });
}

}  // namespace hexmarch::play
