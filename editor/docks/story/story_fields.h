#pragma once

// What the story's forms need in addition to the plain field lists.

#include "editor/docks/form.h"

namespace hexmarch {

/// Returns the fields with the pieces and the story's entries to choose from, suggestions for
/// names, and captions for choosing none. `kind` is that of the condition or action they belong to,
/// if any.
Fields offered(const GameState& state, Fields fields, std::string_view kind = {});

/// Converts a value entered in one of those fields to the form in which files store it.
Value storedValue(const Field& field, const Value& entered);

Field& fieldNamed(Fields& fields, std::string_view key);

/// The designer's name for it, or else "Area 3".
QString captionOf(const NamedArea& area);
QString captionOf(const StoryPicture& picture);

/// Like `Form::edit`, for fields that have been `offered`.
template <class T, class ToEdit>
void editOffered(Form& form, Workspace& workspace, const QString& title, const T& object,
                 Fields fields, const ToEdit& toEdit) {
    form.display(title, std::move(fields),
                 [=, &workspace](const Field& field, const Value& to) -> Result<> {
                     const Result<T> changed =
                         withField(workspace.state(), object, field, storedValue(field, to));
                     if (!changed) return failure(changed);
                     return workspace.apply(title + ": " + field.label, {toEdit(*changed)});
                 });
}

}  // namespace hexmarch
