#pragma once

#include <QQmlParserStatus>

#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// The base of the models that Play's QML declares. The properties of each put a part of the seat's
/// view into words. It finds the controller as the subject of its overlay. A model names this base
/// with its namespaces, or else qmllint would not find it.
class SeatModel : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlParserStatus)

public:
    using QObject::QObject;

signals:
    /// Emitted once per burst of changes.
    void changed();

protected:
    /// Called once, before anything is read: the place to connect to more signals.
    virtual void attach() {}
    /// Brings the model's own state up to date, before its properties are read again.
    virtual void follow() {}
    /// For a change that the controller does not know about.
    void refresh();

    PlayController& controller() const { return *controller_; }
    Prompts& prompts() const { return controller_->prompts(); }
    const SeatView& view() const { return controller_->view(); }
    const Ruleset& rules() const { return controller_->rules(); }
    const Briefing& briefing() const { return controller_->seat().briefing(); }
    QString nameOf(const auto& thing) const { return controller_->name(thing); }

private:
    void classBegin() override;
    void componentComplete() override {}

    PlayController* controller_ = nullptr;
};

}  // namespace hexmarch::play
