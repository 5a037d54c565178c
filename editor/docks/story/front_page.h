#pragma once

#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

class Form;

/// What a player sees before the scenario begins, its calendar, and the scenario that follows it.
class FrontPage : public Panel {
public:
    explicit FrontPage(Workspace& workspace);

private:
    void refresh() override;
    void displayTitlePage();
    void displaySides();
    void displayCalendar();
    void displaySequel();
    Result<> choosePlayable(const Value& keys);

    Form* title_;
    Form* playable_;
    QVBoxLayout* side_column_;
    std::vector<Form*> sides_;
    Form* calendar_;
    QLabel* dates_;
    Form* sequel_;
};

}  // namespace hexmarch
