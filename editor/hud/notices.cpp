#include <QLabel>
#include <QToolButton>

#include "core/ai/advice.h"
#include "editor/hud/parts.h"
#include "editor/seat/captions.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t sites_suggested = 2;
constexpr std::size_t old_notices_shown = 12;
constexpr std::chrono::seconds remark_time{10};

QString iconOf(EventKind kind) {
    switch (kind) {
        case EventKind::moved: return "move";
        case EventKind::attacked:
        case EventKind::unit_lost:
        case EventKind::war:
        case EventKind::defeat: return "attack";
        case EventKind::unit_raised: return "unit";
        case EventKind::civilian_captured: return "people";
        case EventKind::pillaged:
        case EventKind::city_sacked:
        case EventKind::city_razed: return "pillage";
        case EventKind::improved: return "improvement";
        case EventKind::camp_appeared:
        case EventKind::camp_cleared:
        case EventKind::camp_disbanded: return "camp";
        case EventKind::city_founded:
        case EventKind::city_captured: return "city";
        case EventKind::city_grew:
        case EventKind::city_starved: return "food";
        case EventKind::built: return "production";
        case EventKind::wonder_built:
        case EventKind::wonder_lost: return "wonder";
        case EventKind::tech_learned: return "science";
        case EventKind::policy_adopted: return "culture";
        case EventKind::golden_age: return "golden_age";
        case EventKind::religion: return "faith";
        case EventKind::bankrupt: return "gold";
        case EventKind::succession: return "court";
        case EventKind::met:
        case EventKind::proposal:
        case EventKind::agreement:
        case EventKind::treaty_ended: return "treaty";
        case EventKind::victory: return "victory";
        case EventKind::message: return "hint";
        default: return "objective";
    }
}

bool isBadNews(const Event& event, PlayerId player) {
    switch (event.kind) {
        case EventKind::attacked:
        case EventKind::civilian_captured:
        case EventKind::pillaged:
        case EventKind::city_sacked:
        case EventKind::city_captured: return event.other == player;
        case EventKind::unit_lost: return event.player == player;
        case EventKind::war:
        case EventKind::bankrupt:
        case EventKind::city_starved:
        case EventKind::wonder_lost:
        case EventKind::objective_failed: return true;
        default: return false;
    }
}

/// What a click on the notice does; nothing if it has no place and no screen.
Deed destinationOf(Helm& helm, const Event& event) {
    if (event.at) {
        return [&helm, event] {
            const City* city = helm.view().known().city(event.at);
            const bool at_work =
                event.kind == EventKind::built || event.kind == EventKind::wonder_lost;
            if (at_work && city && helm.view().city(city->id)) return helm.open(city->id);
            if (helm.view().unit(event.unit)) return helm.select(event.unit);
            helm.lookAt(event.at);
        };
    }
    const auto showing = [&helm](Screen screen) { return [&helm, screen] { helm.show(screen); }; };
    const QString kind = iconOf(event.kind);
    if (kind == "treaty" || event.kind == EventKind::war) {
        return [&helm, event] {
            const bool theirs = event.player && !helm.view().is_ally(event.player);
            helm.showRival(theirs ? event.player : event.other);
        };
    }
    if (kind == "science") return showing(Screen::research);
    if (kind == "culture") return showing(Screen::policies);
    if (kind == "court" || kind == "faith") return showing(Screen::court);
    if (kind == "objective") return showing(Screen::victory);
    return {};
}

void addNotices(Helm& helm, QBoxLayout& column) {
    const Briefing& briefing = helm.seat().briefing();
    const std::span<const Event> news(briefing.news);
    const auto add = [&](const Event& event, bool fresh) {
        column.addWidget(new Card({.name = "notice_" + qs(key_of(event.kind)),
                                   .icon = icon(iconOf(event.kind)),
                                   .detail = sentence(event.text).replace("; ", "\n"),
                                   .mood = !fresh                                   ? Mood::quiet
                                           : isBadNews(event, helm.view().player()) ? Mood::alert
                                                                                    : Mood::plain,
                                   .tip = Helm::tr("Turn %1").arg(event.turn)},
                                  destinationOf(helm, event)));
    };
    addHeading(column, Helm::tr("News"));
    if (briefing.fresh == 0)
        column.addWidget(makeLabel(Helm::tr("Nothing since your last turn."), Tone::dim));
    for (const Event& event : news.last(briefing.fresh) | std::views::reverse) add(event, true);
    const std::span<const Event> old = news.first(news.size() - briefing.fresh);
    if (!old.empty()) column.addWidget(makeLabel(Helm::tr("Earlier"), Tone::dim));
    for (const Event& event : old | std::views::reverse | std::views::take(old_notices_shown))
        add(event, false);
}

