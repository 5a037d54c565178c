#include "app/cli/context.h"
#include "app/cli/directive_watch.h"
#include "app/cli/outputs.h"
#include "core/base/csv.h"
#include "core/model/compare.h"
#include "core/model/state_names.h"
#include "core/session/play.h"
#include "core/session/standing.h"

namespace hexmarch::cli {
namespace {

/// What the reply says of one player.
Value final_standing(const Game& game, PlayerId id) {
    const Standing standing = standing_of(game, id);
    return Value::object({
        {"id", game[id].key},
        {"alive", standing.alive},
        {"cities", standing.cities},
        {"units", standing.units},
        {"techs", standing.techs},
        {"policies", standing.policies},
        {"wonders", standing.wonders},
        {"score", standing.score},
    });
}

std::string series_heading() {
    Value::List names{"turn", "player"};
    for (const std::string_view key : field_keys<Standing>()) names.emplace_back(key);
    return csv_row(names);
}

std::string series_rows(const Game& game) {
    std::string rows;
    for (const PlayerId id : game.state().major_players()) {
        const Standing standing = standing_of(game, id);
        Value::List cells{game.turn(), game[id].key};
        for_each_field<Standing>(
            [&](const FieldInfo&, auto member) { cells.emplace_back(standing.*member); });
        rows += csv_row(cells);
    }
    return rows;
}

class Run final : public Command {
    std::vector<Parameter> parameters() override {
        return {
            input_file(file_),
            {"--turns", &turns_, "How many more turns to play", true, 0, max_turn},
            {"--ignore-victory", &ignore_victory_, "Play on after a team has won"},
            {"--series", &series_, "Write each player's figures after each turn to this CSV file"},
            output_file(output_, false)};
    }

    std::string misuse() const override {
        return !series_.empty() && series_ == output_ ? "--series and --output name the same file"
                                                      : "";
    }

    Paths paths() const override {
        return {.inputs = {file_},
                .outputs = {{output_, FileKind::scenario}, {series_, FileKind::series}}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        if (const Result<> fits = check_turns(opened->state, turns_); !fits) return failure(fits);
        Game game(std::move(opened->state));
        PlayRecord record;
        DirectiveWatch directives;
        const GameState& state = game.state();
        std::string series = series_.empty() ? "" : series_heading() + series_rows(game);
        for (int turn = 0; turn < turns_ && (ignore_victory_ || !is_decided(state.header));
             ++turn) {
            const int played = game.turn();
            play_rounds(game, 1, ignore_victory_ ? AtVictory::play_on : AtVictory::stop, record);
            for (const PlayerId id : state.players.ids()) directives.note(state, id, played);
            if (!series_.empty() && !state.header.active) series += series_rows(game);
        }
        Outputs outputs;
        if (!series_.empty()) outputs.add(series_, std::move(series));
        if (!output_.empty()) outputs.add_scenario(output_, state);
        if (const Result<Value::List> saved = outputs.write(); !saved) return failure(saved);

        Value::List players;
        for (const PlayerId id : state.major_players()) players.push_back(final_standing(game, id));
        return Reply{Value::object({
            {"turn", state.header.turn},
            {"hash", state_hash(state)},
            {"winner", encode(state.header.winner, StateNames{state})},
            {"winners", encode(winners_of(state.header), StateNames{state})},
            {"victory", encode(state.header.victory, StateNames{state})},
            {"decisions", record.decision_count},
            {"refused_orders", record.refused_orders},
            {"last_refusal", record.last_refused ? Value(record.last_refused->cause) : Value()},
            {"players", std::move(players)},
            {"minors", state.minor_players().size()},
            {"disobeyed", directives.json(state)},
        })};
    }

    std::string file_;
    int turns_ = 0;
    bool ignore_victory_ = false;
    std::string series_;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> run_command() {
    return std::make_unique<Run>();
}

}  // namespace hexmarch::cli
