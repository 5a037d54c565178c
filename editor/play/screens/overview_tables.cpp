#include "editor/play/screens/overview_tables.h"

#include "core/text/encyclopedia.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/screens/city_faces.h"

namespace hexmarch::play {
namespace {

OverviewCell numberCell(int number) {
    return {QString::number(number).replace('-', "−"), number};
}

OverviewCell turnsCell(std::optional<int> turns) {
    return {turnsText(turns), turns.value_or(INT_MAX)};
}

OverviewTable cityTable(PlayController& controller) {
    const SeatView& view = controller.view();
    OverviewTable table{.headings = {tr("City"), tr("Size"), tr("Grows in")}};
    for (const Yield yield : enum_values<Yield>) table.headings << titled(key_of(yield));
    table.headings << tr("Builds") << tr("Ready in");
    for (const City& city : view.cities()) {
        const CityReport report = view.report(city);
        const bool troubled = city.mood != hexmarch::Mood::calm || report.surplus < 0;
        OverviewRow row{{.name = "row_" + controller.name(city),
                         .icon = city.id == view.holdings().capital ? "court" : "city",
                         .title = controller.name(city),
                         .mood = troubled ? Mood::alert : Mood::plain,
                         .tip = growthText(city, report),
                         .action = [&controller, id = city.id] { controller.open(id); }},
                        {numberCell(city.size), turnsCell(report.growth_turns)}};
        for (const Yield yield : enum_values<Yield>)
            row.cells.push_back(
                numberCell(yield == Yield::food ? report.surplus : report.yields[yield]));
        const auto item = item_in_hand(city);
        row.cells.push_back({item ? controller.name(*item) : tr("Nothing")});
        row.cells.push_back(item ? turnsCell(view.offer(city, *item).turns) : OverviewCell{{}, 0});
        table.rows.push_back(std::move(row));
    }
    return table;
}

OverviewTable unitTable(PlayController& controller) {
    const SeatView& view = controller.view();
    OverviewTable table{.headings = {tr("Unit"), tr("Strength"), tr("Health"), tr("Moves"),
                                     tr("Experience"), tr("Upkeep"), tr("Doing"), tr("Near")}};
    for (const Unit& unit : view.units()) {
        const UnitType& type = view.rules()[unit.type];
        const auto cities = view.cities();
        const auto nearest = std::ranges::min_element(
            cities, {}, [&](const City& city) { return view.grid().distance(city.at, unit.at); });
        table.rows.push_back(
            {{.name = "row_" + qs(type.key),
              .icon = iconName(view.rules(), Item{unit.type}),
              .title = unitText(view, unit),
              .action = [&controller, id = unit.id] { controller.select(id); }},
             {numberCell(std::max(type.strength, type.ranged)),
              numberCell(unit.hp),
              {movesText(view, unit), view.moves_left(unit)},
              numberCell(unit.experience),
              numberCell(type.upkeep),
              {view.is_idle(unit) ? tr("Waits for orders") : activityText(view, unit)},
              {nearest == cities.end() ? QString() : controller.name(*nearest)}}});
    }
    return table;
}

OverviewTable resourceTable(PlayController& controller) {
    const SeatView& view = controller.view();
    OverviewTable table{
        .headings = {tr("Resource"), tr("Kind"), tr("From your land"), tr("By trade"), tr("In use"),
                     tr("To spare")},
        .note = tr("Luxuries and strategic resources count once they are improved.")};
    for (const ResourceId id : view.rules().resources.ids()) {
        const Resource& resource = view.rules()[id];
        const Breakdown figure = view.resource_figure(id);
        if (resource.kind == ResourceKind::bonus || figure.rows.empty()) continue;
        const Holdings& holdings = view.holdings();
        table.rows.push_back({withFigure(controller,
                                         {.name = "row_" + qs(resource.key),
                                          .icon = hexmarch::iconName(resource.icon, "resource"),
                                          .title = qs(resource.name)},
                                         figure),
                              {{titled(key_of(resource.kind))},
                               numberCell(holdings.resources[id.index()]),
                               numberCell(holdings.net_imports[id.index()]),
                               numberCell(holdings.consumed[id.index()]),
                               numberCell(view.spare(id))}});
    }
    return table;
}

OverviewTable dealTable(PlayController& controller) {
    const SeatView& view = controller.view();
    OverviewTable table{.headings = {tr("With"), tr("Terms"), tr("Ends in")},
                        .note = tr("Treaties and deals are made in Diplomacy.")};
    for (const PlayerId rival : view.rivals()) {
        Face face = emblemFace(view, rival);
        face.action = [&controller, rival] { controller.showRival(rival); };
        for (const Treaty treaty : view.relation_with(rival).treaties)
            table.rows.push_back(
                {face, {{titled(key_of(treaty))}, {tr("when it is ended"), INT_MAX}}});
        for (const Deal& deal : view.deals_with(rival))
            table.rows.push_back(
                {face, {{dealText(view, deal)}, turnsCell(deal.until - view.turn())}});
    }
    return table;
}

std::pair<QString, Mood> stateOfWonder(const SeatView& view, BuildingId id) {
    for (const City& city : view.board().cities) {
        if (!city.buildings.contains(id)) continue;
        return {tr("Stands in %1 (%2)").arg(qs(view.name(city)), qs(view.name(city.owner))),
                view.city(city.id) ? Mood::done : Mood::quiet};
    }
    if (view.state().wonders_taken.contains(id))
        return {tr("Stands in a foreign land"), Mood::quiet};
    for (const City& city : view.cities()) {
        if (std::ranges::count(city.queue, Item{.building = id}) > 0)
            return {tr("You are building it in %1").arg(qs(view.name(city))), Mood::chosen};
    }
    const TechId tech = view.rules()[id].tech;
    return {view.knows(tech) ? tr("Can be built") : tr("Needs %1").arg(qs(view.name(tech))),
            Mood::plain};
}

OverviewTable wonderTable(PlayController& controller) {
    const Ruleset& rules = controller.rules();
    OverviewTable table{.headings = {tr("Wonder"), tr("Where"), tr("Cost")}};
    for (const BuildingId id : rules.buildings.ids()) {
        if (!rules[id].wonder) continue;
        const auto [words, mood] = stateOfWonder(controller.view(), id);
        Face face = itemFace(controller, {.building = id});
        face.tip = std::exchange(face.detail, {});
        face.mood = mood;
        face.action = face.help;
        table.rows.push_back({face, {{words}, numberCell(rules[id].cost)}});
    }
    return table;
}

OverviewTable standingTable(PlayController& controller) {
    const SeatView& view = controller.view();
    OverviewTable table{.headings = {tr("Civilization"), tr("Ruler"), tr("Score"), tr("Techs"),
                                     tr("Policy trees"), tr("First capitals")}};
    if (const int unmet = view.state().unmet_teams; unmet > 0)
        table.note = tr("%1 not yet met.").arg(qs(counted(unmet, "rival")));
    for (const PublicStanding& standing : controller.standings()) {
        Face face = emblemFace(view, standing.player);
        if (view.is_ally(standing.player)) {
            face.mood = Mood::done;
        } else {
            face.action = [&controller, id = standing.player] { controller.showRival(id); };
        }
        table.rows.push_back({face,
                              {{qs(standing.ruler)},
                               numberCell(standing.score),
                               numberCell(standing.techs),
                               numberCell(standing.trees),
                               numberCell(standing.capitals)}});
    }
    return table;
}

}  // namespace

OverviewTable overviewTable(PlayController& controller, OverviewTab tab) {
    constexpr std::array makers{cityTable, unitTable,   resourceTable,
                                dealTable, wonderTable, standingTable};
    return makers.at(index_of(tab))(controller);
}

}  // namespace hexmarch::play
