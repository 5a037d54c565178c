#include "core/experiments/record/archive.h"

#include <fcntl.h>
#include <fstream>
#include <sys/file.h>
#include <unistd.h>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/design/plain_names.h"
#include "core/experiments/record/game_line.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"

namespace hexmarch::experiments {
namespace {

namespace fs = std::filesystem;

constexpr int run_version = 2;

fs::path run_file(const fs::path& folder) {
    return folder / "record" / "run.json";
}

tl::unexpected<Error> complaint(const fs::path& path, std::string cause) {
    return tl::unexpected(Error{std::move(cause), path.string()});
}

tl::unexpected<Error> cannot_write(const fs::path& path) {
    return complaint(path, "cannot write: " + std::generic_category().message(errno));
}

std::optional<std::int64_t> place_in(const Archive& archive, const GameResult& game) {
    return archive.outline.place_of(game.key_in(archive.outline), archive.shard);
}

bool is_consistent(const Outline& outline) {
    const auto is_catalogue = [&](int index) { return index < std::ssize(outline.catalogues); };
    const std::size_t variants = outline.variants.size();
    const Value stop = encode(outline.stop, PlainNames());
    return check_seeds(outline.seeds) && variants > 0 && variants <= max_variants &&
           outline.games_per_seed() <= max_games_per_seed &&
           (outline.treatments.empty() || !outline.seats.empty()) &&
           (outline.audited.empty() || (outline.treatments.size() == 1 && variants == 1)) &&
           (outline.variant_catalogues.empty() || outline.variant_catalogues.size() == variants) &&
           std::ranges::all_of(outline.variant_catalogues, is_catalogue) &&
           (!outline.sweep ||
            variants == outline.sweep->values.size() * outline.sweep->lines.size()) &&
           (!outline.stop || catching([&] { check_stop_rule(*outline.stop, Cursor(stop)); }));
}

Result<> begin_archive(const Archive& archive, std::string_view experiment_text) {
    const Value run = Value::object({{"version", run_version},
                                     {"shard", encode(archive.shard, PlainNames())},
                                     {"outline", encode(archive.outline, PlainNames())}});
    // Write the run file last, since the folder counts as new until it exists.
    return write_file(archive.experiment_file(), experiment_text).and_then([&] {
        return write_file(run_file(archive.folder), json_text(run));
    });
}

/// Version 1 stored only a hash of its rules, which is enough to recognise the standard ones.
void migrate_from_version_1(Outline& outline) {
    constexpr std::string_view standard_hash = "baed13d9ecf5f338";
    outline.build = first_release;
    if (outline.ruleset != standard_hash) return;
    const RulesetPtr standard = built_in_rules(BuiltInRuleset::standard_1);
    outline.rules = ruleset_keys(*standard);
    outline.ruleset = ruleset_hash(*standard);
}

}  // namespace

Result<Archive> Archive::open(const fs::path& folder) {
    if (std::error_code absent; !fs::exists(run_file(folder), absent)) {
        return complaint(folder, fs::exists(folder, absent)
                                     ? "no batch was run into it: it has no record/run.json"
                                     : "there is no such folder");
    }
    const Result<Value> run = read_json_file(run_file(folder));
    if (!run) return failure(run);
    return catching([&] {
        const Cursor root(*run);
        const std::int64_t version = root["version"].integer(1, INT32_MAX);
        if (version > run_version) root["version"].fail("these results need a newer Hexmarch");
        Archive archive{folder, decode_entry<Outline>(root["outline"], PlainNames(), {}),
                        decode_entry<Shard>(root["shard"], PlainNames(), {})};
        if (version == 1) migrate_from_version_1(archive.outline);
        if (!is_consistent(archive.outline) || archive.shard.number > archive.shard.count) {
            root.fail("no run has such seeds, variants, treatments and shard");
        }
        return archive;
    });
}

Result<bool> Archive::is_on_disk() const {
    std::error_code absent;
    if (!fs::exists(run_file(folder), absent)) {
        const bool used = fs::exists(folder / "games.csv", absent) ||
                          fs::exists(folder / "report.html", absent) ||
                          (fs::file_size(games_file(), absent) > 0 && !absent);
        if (!used) return false;
        return complaint(folder,
                         "it holds results without their record/run.json; choose another folder");
    }
    const Result<Archive> found = Archive::open(folder);
    if (!found) return failure(found);
    if (!outline.has_build_of(found->outline)) {
        return complaint(
            folder,
            fmt::format("its games were played by {}, and cannot be mixed with those of another "
                        "build; choose another folder, or read this one with merge",
                        found->outline.build_in_words()));
    }
    const bool grown = outline.extends(found->outline);
    if (const auto field = outline.first_difference(found->outline); !field.empty() && !grown) {
        return complaint(folder,
                         fmt::format("it holds a different experiment, which differs in its {}; "
                                     "choose another folder, or go on with that one from {}",
                                     field, found->experiment_file().string()));
    }
    if (found->shard == shard) return !grown;
    return complaint(
        folder, fmt::format("it holds shard {}/{}, not {}/{}; choose another folder",
                            found->shard.number, found->shard.count, shard.number, shard.count));
}

bool Finished::add(std::int64_t place) {
    if (has(place)) return false;
    ahead_.insert(place);
    while (ahead_.erase(unbroken_) > 0) ++unbroken_;
    return true;
}

Result<bool> GameReader::read_line() {
    const fs::path path = archive_.games_file();
    std::ifstream file(path, std::ios::binary);
    std::string line;
    if (file.is_open()) std::getline(file.seekg(bytes_), line);
    if (!file.is_open() || file.bad()) {
        return complaint(path, "cannot read: " + std::generic_category().message(errno));
    }
    if (file.eof()) return false;
    bytes_ += std::ssize(line) + 1;
    ++lines_;

    const auto damaged = [&](std::string_view cause) {
        return tl::unexpected(
            Error{fmt::format("{}; delete the line and run the batch again", cause), path.string(),
                  fmt::format("line {}", lines_)});
    };
    Result<GameResult> game = read_game_line(line, archive_.outline);
    if (!game) return damaged(game.error().cause);
    const std::optional<std::int64_t> place = place_in(archive_, *game);
    if (!place) return damaged("this game is not one of the shard's");
    if (!finished_.add(*place)) return damaged("this game is recorded twice");
    waiting_.emplace(*place, *std::move(game));
    return true;
}

Result<std::optional<GameResult>> GameReader::next(Gaps gaps) {
    while (!waiting_.contains(due_)) {
        const Result<bool> more = read_line();
        if (!more) return failure(more);
        if (!*more) break;
    }
    if (gaps == Gaps::wait ? !waiting_.contains(due_) : waiting_.empty()) return std::nullopt;
    auto first = waiting_.extract(waiting_.begin());
    due_ = first.key() + 1;
    return std::move(first.mapped());
}

Result<> GameReader::each(const std::function<void(const GameResult&)>& visit) {
    for (;;) {
        const Result<std::optional<GameResult>> game = next();
        if (!game) return failure(game);
        if (!*game) return {};
        visit(**game);
    }
}

Result<std::unique_ptr<GameWriter>> GameWriter::open(const Archive& archive,
                                                     std::string_view experiment_text) {
    if (const Result<bool> held = archive.is_on_disk(); !held) return failure(held);
    const fs::path path = archive.games_file();
    if (std::error_code error; !fs::create_directories(path.parent_path(), error) && error) {
        return complaint(archive.folder, "cannot make the folder: " + error.message());
    }
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file < 0) return cannot_write(path);
    auto writer = std::make_unique<GameWriter>(archive, file);
    // Some clusters' file systems have no locks, which is no reason not to run.
    if (::flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return complaint(archive.folder, "another run is writing to this folder");
    }
    const Result<bool> held =
        archive.is_on_disk();  // Another run may have begun before we locked it.
    if (!held) return failure(held);
    if (!*held) {
        if (const Result<> begun = begin_archive(archive, experiment_text); !begun)
            return failure(begun);
    }

    GameReader reader(archive);
    const Result<> read =
        reader.each([&](const GameResult& game) { writer->failed_ += !game.failure.empty(); });
    if (!read) return failure(read);
    if (::ftruncate(file, reader.bytes()) != 0) return cannot_write(path);
    writer->finished_ = reader.finished();
    return writer;
}

GameWriter::~GameWriter() {
    ::close(file_);
}

Result<> GameWriter::add(const GameResult& game) {
    const std::int64_t place = place_in(archive_, game).value();
    if (finished_.has(place)) return {};
    const std::string line = game_line(game);
    for (std::string_view left = line; !left.empty();) {
        const ssize_t written = ::write(file_, left.data(), left.size());
        if (written < 0 && errno != EINTR) return cannot_write(archive_.games_file());
        if (written > 0) left.remove_prefix(static_cast<std::size_t>(written));
    }
    finished_.add(place);
    failed_ += !game.failure.empty();
    return {};
}

}  // namespace hexmarch::experiments
