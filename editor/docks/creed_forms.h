#pragma once

#include "editor/docks/form_list.h"

namespace hexmarch {

/// The game's religions and pantheons, with their beliefs.
class CreedForms : public FormList {
public:
    explicit CreedForms(Workspace& workspace);

    void display();

private:
    void add();

    Workspace& workspace_;
};

}  // namespace hexmarch
