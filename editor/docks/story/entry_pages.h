#pragma once

// The forms of an objective, of an event, and of a group of events.

#include "editor/docks/story/part_list.h"

namespace hexmarch {

class Form;

class ObjectivePage : public QWidget {
public:
    explicit ObjectivePage(Workspace& workspace);

    void display(const Objective& objective);

private:
    Workspace& workspace_;
    Form* form_;
    PartList<StoryCondition>* achieved_when_;
    PartList<StoryCondition>* fails_when_;
    PartList<StoryAction>* reward_;
};

class EventPage : public QWidget {
public:
    /// An event that joins a group moves to its end. `moved` is told its new id.
    EventPage(Workspace& workspace, std::function<void(StoryEventId)> moved);

    void display(const StoryEvent& event);

private:
    Result<> change(const StoryEvent& event, const Field& field, const Value& value);

    Workspace& workspace_;
    std::function<void(StoryEventId)> moved_;
    Form* form_;
    PartList<StoryCondition>* happens_when_;
    PartList<StoryAction>* actions_;
};

class GroupPage : public QWidget {
public:
    GroupPage(Workspace& workspace, std::function<void(const std::string&)> renamed);

    void display(const std::string& group);

private:
    Result<> rename(const std::string& group, const std::string& name);

    Workspace& workspace_;
    std::function<void(const std::string&)> renamed_;
    Form* form_;
};

}  // namespace hexmarch
