#include "core/experiments/record/seed_reader.h"

namespace hexmarch::experiments {

void SeedReader::close_seed(const Visit& visit) {
    if (seed_.all().empty()) return;
    const Outline& outline = archive_.outline;
    given_ += std::ssize(seed_.all());
    const std::int64_t seeds = seed_.all().front().seed - outline.seeds.from + 1;
    if (archive_.shard.count == 1 && given_ == seeds * outline.games_per_seed())
        stopping_.add(seed_);
    visit(seed_);
    seed_.clear();
}

Result<> SeedReader::read(GameReader::Gaps gaps, const Visit& visit) {
    while (!stopping_.met()) {
        Result<std::optional<GameResult>> next = games_.next(gaps);
        if (!next) return failure(next);
        std::optional<GameResult>& game = *next;
        if (!game) break;
        if (!seed_.all().empty() && seed_.all().front().seed != game->seed) close_seed(visit);
        seed_.add(*std::move(game));
        if (seed_.whole()) close_seed(visit);
    }
    return {};
}

Result<> SeedReader::each(const Visit& visit) {
    return read(GameReader::Gaps::skip, visit).map([&] { close_seed(visit); });
}

Result<> SeedReader::catch_up() {
    return read(GameReader::Gaps::wait, [](const SeedGames&) {});
}

Result<> each_game(const Archive& archive, const std::function<void(const GameResult&)>& visit) {
    return SeedReader(archive).each(
        [&](const SeedGames& seed) { std::ranges::for_each(seed.all(), visit); });
}

}  // namespace hexmarch::experiments
