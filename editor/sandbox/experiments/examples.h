#pragma once

#include <QString>

#include "editor/sandbox/experiments/question.h"

namespace hexmarch {

/// A question that the lab answers, and how the form is filled in for it.
struct LabExample {
    const char* name = "";
    QString question;
    QString method;
    /// `scenario` is the open one, if it can be played.
    void (*fill)(LabQuestion& question, const std::optional<GameState>& scenario) = nullptr;
};

std::vector<LabExample> labExamples();

}  // namespace hexmarch
