#include "core/experiments/record/merge.h"

#include <fmt/ranges.h>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/record/seed_reader.h"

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
    Outline reseeded = shard.outline;
    reseeded.seeds = first.outline.seeds;
    if (const auto field = reseeded.first_difference(first.outline); !field.empty()) {
        return refuse("{} is of another experiment than {}: they differ in their {}", folder,
                      first.folder.string(), field);
    }
    return {};
}

/// The shards of one range of seeds, by their number.
using SeedRange = std::map<int, Archive>;

Result<> add_shard(SeedRange& range, const Archive& shard) {
    if (!range.empty()) {
        const Archive& first = range.begin()->second;
        if (shard.shard.count != first.shard.count) {
            return refuse("{} is shard {}/{}, but {} is one of {}", shard.folder.string(),
                          shard.shard.number, shard.shard.count, first.folder.string(),
                          first.shard.count);
        }
    }
    const auto [other, fresh] = range.emplace(shard.shard.number, shard);
    if (fresh) return {};
    if (shard.shard.count == 1) {
        return refuse("seeds {} to {} are given twice: as {} and as {}", shard.outline.seeds.from,
                      shard.outline.seeds.to, other->second.folder.string(), shard.folder.string());
    }
    return refuse("shard {}/{} is given twice: as {} and as {}", shard.shard.number,
                  shard.shard.count, other->second.folder.string(), shard.folder.string());
}

/// How many of its games count. Only a run that stands `alone` may have stopped early.
Result<std::int64_t> count_finished(const Archive& shard, bool alone) {
    SeedReader reader(shard);
    if (const Result<> read = reader.each([](const SeedGames&) {}); !read) return failure(read);
    const std::int64_t total = shard.outline.games(shard.shard);
    if (reader.games() == total || (alone && reader.finished())) return reader.games();
    if (reader.finished()) {
        return refuse("{} met its stop rule before its last seed, so no other seeds can join it",
                      shard.folder.string());
    }
    return refuse("{}, shard {}/{}, has only {} of its {} games; run its batch again",
                  shard.folder.string(), shard.shard.number, shard.shard.count, reader.games(),
                  total);
}

Result<> check_no_shard_missing(const SeedRange& shards) {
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
    return {};
}

/// The parts of one experiment, by their first and last seeds.
using SeedRanges = std::map<std::pair<std::int64_t, std::int64_t>, SeedRange>;

Result<SeedRanges> gather_ranges(std::span<const std::filesystem::path> folders) {
    SeedRanges ranges;
    for (const std::filesystem::path& folder : folders) {
        const Result<Archive> shard = Archive::open(folder);
        if (!shard) return failure(shard);
        const Seeds seeds = shard->outline.seeds;
        const Result<> added =
            check_fit(*shard, ranges.empty() ? *shard : ranges.begin()->second.begin()->second)
                .and_then([&] {
                    return add_shard(ranges[{seeds.from, seeds.to}], *shard);
                });
        if (!added) return failure(added);
    }
    if (ranges.empty()) return refuse("there are no shards to merge");

    const Archive* before = nullptr;
    for (const auto& [seeds, range] : ranges) {
        const Archive& part = range.begin()->second;
        const std::int64_t last = before ? before->outline.seeds.to : seeds.first - 1;
        if (before && seeds.first <= last) {
            return refuse("{} and {} differ in their seeds, and both have seed {}",
                          before->folder.string(), part.folder.string(), seeds.first);
        }
        if (seeds.first - 1 > last)
            return refuse("seeds {} to {} are missing", last + 1, seeds.first - 1);
        before = &part;
    }
    return ranges;
}

Result<> copy_games(const SeedRange& range, std::int64_t games, GameWriter& writer) {
    const std::int64_t per_seed = range.begin()->second.outline.games_per_seed();
    std::vector<GameReader> readers;
    for (const auto& [number, part] : range) readers.emplace_back(part);
    for (std::int64_t place = 0; place < games; ++place) {
        const auto seed = static_cast<std::size_t>(place / per_seed);
        const Result<std::optional<GameResult>> next = readers[seed % readers.size()].next();
        if (!next) return failure(next);
        const std::optional<GameResult>& game = *next;
        if (!game) return refuse("a shard changed while it was being merged");
        if (Result<> added = writer.add(*game); !added) return added;
    }
    return {};
}

/// The first part's experiment, with the last seed of all.
Result<std::string> whole_experiment(const Archive& first, std::int64_t last_seed) {
    if (last_seed == first.outline.seeds.to) return read_file(first.experiment_file());
    return read_json_file(first.experiment_file()).map([&](Value experiment) {
        experiment["seeds"]["to"] = last_seed;
        return json_text(experiment);
    });
}

}  // namespace

Result<> merge_shards(std::span<const std::filesystem::path> folders,
                      const std::filesystem::path& folder) {
    const Result<SeedRanges> ranges = gather_ranges(folders);
    if (!ranges) return failure(ranges);
    std::vector<std::int64_t> games;
    for (const auto& [seeds, range] : *ranges) {
        if (Result<> all = check_no_shard_missing(range); !all) return all;
        games.push_back(0);
        for (const auto& [number, shard] : range) {
            const Result<std::int64_t> count = count_finished(shard, folders.size() == 1);
            if (!count) return failure(count);
            games.back() += *count;
        }
    }
    const Archive& first = ranges->begin()->second.at(1);
    Archive whole{folder, first.outline};
    whole.outline.seeds.to = ranges->rbegin()->first.second;
    const auto writer =
        check_seeds(whole.outline.seeds)
            .and_then([&] { return whole_experiment(first, whole.outline.seeds.to); })
            .and_then([&](const std::string& text) { return GameWriter::open(whole, text); });
    if (!writer) return failure(writer);
    for (std::size_t i = 0; const auto& [seeds, range] : *ranges) {
        if (Result<> copied = copy_games(range, games[i++], **writer); !copied) return copied;
    }
    return {};
}

}  // namespace hexmarch::experiments
