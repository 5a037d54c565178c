#include "editor/sandbox/kept_run.h"

#include <QDir>
#include <QUuid>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "core/model/state_names.h"
#include "core/rules/load.h"
#include "core/rules/tuning.h"
#include "core/sandbox/replay_file.h"
#include "editor/document/window_lock.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr auto run_index = "run.json";

Value momentJson(Moment at) {
    return Value::List{at.round, at.step};
}

/// The nearest moment that the timeline has.
Moment readMoment(const Cursor& at, const Timeline& timeline) {
    const auto part = [&](std::size_t i) { return std::size_t(at[i].integer(0, INT32_MAX)); };
    if (at.list().size() != 2) at.fail("expected a round and a step");
    const Moment moment{part(0), part(1)};
    if (moment >= timeline.end()) return timeline.end();
    return moment.step < timeline.round(moment.round).entries.size() ? moment
                                                                     : Moment{moment.round + 1};
}

/// The moment just after the tester's last change, if there is any.
std::optional<Moment> afterLastChange(const Timeline& timeline) {
    for (Moment at = timeline.end(); at > Moment(); at = timeline.before(at)) {
        if (std::holds_alternative<Changed>(timeline.step_at(timeline.before(at)))) return at;
    }
    return {};
}

Value tunedJson(const Timeline& timeline) {
    Value::List lines;
    const std::optional<Moment> changed = afterLastChange(timeline);
    if (!changed) return lines;
    const Game game = timeline.game_at(*changed);
    for (const Rule& rule : list_rules(game.rules(), *timeline.start().rules)) {
        if (rule.value != rule.before)
            lines.emplace_back(rule.path + " = " + json_line(rule.value));
    }
    return lines;
}

/// Watches are written using the state's names, so one that names a player or tile missing from the
/// state is left out. A missing unit is allowed, since it may be created later.
Value watchlistJson(const Watchlist& watchlist, const GameState& state) {
    const StateNames names{state};
    const auto fits = [&](const Watch& watch) {
        return (!watch.player || state.players.has(watch.player)) &&
               (!watch.at || state.grid().has(watch.at));
    };
    Value::List stops;
    for (const auto& [watch, enabled] : watchlist.breakpoints) {
        if (!fits(watch)) continue;
        stops.push_back(Value::object({{"what", encode(watch, names)}, {"enabled", enabled}}));
    }
    Value::List expected;
    for (const Expectation& expectation : watchlist.expectations) {
        if (fits(expectation.what)) expected.push_back(encode(expectation, names));
    }
    return Value::object({{"stops", stops}, {"expect", expected}, {"seeds", watchlist.seeds}});
}

Watchlist readWatchlist(const Cursor& at, const GameState& state) {
    const StateNames names{state};
    Watchlist watchlist{.seeds = static_cast<int>(at["seeds"].integer(1, Arena::most_seeds))};
    decode(at["expect"], watchlist.expectations, names);
    const Cursor stops = at["stops"];
    for (std::size_t i = 0; i < stops.list().size(); ++i) {
        const Cursor stop = stops[i];
        Breakpoint& breakpoint = watchlist.breakpoints.emplace_back();
        decode(stop["what"], breakpoint.watch, names);
        breakpoint.enabled = stop["enabled"].boolean();
    }
    return watchlist;
}

bool holdsWork(const RunContents& contents) {
    const Branch& branch = contents.sandbox.branch();
    return contents.sandbox.branches().size() > 1 || !branch.bookmarks.empty() ||
           !contents.watchlist.expectations.empty() || afterLastChange(branch.timeline);
}

void readSummary(const Cursor& index, RunSummary& summary) {
    summary.title = qs(index["title"].text());
    const Cursor branches = index["branches"];
    for (std::size_t i = 0; i < branches.list().size(); ++i) {
        const Cursor branch = branches[i];
        const Cursor tuned = branch["tuned"];
        summary.branches << qs(branch["name"].text());
        summary.last_turn =
            std::max(summary.last_turn, static_cast<int>(branch["turn"].integer(0, INT32_MAX)));
        for (std::size_t line = 0; line < tuned.list().size(); ++line) {
            summary.tuned << qs(tuned[line].text());
        }
    }
    summary.tuned.removeDuplicates();
    summary.precious = index["precious"].boolean();
}

}  // namespace

