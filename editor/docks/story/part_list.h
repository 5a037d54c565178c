#pragma once

#include <functional>

#include <QWidget>

#include "editor/workspace/workspace.h"

class QVBoxLayout;

namespace hexmarch {

class PartCard;
struct Field;

/// Conditions, actions or the options of a choice: a card for each, and a button to add one. A card
/// holds the lists that its part does.
template <class Part>
class PartList : public QWidget {
public:
    /// A callback that receives the whole list after a change, and a name for that change.
    using Store = std::function<Result<>(const QString& what, std::vector<Part> parts)>;

    PartList(Workspace& workspace, const QString& name, const QString& title);

    /// New parts refer to `player` by default.
    void display(const std::vector<Part>& parts, PlayerId player, Store store);

private:
    void add(const Part& blank);
    PartCard* makeCard(std::size_t index);
    void displayCard(std::size_t index);
    void displayInnerLists(std::size_t index);
    /// Shows the list that `inside` finds in the part.
    template <class Inner, class Inside>
    void displayInner(std::size_t index, PartList<Inner>* list, PlayerId player, Inside inside);
    Result<> change(std::size_t index, const Field& field, const Value& value);
    Result<> replace(std::size_t index, const QString& what, Part part);

    Workspace& workspace_;
    QVBoxLayout* column_;
    std::vector<PartCard*> cards_;
    std::vector<Part> parts_;
    PlayerId player_;
    Store store_;
    bool added_ = false;  ///< The next card to appear is one that the user has just asked for.
};

}  // namespace hexmarch
