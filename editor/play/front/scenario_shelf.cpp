#include "editor/play/front/scenario_shelf.h"

#include <QFileInfo>
#include <QResource>

#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "editor/document/document.h"
#include "editor/document/samples.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/faces.h"
#include "editor/play/game_menu.h"

namespace hexmarch::play {

bool hasPlayers(const Document& document) {
    return !document.state().major_players().empty();
}

GameState readSample(const QString& path) {
    return read_game(QResource(path).uncompressedData().toStdString(), path.toStdString(),
                     standard_rules())
        .value()
        .state;
}

ScenarioShelf::ScenarioShelf(const Document& document, GameMenu& menu)
    : document_(document), menu_(menu) {
    choose(hasPlayers(document) ? QString() : listSamples().front().path);
}

void ScenarioShelf::choose(const QString& path) {
    path_ = path;
    chosen_ = path.isEmpty() ? ChosenScenario{document_.state(), document_.title(), true}
                             : ChosenScenario{readSample(path)};
    const GameState& state = chosen_.state;
    if (chosen_.title.isEmpty()) chosen_.title = qs(state.header.name);
    page_ = title_page(state);
    if (page_.title.empty()) page_.title = chosen_.title.toStdString();
    if (state.story.front.sides.empty()) {
        for (const PlayerId id : state.major_players())
            page_.sides.push_back({id, name_of(state, id)});
    }
    const Game game(state);
    std::erase_if(page_.sides, [&](const SidePage& side) { return !game.is_alive(side.player); });
    const auto meant = std::ranges::find(page_.sides, Control::human, [&](const SidePage& side) {
        return state.players[side.player].control;
    });
    side_ = meant == page_.sides.end() ? 0 : static_cast<std::size_t>(meant - page_.sides.begin());
    emit changed();
}

Listing ScenarioShelf::scenarios() {
    Faces faces;
    const auto add = [&](Face face, const QString& path) {
        face.mood = chosenIf(path == path_);
        face.action = [this, path] { choose(path); };
        faces.push_back(face);
    };
    if (hasPlayers(document_))
        add({.name = "open_scenario", .title = document_.title(), .detail = tr("Open in Design")},
            {});
    for (const Sample& sample : listSamples()) {
        add({.name = "sample_" + QFileInfo(sample.path).baseName(),
             .title = sample.title,
             .tip = sample.summary},
            sample.path);
    }
    faces.push_back(
        {.name = "other_scenario", .icon = "open", .title = tr("Another file…"), .action = [this] {
             menu_.askForFile();
         }});
    return listed(faces);
}

Listing ScenarioShelf::sides() {
    if (page_.sides.size() < 2) return {};
    const GameState& state = chosen_.state;
    Faces faces;
    for (const SidePage& side : page_.sides) {
        const std::size_t place = faces.size();
        const CivilizationId civilization = state.players[side.player].civilization;
        Face& face = faces.emplace_back(emblemFace(
            civilization ? &(*state.rules)[civilization] : nullptr, colorOf(state, side.player)));
        face.name = "side_" + qs(state.players[side.player].key);
        face.title = qs(side.name);
        face.mood = chosenIf(place == side_);
        face.action = [this, place] {
            side_ = place;
            emit changed();
        };
    }
    return listed(faces);
}

Tale ScenarioShelf::sidePage() const {
    if (page_.sides.empty())
        return taleOf({.name = "side_page"}, "No playable side has a city or a unit to play with.");
    return chosen_.state.story.front.sides.empty() ? Tale() : taleOf(page_.sides[side_]);
}

Listing ScenarioShelf::buttons() const {
    if (page_.sides.empty()) return {};
    const SidePage& side = page_.sides[side_];
    const GameState& state = chosen_.state;
    // Without a front, a scenario that was made for several people seats them all.
    const bool as_designed =
        state.story.front.sides.empty() && state.players[side.player].control == Control::human;
    const bool several = page_.sides.size() > 1;
    Faces faces{{.name = "begin_scenario",
                 .icon = "play",
                 .title = tr("Play as %1").arg(qs(side.name)),
                 .mood = Mood::main,
                 .action =
                     [this, player = as_designed ? PlayerId() : side.player] {
                         menu_.play(chosen_, player, Briefed::yes);
                     }},
                {.name = "set_up_scenario",
                 .icon = "people",
                 .title = several ? tr("Hot seat and options…") : tr("Options…"),
                 .action = [this] { emit menu_.setupAsked(Hosted::no, &chosen_); }}};
    if (several) {
        faces.push_back(
            {.name = "host_scenario", .icon = "treaty", .title = tr("Host it…"), .action = [this] {
                 emit menu_.setupAsked(Hosted::yes, &chosen_);
             }});
    }
    return listed(faces);
}

}  // namespace hexmarch::play
