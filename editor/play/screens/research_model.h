#pragma once

#include "editor/play/client/seat_model.h"
#include "editor/play/quick/tree_layout.h"

namespace hexmarch::play {

/// The tech tree, and the plan of research.
class ResearchModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString plan READ plan NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face advice READ advice NOTIFY changed)
    Q_PROPERTY(QSize extent READ extent CONSTANT)
    Q_PROPERTY(int frontier READ frontier CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing eras READ eras CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing techs READ techs NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing wires READ wires NOTIFY changed)

public:
    QString plan() const;
    Face advice() const;
    /// In columns and rows.
    QSize extent() const { return {layout_->columns(), layout_->rows()}; }
    /// The first column that has something to learn.
    int frontier() const;
    /// The cell of each has its first column and how many it spans.
    Listing eras() const;
    Listing techs() const;
    Listing wires() const;

private:
    void attach() override;
    Face faceOf(TechId tech, const std::vector<TechId>& planned) const;
    void choose(TechId tech) const;

    std::optional<TreeLayout> layout_;
};

}  // namespace hexmarch::play
