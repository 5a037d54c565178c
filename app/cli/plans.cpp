#include "app/cli/context.h"
#include "app/cli/plans_json.h"
#include "app/cli/readable.h"
#include "core/ai/opinion.h"
#include "core/text/operation_words.h"

namespace hexmarch::cli {
namespace {

struct RivalOpinion {
    PlayerId rival;
    Opinion opinion;
};

std::vector<RivalOpinion> opinions_of(const Game& game, PlayerId player) {
    if (player == barbarians) return {};
    const PlayerView view(game, player);
    std::vector<RivalOpinion> opinions;
    for (const PlayerId rival : view.rivals())
        opinions.push_back({rival, explain_opinion(view, rival)});
    return opinions;
}

Value plans_of(const GameState& state, PlayerId player, const std::vector<RivalOpinion>& opinions) {
    const AgentMemory& memory = state.players[player].memory;
    const auto each = [&](const auto& entries) {
        Value::List list;
        for (const auto& entry : entries) list.push_back(all_fields(state, entry));
        return list;
    };
    Value::List rivals;
    for (const auto& [rival, opinion] : opinions) {
        rivals.push_back(Value::object({{"of", state.players[rival].key},
                                        {"liking", opinion.liking},
                                        {"trust", opinion.trust},
                                        {"liking_terms", terms_json(opinion.liking_terms)},
                                        {"trust_terms", terms_json(opinion.trust_terms)}}));
    }
    return Value::object({{"id", state.players[player].key},
                          {"operations", operations_json(state, memory.operations)},
                          {"opinions", std::move(rivals)},
                          {"incidents", each(memory.incidents)},
                          {"sightings", each(memory.sightings)},
                          {"cities", each(memory.cities)},
                          {"chart", chart_json(state, memory.chart)},
                          {"line", line_json(state, memory.line)}});
}

/// One player's plans as indented lines. A heading appears only if something is under it.
class PlanSheet {
public:
    PlanSheet(const GameState& state, PlayerId player, const std::vector<RivalOpinion>& opinions)
        : state_(state) {
        const AgentMemory& memory = state.players[player].memory;
        add(0, name_of(state, player));
        add(1, memory.operations.empty() ? "No operations" : "Operations");
        for (const Operation& operation : memory.operations) add_operation(operation);
        if (!opinions.empty()) add(1, "Opinions");
        for (const auto& [rival, opinion] : opinions) {
            add_terms(words(state, "Liking for {}: {}", rival, opinion.liking),
                      opinion.liking_terms);
            add_terms(words(state, "Trust in {}: {}", rival, opinion.trust), opinion.trust_terms);
        }
        if (!memory.incidents.empty()) add(1, "Incidents");
        for (const Incident& incident : memory.incidents) {
            add_dated(incident_words(state, incident), incident.turn);
        }
        if (!memory.sightings.empty() || !memory.cities.empty()) add(1, "Sightings");
        for (const UnitSighting& seen : memory.sightings)
            add_dated(sighting_words(state, seen), seen.turn);
        for (const CitySighting& seen : memory.cities)
            add_dated(sighting_words(state, seen), seen.turn);
        add_chart(memory.chart);
    }

    const std::string& text() const { return text_; }

private:
    void add(std::size_t depth, const std::string& line) {
        text_ += std::string(2 * depth, ' ') + plain(line) + '\n';
    }
    void add_dated(const std::string& line, int turn) {
        add(2, line + "; " + age_words(state_, turn));
    }

    void add_operation(const Operation& operation) {
        add(2, title_of(state_, operation) +
                   (operation.against ? words(state_, ", against {}", operation.against) : ""));
        add(3, fmt::format("{}; begun on turn {}", stage_words(operation), operation.begun));
        add(3, fmt::format("Force: {}; strength wanted: {}", force_words(state_, operation),
                           operation.wanted));
        if (operation.setback != Setback::none)
            add(3, capitalized(std::string(setback_words(operation.setback))));
        if (const std::string purpose = purpose_words(state_, operation); !purpose.empty()) {
            add(3, "Serves " + purpose);
        }
    }

    void add_terms(const std::string& total, const std::vector<ScoreTerm>& terms) {
        add(2, total);
        for (const ScoreTerm& term : terms)
            add(3, fmt::format("{:+5} {}", term.amount, term.label));
    }

    void add_chart(const AgentChart& chart) {
        if (chart.regions.empty() && chart.chokepoints.empty()) return;
        add(1, fmt::format("Chart of turn {}", chart.turn));
        for (const ChartedRegion& region : chart.regions) add(2, region_words(region));
        for (const Tile tile : chart.chokepoints) add(2, words(state_, "Chokepoint at {}", tile));
    }

    const GameState& state_;
    std::string text_;
};

class Plans final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_), player_key(player_, false)};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const Result<PlayerId> only =
            player_.empty() ? PlayerId() : look_up<PlayerId>(opened->state, player_);
        if (!only) return failure(only);

        const Game game(std::move(opened->state));
        const GameState& state = game.state();
        Value::List players;
        Value::List city_states;
        std::string text;
        for (const PlayerId player : state.players.ids()) {
            if (*only && player != *only) continue;
            const std::vector<RivalOpinion> opinions = opinions_of(game, player);
            (state.is_minor(player) ? city_states : players)
                .push_back(plans_of(state, player, opinions));
            text += (text.empty() ? "" : "\n") + PlanSheet(state, player, opinions).text();
        }
        return Reply{Value::object({{"turn", state.header.turn},
                                    {"players", std::move(players)},
                                    {"city_states", std::move(city_states)}}),
                     text};
    }

    std::string file_;
    std::string player_;
};

}  // namespace

std::unique_ptr<Command> plans_command() {
    return std::make_unique<Plans>();
}

}  // namespace hexmarch::cli
