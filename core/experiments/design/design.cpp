#include "core/experiments/design/design.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/edit_json.h"
#include "core/experiments/design/plain_names.h"
#include "core/experiments/design/seats.h"
#include "core/experiments/design/starts.h"
#include "core/experiments/source_digest.h"
#include "core/model/compare.h"
#include "core/model/naming.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "core/session/play.h"

namespace hexmarch::experiments {
namespace {

void patch_players(GameState& state, const Variant& variant) {
    const Cursor changes(variant.rules);
    if (!changes.has("players")) return;
    const Cursor players = changes["players"];
    for (const auto& [name, fields] : players.members()) {
        Value key = name;
        key.origin = fields.origin;
        patch_player(state, read_seat(state, players[name].holding(key)), players[name]);
    }
}

void apply_edits(GameState& state, const Cursor& list) {
    for (std::size_t i = 0; i < list.list().size(); ++i) {
        Result<Edited> edited = apply_edit(state, or_fail(read_edit(state, list[i].value())));
        if (!edited) list[i].fail("{}", edited.error().cause);
        state = std::move(edited->state);
    }
}

GameState variant_start(GameState state, const Variant& variant, bool generated) {
    const Cursor changes(variant.rules);
    if (generated) {
        if (changes.has("edits")) changes["edits"].fail("edits need a scenario, not a \"world\"");
        state.rules = or_fail(patch_rules(state.rules, variant.rule_patch()));
    } else {
        state = or_fail(apply_edit(state, edit::PatchRules{variant.rule_patch()})).state;
        if (changes.has("edits")) apply_edits(state, changes["edits"]);
    }
    patch_players(state, variant);
    return state;
}

std::string world_in_words(const Experiment& experiment) {
    if (const auto& scenario = experiment.scenario) {
        return fmt::format("the scenario \"{}\" ({}), {}", scenario->header.name,
                           state_hash(*scenario),
                           counted(scenario->major_players().size(), "player"));
    }
    std::string words = fmt::format("generated {} worlds, {}", experiment.world.size,
                                    counted(experiment.world.players, "player"));
    const Value fields = encode(experiment.world, PlainNames());
    for (const auto& [key, value] : *fields.as<Value::Object>()) {
        if (key == "size" || key == "players") continue;
        const auto* text = value.as<std::string>();
        words += fmt::format(", {} {}", key, text ? *text : json_line(value));
    }
    return words;
}

/// The same sources may generate other worlds with another compiler or another maths library.
const std::string& program_signature() {
    static const std::string signature = [] {
        const WorldRecipe small{.size = "24x16", .players = 2, .era = "classical"};
        const Result<GameState> start = generated_start(small, standard_rules(), 1);
        if (!start) return start.error().cause;
        Game game(*start);
        PlayRecord record;
        play_rounds(game, 30, AtVictory::play_on, record);
        return state_hash(game.state());
    }();
    return signature;
}

std::vector<int> seat_numbers(const GameState& start, bool generated) {
    const std::vector<PlayerId> playing = playing_seats(start);
    std::vector<int> numbers;
    for (const PlayerId id : start.major_players()) {
        if (generated || std::ranges::count(playing, id) > 0)
            numbers.push_back(seat_number(start, id));
    }
    return numbers;
}

std::vector<SeriesMeasure> series_measures(const Experiment& experiment, const GameState& start) {
    Value::List keys = experiment.measures;
    if (experiment.stop && !experiment.stop->measure.empty())
        keys.emplace_back(experiment.stop->measure);
    std::vector<SeriesMeasure> measures;
    for (const Value& key : keys) {
        const Cursor at(key, "measures");
        if (std::ranges::count(standard_measure_keys, at.text()) > 0 ||
            std::ranges::count(measures, at.text(), &SeriesMeasure::key) > 0) {
            continue;
        }
        if (measures.size() == max_series_measures)
            at.fail("there are more than the limit of {}", max_series_measures);
        measures.push_back(read_series_measure(at, start, experiment.turns));
    }
    return measures;
}

std::optional<SweptAxis> swept_axis(const Experiment& experiment) {
    if (experiment.sweeps.empty()) return {};
    SweptAxis axis{experiment.sweeps.back().rule};
    for (const Value& value : experiment.sweeps.back().values) {
        const Result<double> number =
            catching([&] { return Cursor(value).number(-largest_real, largest_real); });
        if (!number) return {};
        axis.values.push_back(*number);
    }
    Experiment unswept = experiment;
    unswept.sweeps.pop_back();
    for (const Variant& line : variants_of(unswept).value_or(std::vector<Variant>()))
        axis.lines.push_back(line.name);
    return axis;
}

Result<> check_combination(const Experiment& experiment, std::size_t variants) {
    if (!experiment.audit.empty() &&
        (variants > 1 || !experiment.treatments.empty() || experiment.stop)) {
        return refuse(
            "an audit is of one set of rules, so its experiment takes no second variant, sweep, "
            "treatment or stop");
    }
    if (experiment.stop && experiment.stop->measure.empty() && experiment.treatments.empty()) {
        return refuse("with no treatment to watch, the stop needs a \"measure\"");
    }
    return {};
}

}  // namespace

Result<Design> Design::of(Experiment experiment, const RulesetPtr& rules) {
    const Result<RulesetPtr> base = rules_of(experiment, rules);
    if (!base) return failure(base);
    Value keys = ruleset_keys(**base);
    const bool generated = !experiment.scenario;
    if (generated) {
        if (const auto settings = settings_of(experiment.world, 0); !settings)
            return failure(settings);
        // Store the full rules in the experiment, wherever they came from.
        const Value own = std::exchange(experiment.rules, (*base)->patch);
        experiment.rules.compose(own);
        keys.erase("rules");
        experiment.ruleset = keys;
    }
    const Result<std::vector<Variant>> variants = variants_of(experiment);
    if (!variants) return failure(variants);
    if (const Result<> fits = check_combination(experiment, variants->size()); !fits)
        return failure(fits);

    Design design;
    design.outline_ = {.name = experiment.name,
                       .world = world_in_words(experiment),
                       .seeds = experiment.seeds,
                       .turns = experiment.turns,
                       .checkpoint = experiment.checkpoint,
                       .ignore_victory = experiment.ignore_victory,
                       .variants = *variants,
                       .rules = keys,
                       .ruleset = ruleset_hash(
                           generated ? *rules_of(experiment, standard_rules()).value() : **base),
                       .build = std::string(source_digest()),
                       .program = program_signature(),
                       .treatments = experiment.treatments,
                       .stop = experiment.stop,
                       .sweep = swept_axis(experiment)};
    const GameState start = generated ? blank_world(experiment.world, *base) : *experiment.scenario;
    design.experiment_ = std::move(experiment);
    for (const Variant& variant : *variants) {
        if (const Result<> ready = design.set_up(start, variant); !ready) return failure(ready);
    }
    return design.complete_outline().map([&] { return std::move(design); });
}

Result<> Design::set_up(const GameState& base, const Variant& variant) {
    const bool generated = !experiment_.scenario;
    Result<GameState> start = catching([&] { return variant_start(base, variant, generated); });
    if (!start) {
        start.error().cause += fmt::format(" (in the variant \"{}\")", variant.name);
        return failure(start);
    }
    if (!generated) {
        if (Result<> playable = check_playable(*start, experiment_.ignore_victory); !playable)
            return playable;
        if (const int end = start->header.turn + experiment_.turns; end > max_turn)
            return refuse("the games would reach turn {}; the limit is {}", end, max_turn);
    }
    const std::vector<int> seats = seat_numbers(*start, generated);
    if (setups_.empty()) outline_.seats = seats;
    if (seats != outline_.seats || start->players.size() != base.players.size() ||
        start->major_players() != base.major_players()) {
        return refuse("the variant \"{}\" changes which seats play, so its games cannot be paired",
                      variant.name);
    }
    if (seats.empty() && !experiment_.treatments.empty())
        return refuse("no seat plays, so none can be given a treatment");

    const Result<RulesetPtr> treated_rules = with_agents_of(start->rules, experiment_.treatments);
    if (!treated_rules) return failure(treated_rules);
    for (const Treatment& treatment : experiment_.treatments) {
        GameState tried = *start;
        tried.rules = *treated_rules;
        const PlayerId first = player_in_seat(tried, seats.front());
        if (Result<> given = treat(tried, first, treatment); !given) return given;
    }

    std::vector<Catalogue>& catalogues = outline_.catalogues;
    const Catalogue catalogue = catalogue_of(*start->rules);
    const auto known = std::ranges::find(catalogues, catalogue);
    outline_.variant_catalogues.push_back(static_cast<int>(known - catalogues.begin()));
    if (known == catalogues.end()) catalogues.push_back(catalogue);
    setups_.push_back({*std::move(start), *treated_rules});
    return {};
}

Result<> Design::complete_outline() {
    const GameState& start = setups_.front().start;
    if (experiment_.scenario) {
        for (const PlayerId id : start.major_players())
            outline_.sides.push_back(name_of(start, id));
    }
    if (!experiment_.audit.empty()) {
        Result<Catalogue> entries =
            audited_entries(start, experiment_.audit, outline_.seats.size());
        if (!entries) return failure(entries);
        outline_.audited = *std::move(entries);
        outline_.treatments = {{std::string(audit_treatment)}};
    } else if (experiment_.rotate_seats) {
        outline_.rotations = std::max(1, static_cast<int>(outline_.seats.size()));
    }
    if (outline_.games_per_seed() > max_games_per_seed) {
        return refuse("each seed would be played {} times; the limit is {}",
                      outline_.games_per_seed(), max_games_per_seed);
    }
    return catching([&] { outline_.measures = series_measures(experiment_, start); });
}

std::vector<DealtEntry> Design::dealt_in(GameKey game) const {
    if (outline_.audited.empty() || !game.treatment) return {};
    return deal_entries(outline_.audited, outline_.seats.size(), game.seed,
                        outline_.place_of_seat(game.treated));
}

Result<GameState> Design::start_of(GameKey game) const {
    const Setup& setup = setups_[game.variant];
    std::vector<DealtEntry> dealt = dealt_in(game);
    Seating seating{game.rotation};
    if (!dealt.empty() && dealt.front().entry->kind == EntryKind::civilizations) {
        std::ranges::sort(dealt, {}, &DealtEntry::place);
        for (const DealtEntry& given : std::exchange(dealt, {}))
            seating.civilizations.push_back(setup.start.rules->civilizations.find(given.entry->id));
    }
    Result<GameState> start =
        experiment_.scenario
            ? scenario_start(setup.start, game.seed, seating)
            : generated_start(experiment_.world, setup.start.rules, game.seed, seating);
    if (!start) return start;
    const Result<> changed = catching([&] {
        if (!experiment_.scenario) patch_players(*start, outline_.variants[game.variant]);
        if (!dealt.empty()) hand_out(*start, dealt);
        if (!game.treatment || !outline_.audited.empty()) return;
        start->rules = setup.treated_rules;
        or_fail(treat(*start, player_in_seat(*start, game.treated),
                      outline_.treatments[*game.treatment]));
    });
    return changed ? std::move(start) : failure(changed);
}

}  // namespace hexmarch::experiments
