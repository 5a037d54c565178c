#pragma once

#include <variant>

#include <QObject>

#include "editor/workspace/story_marks.h"

namespace hexmarch {

class Workspace;
struct MapContent;

using StoryEntry = std::variant<std::monostate, ObjectiveId, StoryEventId, DirectiveId, AreaId>;

/// Calls `visit` with what the entry names, if the story has it.
template <class Visit>
void visitEntry(const Story& story, const StoryEntry& entry, const Visit& visit) {
    const auto among = [&]<class T>(const Entities<T>& entries) {
        const auto* id = std::get_if<decltype(T::id)>(&entry);
        if (const T* found = id ? entries.find(*id) : nullptr) visit(*found);
    };
    among(story.objectives);
    among(story.events);
    among(story.directives);
    among(story.areas);
}

/// The entry of the story whose places and pieces are drawn on the map. With none, Design draws the
/// directives of what is selected.
class Spotlight : public QObject {
    Q_OBJECT

public:
    /// The workspace's own, which is made when it is first asked for.
    static Spotlight& of(Workspace& workspace);

    /// Turning to another entry ends any picking on the map, which was for the one before.
    void turnTo(const StoryEntry& entry);

    void mark(MapContent& content) const;
    /// One of the marked tiles, if there are any.
    Tile place() const;

signals:
    void turned();

private:
    explicit Spotlight(Workspace& workspace);
    StoryMarks marks() const;

    Workspace& workspace_;
    StoryEntry entry_;
};

}  // namespace hexmarch
