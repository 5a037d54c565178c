#pragma once

#include <QStringList>

#include "core/model/story_walk.h"
#include "core/text/story_words.h"
#include "editor/kit/text.h"

namespace hexmarch {

/// The titles of the objectives and events that have a part for which `uses` is true.
template <class Uses>
QStringList usersOf(const GameState& state, const Uses& uses) {
    QStringList titles;
    const auto search = [&](const auto& entries) {
        for (const auto& entry : entries) {
            bool found = false;
            for_each_part(entry, [&](const auto& part) { found = found || uses(part); });
            if (found) titles << "“" + qs(title_of(state, entry)).simplified() + "”";
        }
    };
    search(state.story.objectives);
    search(state.story.events);
    return titles;
}

/// "Used by “Ambush”, “Relief” and 12 more."
inline QString usageWords(QStringList users) {
    constexpr qsizetype most_named = 5;
    if (users.empty()) return QObject::tr("Nothing uses it yet.");
    if (const qsizetype more = users.size() - most_named; more > 0) {
        users.resize(most_named);
        users << QObject::tr("%1 more").arg(more);
    }
    const QString last = users.takeLast();
    return QObject::tr("Used by %1.")
        .arg(users.empty() ? last : QObject::tr("%1 and %2").arg(users.join(", "), last));
}

}  // namespace hexmarch
