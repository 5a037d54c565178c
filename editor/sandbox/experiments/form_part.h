#pragma once

#include <QWidget>

#include "editor/sandbox/experiments/question.h"

namespace hexmarch {

/// A page of the form, which edits its own part of the question in place.
class FormPart : public QWidget {
    Q_OBJECT

public:
    explicit FormPart(LabQuestion& question) : question_(question) {}

    /// Shows the question as it now is. `start` has its rules and seats.
    virtual void display(const GameState& start) = 0;

signals:
    void changed();

protected:
    LabQuestion& question() const { return question_; }

private:
    LabQuestion& question_;
};

}  // namespace hexmarch
