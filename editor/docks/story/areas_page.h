#pragma once

#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

class Form;
class NameList;

/// The named areas, and the form of the one that is chosen.
class AreasPage : public Panel {
public:
    explicit AreasPage(Workspace& workspace);

    void choose(AreaId area);
    AreaId chosen() const;

private:
    void refresh() override;
    void add();

    NameList* list_;
    Form* form_;
    QLabel* uses_;
    bool added_ = false;  ///< The chosen area is new, and its name is to be typed next.
};

}  // namespace hexmarch
