#include "editor/play/hud/remark_model.h"

namespace hexmarch::play {

void RemarkModel::attach() {
    constexpr std::chrono::seconds remark_time{8};
    fading_.setSingleShot(true);
    fading_.setInterval(remark_time);
    connect(&fading_, &QTimer::timeout, this, [this] { controller().tell({}); });
    connect(&controller(), &PlayController::told, this, [this](const QString& text, bool refusal) {
        remark_ = {};
        fading_.stop();
        if (!text.isEmpty()) {
            remark_ = {.name = refusal ? "refusal" : "remark",
                       .icon = refusal ? "warning" : "hint",
                       .title = text,
                       .mood = refusal ? Mood::alert : Mood::plain};
            fading_.start();
        }
        refresh();
    });
}

}  // namespace hexmarch::play
