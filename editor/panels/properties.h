#pragma once

#include "editor/panels/panel.h"

class QLabel;

namespace hexmarch {

class Form;

/// Forms for everything on the selected tile: units, city, camp and the ground itself.
class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace);

private:
    void refresh() override;
    template <class Put, class Piece>
    void showPiece(Form* form, const QString& title, const Piece& piece, edit::Remove removal);

    QLabel* hint_;
    std::array<Form*, 2> units_{};
    Form* city_;
    Form* camp_;
    Form* ground_;
};

}  // namespace hexmarch
