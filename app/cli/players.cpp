#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/playtest/player_table.h"

namespace hexmarch::cli {
namespace {

class ComparePlayers final : public Command {
    std::vector<Parameter> parameters() override { return {input_file(file_)}; }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        Value::List rows;
        for (const playtest::PlayerFigures& figures : playtest::compare_players(opened->state)) {
            Value row = Value::object({{"player", opened->state.players[figures.player].key}});
            for (const playtest::FigureColumn& column : playtest::figure_columns())
                row[column.key] = figures.*column.figure;
            rows.push_back(std::move(row));
        }
        std::string text = rows.empty() ? "no players\n" : table(rows);
        return Reply{Value::object({{"players", std::move(rows)}}), std::move(text)};
    }

    std::string file_;
};

}  // namespace

std::unique_ptr<Command> players_command() {
    return std::make_unique<ComparePlayers>();
}

}  // namespace hexmarch::cli
