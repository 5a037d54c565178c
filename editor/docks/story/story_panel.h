#pragma once

#include <QTabWidget>

#include "editor/workspace/workspace.h"

namespace hexmarch {

class AreasPage;
class FrontPage;
class PicturesPage;
class ScriptPage;
class VariablesPage;

/// The Story tab. Each of its pages is a `Panel`, and only the one in view refreshes.
class StoryPanel : public QTabWidget {
public:
    explicit StoryPanel(Workspace& workspace);

    void setOnScreen(bool on_screen);

    /// Turns to what stands at this place of a saved file, such as "events" and 2. Returns false if
    /// that is no part of the story.
    bool visit(const QString& section, int index);

private:
    void followPage();

    Workspace& workspace_;
    ScriptPage* script_;
    AreasPage* areas_;
    PicturesPage* pictures_;
    VariablesPage* variables_;
    FrontPage* front_;
    bool on_screen_ = false;
};

}  // namespace hexmarch
