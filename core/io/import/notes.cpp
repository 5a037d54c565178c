#include "core/io/import/notes.h"

#include <algorithm>

namespace hexmarch {
namespace {

constexpr std::size_t most_examples = 6;

}  // namespace

void Notes::add(std::string_view what, std::string_view why, std::string_view example, int count) {
    if (count == 0) return;
    auto entry = std::ranges::find_if(entries_, [&](const Entry& known) {
        return known.note.what == what && known.note.why == why;
    });
    if (entry == entries_.end()) {
        entry = entries_.insert(entry, {{std::string(what), 0, std::string(why)}});
    }
    entry->note.count += count;
    auto& examples = entry->examples;
    if (!example.empty() && examples.size() <= most_examples &&
        std::ranges::find(examples, example) == examples.end()) {
        examples.emplace_back(example);
    }
}

std::vector<ImportNote> Notes::list() const {
    std::vector<ImportNote> notes;
    for (auto [note, examples] : entries_) {
        if (examples.size() > most_examples) examples.back() = "and others";
        if (!examples.empty()) note.why += fmt::format(": {}", fmt::join(examples, ", "));
        notes.push_back(std::move(note));
    }
    std::ranges::stable_sort(notes, {}, &ImportNote::what);
    return notes;
}

}  // namespace hexmarch
