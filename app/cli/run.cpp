#include "app/cli/context.h"
#include "core/model/compare.h"
#include "core/model/state_names.h"
#include "core/session/play.h"
#include "core/sim/victory.h"

namespace hexmarch::cli {
namespace {

Value standing(const Game& game, PlayerId id) {
    const Holdings& holdings = game.holdings(id);
    int wonders = 0;
    for (const CityId city : holdings.cities) {
        for (const BuildingId built : game[city].buildings) wonders += game.rules()[built].wonder;
    }
    return Value::object({
        {"id", game[id].key},
        {"alive", game.is_alive(id)},
        {"cities", holdings.cities.size()},
        {"units", holdings.units.size()},
        {"techs", game[id].techs.size()},
        {"policies", game[id].policies.size()},
        {"wonders", wonders},
        {"score", score(game, id)},
    });
}

class Run final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                {"--turns", &turns_, "How many more turns to play", true, 0, max_turn},
                {"--ignore-victory", &ignore_victory_, "Play on after a team has won"},
                output_file(output_, false)};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_, output_);
        if (!opened) return failure(opened);
        if (const int end = opened->state.header.turn + turns_; end > max_turn) {
            return refuse("the game would reach turn {}; the limit is {}", end, max_turn);
        }
        Game game(std::move(opened->state));
        PlayRecord record;
        play_rounds(game, turns_, ignore_victory_ ? AtVictory::play_on : AtVictory::stop, record);
        const GameState& state = game.state();
        if (const Result<> saved = save_if_asked(state, output_); !saved) return failure(saved);

        Value::List players;
        for (const PlayerId id : state.civilized_players()) players.push_back(standing(game, id));
        return Reply{Value::object({
            {"turn", state.header.turn},
            {"hash", state_hash(state)},
            {"winner", encode(state.header.winner, StateNames{state})},
            {"victory", encode(state.header.victory, StateNames{state})},
            {"decisions", record.decision_count},
            {"refused_orders", record.refused_orders},
            {"players", std::move(players)},
        })};
    }

    std::string file_;
    int turns_ = 0;
    bool ignore_victory_ = false;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> run_command() {
    return std::make_unique<Run>();
}

}  // namespace hexmarch::cli
