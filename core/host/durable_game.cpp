#include "core/host/durable_game.h"

#include "core/host/prepared.h"
#include "core/model/state_names.h"

namespace hexmarch::hosting {
namespace {

/// Whether a host could have logged the command in this game.
bool fits(const Command& command, const HostedGame& game) {
    if (command.act == Act::start) return !game.has_started() && !command.seat;
    if (!game.match().seats().contains(command.seat)) return false;
    if (command.act == Act::chat || command.act == Act::take_events) return true;
    if (!game.mover() || !game.seat(command.seat).picture) return false;
    switch (command.act) {
        case Act::prepare: return command.order && can_be_prepared(*command.order);
        case Act::give: return command.order && command.seat == game.mover();
        case Act::hand_over:
        case Act::take_back:
        case Act::resign: return true;
        default: return command.seat == game.mover();
    }
}

}  // namespace

Result<DurableGame> DurableGame::begin(const StateFolder& folder, HostedGame game) {
    std::error_code absent;
    remove(folder.log(), absent);
    std::vector<Value> none;
    Result<CommandLog> log = CommandLog::open(folder.log(), none);
    if (!log) return failure(log);
    DurableGame begun(std::move(game), *std::move(log), folder.game());
    if (const Result<> saved = begun.checkpoint(); !saved) return failure(saved);
    return begun;
}

Result<DurableGame> DurableGame::resume(const StateFolder& folder) {
    Result<HostedGame> game = HostedGame::open(folder.game());
    if (!game) return failure(game);
    std::vector<Value> entries;
    Result<CommandLog> log = CommandLog::open(folder.log(), entries);
    if (!log) return failure(log);
    return catching([&] {
        bool can_save = false;
        for (const Value& entry : entries) {
            const Cursor at(entry);
            const auto command = decode_entry<Command>(at, StateNames{game->state()}, {});
            // A crash may have come between saving the game and clearing the log.
            if (command.number <= game->commands()) continue;
            if (command.number - 1 != game->commands() || !fits(command, *game))
                at.fail("this command does not follow from {}", folder.game().string());
            can_save = game->apply(command).turn_passed || game->match().is_over();
        }
        DurableGame resumed(*std::move(game), *std::move(log), folder.game());
        if (can_save) std::ignore = resumed.checkpoint();
        return resumed;
    });
}

Result<Outcome> DurableGame::commit(Command command) {
    command.number = game_.commands() + 1;
    const Result<> logged = log_.append(encode(command, StateNames{game_.state()}));
    if (!logged) return failure(logged);
    Outcome outcome = game_.apply(command);
    // While the AI plays seat after seat, once a round is enough. If saving fails, the log goes on.
    if (outcome.turn_passed &&
        (!game_.is_stand_in_due() || saved_turn_ != game_.state().header.turn))
        std::ignore = checkpoint();
    return outcome;
}

Result<> DurableGame::checkpoint() {
    return game_.save(file_).map([&] {
        make_private(file_);
        saved_turn_ = game_.state().header.turn;
        log_.clear();
    });
}

}  // namespace hexmarch::hosting
