#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include "core/text/event_words.h"
#include "core/view/seat_city_states.h"
#include "core/view/seat_wares.h"
#include "editor/kit/entry_icons.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/city_state.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

Face shiftFace(const EmpireShift& shift) {
    struct Caption {
        const char* name;
        const char* icon;
        const char* title;
    };
    constexpr std::array captions{Caption{"happiness_shift", "happiness", "Your happiness"},
                                  Caption{"treasury_shift", "gold", "Your treasury"},
                                  Caption{"income_shift", "gold", "Your gold a turn"},
                                  Caption{"acts_shift", "court", "Great acts of state left"}};
    const Caption& caption = captions.at(static_cast<std::size_t>(shift.what));
    return {.name = caption.name,
            .icon = icon(caption.icon),
            .title = PlayController::tr(caption.title),
            .corner = QString("%1 → %2").arg(shift.before).arg(shift.after)};
}

Card* aggressionCard(const InfluenceRules& rules) {
    return new Card(
        {.name = "aggression",
         .icon = icon("city_state"),
         .detail = PlayController::tr("Your influence with it would fall to %1, and by %2 with "
                                      "every other city-state that you have met")
                       .arg(signedText(rules.least), QString::number(rules.aggression)),
         .mood = Mood::alert});
}

/// Whether an offer was accepted, and came to nothing all the same.
bool fellThrough(const Event& event) {
    return event.detail == EventDetail::offer_not_kept ||
           event.detail == EventDetail::would_break_peace;
}

/// Shows the rivals, your relations with one of them and an offer to it, and the consequences of
/// the action being considered.
class DiplomacyScreen : public QWidget {
public:
    explicit DiplomacyScreen(PlayController& controller) : controller_(controller) {
        setObjectName("diplomacy_screen");
        const auto pane = [this](const char* name, void (DiplomacyScreen::*add)(QBoxLayout&)) {
            return new Pane(controller_, name, Pane::Form::page, [this, add](QBoxLayout& column) {
                followRival();
                if (rival_ || add == &DiplomacyScreen::addRivals) (this->*add)(column);
                column.addStretch();
            });
        };
        table_ = pane("bargain", &DiplomacyScreen::addTable);
        preview_ = pane("preview", &DiplomacyScreen::addPreview);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(pane("rivals", &DiplomacyScreen::addRivals), 5);
        layout->addWidget(table_, 11);
        layout->addWidget(preview_, 7);
    }

private:
    const SeatView& view() const { return controller_.view(); }
    const Relation& relation() const { return view().relation_with(rival_); }
    TeamId theirs() const { return view().team_of(rival_); }

    /// Resets the screen when the rival or the turn changes.
    void followRival() {
        std::vector<PlayerId> met = view().rivals();
        std::ranges::copy(met_city_states(view()), std::back_inserter(met));
        PlayerId wanted = met.empty() ? PlayerId() : met.front();
        for (const PlayerId id : met) {
            if (controller_.rival() && view().team_of(id) == view().team_of(controller_.rival()))
                wanted = controller_.rival();
        }
        const std::tuple now(wanted, view().me().key, view().turn());
        if (std::exchange(subject_, now) == now) return;
        rival_ = wanted;
        terms_ = {};
        step_.reset();
    }

    QString standingWith(PlayerId rival) const {
        const Relation& between = view().relation_with(rival);
        if (between.war) return between.permanent ? tr("At war for ever") : tr("At war");
        QStringList ties{between.permanent ? tr("At peace for ever") : tr("At peace")};
        for (const Treaty treaty : between.treaties) ties << titled(key_of(treaty)).toLower();
        if (between.embassies.contains(view().me().team)) ties << tr("your embassy");
        if (between.embassies.contains(view().team_of(rival))) ties << tr("their embassy");
        if (between.vassal == view().me().team) ties << tr("your master");
        if (between.vassal == view().team_of(rival)) {
            ties << (between.puppet ? tr("your puppet") : tr("your vassal"));
        }
        return ties.join(", ");
    }

