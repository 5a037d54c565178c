// The seats of a new game, and the civilization in each.

#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/front/new_game.h"

namespace hexmarch::play {
namespace {

Face anyCivilization() {
    return {.name = "emblem",
            .icon = "unknown",
            .title = tr("Any civilization"),
            .detail = tr("The seed chooses one of those that are left."),
            .color = colors::raised};
}

Face emblemOf(const Civilization& civilization) {
    return emblemFace(&civilization, QColor(qs(civilization.color)));
}

template <class Table>
void addUniques(Faces& faces, const Ruleset& rules, const Table& table, CivilizationId owner,
                const auto& icon_of) {
    for (const auto id : table.ids()) {
        if (table[id].unique_to != owner) continue;
        const auto usual = table[id].replaces;
        faces.push_back({.name = "unique",
                         .icon = icon_of(id),
                         .title = qs(table[id].name),
                         .corner = usual ? tr("for the %1").arg(qs(table[usual].name)) : QString(),
                         .detail = lines(facts_of(rules, id))});
    }
}

}  // namespace

PlayerId NewGame::playerIn(std::size_t seat) const {
    const Set<PlayerId> players = scenario_.state.major_players();
    return *std::next(players.begin(), static_cast<std::ptrdiff_t>(seat));
}

bool NewGame::mayBeHuman(std::size_t seat) const {
    return !on_scenario_ || is_playable(scenario_.state, playerIn(seat));
}

CivilizationId NewGame::civilizationIn(std::size_t seat) const {
    return on_scenario_ ? scenario_.state.players[playerIn(seat)].civilization
                        : rules().civilizations.find(choices_.seats[seat].civilization);
}

Face NewGame::emblemIn(std::size_t seat) const {
    const CivilizationId id = civilizationIn(seat);
    if (!on_scenario_) return id ? emblemOf(rules()[id]) : anyCivilization();
    Face face = emblemFace(id ? &rules()[id] : nullptr, colorOf(scenario_.state, playerIn(seat)));
    face.title = nameOf(scenario_.state, playerIn(seat));
    return face;
}

void NewGame::setSeats(int count) {
    std::vector<SeatWish>& seats = choices_.seats;
    seats.resize(static_cast<std::size_t>(std::clamp(count, 1, max_players)));
    count = static_cast<int>(seats.size());
    seat_ = std::min(seat_, seats.size() - 1);
    if (choices_.teams >= count) choices_.teams = 0;
    if (choices_.city_states)
        choices_.city_states = std::min(*choices_.city_states, max_players - count);
    const auto people = std::ranges::count(seats, Control::human, &SeatWish::control);
    auto wanted = (hosting_ && (!on_scenario_ || people == 0) ? 2 : 1) - people;
    for (std::size_t seat = 0; seat < seats.size() && wanted > 0; ++seat) {
        if (mayBeHuman(seat) &&
            std::exchange(seats[seat].control, Control::human) != Control::human)
            --wanted;
    }
}

Face NewGame::seatFace(std::size_t seat) {
    const Control control = choices_.seats[seat].control;
    const bool human = control == Control::human;
    Face face = emblemIn(seat);
    face.name = QString("seat_%1").arg(seat + 1);
    face.detail = choices_.teams > 1
                      ? tr("Team %1").arg(static_cast<int>(seat) % choices_.teams + 1)
                      : QString();
    face.mood = chosenIf(seat == seat_);
    face.action = changing([this, seat] { seat_ = seat; });
    Face& button =
        face.buttons.emplace_back(Face{.name = "control",
                                       .icon = human ? "people" : "automate",
                                       .title = tr("Who plays it"),
                                       .corner = titled(key_of(control)),
                                       .mood = Mood::locked,
                                       .tip = tr("The scenario lets no person play this side")});
    if (!mayBeHuman(seat)) return face;
    button.mood = chosenIf(human);
    button.tip = human ? tr("Click to give it to the AI") : tr("Click to give it to a person");
    button.action = changing(
        [=, this] { choices_.seats[seat].control = human ? Control::ai : Control::human; });
    return face;
}

Listing NewGame::company() {
    Fields fields;
    if (hosting_) fields = hosting_->fields(prompts_, [this] { emit changed(); });
    fields.push_back(cardField(headingFace(tr("Seats"))));
    const int players = static_cast<int>(choices_.seats.size());
    if (!on_scenario_) {
        fields.push_back(numberField({.name = "players", .title = tr("Players")}, players,
                                     {1, max_players},
                                     changing([this](int count) { setSeats(count); })));
        Faces teams{option(tr("None"), choices_.teams, 0, choices_.teams == 0)};
        for (int count = 2; count < players; ++count)
            teams.push_back(
                option(QString::number(count), choices_.teams, count, count == choices_.teams));
        fields.push_back(prompts_.choiceField(
            {.name = "teams",
             .title = tr("Teams"),
             .tip = tr(
                 "The seats are dealt to them in turn. A team shares its sight, techs and wars")},
            teams));
    }
    if (!on_scenario_ && rules().city_states.size() > 0) {
        fields.push_back(numberField(
            {.name = "city_states",
             .title = tr("City-states"),
             .tip = tr("Lone cities that cannot win, and whose favour is worth having")},
            choices_.city_states.value_or(std::min((players + 1) / 2, max_players - players)),
            {0, max_players - players},
            changing([this](int count) { choices_.city_states = count; })));
    }
    for (std::size_t seat = 0; seat < choices_.seats.size(); ++seat)
        fields.push_back(cardField(seatFace(seat)));
    return listed(fields);
}

Listing NewGame::civilizations() {
    if (on_scenario_) return {};
    Faces faces;
    const auto add = [&](Face face, const std::string& key, CivilizationId id) {
        face.name = "civilization_" + qs(key.empty() ? "any" : key);
        face.mood = chosenIf(id == civilizationIn(seat_));
        face.action = changing([this, key] { choices_.seats[seat_].civilization = key; });
        faces.push_back(face);
    };
    add(anyCivilization(), {}, {});
    faces.back().title = tr("Any");
    for (const CivilizationId id : rules().civilizations.ids())
        add(emblemOf(rules()[id]), rules()[id].key, id);
    return listed(faces);
}

Face NewGame::civilization() const {
    Face face = emblemIn(seat_);
    face.name = "civilization";
    face.corner = tr("Seat %1").arg(seat_ + 1);
    if (const CivilizationId id = civilizationIn(seat_)) {
        const Civilization& own = rules()[id];
        face.detail = lines(with_losses(
            own.trait ? facts_of(rules(), rules()[own.trait].effects) : Facts(), own.lost));
    }
    return face;
}

Listing NewGame::uniques() const {
    const CivilizationId owner = civilizationIn(seat_);
    if (!owner) return {};
    const Ruleset& all = rules();
    Faces faces;
    addUniques(faces, all, all.units, owner,
               [&](UnitTypeId id) { return iconName(all, Item{id}); });
    addUniques(faces, all, all.buildings, owner,
               [&](BuildingId id) { return iconName(all, Item{.building = id}); });
    addUniques(faces, all, all.improvements, owner,
               [&](ImprovementId id) { return iconName(all, id); });
    return listed(faces);
}

}  // namespace hexmarch::play
