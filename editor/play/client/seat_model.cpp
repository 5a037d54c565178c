#include "editor/play/client/seat_model.h"

#include <QQmlContext>
#include <QQmlEngine>

namespace hexmarch::play {

void SeatModel::classBegin() {
    for (const QQmlContext* context = qmlContext(this); !controller_;
         context = context->parentContext())
        controller_ = qobject_cast<PlayController*>(context->contextObject());
    connect(controller_, &PlayController::settled, this, &SeatModel::refresh);
    attach();
    follow();
}

void SeatModel::refresh() {
    follow();
    emit changed();
}

}  // namespace hexmarch::play
