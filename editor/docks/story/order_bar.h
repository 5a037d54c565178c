#pragma once

#include <QWidget>

#include "editor/workspace/workspace.h"

class QLabel;
class QToolButton;

namespace hexmarch {

/// Gives a directive to the selected units, or to the future raiders of the selected camp: a button
/// for the type, and then a click on the map.
class OrderBar : public QWidget {
public:
    enum class Subject : std::uint8_t { units, camp };

    OrderBar(Workspace& workspace, Subject subject);

    /// Follows the selection, and hides if that has nothing to give orders to.
    void refresh();

private:
    void order(DirectiveType type);
    /// Takes the units or the camp out of their directives, and gives them this one if there is
    /// one.
    Result<> give(const std::optional<Directive>& directive) const;
    void showButtons();

    Workspace& workspace_;
    Subject subject_;
    Directive ordered_;                     ///< Whose directive is meant.
    std::optional<DirectiveType> present_;  ///< What they have all been told.
    QLabel* words_;
    QToolButton* release_;
    std::vector<QToolButton*> buttons_;  ///< For each type.
};

/// A directive for the units on the selected tiles, or else for the camp there, or else for the
/// selected player.
Directive directiveForSelection(const Workspace& workspace);

/// What units do under it, as a sentence.
QString meaningOf(DirectiveType type);

}  // namespace hexmarch
