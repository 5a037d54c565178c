#pragma once

#include <QWidget>

#include "core/view/atlas.h"

namespace hexmarch {

/// A city's age bands as centred bars, the elders on top.
class AgePyramid : public QWidget {
public:
    AgePyramid();

    void display(const QString& city, const Demography& people);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 2; }

    QString title_;
    Demography people_;
};

}  // namespace hexmarch
