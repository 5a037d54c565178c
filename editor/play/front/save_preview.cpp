#include "editor/play/front/save_preview.h"

#include "core/base/platform/memory.h"
#include "core/io/scenario.h"
#include "core/picture/map_picture.h"
#include "core/text/calendar_words.h"
#include "core/view/seat_state.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/faces.h"
#include "editor/play/quick/picture_view.h"

namespace hexmarch::play {
namespace {

constexpr QSize preview_size{720, 480};

QImage knownLand(SeatState known) {
    GameState& board = known.board;
    for (const Tile tile : board.grid().tiles()) {
        if (known.viewpoint.fog[tile.index()] == 0) board.map.terrain.set(tile, {});
    }
    const picture::Picture whole =
        picture::thumbnail(board, preview_size.width(), preview_size.height());
    QImage image(whole.width, whole.height, QImage::Format_ARGB32);
    for (int y = 0; y < whole.height; ++y) {
        for (int x = 0; x < whole.width; ++x) {
            const bool land = whole.at(x, y) != picture::backdrop;
            image.setPixel(x, y, land ? whole.at(x, y) | 0xff000000 : 0);
        }
    }
    constexpr QSize kept{360, 240};
    return trimmed(image).image.scaled(kept, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

SavePreview previewOf(const QFileInfo& file, const RulesetPtr& rules) {
    const Result<Opened> opened = read_within_memory(
        file.filePath().toStdString(), [&] { return open_game(toPath(file.filePath()), rules); });
    if (!opened) return {.trouble = sentence(opened.error())};
    const GameState& state = opened->state;
    const QString size = QString("%1×%2").arg(state.grid().width()).arg(state.grid().height());
    SavePreview preview{.map = state.header.name.empty() ? tr("A world of %1").arg(size)
                                                         : qs(state.header.name) + ", " + size,
                        .turn = sentence(turn_words(state.header.calendar, state.header.turn))};
    std::vector<PlayerId> people;
    QStringList names;
    for (const PlayerId id : state.major_players()) {
        if (state.players[id].control != Control::human) continue;
        people.push_back(id);
        names << nameOf(state, id);
    }
    if (people.empty()) return preview;
    const CivilizationId civilization = state.players[people.front()].civilization;
    preview.emblem = emblemFace(civilization ? &(*state.rules)[civilization] : nullptr,
                                colorOf(state, people.front()));
    preview.emblem.title = names.join(", ");
    if (people.size() > 1) return preview;
    const Game game(state);
    SeatIds ids(game, people.front());
    preview.picture = knownLand(seat_state(game, ids));
    return preview;
}

}  // namespace hexmarch::play
