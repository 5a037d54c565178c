#include <map>

#include "app/cli/context.h"
#include "app/cli/explanations.h"
#include "core/base/json.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/text/refusal_words.h"
#include "core/view/explanation_json.h"

namespace hexmarch::cli {
namespace {

class ExplainCommand final : public Command {
    struct Topic {
        std::string options;  ///< Exactly those that it takes, in the order of `given`.
        Result<Reply> (ExplainCommand::*answer)(const Game&) const;
    };

    static const std::map<std::string, Topic>& topics() {
        static const std::map<std::string, Topic> all{
            {"diffusion", {" --player --tech", &ExplainCommand::diffusion}},
            {"what-if", {" --player --tech", &ExplainCommand::what_if}},
            {"flow", {"", &ExplainCommand::flow}},
            {"camp", {" --at", &ExplainCommand::camp}},
            {"player", {" --player", &ExplainCommand::player}},
            {"city", {" --city", &ExplainCommand::city}},
            {"unit", {" --unit", &ExplainCommand::unit}},
            {"tile", {" --at", &ExplainCommand::tile}},
            {"fight", {" --unit --at", &ExplainCommand::fight}},
            {"order", {" --player --order", &ExplainCommand::order}},
        };
        return all;
    }

    std::vector<Parameter> parameters() override {
        Parameter topic{"TOPIC", &topic_, "What to explain", true};
        for (const auto& entry : topics()) topic.choices.push_back(entry.first);
        return {input_file(file_),
                topic,
                player_key(player_, false),
                {"--tech", &tech_, "For diffusion and what-if: the tech's id"},
                {"--city", &city_, "For a city: its id or its name"},
                {"--unit", &unit_, "For a unit, or the attacker in a fight: its id"},
                {"--at", &at_, "For a tile, a camp, or the target of a fight: such as 4,2"},
                {"--order", &order_, "An order as JSON, in the form that step prints"}};
    }

    std::string given() const {
        return fmt::format("{}{}{}{}{}{}", player_.empty() ? "" : " --player",
                           tech_.empty() ? "" : " --tech", city_.empty() ? "" : " --city",
                           unit_ < 0 ? "" : " --unit", at_.empty() ? "" : " --at",
                           order_.empty() ? "" : " --order");
    }

    std::string misuse() const override {
        const std::string& wanted = topics().at(topic_).options;
        if (given() == wanted) return {};
        return fmt::format("explain {} takes {}{}", topic_,
                           wanted.empty() ? "no options" : "exactly:", wanted);
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        return (this->*topics().at(topic_).answer)(Game(std::move(opened->state)));
    }

    Result<Reply> research(const Game& game,
                           Reply (*explain)(const Game&, PlayerId, TechId)) const {
        const Result<PlayerId> player = look_up<PlayerId>(game.state(), player_);
        if (!player) return failure(player);
        const Result<TechId> tech = look_up<TechId>(game.state(), tech_);
        if (!tech) return failure(tech);
        return explain(game, *player, *tech);
    }
    Result<Reply> diffusion(const Game& game) const { return research(game, explain_diffusion); }
    Result<Reply> what_if(const Game& game) const {
        if (player_ == game[barbarians].key) return refuse("the barbarians do no research");
        return research(game, explain_what_if);
    }
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is in the table.
    Result<Reply> flow(const Game& game) const { return explain_flow(game); }

    Result<Reply> camp(const Game& game) const {
        return look_up_tile(game.state(), at_).map([&](Tile at) { return explain_camp(game, at); });
    }

    Result<Reply> player(const Game& game) const {
        const Result<PlayerId> id = look_up<PlayerId>(game.state(), player_);
        if (!id) return failure(id);
        return explain_figures(name_of(game.state(), *id), figures_of(game, *id));
    }

    Result<Reply> city(const Game& game) const {
        std::vector<CityId> named;
        std::vector<std::string_view> names;
        for (const City& city : game.state().cities) {
            if (city.name == city_ || std::to_string(city.id.value) == city_)
                named.push_back(city.id);
            if (!city.name.empty()) names.push_back(city.name);
        }
        if (named.empty()) return refuse("{}", unknown_name("city", city_, names));
        if (named.size() > 1) {
            return refuse("\"{}\" could be city {} or city {}; give its id", city_, named[0].value,
                          named[1].value);
        }
        return explain_figures(name_of(game.state(), game[named[0]]),
                               whole_figures_of(game, named[0]));
    }

    Result<UnitId> chosen_unit(const Game& game) const {
        if (!game.state().units.find(UnitId(unit_))) return refuse("there is no unit {}", unit_);
        return UnitId(unit_);
    }

    Result<Reply> unit(const Game& game) const {
        const Result<UnitId> id = chosen_unit(game);
        if (!id) return failure(id);
        return explain_figures(name_of(game.state(), game[*id]), figures_of(game, *id));
    }

    Result<Reply> tile(const Game& game) const {
        const Result<Tile> at = look_up_tile(game.state(), at_);
        if (!at) return failure(at);
        if (!game.map().exists(*at)) return refuse("{} is void", game.grid().label(*at));
        return explain_figures("Tile " + game.grid().label(*at), figures_of(game, *at));
    }

    Result<Reply> fight(const Game& game) const {
        const Result<UnitId> id = chosen_unit(game);
        if (!id) return failure(id);
        const Result<Tile> target = look_up_tile(game.state(), at_);
        if (!target) return failure(target);
        const Result<FightFigures> figures =
            in_words(game.state(), figures_of_attack(game, *id, *target));
        if (!figures) return failure(figures);
        return explain_fight(game, *id, *figures);
    }

    Result<Reply> order(const Game& game) const {
        const Result<PlayerId> player = look_up<PlayerId>(game.state(), player_);
        if (!player) return failure(player);
        const Result<Value> json = parse_json(order_, "--order");
        if (!json) return failure(json);
        const Result<Order> given = catching(
            [&] { return decode_entry<Order>(Cursor(*json), StateNames{game.state()}, {}); });
        if (!given) return failure(given);
        return in_words(game.state(), order_json(game, *player, *given)).map([](Value data) {
            return Reply{std::move(data)};
        });
    }

    std::string file_;
    std::string topic_;
    std::string player_;
    std::string tech_;
    std::string city_;
    int unit_ = -1;
    std::string at_;
    std::string order_;
};

}  // namespace

std::unique_ptr<Command> explain_command() {
    return std::make_unique<ExplainCommand>();
}

}  // namespace hexmarch::cli
