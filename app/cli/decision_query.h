#pragma once

#include "app/cli/command.h"
#include "core/sandbox/decision_search.h"

namespace hexmarch::cli {

/// The filters of `replay --decisions`, as they are typed.
class DecisionQuery {
public:
    std::vector<Parameter> parameters();
    Result<Reply> answer(const Timeline& timeline) const;
    bool operator==(const DecisionQuery&) const = default;

private:
    Result<DecisionFilter> filter_for(const Timeline& timeline) const;

    std::string player_;
    std::string subject_;
    int unit_ = 0;
    std::string city_;
    std::string goal_;
    std::string search_;
};

}  // namespace hexmarch::cli
