#include <fmt/ranges.h>

#include "core/base/platform/files.h"
#include "core/experiments/play/batch.h"

namespace hexmarch::experiments {
namespace {

Result<> check_fit(const Archive& shard, const Archive& first) {
    const std::string folder = shard.folder.string();
    if (!shard.outline.has_build_of(first.outline)) {
        return refuse(
            "{} was played by {}, and {} by another build or on another kind of machine ({})",
            folder, shard.outline.build_in_words(), first.folder.string(),
            first.outline.build_in_words());
    }
    if (const auto field = shard.outline.first_difference(first.outline); !field.empty()) {
        return refuse("{} is of another experiment than {}: they differ in their {}", folder,
                      first.folder.string(), field);
    }
    if (shard.shard.count != first.shard.count) {
        return refuse("{} is shard {}/{}, but {} is one of {}", folder, shard.shard.number,
                      shard.shard.count, first.folder.string(), first.shard.count);
    }
    return {};
}

Result<> check_finished(const Archive& shard) {
    GameReader reader(shard);
    if (Result<> read = reader.each([](const GameResult&) {}); !read) return read;
    const std::int64_t total = shard.outline.games(shard.shard);
    if (reader.finished().count() == total) return {};
    return refuse("{}, shard {}/{}, has only {} of its {} games; run its batch again",
                  shard.folder.string(), shard.shard.number, shard.shard.count,
                  reader.finished().count(), total);
}

/// Every shard of one experiment, by its number.
Result<std::map<int, Archive>> gather_shards(std::span<const std::filesystem::path> folders) {
    std::map<int, Archive> shards;
    for (const std::filesystem::path& folder : folders) {
        const Result<Archive> shard = Archive::open(folder);
        if (!shard) return failure(shard);
        const Result<> fits = check_fit(*shard, shards.empty() ? *shard : shards.begin()->second);
        if (!fits) return failure(fits);
        if (const auto [other, fresh] = shards.emplace(shard->shard.number, *shard); !fresh) {
            return refuse("shard {}/{} is given twice: as {} and as {}", shard->shard.number,
                          shard->shard.count, other->second.folder.string(), folder.string());
        }
    }
    if (shards.empty()) return refuse("there are no shards to merge");

    constexpr std::size_t most_named = 20;
    const int count = shards.begin()->second.shard.count;
    std::vector<std::string> missing;
    for (int number = 1; number <= count && missing.size() < most_named; ++number) {
        if (!shards.contains(number)) missing.push_back(fmt::format("{}/{}", number, count));
    }
    if (missing.size() == 1) return refuse("shard {} is missing", missing[0]);
    if (!missing.empty()) {
        const std::size_t more = static_cast<std::size_t>(count) - shards.size() - missing.size();
        return refuse("shards {}{} are missing", fmt::join(missing, ", "),
                      more > 0 ? fmt::format(" and {} more", more) : "");
    }
    for (const auto& [number, shard] : shards) {
        if (const Result<> whole = check_finished(shard); !whole) return failure(whole);
    }
    return shards;
}

}  // namespace

Result<> merge_shards(std::span<const std::filesystem::path> shards,
                      const std::filesystem::path& folder) {
    const Result<std::map<int, Archive>> parts = gather_shards(shards);
    if (!parts) return failure(parts);
    const Archive& first = parts->at(1);
    const Archive whole{folder, first.outline};
    const auto writer = read_file(first.experiment_file()).and_then([&](const std::string& text) {
        return GameWriter::open(whole, text);
    });
    if (!writer) return failure(writer);

    std::vector<GameReader> readers;
    for (const auto& [number, part] : *parts) readers.emplace_back(part);
    for (std::int64_t place = 0; place < whole.outline.games(); ++place) {
        const auto seed = static_cast<std::size_t>(place / whole.outline.games_per_seed());
        const Result<std::optional<GameResult>> game = readers[seed % readers.size()].next();
        if (!game) return failure(game);
        if (!*game) return refuse("a shard changed while it was being merged");
        if (Result<> added = (*writer)->add(**game); !added) return added;
    }
    return {};
}

}  // namespace hexmarch::experiments
