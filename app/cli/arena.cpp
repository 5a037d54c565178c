#include "core/sandbox/arena.h"

#include "app/cli/context.h"
#include "app/cli/readable.h"

namespace hexmarch::cli {
namespace {

class ArenaCommand final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"FILE", &file_, "An arena with expectations, as Sandbox saves it", true},
                {"--seeds", &seeds_, "Try this many seeds, whatever the file says", false, 1,
                 Arena::most_seeds}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Arena> arena = open_arena(file_, context.base, context.overrides);
        if (!arena) return failure(arena);
        if (seeds_ > 0) arena->seeds = seeds_;
        const Result<std::vector<Verdict>> verdicts = run_arena(*arena);
        if (!verdicts) return failure(verdicts);

        Value::List rows;
        std::string text;
        for (std::size_t i = 0; const Verdict& verdict : *verdicts) {
            const std::string wanted = describe(arena->start, arena->expectations[i++]);
            text += fmt::format("{}  {} ({})\n", verdict.met ? "ok    " : "FAILED", plain(wanted),
                                plain(verdict.text));
            rows.push_back(Value::object(
                {{"expected", wanted}, {"met", verdict.met}, {"seen", verdict.text}}));
        }
        const bool passed = std::ranges::all_of(*verdicts, &Verdict::met);
        return Reply{
            Value::object(
                {{"passed", passed}, {"seeds", arena->seeds}, {"expectations", std::move(rows)}}),
            std::move(text), !passed};
    }

    std::string file_;
    int seeds_ = 0;
};

}  // namespace

std::unique_ptr<Command> arena_command() {
    return std::make_unique<ArenaCommand>();
}

}  // namespace hexmarch::cli
