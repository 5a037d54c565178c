#include "editor/play/screens/production_model.h"

#include <QGuiApplication>

#include "core/ai/advice.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/screens/city_faces.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t builds_advised = 3;

bool isGreatWork(const Ruleset& rules, Item item) {
    return item.building && (rules[item.building].wonder || rules[item.building].wins);
}

}  // namespace

void ProductionModel::follow() {
    if (!city()) return;
    const std::pair now(city()->id, view().turn());
    if (std::exchange(listed_for_, now) != now) items_.clear();
    const auto note = [this](Item item) {
        if (std::ranges::count(items_, item) == 0) items_.push_back(item);
    };
    for (const BuildOffer& offer : view().offers(*city())) note(offer.item);
    std::ranges::for_each(city()->queue, note);
}

Callback ProductionModel::changingQueue(std::function<void(std::vector<Item>&)> change) const {
    return [this, change = std::move(change)] {
        if (!city()) return;
        std::vector<Item> items = city()->queue;
        change(items);
        controller().give(view().queue_order(*city(), items));
    };
}

Listing ProductionModel::queue() const {
    if (!city()) return {};
    Faces faces;
    for (const Item item : city()->queue) {
        const std::size_t place = faces.size();
        const BuildOffer offer = view().offer(*city(), item);
        Face& face = faces.emplace_back(itemFace(controller(), item));
        const QString key = std::exchange(face.name, "queued_" + face.name);
        face.tip = std::exchange(face.detail, {});
        if (turns_of_resistance(view(), *city()) == 0) face.corner = turnsText(offer.turns);
        if (place == 0) {
            face.mood = Mood::chosen;
            face.progress = share(offer.progress, offer.cost);
        }
        if (city()->puppet) continue;
        if (place > 0) {
            face.buttons.push_back({.name = "sooner_" + key,
                                    .icon = "up",
                                    .title = tr("Build it sooner"),
                                    .action = changingQueue([place](std::vector<Item>& items) {
                                        if (place < items.size())
                                            std::swap(items[place], items[place - 1]);
                                    })});
        }
        face.buttons.push_back({.name = "drop_" + key,
                                .icon = "close",
                                .title = tr("Take it off the queue"),
                                .action = changingQueue([place](std::vector<Item>& items) {
                                    if (place < items.size())
                                        items.erase(items.begin() + std::ptrdiff_t(place));
                                })});
    }
    if (faces.empty())
        faces.push_back(noteFace(tr("Nothing is being built. Choose something below.")));
    return listed(faces);
}

Listing ProductionModel::tabs() {
    const auto tab = [this](const QString& name, const QString& icon, const QString& title,
                            bool buying) {
        return Face{.name = name,
                    .icon = icon,
                    .title = title,
                    .mood = chosenIf(buying == buying_),
                    .action = [this, buying] {
                        buying_ = buying;
                        refresh();
                    }};
    };
    return listed(Faces{tab("tab_build", "production", tr("Build"), false),
                        tab("tab_buy", "gold", tr("Buy"), true), adviceFace(controller())});
}

std::map<Item, std::string> ProductionModel::advice() const {
    std::map<Item, std::string> reasons;
    if (buying_ || !controller().advising()) return reasons;
    for (const Option& option : advise_production(view(), *city())) {
        const auto* order =
            option.orders.empty() ? nullptr : std::get_if<order::SetQueue>(option.orders.data());
        if (order && !order->items.empty() && reasons.size() < builds_advised)
            reasons.emplace(order->items.front(), option.why);
    }
    return reasons;
}

Face ProductionModel::buildFace(const BuildOffer& offer) const {
    const Item item = offer.item;
    Face face = itemFace(controller(), item);
    face.name.prepend("build_");
    face.tip = tr("Costs %1 production, and %2").arg(QString::number(offer.cost), face.tip);
    if (item.building && std::ranges::count(city()->queue, item) > 0) {
        face.mood = Mood::chosen;
        face.corner = tr("Queued");
    } else if (offer.barred) {
        face.mood = Mood::locked;
        face.tip = controller().words(*offer.barred) + "\n\n" + face.tip;
    } else {
        if (turns_of_resistance(view(), *city()) == 0) face.corner = turnsText(offer.turns);
        face.tip += tr("\nClick to add it to the queue, or with Shift to build it first");
        face.action = changingQueue([item](std::vector<Item>& items) {
            const bool first = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
            items.insert(first ? items.begin() : items.end(), item);
        });
    }
    return face;
}

Face ProductionModel::buyFace(const BuildOffer& offer) const {
    Face face = itemFace(controller(), offer.item);
    face.name.prepend("buy_");
    face.corner = (offer.faith ? tr("%1 faith") : tr("%1 gold")).arg(offer.price);
    return withOrder(controller(), face, order::Buy{city()->id, offer.item});
}

Listing ProductionModel::offers() const {
    if (!city()) return {};
    if (city()->puppet) {
        return listed(
            Faces{noteFace(tr("A puppet builds the cheapest building that it can, and no "
                              "units. Annex it to choose for it."))});
    }
    const std::map<Item, std::string> advised = advice();
    std::array sections{Faces{headingFace(tr("Units"))}, Faces{headingFace(tr("Buildings"))},
                        Faces{headingFace(tr("Wonders"))}};
    const std::vector<BuildOffer> current = view().offers(*city());
    for (const Item item : items_) {
        const auto found = std::ranges::find(current, item, &BuildOffer::item);
        BuildOffer offer = found == current.end() ? view().offer(*city(), item) : *found;
        if (found == current.end()) {
            const Allowed<Plan> plan = view().check(order::SetQueue{city()->id, {item}});
            if (!plan) offer.barred = plan.error();
        }
        const bool great = isGreatWork(rules(), item);
        if (buying_ ? great : offer.faith) continue;
        Face face = buying_ ? buyFace(offer) : buildFace(offer);
        if (item.building && city()->buildings.contains(item.building)) {
            face.mood = Mood::done;
            face.corner = tr("Built");
        } else if (advised.contains(item)) {
            face.advised = true;
            face.tip = tr("Advised: %1").arg(sentence(advised.at(item))) + "\n\n" + face.tip;
        }
        sections.at(item.unit ? 0 : great ? 2 : 1).push_back(face);
    }
    Faces faces;
    for (const Faces& section : sections) {
        if (section.size() > 1) faces.insert(faces.end(), section.begin(), section.end());
    }
    return listed(faces);
}

}  // namespace hexmarch::play
