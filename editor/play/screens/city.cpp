#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include "core/ai/advice.h"
#include "core/text/encyclopedia.h"
#include "editor/kit/pyramid.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/city_rule.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t builds_advised = 3;

class CityPanel : public QWidget {
public:
    explicit CityPanel(PlayController& controller) : controller_(controller), tabs_(new QTabBar) {
        setObjectName("city_panel");
        for (const QString& title :
             {tr("Build"), tr("Citizens"), tr("Buildings"), tr("People"), tr("Mood")}) {
            tabs_->addTab(title);
        }
        tabs_->setTabVisible(3, controller.rules().people.enabled);
        tabs_->setTabVisible(
            4, controller.rules().unrest.enabled || controller.rules().religion.most_pressure > 0);
        tabs_->setFocusPolicy(Qt::TabFocus);
        auto* body =
            new Pane(controller, "city_body", Pane::Form::page, [this](QBoxLayout& column) {
                constexpr std::array pages{&CityPanel::addBuilds, &CityPanel::addCitizens,
                                           &CityPanel::addBuildings, &CityPanel::addPeople,
                                           &CityPanel::addMood};
                if (controller_.city()) (this->*pages.at(tabs_->currentIndex()))(column);
                column.addStretch();
            });
        connect(tabs_, &QTabBar::currentChanged, body, &Pane::invalidate);
        // When a city is opened because it has nothing to build, show its production list.
        connect(&controller, &PlayController::lookedAt, this, [this] {
            if (controller_.city() && city().queue.empty()) tabs_->setCurrentIndex(0);
        });

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(
            new Pane(controller, "city_head", Pane::Form::head, [this](QBoxLayout& column) {
                if (controller_.city()) addHead(column);
            }));
        layout->addWidget(tabs_);
        layout->addWidget(body, 1);
    }

private:
    const SeatView& view() const { return controller_.view(); }
    const City& city() const { return *controller_.city(); }

    void openNeighbour(int step) {
        const std::vector<CityId>& all = view().holdings().cities;
        const auto place = std::ranges::find(all, city().id) - all.begin();
        controller_.open(
            all[static_cast<std::size_t>(place + step + std::ssize(all)) % all.size()]);
    }

    void addHead(QBoxLayout& column) {
        QBoxLayout& top = addCrosswise(column);
        QLabel* name = titleLabel(controller_.name(city()), 13);
        name->setObjectName("city_name");
        top.addWidget(name, 1);
        if (view().holdings().cities.size() > 1) {
            top.addWidget(toolButton("previous_city", "left", {}, tr("Previous city"),
                                     [this] { openNeighbour(-1); }));
            top.addWidget(toolButton("next_city", "right", {}, tr("Next city"),
                                     [this] { openNeighbour(1); }));
        }
        top.addWidget(toolButton("close_city", "close", {}, tr("Close (Esc)"),
                                 [this] { controller_.deselect(); }));

        const CityReport report = view().report(city());
        QBoxLayout& yields = addCrosswise(column);
        yields.setSpacing(0);
        for (const Yield yield : enum_values<Yield>) {
            const QString key = qs(key_of(yield));
            const bool food = yield == Yield::food;
            QToolButton* button = toolButton(
                "city_" + key, key,
                food ? signedText(report.surplus) : QString::number(report.yields[yield]),
                tr("%1 a turn. Click for the sources.").arg(sentence(key_of(yield))), [] {});
            explainOnClick(button, [=, this] {
                const Figures all = view().figures(city());
                std::vector<Figure> shown{headline(all[index_of(yield)])};
                if (food) shown.push_back(headline(all[enum_values<Yield>.size()]));
                return shown;
            });
            yields.addWidget(button);
        }
        column.addWidget(new Card(
            {.name = "growth",
             .title = tr("Size %1").arg(city().size),
             .corner = city().razing         ? tr("Being razed")
                       : report.surplus < 0  ? tr("Starving")
                       : report.growth_turns ? tr("Grows in %1").arg(turnsText(report.growth_turns))
                                             : tr("Not growing"),
             .progress = share(city().food, report.food_needed),
             .mood = report.surplus < 0 || city().razing ? Mood::alert : Mood::plain,
             .tip = tr("%1 of %2 food stored").arg(city().food).arg(report.food_needed)}));
        addCityTroubles(controller_, column, city());
    }

    void setQueue(const std::vector<Item>& items) {
        controller_.give(view().queue_order(city(), items));
    }

    Face faceOf(const BuildOffer& offer) const {
        const Ruleset& rules = view().rules();
        const Item item = offer.item;
        const int upkeep = item.unit ? rules[item.unit].upkeep : rules[item.building].upkeep;
        // A long list of facts would leave room for no other offer.
        constexpr std::size_t most_facts = 6;
        Facts facts = item.unit ? facts_of(rules, item.unit) : facts_of(rules, item.building);
        if (const std::size_t all = facts.size(); all > most_facts) {
            facts.resize(most_facts);
            facts.back() = tr("… and %1 more in the help").arg(all - most_facts + 1).toStdString();
        }
        return {
            .name = qs(item.unit ? rules[item.unit].key : rules[item.building].key),
            .icon = icon(iconName(rules, item)),
            .title = controller_.name(item),
            .corner = offer.faith || turns_of_resistance(view(), city()) > 0
                          ? QString()
                          : turnsText(offer.turns),
            .detail = lines(facts),
            .tip =
                tr("Costs %1 production, and %2 gold a turn to keep").arg(offer.cost).arg(upkeep)};
    }

