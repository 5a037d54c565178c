#include "core/sandbox/replay_file.h"

#include "core/base/json.h"
#include "core/io/file_kind.h"
#include "core/io/file_names.h"
#include "core/io/scenario_reader.h"
#include "core/io/scenario_writer.h"
#include "core/io/stored_game.h"
#include "core/match/match_file.h"
#include "core/sandbox/envelope.h"
#include "core/session/history/playback.h"
#include "core/session/history/version_1.h"

namespace hexmarch {
namespace {

Result<> write_replay(const std::filesystem::path& path, const std::string& name,
                      const std::vector<Bookmark>& bookmarks, const GameState& start,
                      const std::function<void(const EntrySink&)>& produce) {
    Value::List marks;
    for (const Bookmark& mark : bookmarks) {
        marks.push_back(
            Value::object({{"name", mark.name}, {"round", mark.at.round}, {"step", mark.at.step}}));
    }
    return write_document(path, SizeLimit::none, [&](DocumentWriter& file) {
        file.put_format(replay_format);
        file.put("name", name);
        file.put("bookmarks", marks);
        put_scenario(file, "start", start);
        file.put_list("rounds", [&](DocumentWriter& list) {
            produce([&](const HistoryEntry& entry) { list.add(entry_json(entry)); });
        });
    });
}

/// Plays the steps that `next` gives until it gives none, and hands on each entry as it is made.
void record_steps(Game& game, const std::function<std::optional<TimelineStep>()>& next,
                  const EntrySink& sink) {
    History history(game.state());
    for (bool more = true; more;) {
        const std::optional<TimelineStep> step = next();
        Events events;
        more = step.has_value();
        more ? void(history.take(game, *step, events)) : history.close_entry(game.state());
        std::ranges::for_each(std::exchange(history.entries, {}), std::ref(sink));
    }
}

/// The callbacks that receive a history as it is read.
struct HistoryVisitor {
    std::function<void(const GameState&)> start;
    EntrySink entry;
};

/// Hands on the rounds of a replay's JSON, in whichever version they are.
class RoundReader {
public:
    RoundReader(const RulesOverride& rules, const HistoryVisitor& visitor)
        : rules_(rules), visitor_(visitor) {}

    /// False if `root` does not yet hold what a round needs, as when a script has sorted its keys.
    bool begin(const Value& root) {
        const Cursor file(root);
        if (!begun_ && file.has("format") && file.has("version") && file.has("start")) {
            const bool old = check_envelope(file, replay_format) == 1;
            if (old) migration_.emplace(file["start"], rules_, visitor_.entry);
            visitor_.start(read_embedded_scenario(file["start"], rules_.rules, rules_.overrides));
            begun_ = true;
        }
        return begun_;
    }

    void read(const Value& round) {
        const std::string name = fmt::format("rounds[{}]", rounds_++);
        const Cursor at(round, name);
        if (migration_) return migration_->add_replay_round(at);
        const HistoryEntry entry = read_entry(at);
        if (const Result<> read = catching([&] { visitor_.entry(entry); }); !read) {
            at["packed"].fail("{}", read.error().text());
        }
    }

    std::optional<Mismatch> mismatch() const {
        return migration_ ? migration_->mismatch() : std::nullopt;
    }

private:
    const RulesOverride& rules_;
    const HistoryVisitor& visitor_;
    std::optional<Version1History> migration_;
    bool begun_ = false;
    std::size_t rounds_ = 0;
};

struct ReadReplay {
    Value root;                         ///< Without its rounds.
    std::optional<Mismatch> cut_short;  ///< Where one of version 1 could not be followed further.
};

ReadReplay read_replay(const std::filesystem::path& path, const RulesOverride& rules,
                       const HistoryVisitor& visitor) {
    RoundReader reader(rules, visitor);
    Value root =
        or_fail(stream_json_file(path, "rounds", [&](const Value& so_far, const Value& round) {
            if (!reader.begin(so_far)) return false;
            reader.read(round);
            return true;
        }));
    const Cursor file(root);
    check_envelope(file, replay_format);
    file.allow_only(Keys{"format", "version", "name", "bookmarks", "start", "rounds"});
    if (!reader.begin(root)) file.fail("the key \"start\" is missing");
    for (const Value& round : file["rounds"].list()) reader.read(round);
    return {std::move(root), reader.mismatch()};
}

void read_saved_history(const std::filesystem::path& path, const RulesOverride& rules,
                        const HistoryVisitor& visitor) {
    StoredGame saved = or_fail(open_stored_game(path, rules.rules));
    if (!saved.history) {
        throw ReadFailure{{fmt::format("this is neither a replay (\"{}\") nor a game saved in Play",
                                       replay_format),
                           path.string()}};
    }
    const History record = or_fail(read_saved_match(*std::exchange(saved.history, {}),
                                                    saved.opened.state, rules.rules))
                               .record.history;
    visitor.start(
        or_fail(read_game(scenario_text(record.start), path.string(), rules.rules, rules.overrides))
            .state);
    for (std::size_t i = 0; i < record.entries.size(); ++i) {
        if (const Result<> read = catching([&] { visitor.entry(record.entries[i]); }); !read) {
            throw ReadFailure{
                {read.error().text(), path.string(), fmt::format("match.rounds[{}].packed", i)}};
        }
    }
}

/// Builds a timeline from a history as it is read.
struct TimelineReader {
    explicit TimelineReader(const RulesOverride& chosen) : rules(chosen) {}

