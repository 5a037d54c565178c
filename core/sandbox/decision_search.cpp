#include "core/sandbox/decision_search.h"

#include <set>
#include <sstream>

#include "core/base/text.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

bool is_numeral(char letter) {
    return letter >= '0' && letter <= '9';
}

/// In lower case, and a space for an underscore, so that a key matches its name.
char folded(char letter) {
    if (letter >= 'A' && letter <= 'Z') return static_cast<char>(letter - 'A' + 'a');
    return letter == '_' ? ' ' : letter;
}

std::vector<std::string> phrases_in(std::string search) {
    std::vector<std::string> phrases;
    std::ranges::transform(search, search.begin(), folded);
    std::istringstream words(search);
    for (std::string word; words >> word;) {
        if (is_numeral(word.front()) && !phrases.empty()) {
            phrases.back() += ' ' + word;
        } else {
            phrases.push_back(word);
        }
    }
    return phrases;
}

std::string decider_name(const GameState& names, const DecisionLine& line) {
    return names.players.has(line.player) ? name_of(names, line.player) : "";
}

bool has_phrase(std::string_view text, std::string_view phrase) {
    const auto splits_number = [&](std::size_t at) {
        return at > 0 && at < text.size() && is_numeral(text[at - 1]) && is_numeral(text[at]);
    };
    for (std::size_t at = 0; at + phrase.size() <= text.size(); ++at) {
        if (std::ranges::equal(text.substr(at, phrase.size()), phrase, {}, folded) &&
            !splits_number(at) && !splits_number(at + phrase.size())) {
            return true;
        }
    }
    return false;
}

/// Drops the decisions whose words do not hold the phrase. It formats as little as it can, as it
/// runs over a whole game at each key press.
void keep_with_phrase(const Timeline& timeline, std::string_view phrase,
                      std::vector<FoundDecision>& found) {
    std::vector<bool> in_turn;
    in_turn.reserve(timeline.rounds());
    for (std::size_t round = 0; round < timeline.rounds(); ++round)
        in_turn.push_back(has_phrase(fmt::format("turn {}", timeline.round(round).turn), phrase));
    const bool fits_tile = phrase.find_first_not_of("(0123456789, )") == std::string_view::npos;
    std::erase_if(found, [&](const FoundDecision& decision) {
        const DecisionLine& line = *decision.line;
        const GameState& names = timeline.names_at(decision.at);
        return !(in_turn[decision.at.round] || has_phrase(line.name, phrase) ||
                 has_phrase(line.goal, phrase) ||
                 (line.kind == SubjectKind::empire && has_phrase(line.subject(), phrase)) ||
                 has_phrase(decider_name(names, line), phrase) ||
                 (fits_tile && has_phrase(line.target_text(names), phrase)));
    });
}

/// Calls `visit` for the decisions that pass all of the filter but its goal and its words.
template <class Visit>
void for_each_decision(const Timeline& timeline, const DecisionFilter& filter, Visit visit) {
    for (std::size_t round = 0; round < timeline.rounds(); ++round) {
        for (const DecisionLine& line : timeline.round(round).lines) {
            const auto is_wanted = [&] {
                const auto& players = timeline.names_at({round, line.step}).players;
                return players.has(line.player) && players[line.player].key == filter.player;
            };
            if ((!filter.player.empty() && !is_wanted()) ||
                (filter.kind && filter.kind != line.kind) ||
                (filter.topic && filter.topic != line.topic) ||
                (filter.piece && std::ranges::count(line.pieces, *filter.piece) == 0)) {
                continue;
            }
            visit(FoundDecision{{round, line.step}, &line});
        }
    }
}

}  // namespace

std::vector<FoundDecision> find_decisions(const Timeline& timeline, const DecisionFilter& filter) {
    std::vector<FoundDecision> found;
    for_each_decision(timeline, filter, [&](const FoundDecision& decision) {
        if (filter.goal.empty() || filter.goal == decision.line->goal) found.push_back(decision);
    });
    for (const std::string& phrase : phrases_in(filter.words))
        keep_with_phrase(timeline, phrase, found);
    return found;
}

std::vector<std::string> goals_decided(const Timeline& timeline, const DecisionFilter& filter) {
    std::set<std::string_view> goals;
    for_each_decision(timeline, filter,
                      [&](const FoundDecision& decision) { goals.insert(decision.line->goal); });
    goals.erase("");
    return {goals.begin(), goals.end()};
}

DecisionWords words_of(const Timeline& timeline, const FoundDecision& found) {
    const GameState& names = timeline.names_at(found.at);
    const DecisionLine& line = *found.line;
    return {timeline.round(found.at.round).turn, decider_name(names, line), line.subject(),
            humanize(line.goal), line.target_text(names)};
}

}  // namespace hexmarch
