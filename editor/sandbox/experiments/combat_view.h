#pragma once

#include <QWidget>

#include "core/experiments/combat/combat_bench.h"

class QTabWidget;

namespace hexmarch {

class FindingsTable;
class Headlines;

/// The combat bench's ranking, and a coloured matrix for each ground.
class CombatView : public QWidget {
public:
    CombatView();
    /// The first headline is about `asked`, if that unit has fought.
    void display(const experiments::CombatBench& bench, UnitTypeId asked);

private:
    void rank(const experiments::CombatBench& bench);

    Headlines* headlines_;
    QTabWidget* tabs_;
    FindingsTable* ranking_;
};

}  // namespace hexmarch
