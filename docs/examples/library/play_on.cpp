// Opens a scenario, lets the AI play ten turns, and prints the hash of where they lead.

#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"

int main(int count, char** arguments) {
    using namespace hexmarch;
    const Result<Opened> opened =
        count == 2 ? open_game(arguments[1], standard_rules()) : refuse("usage: play_on FILE");
    if (!opened) {
        fmt::print(stderr, "{}\n", opened.error().text());
        return 1;
    }
    Game game(opened->state);
    PlayRecord record;
    play_rounds(game, 10, AtVictory::stop, record);
    fmt::print("{}\n", state_hash(game.state()));
}
