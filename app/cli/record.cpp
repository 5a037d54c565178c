#include "app/cli/context.h"
#include "core/model/compare.h"
#include "core/sandbox/replay_file.h"

namespace hexmarch::cli {
namespace {

class RecordCommand final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                {"--turns", &turns_, "How many more turns to play", true, 0, max_turn},
                {"-o,--output", &output_, "The replay file to write", true}};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::replay}}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        if (const Result<> fits = check_turns(opened->state, turns_); !fits) return failure(fits);
        const Result<GameState> end = record_replay(opened->state, turns_, output_);
        if (!end) return failure(end);
        return Reply{Value::object({{"turn", end->header.turn}, {"hash", state_hash(*end)}})};
    }

    std::string file_;
    int turns_ = 0;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> record_command() {
    return std::make_unique<RecordCommand>();
}

}  // namespace hexmarch::cli
