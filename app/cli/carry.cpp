#include "app/cli/context.h"
#include "core/io/stored_game.h"
#include "core/match/match_file.h"
#include "core/match/sequel.h"
#include "core/match/sequel_file.h"

namespace hexmarch::cli {
namespace {

Value carried_json(const Carried& carried) {
    const auto list = [](const std::vector<std::string>& names) {
        return Value::List(names.begin(), names.end());
    };
    Value::List heirs;
    for (const Player& player : carried.state.players) {
        if (player.control == Control::human) heirs.emplace_back(player.key);
    }
    Value variables = Value::object();
    for (const auto& [name, value] : carried.variables) variables[name] = value;
    return Value::object({{"players", std::move(heirs)},
                          {"variables", std::move(variables)},
                          {"gold", carried.gold},
                          {"units", list(carried.units)},
                          {"left_behind", list(carried.left_behind)},
                          {"fallen", list(carried.fallen)}});
}

class Carry final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"FILE", &file_, "A game that has been won", true},
                output_file(output_, true),
                {"--player", &player_, "The winner who goes on; by default the human ones"},
                {"--folder", &folder_, "Where to look for the next scenario first"}};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Set<PlayerId>> heirs(const GameState& won) const {
        if (player_.empty()) return heirs_of(won);
        return look_up<PlayerId>(won, player_).map([](PlayerId id) { return Set{id}; });
    }

    Result<Reply> run(const Context& context) const override {
        const Result<StoredGame> stored = open_stored_game(file_, context.base, context.overrides);
        if (!stored) return failure(stored);
        const GameState& won = stored->opened.state;
        const Result<Set<PlayerId>> winners = heirs(won);
        if (!winners) return failure(winners);
        const std::string played_in = stored->history ? recorded_folder(*stored->history) : "";
        Result<SequelFile> next =
            open_sequel(won.story.front.sequel, {folder_, played_in, folder_of(file_)},
                        context.base, context.overrides);
        if (!next) return failure(next);
        Paths with_sequel = paths();
        with_sequel.inputs.push_back(next->path);
        if (const Result<> safe = check_paths(with_sequel); !safe) return failure(safe);

        const Result<Carried> carried = carry_over(won, *winners, std::move(next->state));
        if (!carried) return tl::unexpected(Error{carried.error().cause, file_});
        if (const Result<> saved = save_game(carried->state, output_); !saved)
            return failure(saved);
        Value data = summary(carried->state);
        data["carried"] = carried_json(*carried);
        return Reply{std::move(data)};
    }

    std::string file_;
    std::string output_;
    std::string player_;
    std::string folder_;
};

}  // namespace

std::unique_ptr<Command> carry_command() {
    return std::make_unique<Carry>();
}

}  // namespace hexmarch::cli
