#include "app/cli/context.h"
#include "app/cli/decision_query.h"
#include "app/cli/readable.h"
#include "core/model/compare.h"
#include "core/sandbox/replay_file.h"

namespace hexmarch::cli {
namespace {

class ReplayCommand final : public Command {
    std::vector<Parameter> parameters() override {
        std::vector<Parameter> all{
            {"FILE", &file_, "A replay, or a game that was saved in Play", true},
            {"--turn", &turn_,
             "Take the game as this turn began, even if the orders now lead elsewhere", false, 0,
             max_turn},
            output_file(output_, false),
            {"--decisions", &decisions_, "List the decisions, in place of verifying"}};
        std::ranges::move(query_.parameters(), std::back_inserter(all));
        return all;
    }

    std::string misuse() const override {
        if (decisions_ && (turn_ >= 0 || !output_.empty()))
            return "--decisions takes neither --turn nor -o";
        if (!decisions_ && query_ != DecisionQuery())
            return "the filters of decisions need --decisions";
        return {};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        if (decisions_) {
            const Result<Timeline> timeline = open_history(file_, context.base, context.overrides);
            if (!timeline) return failure(timeline);
            return query_.answer(*timeline);
        }
        const std::optional<int> wanted = turn_ < 0 ? std::nullopt : std::optional(turn_);
        const Result<VerifiedHistory> history =
            verify_history(file_, context.base, context.overrides, wanted);
        if (!history) return failure(history);
        const std::optional<Mismatch>& mismatch = history->mismatch;
        Value data =
            Value::object({{"matches", !mismatch}, {"turns_verified", history->rounds_verified}});
        if (mismatch) {
            const Value::List fields(mismatch->fields.begin(), mismatch->fields.end());
            data["parts_in_turn"] = mismatch->turn;
            data["field"] = fields.empty() ? Value() : fields.front();
            data["fields"] = fields;
            data["why"] = mismatch->why;
        }
        if (mismatch && !wanted) {
            data["turn"] = mismatch->turn;
            return Reply{std::move(data), plain(file_ + ": " + mismatch->text()) + "\n", true};
        }
        if (wanted && !history->taken) {
            const std::string runs = fmt::format("the replay runs from turn {} to turn {}",
                                                 history->first_turn, history->end.header.turn);
            const bool lost = mismatch && turn_ > mismatch->turn;
            return tl::unexpected(
                Error{lost ? fmt::format("turn {} is not recorded, and {}", turn_, mismatch->text())
                           : runs,
                      file_});
        }

        const GameState& state = wanted ? *history->taken : history->end;
        if (const Result<> saved = save_if_asked(state, output_); !saved) return failure(saved);
        data["turn"] = state.header.turn;
        data["hash"] = state_hash(state);
        return Reply{std::move(data)};
    }

    std::string file_;
    int turn_ = -1;
    std::string output_;
    bool decisions_ = false;
    DecisionQuery query_;
};

}  // namespace

std::unique_ptr<Command> replay_command() {
    return std::make_unique<ReplayCommand>();
}

}  // namespace hexmarch::cli
