#include "core/ai/influence.h"

#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/model/state_names.h"

namespace hexmarch::cli {
namespace {

Reply as_rows(const Grid& grid, const std::vector<int>& values) {
    const auto [least, most] = std::ranges::minmax(values);
    const std::size_t width = std::max(std::to_string(least).size(), std::to_string(most).size());
    Value::List rows;
    std::string text;
    for (auto row = values.begin(); row != values.end(); row += grid.width()) {
        rows.emplace_back(Value::List(row, row + grid.width()));
        for (const int value : std::span(row, grid.width())) {
            text += fmt::format("{:{}} ", value, width);
        }
        text.back() = '\n';
    }
    return {Value::object({{"rows", std::move(rows)}}), std::move(text)};
}

class Influence final : public Command {
    std::vector<Parameter> parameters() override {
        Parameter layer = one_of<InfluenceLayer>("--layer", layer_, "Which map");
        layer.required = true;
        return {input_file(file_),
                player_key(player_, true),
                layer,
                {"--at", &at_, "Also list what makes up the value of this tile, such as 4,2"}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const Result<PlayerId> player = look_up<PlayerId>(opened->state, player_);
        if (!player) return failure(player);
        const Game game(std::move(opened->state));
        const PlayerView view(game, *player);
        const StateNames names{game.state()};
        const auto layer = chosen<InfluenceLayer>(layer_);

        Reply reply = as_rows(game.grid(), influence_map(view, layer));
        if (at_.empty()) return reply;
        const Result<Tile> tile = look_up_tile(game.state(), at_);
        if (!tile) return failure(tile);
        Value::List sources;
        for (const auto& [label, at, amount] : influence_sources(view, layer, *tile)) {
            sources.push_back(
                Value::object({{"label", label}, {"at", encode(at, names)}, {"amount", amount}}));
        }
        *reply.text += "\n" + readable(Value::object({{"sources", sources}}));
        reply.data["sources"] = std::move(sources);
        return reply;
    }

    std::string file_;
    std::string player_;
    std::string layer_;
    std::string at_;
};

}  // namespace

std::unique_ptr<Command> influence_command() {
    return std::make_unique<Influence>();
}

}  // namespace hexmarch::cli