    void addRivals(QBoxLayout& column) {
        if (!rival_) column.addWidget(makeLabel(tr("You have met nobody yet. Send out a scout.")));
        const std::vector<Proposal> offers = view().proposals();
        for (const PlayerId id : view().rivals()) {
            const TeamId team = view().team_of(id);
            const auto offer = std::ranges::find(
                offers, team, [this](const Proposal& each) { return view().team_of(each.from); });
            const PlayerId speaker = offer == offers.end() ? id : offer->from;
            const QString waiting = offer == offers.end()     ? QString()
                                    : is_demand(offer->terms) ? tr("Demand")
                                                              : tr("Offer");
            column.addWidget(new Card({.name = "rival_" + qs(view().board().players[id].key),
                                       .icon = colorIcon(colorOf(view().board(), id)),
                                       .title = controller_.name(team),
                                       .corner = waiting,
                                       .detail = standingWith(id),
                                       .mood = team == theirs()      ? Mood::chosen
                                               : view().is_enemy(id) ? Mood::alert
                                                                     : Mood::plain},
                                      [this, speaker] { controller_.showRival(speaker); }));
        }
        const std::vector<PlayerId> city_states = met_city_states(view());
        if (!city_states.empty()) addHeading(column, tr("City-states"));
        for (const PlayerId id : city_states)
            column.addWidget(cityStateCard(controller_, id, id == rival_));
    }

    void consider(std::optional<Order> step) {
        step_ = std::move(step);
        preview_->invalidate();
    }

    void addProfile(QBoxLayout& column) {
        const Player& them = view().board().players[rival_];
        const int ahead = (them.techs - view().me().techs).size();
        QStringList facts{tr("Techs that they know and you do not: %1. The other way round: %2.")
                              .arg(ahead)
                              .arg((view().me().techs - them.techs).size())};
        if (!them.religion.empty()) facts << tr("Religion: %1.").arg(qs(them.religion));
        QStringList civics;
        for (const CivicId id : them.civics) civics << controller_.name(id);
        if (!civics.empty()) facts << tr("Civics: %1.").arg(civics.join(", "));
        for (const Deal& deal : view().deals_with(rival_)) {
            const Terms terms{
                .give = {.gold_per_turn = deal.gold_per_turn, .resources = deal.resources}};
            facts << tr("%1, until %2.")
                         .arg(qs(view().describe(deal.from, deal.to, terms)),
                              turnText(view(), deal.until));
        }
        column.addWidget(titleLabel(controller_.name(rival_), 13));
        column.addWidget(makeLabel(facts.join(' '), Tone::dim));

        QBoxLayout& row = addCrosswise(column);
        const auto add = [&](const QString& name, const QString& text, const Order& step) {
            row.addWidget(pushButton(name, name == "war" ? "attack" : "", text,
                                     [this, step] { consider(step); }));
        };
        if (!relation().war) add("war", tr("Declare war…"), order::DeclareWar{theirs()});
        for (const Treaty treaty : relation().treaties) {
            add("cancel_" + qs(key_of(treaty)), tr("End %1…").arg(titled(key_of(treaty)).toLower()),
                order::Cancel{theirs(), {treaty}});
        }
        if (relation().vassal)
            add("cancel_vassalage", tr("End vassalage…"), order::Cancel{theirs(), {}, true});
        row.addStretch();
    }

