#pragma once

#include <functional>

#include <QWidget>

#include "core/ai/decision.h"

namespace hexmarch {

using ShowRule = std::function<void(const QString& path)>;

/// The terms of a score, each with what it added, the total so far, and a button for each weight.
class TermList : public QWidget {
public:
    explicit TermList(ShowRule show_rule);

    void display(const std::vector<ScoreTerm>& terms);

private:
    QWidget* weightButton(const NamedWeight& weight) const;

    ShowRule show_rule_;
    std::vector<ScoreTerm> terms_;
    QWidget* table_ = nullptr;
};

}  // namespace hexmarch
