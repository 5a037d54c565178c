#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/debugger/replay_file.h"
#include "core/model/compare.h"

namespace hexmarch::cli {
namespace {

class ReplayCommand final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"FILE", &file_, "A replay, from Sandbox or from the record command", true},
                {"--turn", &turn_, "Take the game as this turn began, not at the end", false, 0,
                 max_turn},
                output_file(output_, false)};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Replayed> replayed = open_replay(file_, context.base, context.overrides);
        if (!replayed) return failure(replayed);
        Value data = Value::object(
            {{"matches", !replayed->mismatch}, {"turns_verified", replayed->rounds_verified}});
        if (const std::optional<Mismatch>& mismatch = replayed->mismatch) {
            const Value::List fields(mismatch->fields.begin(), mismatch->fields.end());
            data["turn"] = mismatch->turn;
            data["field"] = fields.empty() ? Value() : fields.front();
            data["fields"] = fields;
            return Reply{std::move(data), plain(file_ + ": " + mismatch->text()) + "\n", true};
        }

        const Timeline& timeline = replayed->branch.timeline;
        const Moment moment = turn_ < 0 ? timeline.end() : timeline.start_of_turn(turn_);
        if (turn_ >= 0 && timeline.round(moment.round).turn != turn_) {
            return refuse("{}: the replay runs from turn {} to turn {}", file_,
                          timeline.round(0).turn, timeline.round(timeline.end().round).turn);
        }
        const Game game = timeline.game_at(moment);
        if (const Result<> saved = save_if_asked(game.state(), output_); !saved)
            return failure(saved);
        data["turn"] = game.turn();
        data["hash"] = state_hash(game.state());
        return Reply{std::move(data)};
    }

    std::string file_;
    int turn_ = -1;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> replay_command() {
    return std::make_unique<ReplayCommand>();
}

}  // namespace hexmarch::cli