std::vector<RunSummary> listRuns(const QString& home) {
    std::vector<RunSummary> runs;
    for (const QFileInfo& folder : QDir(home).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfo file(QDir(folder.filePath()), run_index);
        if (!file.isFile()) continue;
        // A run with a damaged index is still listed; opening it reports the error.
        RunSummary& summary = runs.emplace_back(folder.filePath(), file.lastModified());
        if (const Result<Value> index = read_json_file(toPath(file.filePath()))) {
            (void)catching([&] { readSummary(Cursor(*index), summary); });
        }
    }
    std::ranges::stable_sort(runs, std::greater(), &RunSummary::time);
    return runs;
}

Result<> removeRun(const QString& folder) {
    RunFolder run(folder);
    if (!run.take()) return refuse("another window has this run open");
    if (QDir(folder).removeRecursively()) return {};
    return tl::unexpected(Error{"cannot remove this folder", folder.toStdString()});
}

bool RunFolder::take() {
    return lock_.isLocked() || claim(lock_);
}

Result<RunFolder::Reopened> RunFolder::read() {
    const QDir folder(path_);
    const Result<Value> document = read_json_file(toPath(folder.filePath(run_index)));
    if (!document) return failure(document);
    return catching([&] {
        const Cursor index(*document);
        const Cursor listed = index["branches"];
        const auto shown = std::size_t(index["current"].integer(0, std::ssize(listed.list()) - 1));
        std::vector<Branch> branches;
        std::vector<Error> troubles;
        std::size_t current = 0;
        for (std::size_t i = 0; i < listed.list().size(); ++i) {
            const Cursor entry = listed[i];
            const QString file = QFileInfo(qs(entry["file"].text())).fileName();
            const std::filesystem::path path = toPath(folder.filePath(file));
            Result<Replayed> replayed = read_within_memory(
                path.string(), [&] { return open_replay(path, standard_rules()); });
            if (!replayed) {
                troubles.push_back(replayed.error());
                continue;
            }
            if (replayed->mismatch) troubles.push_back({replayed->mismatch->text(), path.string()});
            if (i == shown) current = branches.size();
            Branch& branch = branches.emplace_back(std::move(replayed->branch));
            branch.fork = readMoment(entry["fork"], branch.timeline);
            branch.left_at = readMoment(entry["left_at"], branch.timeline);
            stored_.push_back({branch, file});
        }
        if (branches.empty()) throw ReadFailure{troubles.front()};
        Sandbox sandbox(std::move(branches), current);
        Result<Watchlist> watchlist =
            catching([&] { return readWatchlist(index["watchlist"], sandbox.state()); });
        if (!watchlist) troubles.push_back(watchlist.error());
        return Reopened{{std::move(sandbox), watchlist.value_or(Watchlist())}, troubles};
    });
}

Result<> RunFolder::write(const RunContents& contents) {
    const Sandbox& sandbox = contents.sandbox;
    QDir folder(path_);
    if (!folder.mkpath(".") || !take()) {
        return tl::unexpected(Error{"cannot write to this folder", path_.toStdString()});
    }
    Value::List listed;
    std::vector<Stored> used;
    for (const Branch& branch : sandbox.branches()) {
        const Result<QString> file = store(branch);
        if (!file) return failure(file);
        used.push_back({branch, *file});
        const Timeline& timeline = branch.timeline;
        const Moment left_at = &branch == &sandbox.branch() ? sandbox.moment() : branch.left_at;
        listed.push_back(Value::object({{"file", file->toStdString()},
                                        {"name", branch.name},
                                        {"fork", momentJson(branch.fork)},
                                        {"left_at", momentJson(left_at)},
                                        {"turn", timeline.round(timeline.end().round).turn},
                                        {"tuned", tunedJson(timeline)}}));
    }
    const Value index =
        Value::object({{"title", sandbox.state().header.name},
                       {"precious", holdsWork(contents)},
                       {"current", sandbox.current()},
                       {"branches", listed},
                       {"watchlist", watchlistJson(contents.watchlist, sandbox.state())}});
    return write_file(toPath(folder.filePath(run_index)), json_text(index)).map([&] {
        stored_ = std::move(used);
        for (const QString& file : folder.entryList({"*.hexreplay"})) {
            if (std::ranges::count(stored_, file, &Stored::file) == 0) folder.remove(file);
        }
    });
}

Result<QString> RunFolder::store(const Branch& branch) {
    const auto known =
        std::ranges::find_if(stored_, [&](const Stored& old) { return old.branch.is(branch); });
    if (known != stored_.end()) return known->file;
    // Write under a new name, since the index on disk still refers to the old file.
    const QString file = QUuid::createUuid().toString(QUuid::Id128) + ".hexreplay";
    return save_replay(branch, toPath(QDir(path_).filePath(file))).map([&] {
        return stored_.emplace_back(branch, file).file;
    });
}

}  // namespace hexmarch
