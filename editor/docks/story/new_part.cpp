#include "editor/docks/story/new_part.h"

#include <QMenu>

#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// How many turns ahead a new condition is set, so that it is not true immediately.
constexpr int usual_wait = 10;

struct PartKind {
    std::string_view kind;
    const char* subject;
    const char* caption;
};

/// In the order of the menus.
constexpr std::array part_kinds{
    PartKind{"turn", "Time and chance", "Turn"},
    PartKind{"after_event", "Time and chance", "After an event"},
    PartKind{"chance", "Time and chance", "Chance"},
    PartKind{"message", "Words", "Message"},
    PartKind{"choice", "Words", "Choice"},
    PartKind{"area_entered", "Units", "Area entered"},
    PartKind{"passed_through", "Units", "Passed through an area"},
    PartKind{"unit_lost", "Units", "Unit lost"},
    PartKind{"has_units", "Units", "Has units"},
    PartKind{"kills", "Units", "Has killed units"},
    PartKind{"spawn", "Units", "Spawn"},
    PartKind{"set_directive", "Units", "Set a directive"},
    PartKind{"wound_units", "Units", "Wound or heal units"},
    PartKind{"remove_units", "Units", "Remove units"},
    PartKind{"city_taken", "Cities", "City taken"},
    PartKind{"city_sacked", "Cities", "City sacked"},
    PartKind{"city_damaged", "Cities", "City damaged"},
    PartKind{"has_cities", "Cities", "Has cities"},
    PartKind{"holds_land", "Land and camps", "Holds land"},
    PartKind{"has_improvements", "Land and camps", "Has improvements"},
    PartKind{"camp_taken", "Land and camps", "Camp taken"},
    PartKind{"camps_cleared", "Land and camps", "Camps cleared"},
    PartKind{"reveal", "Land and camps", "Reveal"},
    PartKind{"change_tiles", "Land and camps", "Change tiles"},
    PartKind{"place_camp", "Land and camps", "Place a camp"},
    PartKind{"stir_camp", "Land and camps", "Stir up a camp"},
    PartKind{"has_gold", "Players", "Has gold"},
    PartKind{"tech_known", "Players", "Tech known"},
    PartKind{"at_war", "Players", "At war"},
    PartKind{"has_treaty", "Players", "Has a treaty"},
    PartKind{"is_vassal", "Players", "Is a vassal"},
    PartKind{"player_out", "Players", "Player out"},
    PartKind{"give", "Players", "Give or take"},
    PartKind{"transfer", "Players", "Hand over a city or unit"},
    PartKind{"treaty", "Players", "Set war and treaties"},
    PartKind{"make_vassal", "Players", "Make a vassal"},
    PartKind{"variable", "Story", "Variable"},
    PartKind{"objective", "Story", "Objective"},
    PartKind{"set", "Story", "Set a variable"},
    PartKind{"add", "Story", "Add to a variable"},
    PartKind{"add_objective", "Story", "Add an objective"},
    PartKind{"end_objective", "Story", "End an objective"},
    PartKind{"win", "Story", "Win"},
    PartKind{"lose", "Story", "Lose"},
    PartKind{"any", "Any, all, none", "Any of"},
    PartKind{"all", "Any, all, none", "All of"},
    PartKind{"not", "Any, all, none", "None of"},
};

static_assert(part_kinds.size() ==
                  std::variant_size_v<StoryCondition> + std::variant_size_v<StoryAction>,
              "every condition and action needs its place in the menus");

template <class Piece>
auto idOf(const Piece* piece) {
    return piece ? piece->id : decltype(piece->id)();
}

template <class T, class... Kinds>
constexpr bool is_one_of = (std::same_as<T, Kinds> || ...);

/// Fills in the places and pieces.
template <class T>
void takeSelection(T& part, const Workspace& workspace) {
    const GameState& state = workspace.state();
    const Tile tile = workspace.selection().tile();
    if constexpr (requires { part.area; } && !std::same_as<T, action::SetDirective>)
        part.area = workspace.selection().tiles();
    // An area only narrows these, and one tile is nearly always selected for some other reason.
    if constexpr (is_one_of<T, action::RemoveUnits, action::WoundUnits>) {
        if (tile) part.area.clear();
    }
    if constexpr (requires { part.at; } && !is_one_of<T, action::Message, action::Choice>)
        part.at = tile;
    if constexpr (requires { part.city; }) part.city = idOf(cityOn(state, tile));
    if constexpr (requires { part.camp; }) part.camp = idOf(campOn(state, tile));
    if constexpr (is_one_of<T, condition::UnitLost, action::Transfer>) {
        const std::vector<Unit> units = unitsOn(state, tile);
        const bool city_meant = std::same_as<T, action::Transfer> && cityOn(state, tile);
        const auto named = std::ranges::max_element(
            units, {}, [](const Unit& unit) { return !unit.name.empty(); });
        if (!units.empty() && !city_meant) part.unit = named->id;
    }
}

}  // namespace

QString captionOfKind(std::string_view kind) {
    const auto* found = std::ranges::find(part_kinds, kind, &PartKind::kind);
    return found == part_kinds.end() ? titled(kind) : QString(found->caption);
}

template <class Part>
void fillPartMenu(QMenu& menu, const std::function<void(Part)>& chosen) {
    std::map<std::string_view, Part> blanks;
    boost::mp11::mp_for_each<Part>([&](const auto& blank) { blanks[blank.kind] = blank; });
    QMenu* subject = nullptr;
    for (const PartKind& each : part_kinds) {
        const auto blank = blanks.find(each.kind);
        if (blank == blanks.end()) continue;
        if (!subject || subject->title() != each.subject) subject = menu.addMenu(each.subject);
        subject->addAction(each.caption, &menu, [chosen, part = blank->second] { chosen(part); })
            ->setObjectName(qs(each.kind));
    }
}

template void fillPartMenu(QMenu&, const std::function<void(StoryCondition)>&);
template void fillPartMenu(QMenu&, const std::function<void(StoryAction)>&);

PlayerId personsSide(const GameState& state, PlayerId selected) {
    std::vector<PlayerId> sides;
    std::ranges::transform(state.story.front.sides, std::back_inserter(sides),
                           &PlayableSide::player);
    for (const PlayerId player : state.civilized_players()) {
        if (state.players[player].control == Control::human) sides.push_back(player);
    }
    return sides.empty() || std::ranges::count(sides, selected) > 0 ? selected : sides.front();
}

void prefill(StoryCondition& part, const Workspace& workspace, PlayerId player) {
    std::visit(
        [&]<class T>(T& chosen) {
            if constexpr (requires { chosen.player; } &&
                          !is_one_of<T, condition::PlayerOut, condition::CitySacked>) {
                chosen.player = player;
            }
            if constexpr (std::same_as<T, condition::Turn>)
                chosen.turn = workspace.state().header.turn + usual_wait;
            takeSelection(chosen, workspace);
        },
        part);
}

void prefill(StoryAction& part, const Workspace& workspace, PlayerId player) {
    std::visit(
        [&]<class T>(T& chosen) {
            if constexpr (requires { chosen.player; } &&
                          !is_one_of<T, action::Message, action::Spawn, action::RemoveUnits,
                                     action::WoundUnits>) {
                chosen.player = player;
            }
            if constexpr (std::same_as<T, action::Choice>) {
                chosen.player = personsSide(workspace.state(), player);
                chosen.options = {{.text = "Yes"}, {.text = "No"}};
            }
            takeSelection(chosen, workspace);
        },
        part);
}

}  // namespace hexmarch
