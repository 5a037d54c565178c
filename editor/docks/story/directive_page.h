#pragma once

#include <QWidget>

#include "editor/kit/fields.h"
#include "editor/workspace/workspace.h"

class QLabel;

namespace hexmarch {

class Form;

/// The form of one directive. It shows only the fields that its type uses.
class DirectivePage : public QWidget {
public:
    explicit DirectivePage(Workspace& workspace);

    void display(const Directive& directive);

private:
    Result<> change(const Field& field, const Value& entered);
    /// Has the next click on the map set the tile, or ceases to.
    void askForPlace(bool asks);

    Workspace& workspace_;
    Directive directive_;
    Form* form_;
    QLabel* meaning_;
};

}  // namespace hexmarch