    QCheckBox* addSwitch(QBoxLayout& layout, const QString& name, const QString& text, bool on,
                         std::function<void(bool)> set) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(on);
        connect(box, &QCheckBox::toggled, this, [this, set = std::move(set)](bool now) {
            set(now);
            consider({});
        });
        layout.addWidget(box);
        return box;
    }

    void addAmount(QBoxLayout& column, const QString& name, const QString& suffix, int& amount,
                   int most) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(0, most);
        box->setSuffix(suffix);
        box->setValue(amount);
        connect(box, &QSpinBox::valueChanged, this, [this, &amount](int now) {
            amount = now;
            consider({});
        });
        column.addWidget(box);
    }

    /// A list from which to add resources and techs, and a button to take back each one added.
    void addWares(QBoxLayout& column, const QString& side, Goods& goods, const Wares& wares) {
        const Ruleset& rules = view().rules();
        const auto change = [this](const Callback& callback) {
            callback();
            consider({});
            table_->invalidate();
        };
        auto* box = new QComboBox;
        box->setObjectName(side + "_wares");
        box->addItem(rules.research.tech_trading ? tr("Add a resource or tech…")
                                                 : tr("Add a resource…"));
        std::vector<Callback> callbacks{[] {}};
        for (const auto& [resource, spare] : wares.resources) {
            const ResourceId id = resource;
            if (spare <= value_at(goods.resources, id)) continue;
            box->addItem(icon(hexmarch::iconName(rules[id].icon, "resource")),
                         controller_.name(id));
            callbacks.emplace_back([&goods, id] { ++goods.resources[id]; });
        }
        for (const TechId id : wares.techs - goods.techs) {
            box->addItem(icon(hexmarch::iconName(rules[id].icon, "science")), controller_.name(id));
            callbacks.emplace_back([&goods, id] { goods.techs.insert(id); });
        }
        box->setEnabled(box->count() > 1);
        connect(box, &QComboBox::activated, this,
                [=](int row) { change(callbacks[static_cast<std::size_t>(row)]); });
        column.addWidget(box);

        const auto addTaken = [&](const QString& text, const Callback& undo) {
            column.addWidget(toolButton({}, "close", text, tr("Take it out of the offer"),
                                        [=] { change(undo); }));
        };
        for (const auto& [id, count] : goods.resources) {
            addTaken(QString("%1 × %2").arg(count).arg(controller_.name(id)),
                     [&goods, gone = id] { goods.resources.erase(gone); });
        }
        for (const TechId id : goods.techs)
            addTaken(controller_.name(id), [&goods, id] { goods.techs.erase(id); });
    }

    void addCities(QBoxLayout& column, const QString& side, Goods& goods, const Wares& wares) {
        for (const CityWare& city : wares.cities) {
            addSwitch(column, side + "_city_" + qs(city.name),
                      plainCaption(tr("The city of %1").arg(qs(city.name))),
                      std::ranges::count(goods.cities, city.at) > 0,
                      [&goods, at = city.at](bool on) {
                          std::erase(goods.cities, at);
                          if (on) goods.cities.push_back(at);
                      });
        }
    }

    void addMeans(QBoxLayout& column, const QString& side, const Wares& wares) {
        QString text = tr("An embassy with them would show their gold and spare goods.");
        if (wares.gold) {
            QStringList means{tr("%1 gold").arg(*wares.gold)};
            for (const auto& [id, count] : wares.resources)
                means << QString("%1 × %2").arg(count).arg(controller_.name(id));
            text = tr("To spare: %1").arg(means.join(", "));
        }
        QLabel* label = makeLabel(text, Tone::dim);
        label->setObjectName(side + "_means");
        column.addWidget(label);
    }

    void addGoods(QBoxLayout& column, Goods& goods, bool ours) {
        const QString side = ours ? "give" : "take";
        addHeading(column, ours ? tr("You give") : tr("They give"));
        constexpr int most_gold = 9999;
        const Wares wares = ours ? wares_for(view(), rival_) : wares_of(view(), rival_);
        addAmount(column, side + "_gold", tr(" gold"), goods.gold,
                  ours ? most_gold : wares.gold.value_or(most_gold));
        addAmount(column, side + "_gold_per_turn", tr(" gold a turn"), goods.gold_per_turn,
                  most_gold);
        addWares(column, side, goods, wares);
        addCities(column, side, goods, wares);
        if (!relation().embassies.contains(ours ? theirs() : view().me().team)) {
            addSwitch(column, side + "_embassy", tr("An embassy"), goods.embassy,
                      [&goods](bool on) { goods.embassy = on; })
                ->setToolTip(
                    view().rules().diplomacy.embassy_shows_goods
                        ? tr("It shows the host's capital, gold and spare goods, and adds to a "
                             "treaty's diffusion")
                        : tr("It shows the host's capital, and adds to a treaty's diffusion"));
        }
        if (!relation().vassal) {
            addSwitch(column, side + "_submission", tr("Submission as a vassal"), goods.submission,
                      [&goods](bool on) { goods.submission = on; });
        }
        if (view().rules().diplomacy.embassy_shows_goods) addMeans(column, side, wares);
        column.setAlignment(Qt::AlignTop);
    }

    void addTable(QBoxLayout& column) {
        if (view().is_minor(rival_)) {
            return addCityState(controller_, column, rival_,
                                [this](Order step) { consider(std::move(step)); });
        }
        addProfile(column);
        addHeading(column, relation().war ? tr("Offer peace") : tr("Make an offer"));
        QBoxLayout& treaties = addCrosswise(column);
        for (const Treaty treaty : enum_values<Treaty>) {
            if (relation().has(treaty)) continue;
            addSwitch(treaties, qs(key_of(treaty)), titled(key_of(treaty)),
                      terms_.treaties.contains(treaty),
                      [this, treaty](bool on) { terms_.treaties.set(treaty, on); });
        }
        treaties.addStretch();
        column.addSpacing(8);
        QBoxLayout& sides = addCrosswise(column);
        sides.setSpacing(16);
        addGoods(addCrosswise(sides, 1), terms_.give, true);
        addGoods(addCrosswise(sides, 1), terms_.take, false);
        addHeading(column, tr("For good"));
        QBoxLayout& clauses = addCrosswise(column);
        if (!relation().permanent) {
            addSwitch(clauses, "permanent", tr("Peace for ever"), terms_.permanent,
                      [this](bool on) { terms_.permanent = on; });
        }
        if (!relation().vassal) {
            addSwitch(clauses, "puppet", tr("The vassal can never leave"), terms_.puppet,
                      [this](bool on) { terms_.puppet = on; });
        }
        clauses.addStretch();
    }

    /// What an order would bring about, and the button that gives it.
    void addConsequences(QBoxLayout& column, const Order& order, const QString& name,
                         const QString& text) {
        const Allowed<Consequences> outcome = view().consequences(order);
        if (!outcome) {
            column.addWidget(new Card({.name = "objection",
                                       .icon = icon("error"),
                                       .detail = controller_.words(outcome.error()),
                                       .mood = Mood::alert}));
            return;
        }
        for (const Event& event : outcome->events) {
            // Skip the agreement itself, whose terms are already shown above.
            if (&event == outcome->events.data() && event.kind == EventKind::agreement) continue;
            column.addWidget(
                new Card({.name = "consequence",
                          .detail = qs(view().describe_consequence(event)),
                          .mood = event.kind == EventKind::war ? Mood::alert : Mood::plain}));
        }
        if (std::holds_alternative<order::DeclareWar>(order) && view().is_minor(rival_))
            column.addWidget(aggressionCard(view().rules().influence));
        if (outcome->strangers_may_join) {
            column.addWidget(new Card(
                {.name = "strangers",
                 .icon = icon("unknown"),
                 .detail = tr("%1 may have allies that you have not met. They would join the war, "
                              "which would then cost more than is shown here.")
                               .arg(controller_.name(theirs())),
                 .mood = Mood::alert}));
        }
        for (const EmpireShift& shift : outcome->empire)
            column.addWidget(new Card(shiftFace(shift)));
        for (const auto& [researcher, giver, before, after] : outcome->research) {
            const bool ours = researcher == view().player();
            column.addWidget(
                new Card({.name = ours ? "our_research" : "their_research",
                          .icon = icon("diffusion"),
                          .title = ours ? tr("Your research")
                                        : tr("Research of %1").arg(controller_.name(researcher)),
                          .corner = QString("%1 → %2").arg(before).arg(after),
                          .detail = ours ? tr("Diffusion points on techs that %1 knows")
                                               .arg(controller_.name(giver))
                                         : tr("Diffusion points on techs that you know"),
                          .tip = tr("If nobody else knows the tech, 100 points speed it by %1%")
                                     .arg(view().rules().diffusion.max)}));
        }
        QPushButton* button = pushButton(name, "done", text, [this, order] {
            controller_.give(order,
                             [this, offered = std::holds_alternative<order::Propose>(order)] {
                                 // An offer that came to nothing stays on the table, to be amended.
                                 if (!offered || !wasRebuffed()) terms_ = {};
                                 consider({});
                                 table_->invalidate();
                             });
        });
        button->setProperty("main", true);
        column.addWidget(button);
    }

    /// Why an offer of theirs that we accepted this turn came to nothing.
    void addFailedOffer(QBoxLayout& column) {
        for (const NewsItem& item : controller_.seat().briefing().fresh_news()) {
            const Event& event = item.event;
            if (!fellThrough(event) || event.other != rival_ || event.turn != view().turn())
                continue;
            addHeading(column, tr("Their offer fell through"));
            column.addWidget(new Card(
                {.name = "fell_through",
                 .title = controller_.words(event),
                 .detail =
                     event.detail == EventDetail::offer_not_kept
                         ? tr("They no longer have what they promised, so nothing was agreed.")
                         : QString(),
                 .mood = Mood::alert}));
        }
    }

    /// What they last said to an offer of ours; null if nothing.
    const NewsItem* lastAnswer() const {
        for (const NewsItem& item : controller_.seat().briefing().news | std::views::reverse) {
            if (item.reasons && (item.event.player == rival_ || item.event.other == rival_))
                return &item;
        }
        return nullptr;
    }

    /// Whether our last offer has had its answer, and nothing was agreed.
    bool wasRebuffed() const {
        const NewsItem* answer = lastAnswer();
        return !view().offer_to(rival_) && answer && answer->event.kind != EventKind::agreement;
    }

    void addAnswer(QBoxLayout& column, const NewsItem& answer) {
        const auto& [event, reasons] = answer;
        addHeading(column, (fellThrough(event) ? tr("Your last offer fell through, on %1")
                                               : tr("Their last answer, on %1"))
                               .arg(turnText(view(), event.turn)));
        column.addWidget(new Card(
            {.name = "answer",
             .title = controller_.words(event),
             .detail = reasons->empty() ? QString() : tr("As they weighed it:\n") + lines(*reasons),
             .mood = event.kind == EventKind::agreement ? Mood::done : Mood::alert}));
    }

    void addTheirOffer(QBoxLayout& column, const Proposal& offer) {
        const bool demand = is_demand(offer.terms);
        addHeading(column, demand ? tr("They demand") : tr("They offer"));
        column.addWidget(makeLabel(qs(view().describe(offer.from, offer.to, offer.terms))));
        addConsequences(column, order::Answer{offer.id, true}, "accept",
                        demand ? tr("Give in") : tr("Accept"));
        column.addWidget(
            pushButton("decline", "close", demand ? tr("Refuse") : tr("Decline"),
                       [this, id = offer.id] { controller_.give(order::Answer{id}); }));
    }

    void addPreview(QBoxLayout& column) {
        // An answer of this turn comes first, where it is read without scrolling.
        const NewsItem* answer = lastAnswer();
        const bool just_answered = answer && answer->event.turn == view().turn();
        if (just_answered) addAnswer(column, *answer);
        addFailedOffer(column);
        for (const Proposal& offer : view().proposals()) {
            if (offer.from == rival_) addTheirOffer(column, offer);
        }
        Terms terms = terms_;
        terms.peace = relation().war;
        const std::optional<Terms> sent = view().offer_to(rival_);
        if (step_) {
            const bool war = std::holds_alternative<order::DeclareWar>(*step_);
            addHeading(column, war ? tr("If you declare war") : tr("If you end it"));
            addConsequences(column, *step_, "confirm", war ? tr("Declare war") : tr("End it"));
            column.addWidget(
                pushButton("think_again", {}, tr("Think again"), [this] { consider({}); }));
        } else if (sent && terms_ == Terms()) {
            addHeading(column, tr("Your offer is on its way"));
            column.addWidget(new Card({.name = "sent",
                                       .icon = icon("treaty"),
                                       .title = qs(view().describe(view().player(), rival_, *sent)),
                                       .detail = tr("They answer in their turn.")}));
        } else if (terms != Terms()) {
            addHeading(column, tr("If they accept"));
            column.addWidget(makeLabel(qs(view().describe(view().player(), rival_, terms))));
            addConsequences(column, order::Propose{rival_, terms}, "propose",
                            is_demand(terms) ? tr("Make the demand") : tr("Send the offer"));
        } else if (column.count() == 0 && view().is_minor(rival_)) {
            column.addWidget(makeLabel(
                tr("A city-state signs no treaty and cannot win. It has any number of friends, and "
                   "one ally: whoever has most influence, if that is enough. It joins its ally's "
                   "wars."),
                Tone::dim));
        } else if (column.count() == 0) {
            column.addWidget(
                makeLabel(tr("Tick a treaty or add goods, and what would come of it shows "
                             "here. Treaties also speed up research on both sides."),
                          Tone::dim));
        }
        if (answer && !just_answered) addAnswer(column, *answer);
    }

    PlayController& controller_;
    Pane* table_;
    Pane* preview_;
    std::tuple<PlayerId, std::string, int> subject_;
    PlayerId rival_;
    Terms terms_;
    std::optional<Order> step_;  ///< A war or a cancellation, in place of the offer.
};

}  // namespace

QWidget* makeDiplomacyScreen(PlayController& controller) {
    return new DiplomacyScreen(controller);
}

}  // namespace hexmarch::play