Face siteFace(const Helm& helm, Tile site, const QString& title) {
    const SiteSurvey survey = helm.view().survey(site);
    QStringList assets;
    if (survey.river) assets << Helm::tr("River");
    if (survey.coast) assets << Helm::tr("Coast");
    for (const ResourceId id : survey.resources) assets << helm.name(id);
    if (survey.unexplored > 0) assets << Helm::tr("%1 unexplored").arg(survey.unexplored);
    return {.name = "site",
            .icon = icon("city"),
            .title = title,
            .chips = chipsOf(survey.yields),
            .detail = assets.join(", "),
            .tip = Helm::tr("What the known land within two tiles yields")};
}

void addSites(Helm& helm, QBoxLayout& column, const Unit& settler) {
    QBoxLayout& top = addCrosswise(column);
    top.addWidget(makeLabel(Helm::tr("Where to settle"), Tone::heading), 1);
    top.addWidget(adviceSwitch(helm));
    const std::vector<Option> sites = suggestedSites(helm);
    const auto add = [&](Tile site, const QString& title, const Option* advice) {
        const bool here = site == settler.at;
        const Order order =
            here ? Order(order::FoundCity{settler.id}) : order::Move{settler.id, site};
        const Result<Plan> plan = helm.view().check(order);
        Face face = siteFace(helm, site, title);
        if (plan)
            face.corner =
                here ? Helm::tr("Found city") : Helm::tr("Go: %1").arg(turnsText(plan->turns));
        face.advised = advice == sites.data() && advice;
        if (advice) face.tip += '\n' + Helm::tr("Advised: %1").arg(qs(advice->why));
        column.addWidget(orderCard(helm, face, order));
    };
    for (const Option& site : sites) {
        const QString title =
            site.target == settler.at ? Helm::tr("Site %1, here") : Helm::tr("Site %1");
        add(site.target, title.arg(&site - sites.data() + 1), &site);
    }
    if (std::ranges::count(sites, settler.at, &Option::target) == 0)
        add(settler.at, Helm::tr("Here"), nullptr);
}

void addPromotions(Helm& helm, QBoxLayout& column, const Unit& unit) {
    const Ruleset& rules = helm.rules();
    for (const PromotionId id : rules.promotions.ids()) {
        const order::Promote promote{unit.id, id};
        if (!helm.view().check(promote)) continue;
        if (column.count() == 0) addHeading(column, Helm::tr("Choose a promotion"));
        column.addWidget(orderCard(helm,
                                   {.name = "promote_" + qs(rules[id].key),
                                    .icon = icon("promote"),
                                    .title = helm.name(id),
                                    .detail = lines(facts_of(rules, rules[id].effects)),
                                    .mood = Mood::chosen},
                                   promote));
    }
}

Card* sideOfFight(const QString& name, const QString& title, const Breakdown& strength, int hp,
                  int full, DamageRange loss) {
    QStringList terms;
    for (const Breakdown& row : strength.rows)
        terms << sentence(row.label) + ": " + qs(row.value_text());
    loss = {std::min(loss.least, hp), loss.likely, std::min(loss.most, hp)};
    const QString lost = loss.least == loss.most ? QString::number(loss.most)
                                                 : QString("%1–%2").arg(loss.least).arg(loss.most);
    return new Card({.name = name,
                     .title = title,
                     .chips = {{"strength", qs(strength.value_text())},
                               {"health", Helm::tr("%1, loses %2").arg(hp).arg(lost)}},
                     .detail = terms.join('\n'),
                     .progress = share(hp - loss.likely, full)});
}

QString verdictOn(const Forecast& odds, bool city) {
    if (city && odds.ranged) return Helm::tr("Wears the city down");
    if (odds.taken.least >= odds.attacker_hp) return Helm::tr("Certain death");
    if (odds.may_die()) return Helm::tr("Your unit may die");
    if (odds.sure_kill()) return city ? Helm::tr("The city falls") : Helm::tr("A certain kill");
    if (odds.dealt.most >= odds.defender_hp)
        return city ? Helm::tr("The city may fall") : Helm::tr("A chance to kill");
    if (odds.ranged) return Helm::tr("A safe shot");
    if (odds.dealt.least > odds.taken.most) return Helm::tr("A clear win");
    return odds.taken.least > odds.dealt.most ? Helm::tr("A costly fight")
                                              : Helm::tr("A close fight");
}

