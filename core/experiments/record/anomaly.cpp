#include "core/experiments/record/anomaly.h"

#include "core/base/text.h"

namespace hexmarch::experiments {
namespace {

struct AnomalyWords {
    std::string_view title;
    std::string_view sentence;  ///< Of the subject and the length of the case.
};

AnomalyWords anomaly_words(AnomalyKind kind) {
    switch (kind) {
        case AnomalyKind::idle_unit: return {"Idle unit", "{} stood idle for {}"};
        case AnomalyKind::pacing: return {"Pacing", "{} walked to and fro for {}"};
        case AnomalyKind::role_loop:
            return {"Role loop", "{} was given the same roles again and again for {}"};
        case AnomalyKind::unspent_great_person:
            return {"Unspent great person", "{} was left unspent for {}"};
        case AnomalyKind::unspent_settler: return {"Unspent settler", "{} founded no city for {}"};
        case AnomalyKind::bankruptcy:
            return {"Bankruptcy", "{} was disbanded unpaid in a bankruptcy of {}"};
        case AnomalyKind::stalled_army:
            return {"Stalled army", "The army sent against {} neither advanced nor fought for {}"};
        case AnomalyKind::empty_capital: break;
    }
    return {"Empty capital", "The capital, {}, had no defender for {} of war"};
}

}  // namespace

std::string describe(const Anomaly& anomaly) {
    return fmt::format("{}, as seen on turn {} at ({}, {}).",
                       fmt::format(fmt::runtime(anomaly_words(anomaly.kind).sentence),
                                   anomaly.subject, counted(anomaly.turns, "turn")),
                       anomaly.turn, anomaly.x, anomaly.y);
}

std::string_view title_of(AnomalyKind kind) {
    return anomaly_words(kind).title;
}

}  // namespace hexmarch::experiments
