#include "editor/play/front/front_door.h"

#include "editor/document/document.h"
#include "editor/document/samples.h"
#include "editor/map/map_view.h"
#include "editor/play/game_menu.h"

namespace hexmarch::play {

void showBackdrop(MapView& map) {
    static const auto [land, middle] = [] {
        GameState state = readSample(showcase_sample);
        const Tile capital = state.cities.begin()->at;
        state.units = {};
        state.camps = {};
        state.labels = {};
        for (const PlayerId id : state.civilized_players()) state.players[id].start = {};
        return std::pair(sharedPart(std::move(state)), capital);
    }();
    map.setAnimated(false);
    map.showContent({.state = land, .covered = {340, 0, 0, 0}});
    map.setAnimated(true);
    map.showWholeMap();
    map.centreOn(middle);
}

FrontDoor::FrontDoor(const Document& document, GameMenu& menu, Prompts& prompts,
                     ShellCommands shell, MapView& map, DoorPage page)
    : menu_(menu),
      shell_(std::move(shell)),
      page_(page),
      scenarios_(document, menu),
      saves_(document.baseRules(), menu, prompts) {
    connect(&saves_, &SaveShelf::changed, this, &FrontDoor::changed);
    showBackdrop(map);
    view_ = showOverlay(map, "DoorView", *this, {{"door", QVariant::fromValue(this)}});
}

void FrontDoor::turnTo(DoorPage page) {
    page_ = page;
    if (showsSaves()) saves_.previewAll();
    emit changed();
}

Listing FrontDoor::entries() {
    const auto command = [](QAction& action, const QString& icon, const QString& title) {
        return Face{.name = "door_" + action.objectName(),
                    .icon = icon,
                    .title = title,
                    .action = [&action] { action.trigger(); }};
    };
    const auto page = [this](DoorPage which, const QString& name, const QString& icon,
                             const QString& title) {
        return Face{.name = name,
                    .icon = icon,
                    .title = title,
                    .mood = chosenIf(which == page_),
                    .action = [this, which] { turnTo(which == page_ ? DoorPage::home : which); }};
    };
    const Face newest = saves_.newest().face;
    return listed(Faces{{.name = "door_continue",
                         .icon = "play",
                         .title = tr("Continue"),
                         .mood = newest.present() ? Mood::plain : Mood::locked,
                         .tip = newest.present() ? QString() : tr("There is no saved game yet"),
                         .action = newest.action},
                        command(menu_.command("new_game"), "new_world", tr("New Game")),
                        page(DoorPage::scenarios, "door_scenarios", "bookmark", tr("Scenarios")),
                        page(DoorPage::saves, "door_saves", "save", tr("Saved Games")),
                        command(menu_.command("join_game"), "treaty", tr("Join")),
                        command(menu_.command("host_game"), "people", tr("Host")),
                        command(*shell_.design, "design", tr("Design")),
                        command(*shell_.lab, "graphs", tr("Lab"))});
}

Listing FrontDoor::extras() const {
    return listed(
        Faces{actionFace(menu_.command("settings")), actionFace(menu_.command("quit_game"))});
}

Face FrontDoor::tutorial() const {
    return {.name = "tutorial",
            .icon = "advice",
            .title = tr("Learn to play"),
            .detail = tr("First Steps is a short game that points at what to press."),
            .action = [this] { menu_.play({readSample(tutorial_sample)}, {}, Briefed::yes); }};
}

}  // namespace hexmarch::play
