#pragma once

#include <QWidget>

#include "editor/kit/fields.h"
#include "editor/workspace/workspace.h"

class QLabel;

namespace hexmarch {

class Form;
class PlacePicker;

/// The form of one directive. It shows only the fields that its type uses.
class DirectivePage : public QWidget {
public:
    explicit DirectivePage(Workspace& workspace);

    void display(const Directive& directive);

private:
    Result<> change(const Field& field, const Value& entered);

    Workspace& workspace_;
    Directive directive_;
    Form* form_;
    PlacePicker* place_;
    QLabel* meaning_;
};

/// A directive for the units on the selected tiles, or else for the selected player.
Directive directiveForSelection(const Workspace& workspace);

}  // namespace hexmarch
