#pragma once

#include <QWidget>

#include "core/sandbox/diffusion_study.h"

namespace hexmarch {

/// A stacked bar for each team: its own science, then what each other team adds to it.
class IntakeBars : public QWidget {
public:
    void display(const GameState& state, const std::vector<Intake>& intakes);

private:
    struct Segment {
        QString name;
        QColor color;
        double science = 0;
    };
    struct Bar {
        QString team;
        QString total;
        QString story;  ///< A description of the whole bar in words.
        std::vector<Segment> segments;
    };

    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    int rowHeight() const { return fontMetrics().height() + 6; }

    std::vector<Bar> bars_;
    double longest_ = 1;
};

}  // namespace hexmarch