    HistoryVisitor visitor() {
        return {[this](const GameState& state) {
                    playback.emplace(state, rules);
                    timeline.emplace(Game(state));
                },
                [this](HistoryEntry next) { timeline->append(std::move(next), *playback); }};
    }

    const RulesOverride& rules;
    std::optional<Playback> playback;
    std::optional<Timeline> timeline;
};

std::vector<Bookmark> read_bookmarks(const Cursor& list, const Timeline& timeline) {
    std::vector<Bookmark> bookmarks;
    for (std::size_t i = 0; i < list.list().size(); ++i) {
        const Cursor at = list[i];
        at.allow_only(Keys{"name", "round", "step"});
        const auto index = [&](std::string_view key) {
            return static_cast<std::size_t>(at[key].integer(0, INT32_MAX));
        };
        const Moment moment{index("round"), index("step")};
        if (moment == timeline.end() ||
            (moment < timeline.end() &&
             moment.step < timeline.round(moment.round).entries.size())) {
            bookmarks.push_back({moment, at["name"].text()});
        }
    }
    std::ranges::stable_sort(bookmarks, {}, &Bookmark::at);
    return bookmarks;
}

}  // namespace

Result<> save_replay(const Branch& branch, const std::filesystem::path& path) {
    const Timeline& timeline = branch.timeline;
    return write_replay(path, branch.name, branch.bookmarks, timeline.start(),
                        [&](const EntrySink& sink) {
                            // Steps from a file always come before steps played here.
                            Moment at;
                            for (std::size_t i = 0; i < timeline.rounds(); ++i) {
                                const Round& round = timeline.round(i);
                                for (const auto& recorded : round.recorded) sink(recorded->entry);
                                at = {i, round.recorded_steps()};
                                if (!round.steps.empty()) break;
                            }
                            if (at == timeline.end()) return;
                            Game game = timeline.game_at(at);
                            const auto next = [&]() -> std::optional<TimelineStep> {
                                if (at == timeline.end()) return {};
                                return timeline.step_at(std::exchange(at, timeline.after(at)));
                            };
                            record_steps(game, next, sink);
                        });
}

Result<GameState> record_replay(const GameState& start, int rounds,
                                const std::filesystem::path& path) {
    Game game(start);
    const auto next = [&]() -> std::optional<TimelineStep> {
        if (rounds == 0) return {};
        TimelineStep step = next_step(game);
        rounds -= ends_round(game, step) ? 1 : 0;
        return step;
    };
    return write_replay(path, start.header.name, {}, start,
                        [&](const EntrySink& sink) { record_steps(game, next, sink); })
        .map([&] { return game.state(); });
}

Result<Replayed> open_replay(const std::filesystem::path& path, const RulesetPtr& rules,
                             const Value& overrides) {
    return catching([&] {
        const RulesOverride chosen{rules, overrides};
        TimelineReader reader(chosen);
        const ReadReplay read = read_replay(path, chosen, reader.visitor());
        const Cursor root(read.root);
        std::vector<Bookmark> bookmarks = read_bookmarks(root["bookmarks"], *reader.timeline);
        const Playback& playback = *reader.playback;
        return Replayed{{root["name"].text(), *std::move(reader.timeline), std::move(bookmarks)},
                        playback.rounds_verified(),
                        playback.mismatch() ? playback.mismatch() : read.cut_short};
    });
}

Result<Timeline> open_history(const std::filesystem::path& path, const RulesetPtr& rules,
                              const Value& overrides) {
    return catching([&] {
        const RulesOverride chosen{rules, overrides};
        TimelineReader reader(chosen);
        if (kind_of_file(path) == FileKind::scenario) {
            const HistoryVisitor visitor = reader.visitor();
            const auto entry = [&](HistoryEntry next) {
                if (!next.gap.empty()) throw ReadFailure{{"its history has a gap: " + next.gap}};
                visitor.entry(std::move(next));
            };
            read_saved_history(path, chosen, {visitor.start, entry});
        } else {
            read_replay(path, chosen, reader.visitor());
        }
        return *std::move(reader.timeline);
    });
}

Result<VerifiedHistory> verify_history(const std::filesystem::path& path, const RulesetPtr& rules,
                                       const Value& overrides, std::optional<int> wanted_turn) {
    return catching([&] {
        const RulesOverride chosen{rules, overrides};
        VerifiedHistory verified;
        std::optional<Playback> playback;
        const auto take_if_wanted = [&] {
            const bool wanted =
                playback->gap().empty() && playback->state().header.turn == wanted_turn;
            if (wanted && !verified.taken) verified.taken = playback->state();
        };
        const auto start = [&](const GameState& state) {
            playback.emplace(state, chosen);
            verified.first_turn = state.header.turn;
            take_if_wanted();
        };
        const auto entry = [&](const HistoryEntry& next) {
            playback->follow(next);
            take_if_wanted();
        };
        if (kind_of_file(path) == FileKind::scenario) {
            read_saved_history(path, chosen, {start, entry});
        } else {
            verified.mismatch = read_replay(path, chosen, {start, entry}).cut_short;
        }
        if (playback->mismatch()) verified.mismatch = playback->mismatch();
        verified.rounds_verified = playback->rounds_verified();
        verified.end = playback->state();
        return verified;
    });
}

}  // namespace hexmarch