    Card* itemCard(Face face, Item item, Callback callback) {
        const Ruleset& rules = view().rules();
        return withHelp(
            controller_, new Card(std::move(face), std::move(callback)),
            item.unit ? article_key(rules, item.unit) : article_key(rules, item.building));
    }

    void addBuyButton(QBoxLayout& row, const BuildOffer& offer, const QString& key) {
        const Building* building =
            offer.item.building ? &view().rules()[offer.item.building] : nullptr;
        if (building && (building->wonder || building->wins)) return;
        const order::Buy buy{city().id, offer.item};
        const Allowed<Plan> plan = view().check(buy);
        QToolButton* button =
            toolButton("buy_" + key, offer.faith ? "faith" : "gold", QString::number(offer.price),
                       plan ? tr("Buy it now") : controller_.words(plan.error()),
                       [this, buy] { controller_.give(buy); });
        button->setEnabled(plan.has_value());
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setProperty("framed", true);
        button->setFixedWidth(46);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        row.addWidget(button);
    }

    void addQueue(QBoxLayout& column) {
        const std::vector<Item> queue = city().queue;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const BuildOffer offer = view().offer(city(), queue[i]);
            Face face = faceOf(offer);
            const QString key = face.name;
            face.name = "queued_" + key;
            face.detail.clear();
            face.mood = i == 0 ? Mood::chosen : Mood::plain;
            if (i == 0) face.progress = share(offer.progress, offer.cost);
            QBoxLayout& row = addCrosswise(column);
            row.setSpacing(2);
            row.addWidget(itemCard(face, queue[i], {}), 1);
            if (city().puppet) continue;
            if (i == 0) {
                addBuyButton(row, offer, face.name);
            } else {
                row.addWidget(
                    toolButton("sooner_" + key, "up", {}, tr("Build it sooner"), [=, this] {
                        std::vector<Item> items = queue;
                        std::swap(items[i], items[i - 1]);
                        controller_.give(order::SetQueue{city().id, items});
                    }));
            }
            row.addWidget(
                toolButton("drop_" + key, "close", {}, tr("Take it off the queue"), [=, this] {
                    std::vector<Item> items = queue;
                    items.erase(items.begin() + static_cast<std::ptrdiff_t>(i));
                    setQueue(items);
                }));
        }
    }

    void addOffer(QBoxLayout& column, const BuildOffer& offer, const Option* advice) {
        Face face = faceOf(offer);
        const QString key = face.name;
        face.name = "build_" + key;
        Callback enqueue = [this, item = offer.item] {
            std::vector<Item> items = city().queue;
            const bool first = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
            items.insert(first ? items.begin() : items.end(), item);
            setQueue(items);
        };
        if (!offer.barred) {
            face.tip += tr("\nClick to add it to the queue, or with Shift to build it first");
        } else {
            face.mood = Mood::locked;
            if (!offer.faith) face.detail = controller_.words(*offer.barred);
            enqueue = {};
        }
        if (advice) {
            face.advised = true;
            face.tip = tr("Advised: %1").arg(sentence(advice->why)) + "\n\n" + face.tip;
        }
        QBoxLayout& row = addCrosswise(column);
        row.setSpacing(2);
        row.addWidget(itemCard(face, offer.item, enqueue), 1);
        addBuyButton(row, offer, key);
    }

    void addBuilds(QBoxLayout& column) {
        addQueue(column);
        if (city().puppet) {
            column.addWidget(makeLabel(tr("A puppet builds the cheapest building that it can, and "
                                          "no units. Annex it to choose for it."),
                                       Tone::dim));
            return;
        }
        QBoxLayout& top = addCrosswise(column);
        top.addWidget(makeLabel(city().queue.empty() ? tr("Choose something to build")
                                                     : tr("Add to the queue"),
                                Tone::heading),
                      1);
        top.addWidget(adviceSwitch(controller_));

        std::vector<BuildOffer> offers = view().offers(city());
        std::size_t advised = 0;
        for (const Option& option :
             controller_.advising() ? advise_production(view(), city()) : std::vector<Option>()) {
            const auto* order = option.orders.empty()
                                    ? nullptr
                                    : std::get_if<order::SetQueue>(option.orders.data());
            if (!order || order->items.empty() || advised == builds_advised) continue;
            const auto offer = std::ranges::find(offers, order->items.front(), &BuildOffer::item);
            if (offer == offers.end()) continue;
            addOffer(column, *offer, &option);
            offers.erase(offer);
            ++advised;
        }
        const auto section = [this](const BuildOffer& offer) {
            if (offer.item.unit) return tr("Units");
            return view().rules()[offer.item.building].wonder ? tr("Wonders") : tr("Buildings");
        };
        for (const QString& title : {tr("Units"), tr("Buildings"), tr("Wonders")}) {
            if (std::ranges::count(offers, title, section) > 0) addHeading(column, title);
            for (const BuildOffer& offer : offers) {
                if (section(offer) == title) addOffer(column, offer, nullptr);
            }
        }
    }

    void addCitizens(QBoxLayout& column) {
        const CityReport report = view().report(city());
        addHeading(column, tr("Focus"));
        auto* grid = new QGridLayout;
        column.addLayout(grid);
        for (const Focus focus : enum_values<Focus>) {
            const QString key = qs(key_of(focus));
            QToolButton* button = toolButton(
                "focus_" + key, focus == Focus::balanced ? "people" : key, titled(key_of(focus)),
                tr("Citizens choose their tiles by this"), [=, this] {
                    controller_.give(order::SetFocus{city().id, focus});
                });
            button->setCheckable(true);
            button->setChecked(city().focus == focus);
            button->setEnabled(!city().puppet);
            button->setProperty("framed", true);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            grid->addWidget(button, grid->count() / 3, grid->count() % 3);
        }
        addHeading(column, tr("Tiles"));
        const QString hint = city().puppet
                                 ? tr("A puppet chooses its own.")
                                 : tr("Click a tile on the map to lock a citizen to it or to "
                                      "free it, and a priced one to buy it.");
        column.addWidget(makeLabel(tr("Tiles worked: %1, of which locked: %2. %3")
                                       .arg(report.citizens.tiles.size() - 1)
                                       .arg(city().locked.size())
                                       .arg(hint),
                                   Tone::dim));
        addHeading(column, tr("Specialists"));
        const int before = column.count();
        for (const SpecialistId id : view().rules().specialists.ids())
            addSpecialist(column, id, report);
        if (column.count() == before) {
            column.addWidget(makeLabel(tr("No building here employs any yet."), Tone::dim));
        }
    }

    void addSpecialist(QBoxLayout& column, SpecialistId id, const CityReport& report) {
        const int places = view().specialist_places(city(), id);
        if (places == 0) return;
        const Specialist& kind = view().rules()[id];
        const int ordered = value_at(city().specialists, id);
        Face face{
            .name = "specialist_" + qs(kind.key),
            .title = qs(kind.name),
            .corner = tr("%1 of %2").arg(value_at(report.citizens.specialists, id)).arg(places),
            .chips = chipsOf(kind.yields)};
        if (kind.great_person) {
            face.detail =
                tr("+%1 toward a %2").arg(kind.points).arg(controller_.name(kind.great_person));
        }
        QBoxLayout& row = addCrosswise(column);
        row.addWidget(new Card(face), 1);
        for (const int step : {-1, 1}) {
            const order::SetSpecialists order{city().id, id, ordered + step};
            QToolButton* button =
                toolButton((step < 0 ? "fewer_" : "more_") + qs(kind.key), step < 0 ? "down" : "up",
                           {}, step < 0 ? tr("One fewer") : tr("One more"),
                           [this, order] { controller_.give(order); });
            button->setEnabled(view().check(order).has_value());
            row.addWidget(button);
        }
    }

    void addBuildings(QBoxLayout& column) {
        if (city().buildings.empty()) column.addWidget(makeLabel(tr("None yet."), Tone::dim));
        for (const BuildingId id : city().buildings) {
            Face face = faceOf(view().offer(city(), {.building = id}));
            face.corner.clear();
            QBoxLayout& row = addCrosswise(column);
            row.setSpacing(2);
            row.addWidget(itemCard(face, {.building = id}, {}), 1);
            if (!city().puppet) addSellButton(controller_, row, city(), id);
        }
        QPushButton* all =
            pushButton("city_figures", "graphs", tr("Every figure of this city"), [] {});
        explainOnClick(all, [this] {
            std::vector<Figure> figures;
            for (const Breakdown& each : view().figures(city())) figures.push_back(figureOf(each));
            return figures;
        });
        column.addWidget(all);
    }

    void addMood(QBoxLayout& column) { addCityMood(controller_, column, city()); }

    void addPeople(QBoxLayout& column) {
        const Demography people = view().people(city());
        auto* pyramid = new AgePyramid;
        pyramid->display(controller_.name(city()), people);
        column.addWidget(pyramid);
        std::vector<Figure> figures{headline(view().unrest_figure(city()))};
        for (const Breakdown& part : people.parts | std::views::drop(1))
            figures.push_back(headline(part));
        auto* tree = new FigureTree("city_people");
        tree->display(figures);
        column.addWidget(tree, 100);
    }

    PlayController& controller_;
    QTabBar* tabs_;
};

}  // namespace

QWidget* makeCityPanel(PlayController& controller) {
    return new CityPanel(controller);
}

}  // namespace hexmarch::play
