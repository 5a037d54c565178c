#pragma once

#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

class Form;
class OrderBar;

/// Forms for everything on the selected tile: units, city, camp, label and the ground itself. With
/// several tiles, one form for each kind of thing changes them all.
class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace);

private:
    void refresh() override;
    void showCity(const City& city);
    void showOne(Tile tile);
    void showSeveral(const std::vector<Tile>& tiles);
    template <class Put, class Piece>
    void showPiece(Form* form, const QString& title, const Piece& piece, edit::Remove removal);
    template <class T, class ToEdits>
    void showShared(Form* form, const QString& title, const std::vector<T>& objects,
                    const ToEdits& toEdits);
    template <class Piece, class ToEdits>
    void showPieces(Form* form, const QString& title, const std::vector<Piece>& pieces,
                    decltype(Piece::id) edit::Remove::*removed, const ToEdits& toEdits);

    QLabel* hint_;
    std::array<Form*, 2> units_{};
    Form* city_;
    QToolButton* people_;
    Form* camp_;
    Form* label_;
    Form* ground_;
    Form* all_units_;
    Form* all_cities_;
    Form* all_camps_;
    Form* all_ground_;
    OrderBar* unit_orders_;
    OrderBar* camp_orders_;
};

}  // namespace hexmarch
