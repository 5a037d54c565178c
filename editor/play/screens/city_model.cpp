#include "editor/play/screens/city_model.h"

#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/screens/city_faces.h"

namespace hexmarch::play {
namespace {

Face specialistFace(PlayController& controller, const City& city, SpecialistId id, int working) {
    const Specialist& kind = controller.rules()[id];
    Face face{
        .name = "specialist_" + qs(kind.key),
        .title = qs(kind.name),
        .corner = tr("%1 of %2").arg(working).arg(controller.view().specialist_places(city, id)),
        .chips = chipsOf(kind.yields)};
    if (kind.great_person)
        face.detail =
            tr("+%1 toward a %2").arg(kind.points).arg(controller.name(kind.great_person));
    const int ordered = value_at(city.specialists, id);
    face.buttons = {
        withOrder(controller,
                  {.name = "fewer_" + qs(kind.key), .icon = "down", .title = tr("One fewer")},
                  order::SetSpecialists{city.id, id, ordered - 1}),
        withOrder(controller,
                  {.name = "more_" + qs(kind.key), .icon = "up", .title = tr("One more")},
                  order::SetSpecialists{city.id, id, ordered + 1})};
    return face;
}

}  // namespace

void CityModel::openNeighbour(int step) const {
    if (!city()) return;
    const std::vector<CityId>& all = view().holdings().cities;
    const auto place = std::ranges::find(all, city()->id) - all.begin();
    controller().open(all[static_cast<std::size_t>(place + step + std::ssize(all)) % all.size()]);
}

Face CityModel::name() const {
    if (!city()) return {};
    Face face = emblemFace(view(), view().player());
    face.name = "city_name";
    face.title = nameOf(*city());
    if (view().holdings().cities.size() > 1) {
        face.buttons = {
            {.name = "previous_city",
             .icon = "left",
             .title = tr("Previous city"),
             .action = [this] { openNeighbour(-1); }},
            {.name = "next_city", .icon = "right", .title = tr("Next city"), .action = [this] {
                 openNeighbour(1);
             }}};
    }
    face.buttons.push_back(
        {.name = "close_city", .icon = "close", .title = tr("Close"), .action = [this] {
             controller().deselect();
         }});
    return face;
}

Listing CityModel::yields() const {
    if (!city()) return {};
    const CityReport report = view().report(*city());
    Faces faces;
    for (const Yield yield : enum_values<Yield>) {
        const bool food = yield == Yield::food;
        faces.push_back(withFigures(
            controller(),
            {.name = "city_" + qs(key_of(yield)),
             .icon = qs(key_of(yield)),
             .title = tr("%1 a turn").arg(sentence(key_of(yield))),
             .corner = food ? signedText(report.surplus) : QString::number(report.yields[yield]),
             .tip = tr("Click for the sources.")},
            [=, this] {
                if (!city()) return std::vector<Figure>();
                const Figures all = view().figures(*city());
                std::vector<Figure> shown{headline(all[index_of(yield)])};
                if (food) shown.push_back(headline(all[enum_values<Yield>.size()]));
                return shown;
            }));
    }
    return listed(faces);
}

Listing CityModel::status() const {
    if (!city()) return {};
    const CityReport report = view().report(*city());
    Faces faces = cityTroubles(controller(), *city());
    faces.insert(faces.begin(),
                 {.name = "growth",
                  .icon = "people",
                  .title = tr("Size %1").arg(city()->size),
                  .corner = growthText(*city(), report),
                  .progress = std::max(0.0, share(city()->food, report.food_needed)),
                  .mood = report.surplus < 0 || city()->razing ? Mood::alert : Mood::plain,
                  .tip = tr("%1 of %2 food stored").arg(city()->food).arg(report.food_needed)});
    return listed(faces);
}

Listing CityModel::tabs() {
    Faces faces;
    for (const CityTab tab : enum_values<CityTab>) {
        if (tab == CityTab::people && !rules().people.enabled) continue;
        if (tab == CityTab::mood && !rules().unrest.enabled && rules().religion.most_pressure == 0)
            continue;
        faces.push_back({.name = "tab_" + qs(key_of(tab)),
                         .title = titled(key_of(tab)),
                         .mood = chosenIf(tab == tab_),
                         .action = [this, tab] {
                             tab_ = tab;
                             refresh();
                         }});
    }
    return listed(faces);
}

Listing CityModel::focuses() const {
    if (!city() || tab_ != CityTab::citizens || city()->puppet) return {};
    Faces faces;
    for (const Focus focus : enum_values<Focus>) {
        const QString key = qs(key_of(focus));
        faces.push_back(withOrder(controller(),
                                  {.name = "focus_" + key,
                                   .icon = focus == Focus::balanced ? "people" : key,
                                   .title = tr("Focus: %1").arg(key),
                                   .mood = chosenIf(city()->focus == focus),
                                   .tip = tr("Citizens choose their tiles by this")},
                                  order::SetFocus{city()->id, focus}));
    }
    return listed(faces);
}

Faces CityModel::citizens() const {
    const CityReport report = view().report(*city());
    const QString hint =
        city()->puppet ? tr("A puppet chooses its own.")
                       : tr("Click a tile on the map to lock a citizen to it, or to free it.");
    Faces faces{noteFace(tr("Focus: %1. Tiles worked: %2, of which locked: %3. %4")
                             .arg(qs(key_of(city()->focus)))
                             .arg(report.citizens.tiles.size() - 1)
                             .arg(city()->locked.size())
                             .arg(hint)),
                headingFace(tr("Specialists"))};
    for (const SpecialistId id : rules().specialists.ids()) {
        if (view().specialist_places(*city(), id) == 0) continue;
        faces.push_back(
            specialistFace(controller(), *city(), id, value_at(report.citizens.specialists, id)));
    }
    if (faces.back().heading()) faces.push_back(noteFace(tr("No building here employs any yet.")));
    return faces;
}

Faces CityModel::buildings() const {
    Faces faces;
    if (city()->buildings.empty()) faces.push_back(noteFace(tr("None yet.")));
    for (const BuildingId id : city()->buildings) {
        Face& face = faces.emplace_back(itemFace(controller(), {.building = id}));
        if (const Face sale = saleButton(controller(), *city(), id); sale.present())
            face.buttons = {sale};
    }
    faces.push_back(withFigures(
        controller(),
        {.name = "city_figures", .icon = "graphs", .title = tr("Every figure of this city")},
        [this] {
            std::vector<Figure> figures;
            if (!city()) return figures;
            for (const Breakdown& each : view().figures(*city())) figures.push_back(figureOf(each));
            return figures;
        }));
    return faces;
}

Faces CityModel::people() const {
    const Demography people = view().people(*city());
    const int most = std::ranges::max(people.ages);
    Faces faces{noteFace(tr("Their health is %1.").arg(people.health))};
    for (const Age age : enum_values<Age> | std::views::reverse) {
        const int heads = people.ages[index_of(age)];
        faces.push_back({.name = "age",
                         .title = titled(key_of(age)),
                         .corner = QLocale().toString(heads),
                         .progress = share(heads, most)});
    }
    faces.push_back(breakdownFace(view().unrest_figure(*city())));
    for (const Breakdown& part : people.parts | std::views::drop(1))
        faces.push_back(breakdownFace(part));
    return faces;
}

Listing CityModel::page() const {
    if (!city()) return {};
    switch (tab_) {
        case CityTab::citizens: return listed(citizens());
        case CityTab::buildings: return listed(buildings());
        case CityTab::people: return listed(people());
        case CityTab::mood: break;
    }
    return listed(cityMood(controller(), *city()));
}

Listing CityModel::mapButtons() const {
    if (!city()) return {};
    Faces faces;
    for (const Unit* unit :
         {view().known().military(city()->at), view().known().civilian(city()->at)}) {
        if (!unit) continue;
        faces.push_back({.name = "garrison",
                         .icon = iconName(rules(), Item{unit->type}),
                         .title = unitText(view(), *unit),
                         .tip = activityText(view(), *unit),
                         .action = [this, id = unit->id] { controller().select(id); }});
    }
    const CityReport report = view().report(*city());
    if (report.for_sale.empty()) return listed(faces);
    Face buy{
        .name = "buy_tiles",
        .icon = "territory",
        .title = tr("Buy a tile"),
        .mood = chosenIf(controller().buyingTiles()),
        .tip =
            tr("The next costs %1 gold. Then click one that has a price.").arg(report.tile_price)};
    buy = withOrder(controller(), buy, order::BuyTile{city()->id, report.for_sale.front()});
    if (!buy.locked())
        buy.action = [this] { controller().setBuyingTiles(!controller().buyingTiles()); };
    faces.push_back(buy);
    return listed(faces);
}

}  // namespace hexmarch::play
