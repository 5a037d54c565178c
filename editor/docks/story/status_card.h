#pragma once

#include <QFrame>

#include "editor/docks/story/story_status.h"
#include "editor/workspace/workspace.h"

class QLabel;
class QToolButton;

namespace hexmarch {

/// In Sandbox: which conditions of an event or an objective hold now. An event can be fired from
/// here, or made a stop.
class StatusCard : public QFrame {
public:
    explicit StatusCard(Workspace& workspace);

    void display(const StoryEvent& event);
    void display(const Objective& objective);

private:
    void display(const StoryStatus& status);
    void fire();
    void setStop(bool stops);

    Workspace& workspace_;
    StoryEventId event_;
    QLabel* verdict_;
    QLabel* conditions_;
    QToolButton* fire_;
    QToolButton* stop_;
};

}  // namespace hexmarch
