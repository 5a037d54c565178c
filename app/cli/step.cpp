#include "app/cli/context.h"
#include "app/cli/directive_watch.h"
#include "app/cli/plans_json.h"
#include "app/cli/readable.h"
#include "core/model/compare.h"
#include "core/model/state_names.h"
#include "core/session/play.h"
#include "core/text/event_json.h"

namespace hexmarch::cli {
namespace {

Value described(const Decision& decision, const StateNames& names) {
    Value::List options;
    for (const Option& option : decision.options) {
        options.push_back(Value::object({{"goal", option.goal},
                                         {"score", option.score},
                                         {"why", option.why},
                                         {"terms", terms_json(option.terms)}}));
        if (option.update) options.back()["plans"] = update_json(names.state, *option.update);
    }
    const Boxed<MemoryUpdate>& update = decision.choice().update;
    return Value::object({
        {"player", encode(decision.player, names)},
        {"subject", decision.subject},
        {"unit", encode(decision.unit, names)},
        {"city", encode(decision.city, names)},
        {"goal", decision.choice().goal},
        {"target", encode(decision.choice().target, names)},
        {"options", std::move(options)},
        {"orders", encode(decision.choice().orders, names)},
        {"plans", update ? update_json(names.state, *update) : Value()},
    });
}

/// A line for each operation and manoeuvre in the `plans` of a decision.
std::string plan_lines(const Value& plans) {
    std::string text;
    for (const char* key : {"operations", "line"}) {
        const Value* entries = plans.is_null() ? nullptr : plans.find(key);
        if (!entries || entries->is_null()) continue;
        for (const Value& entry : *entries->as<Value::List>()) {
            text += "  plans: " + plain(*entry.find("text")) + "\n";
        }
    }
    return text;
}

std::string story(const Value::List& decisions, const Value& events, const Value& mover) {
    std::string text;
    for (Value decision : decisions) {
        for (Value& option : *decision["options"].as<Value::List>()) {
            option.erase("terms");
            option.erase("plans");
        }
        if (decision["player"] != mover) text += plain(decision["player"]) + " answers. ";
        const std::string target =
            decision["target"].is_null() ? "" : " at " + plain(decision["target"]);
        text += fmt::format("{}: {}{}\n{}  orders: {}\n{}\n", plain(decision["subject"]),
                            plain(decision["goal"]), target,
                            table(*decision["options"].as<Value::List>(), "  "),
                            plain(decision["orders"]), plan_lines(decision["plans"]));
    }
    for (const Value& event : *events.as<Value::List>()) text += plain(*event.find("text")) + "\n";
    return text;
}

class Step final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                player_key(player_, true),
                {"--decisions", &most_, "Stop inside the turn after so many decisions"},
                output_file(output_, false)};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const Result<PlayerId> player = look_up<PlayerId>(opened->state, player_);
        if (!player) return failure(player);

        Game game(std::move(opened->state));
        Events events;
        game.record_events(&events);
        PlayRecord record{Explain::yes};
        const int played = game.turn();
        play_turn(game, *player, record, most_);
        const GameState& state = game.state();
        DirectiveWatch directives;
        directives.note(state, *player, played);
        if (const Result<> saved = save_if_asked(state, output_); !saved) return failure(saved);

        const StateNames names{state};
        Value::List decisions;
        for (const Decision& made : record.decisions) decisions.push_back(described(made, names));
        const Value happened = events_json(state, events);
        const std::string text =
            story(decisions, happened, encode(*player, names)) + directives.text(state) +
            fmt::format("{}; the turn {}.\n", counted(record.decision_count, "decision"),
                        state.header.in_turn ? "is still open" : "has ended");
        return Reply{Value::object({{"turn", state.header.turn},
                                    {"in_turn", state.header.in_turn},
                                    {"hash", state_hash(state)},
                                    {"refused_orders", record.refused_orders},
                                    {"decisions", std::move(decisions)},
                                    {"events", happened},
                                    {"disobeyed", directives.json(state)}}),
                     text};
    }

    std::string file_;
    std::string player_;
    int most_ = std::numeric_limits<int>::max();
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> step_command() {
    return std::make_unique<Step>();
}

}  // namespace hexmarch::cli
