#pragma once

#include "core/host/command_log.h"
#include "core/host/hosted_game.h"
#include "core/host/state_folder.h"

namespace hexmarch::hosting {

/// A hosted game that survives a crash. Each command is logged before it is applied. As a turn
/// passes the whole game is saved, and the log begins anew.
class DurableGame {
public:
    /// Goes on with the folder's game, from its last command.
    static Result<DurableGame> resume(const StateFolder& folder);
    static Result<DurableGame> begin(const StateFolder& folder, HostedGame game);

    const HostedGame& game() const { return game_; }
    void keep_ai_turns() { game_.keep_ai_turns(); }

    /// If the command cannot be logged, nothing changes.
    Result<Outcome> commit(Command command);

private:
    DurableGame(HostedGame game, CommandLog log, std::filesystem::path file)
        : game_(std::move(game)), log_(std::move(log)), file_(std::move(file)) {}
    Result<> checkpoint();

    HostedGame game_;
    CommandLog log_;
    std::filesystem::path file_;
    int saved_turn_ = -1;
};

}  // namespace hexmarch::hosting
