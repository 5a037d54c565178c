#include "core/playtest/playtest.h"

#include "app/cli/playing.h"
#include "app/cli/readable.h"
#include "core/model/state_names.h"
#include "core/playtest/findings.h"
#include "core/text/story_words.h"

namespace hexmarch::cli {
namespace {

/// The report with the keys that scripts read.
class PlaytestJson {
public:
    PlaytestJson(const playtest::Playtest& test, const playtest::Report& report)
        : settings_(test.settings()), state_(test.scenario()), report_(report) {}

    Value whole() const {
        return Value::object({{"games", report_.games()},
                              {"seed", settings_.seed},
                              {"turns", settings_.turns},
                              {"idle", key(settings_.idle)},
                              {"ended", counts(report_.ended)},
                              {"undecided", counts(report_.undecided)},
                              {"sides", rows(report_.sides)},
                              {"objectives", rows(report_.objectives)},
                              {"events", rows(report_.events)},
                              {"never_fired", never_fired()},
                              {"choices", rows(report_.answers)},
                              {"loops", named(report_.loops, "name")},
                              {"fights", rows(report_.battlefields())},
                              {"failures", named(report_.failures, "cause")}});
    }

private:
    Value key(PlayerId player) const {
        return player ? Value(state_.players[player].key) : Value();
    }

    static Value counts(const playtest::Count& count, Value into = Value::object()) {
        const bool any = count.games > 0;
        into["games"] = count.games;
        into["times"] = count.times;
        into["earliest"] = any ? Value(count.earliest()) : Value();
        into["median"] = any ? Value(count.median()) : Value();
        into["latest"] = any ? Value(count.latest()) : Value();
        into["seed"] = count.example ? Value(count.example->seed) : Value();
        return into;
    }

    template <class Row>
    Value::List rows(const std::vector<Row>& all) const {
        Value::List list;
        for (const Row& each : all) list.push_back(row(each));
        return list;
    }

    static Value::List named(const std::map<std::string, playtest::Count>& all, const char* key) {
        Value::List list;
        for (const auto& [name, count] : all)
            list.push_back(counts(count, Value::object({{key, name}})));
        return list;
    }

    Value row(const playtest::SideCounts& side) const {
        const experiments::Estimate share = report_.share_of(side.won);
        const experiments::Interval interval = share.interval.value_or(experiments::Interval{0, 1});
        return Value::object({{"player", key(side.player)},
                              {"wins", side.won.games},
                              {"win_share", share.value},
                              {"win_share_low", interval.low},
                              {"win_share_high", interval.high},
                              {"won", counts(side.won)},
                              {"lost", counts(side.lost)}});
    }

    Value row(const playtest::ObjectiveCounts& each) const {
        const Objective& objective = state_.story.objectives[each.objective];
        return Value::object({{"id", objective.id.value},
                              {"player", key(objective.player)},
                              {"text", title_of(state_, objective)},
                              {"achieved", counts(each.achieved)},
                              {"failed", counts(each.failed)},
                              {"open", counts(each.left_open)}});
    }

    Value row(const playtest::EventCounts& each) const {
        const std::string name = title_of(state_, state_.story.events[each.event]);
        return counts(each.fired, Value::object({{"id", each.event.value}, {"name", name}}));
    }

    Value row(const playtest::AnswerCounts& each) const {
        return counts(each.taken, Value::object({{"player", key(each.answer.player)},
                                                 {"title", each.answer.title},
                                                 {"option", each.answer.option},
                                                 {"text", each.answer.text}}));
    }

    Value row(Tile tile) const {
        return counts(report_.fights.at(tile),
                      Value::object({{"at", encode(tile, StateNames{state_})}}));
    }

    Value::List never_fired() const {
        Value::List ids;
        for (const auto& [event, fired] : report_.events) {
            if (fired.games == 0) ids.emplace_back(event.value);
        }
        return ids;
    }

    const playtest::Settings& settings_;
    const GameState& state_;
    const playtest::Report& report_;
};

std::string playtest_text(const GameState& scenario, const playtest::Report& report) {
    const std::vector<playtest::Finding> findings = findings_of(scenario, report);
    std::string text = plain(verdict_of(scenario, report)) + '\n';
    for (const playtest::Chapter chapter : enum_values<playtest::Chapter>) {
        Value::List rows;
        for (const playtest::Finding& finding : findings) {
            if (finding.chapter != chapter) continue;
            rows.push_back(
                Value::object({{std::string(key_of(chapter)), finding.subject},
                               {"outcome", finding.outcome},
                               {"games", finding.games},
                               {"turn", finding.turns},
                               {"seed", finding.scene ? Value(finding.scene->seed) : Value()},
                               {"remark", finding.remark}}));
        }
        if (!rows.empty()) text += '\n' + table(rows);
    }
    return text;
}

class PlaytestCommand final : public Command {
    std::vector<Parameter> parameters() override {
        return {
            input_file(file_),
            {"--games", &settings_.games, "How many to play; by default 100", false, 1,
             playtest::max_games},
            {"--turns", &settings_.turns,
             "The most that a game lasts; by default to the turn limit", false, 1, max_turn},
            {"--seed", &settings_.seed, "The first game's seed; by default 1", false, 0, INT64_MAX},
            {"--idle", &idle_, "A player who gives no orders"},
            {"--side", &side_, "The side that a person would play, for its difficulty"},
            {"--jobs", &jobs_, "Games to play at once; by default one for each core", false, 1,
             1024},
            {"-o,--output", &output_, "Write the start of the first game, for run or Sandbox"}};
    }

    Paths paths() const override { return {.inputs = {file_}, .outputs = {{output_}}}; }

    Result<playtest::Playtest> plan(const GameState& scenario) const {
        playtest::Settings settings = settings_;
        for (const auto& [name, player] :
             {std::pair(&idle_, &settings.idle), std::pair(&side_, &settings.side)}) {
            if (name->empty()) continue;
            const Result<PlayerId> found = look_up<PlayerId>(scenario, *name);
            if (!found) return failure(found);
            *player = *found;
        }
        return playtest::Playtest::of(scenario, settings);
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const Result<playtest::Playtest> test = plan(opened->state);
        if (!test) return failure(test);
        if (const Result<> saved = save_if_asked(test->start_of(settings_.seed), output_); !saved)
            return failure(saved);
        BatchMonitor monitor;
        const playtest::Report report = playtest::run(*test, monitor.options(jobs_));
        return Reply{PlaytestJson(*test, report).whole(), playtest_text(test->scenario(), report),
                     report.games() < settings_.games};
    }

    std::string file_;
    playtest::Settings settings_;
    std::string idle_;
    std::string side_;
    int jobs_ = 0;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> playtest_command() {
    return std::make_unique<PlaytestCommand>();
}

}  // namespace hexmarch::cli
