#include "core/experiments/design/outline.h"

#include <charconv>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/experiments/design/plain_names.h"

namespace hexmarch::experiments {

Result<Shard> parse_shard(std::string_view text) {
    Shard shard{0, 0};
    const char* end = std::from_chars(text.begin(), text.end(), shard.number).ptr;
    if (end != text.end() && *end == '/')
        end = std::from_chars(end + 1, text.end(), shard.count).ptr;
    if (end == text.end() && shard.number >= 1 && shard.number <= shard.count &&
        shard.count <= max_shards) {
        return shard;
    }
    return refuse("a shard is I/N, with I from 1 to N and N at most {}, not {}", max_shards, text);
}

std::int64_t Outline::games(Shard shard) const {
    return (seeds.count() + shard.count - shard.number) / shard.count * games_per_seed();
}

std::span<const Listing> Outline::catalogue(std::size_t variant) const {
    if (variant_catalogues.empty()) return {};
    return catalogues[variant_catalogues[variant]];
}

std::size_t Outline::place_of_seat(int seat) const {
    return static_cast<std::size_t>(std::ranges::find(seats, seat) - seats.begin());
}

GameKey Outline::game_at(std::int64_t place, Shard shard) const {
    GameKey game{
        .variant = static_cast<std::size_t>(place % games_per_seed() / games_per_variant()),
        .seed = seeds.from + (place / games_per_seed() * shard.count + shard.number - 1),
        .rotation = static_cast<int>(place % rotations)};
    if (const auto arm = static_cast<std::size_t>(place % games_per_variant() / rotations);
        arm > 0) {
        game.treatment = (arm - 1) / seats.size();
        game.treated = seats[(arm - 1) % seats.size()];
    }
    return game;
}

std::optional<std::int64_t> Outline::place_of(GameKey game, Shard shard) const {
    if (game.variant >= variants.size() || game.rotation < 0 || game.rotation >= rotations ||
        game.seed < seeds.from || game.seed > seeds.to ||
        (game.seed - seeds.from) % shard.count != shard.number - 1) {
        return {};
    }
    const std::size_t seat = place_of_seat(game.treated);
    if (game.treatment ? *game.treatment >= treatments.size() || seat == seats.size()
                       : game.treated != 0) {
        return {};
    }
    const std::size_t arm = game.treatment ? 1 + *game.treatment * seats.size() + seat : 0;
    return (game.seed - seeds.from) / shard.count * games_per_seed() +
           static_cast<std::int64_t>(game.variant) * games_per_variant() +
           static_cast<std::int64_t>(arm) * rotations + game.rotation;
}

std::optional<std::size_t> Outline::treatment_called(std::string_view treatment) const {
    if (treatment.empty()) return {};
    return std::ranges::find(treatments, treatment, &Treatment::name) - treatments.begin();
}

std::size_t Outline::variant_called(std::string_view variant) const {
    return static_cast<std::size_t>(std::ranges::find(variants, variant, &Variant::name) -
                                    variants.begin());
}

std::vector<int> Outline::sampled_turns() const {
    constexpr int most_steps = 25;
    std::vector<int> sampled;
    for (int turn = 0; turn < turns; turn += (turns + most_steps - 1) / most_steps)
        sampled.push_back(turn);
    sampled.push_back(turns);
    return sampled;
}

std::string Outline::ruleset_in_words() const {
    const Value* name = rules.find("ruleset");
    if (!name || !name->as<std::string>())
        return fmt::format("rules of which only a hash was kept ({})", ruleset);
    const Value* mod = rules.find("mod");
    std::vector<std::string> packs;
    if (const Value* listed = mod ? mod->find("packs") : nullptr;
        listed && listed->as<Value::List>()) {
        for (const Value& pack : *listed->as<Value::List>()) {
            const Value* title = pack.find("name");
            if (title && title->as<std::string>()) packs.push_back(*title->as<std::string>());
        }
    }
    if (mod && packs.empty()) packs.emplace_back("a mod");
    const std::string_view own = !rules.find("rules") ? ""
                                 : mod                ? " and the scenario's changes"
                                                      : " with the scenario's changes";
    return fmt::format("{}{}{} (hash {})", *name->as<std::string>(),
                       mod ? fmt::format(" with {}", fmt::join(packs, ", ")) : "", own, ruleset);
}

std::string Outline::build_in_words() const {
    return (build == first_release ? "release " : "build ") + build;
}

std::string Outline::fingerprint() const {
    Value fields = encode(*this, PlainNames());
    fields.erase("name");
    return fmt::format("{:016x}", mix(0, json_line(fields)));
}

std::string_view Outline::first_difference(const Outline& other) const {
    std::string_view found;
    for_each_field<Outline>([&](const FieldInfo& info, auto member) {
        if (found.empty() && info.key != "name" && this->*member != other.*member) found = info.key;
    });
    return found;
}

bool Outline::extends(const Outline& other) const {
    Outline longer = other;
    longer.seeds.to = seeds.to;
    return seeds.to > other.seeds.to && first_difference(longer).empty();
}

}  // namespace hexmarch::experiments
