#pragma once

#include <functional>

#include <QWidget>

#include "editor/workspace/workspace.h"

class QVBoxLayout;

namespace hexmarch {

class Form;
class PlacePicker;
struct Field;

/// The conditions or the actions of an objective or event: a card for each, and a menu to add one.
template <class Part>
class PartList : public QWidget {
public:
    /// A callback that receives the whole list after a change, and a name for that change.
    using Store = std::function<Result<>(const QString& what, std::vector<Part> parts)>;

    PartList(Workspace& workspace, const QString& name, const QString& title);

    /// New parts refer to `player` by default.
    void display(const std::vector<Part>& parts, PlayerId player, Store store);

private:
    struct Card {
        QWidget* frame = nullptr;
        Form* form = nullptr;
        std::vector<PlacePicker*> places;
        std::size_t kind = 0;
    };

    void add(Part part);
    Card makeCard(std::size_t index);
    void displayCard(std::size_t index);
    Result<> change(std::size_t index, const Field& field, const Value& value);

    Workspace& workspace_;
    QVBoxLayout* column_;
    std::vector<Card> cards_;
    std::vector<Part> parts_;
    PlayerId player_;
    Store store_;
    bool added_ = false;  ///< The next card to appear is one that the user has just asked for.
};

}  // namespace hexmarch