QString tileWords(const Helm& helm, Tile tile) {
    const SeatView& view = helm.view();
    if (!view.grid().has(tile) || !view.board().map.exists(tile)) return {};
    if (!view.known().has_explored(tile)) return Helm::tr("Unexplored");
    const Ground ground = view.board().map.ground(tile);
    const auto state = [](const QString& name, bool pillaged) {
        return pillaged ? Helm::tr("%1 (pillaged)").arg(name) : name;
    };
    QStringList land{helm.name(ground.terrain)};
    if (ground.relief != Relief::flat) land << titled(key_of(ground.relief));
    if (ground.feature) land << helm.name(ground.feature);
    if (view.board().map.beside_river(tile)) land << Helm::tr("River");
    if (ground.resource) land << helm.name(ground.resource);
    if (ground.improvement) land << state(helm.name(ground.improvement), ground.pillaged);
    if (ground.project) land << Helm::tr("%1 (unfinished)").arg(helm.name(ground.project));
    if (ground.road != Road::none)
        land << state(helm.name(helm.rules().road), ground.road == Road::pillaged);

    QStringList parts{land.join(", "), qs(yield_words(view.yields_at(tile))).remove('+')};
    if (ground.owner) parts << Helm::tr("Land of %1").arg(helm.name(ground.owner));
    if (view.known().has_camp(tile)) parts << Helm::tr("Barbarian camp");
    if (const City* city = view.known().city(tile)) {
        parts << Helm::tr("%1, health %2").arg(helm.name(*city), QString::number(city->hp));
    }
    for (const Unit* unit : {view.known().military(tile), view.known().civilian(tile)}) {
        if (!unit) continue;
        parts << Helm::tr("%1 (%2), health %3")
                     .arg(helm.name(unit->type), helm.name(unit->owner), QString::number(unit->hp));
    }
    parts.removeAll({});
    return parts.join("  ·  ");
}

}  // namespace

std::vector<Option> suggestedSites(const Helm& helm) {
    const Unit* unit = helm.unit();
    if (!unit || !helm.advising() || !helm.mayOrder() ||
        !helm.rules()[unit->type].can(Ability::found_city))
        return {};
    std::vector<Option> sites = advise_sites(helm.view(), *unit);
    sites.resize(std::min(sites.size(), sites_suggested));
    return sites;
}

QWidget* makeNoticeBoard(Helm& helm) {
    return new Pane(helm, "notices", Pane::Form::page, [&helm](QBoxLayout& column) {
        if (const Unit* unit = helm.unit(); unit && helm.mayOrder()) {
            addPromotions(helm, column, *unit);
            if (helm.rules()[unit->type].can(Ability::found_city)) addSites(helm, column, *unit);
        }
        std::vector<ObjectiveLine> open = helm.view().objectives();
        std::erase_if(
            open, [](const ObjectiveLine& line) { return line.status != ObjectiveStatus::open; });
        if (!open.empty()) addHeading(column, Helm::tr("Objectives"));
        for (const ObjectiveLine& line : open) column.addWidget(objectiveCard(helm, line));
        addNotices(helm, column);
        column.addStretch();
    });
}

QWidget* makeForecast(Helm& helm) {
    auto* pane = new Pane(helm, "forecast", Pane::Form::head, [&helm](QBoxLayout& column) {
        if (!helm.aim() || !*helm.aim() || !(*helm.aim())->fight) return;
        const auto& [from, odds, attack, defense] = *(*helm.aim())->fight;
        const City* town = helm.view().known().city(helm.pointedTile());
        const Unit* foe = helm.view().known().military(helm.pointedTile());
        QLabel* verdict = titleLabel(verdictOn(odds, town != nullptr), 12);
        verdict->setObjectName("odds");
        column.addWidget(verdict);
        column.addWidget(sideOfFight(
            "attacker",
            helm.unit() ? Helm::tr("Your %1").arg(helm.name(helm.unit()->type))
                        : helm.name(*helm.city()),
            attack, odds.attacker_hp, helm.unit() ? unit_health : city_health, odds.taken));
        column.addWidget(
            sideOfFight("defender",
                        QString("%1 (%2)").arg(town ? helm.name(*town) : helm.name(foe->type),
                                               helm.name(town ? town->owner : foe->owner)),
                        defense, odds.defender_hp, town ? city_health : unit_health, odds.dealt));
    });
    QObject::connect(&helm, &Helm::pointed, pane, &Pane::invalidate);
    return pane;
}

QWidget* makeStatusLine(Helm& helm) {
    auto* line = new QFrame;
    line->setObjectName("status_line");
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(8, 3, 8, 3);
    const auto add = [&](const char* name, Tone tone, int stretch) {
        QLabel* label = makeLabel({}, tone);
        label->setObjectName(name);
        label->setWordWrap(false);
        label->setMinimumWidth(1);
        layout->addWidget(label, stretch);
        return label;
    };
    QLabel* tile = add("tile_words", Tone::normal, 1);
    QLabel* objection = add("refusal", Tone::danger, 0);
    QLabel* remark = add("remark", Tone::heading, 0);
    auto* fading = new QTimer(line);
    fading->setSingleShot(true);
    QObject::connect(fading, &QTimer::timeout, remark, &QLabel::clear);
    const auto follow = [=, &helm] {
        tile->setText(tileWords(helm, helm.pointedTile()));
        objection->setText(helm.aim() && !*helm.aim() ? helm.words(helm.aim()->error().cause)
                                                      : QString());
    };
    QObject::connect(&helm, &Helm::pointed, line, follow);
    QObject::connect(&helm, &Helm::changed, line, follow);
    QObject::connect(&helm, &Helm::told, line, [=](const QString& text, bool refusal) {
        objection->setText(refusal ? text : QString());
        remark->setText(refusal ? QString() : text);
        fading->start(remark_time);
    });
    return line;
}

}  // namespace hexmarch::play
