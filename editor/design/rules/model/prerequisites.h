#pragma once

// Which techs, policies or promotions need which, laid out in columns and rows.

#include <QPoint>
#include <QRect>

#include "editor/design/rules/model/tables.h"

namespace hexmarch::rules_editor {

struct Prerequisites {
    struct Node {
        EntryLine line;
        std::vector<std::size_t> needs;
        std::optional<std::size_t> opener;  ///< Of a policy's tree, which it needs as well.
        bool finisher = false;
        std::size_t band = 0;
        QPoint cell;
    };
    /// An era or a policy tree.
    struct Band {
        QString title;
        QRect cells;
    };
    std::vector<Node> nodes;
    std::vector<Band> bands;

    /// The nodes from `from` to `to`, each of which needs the next. Empty if there is no such way.
    std::vector<std::size_t> chain(std::size_t from, std::size_t to) const;
};

bool hasPrerequisites(std::string_view table);
Prerequisites prerequisitesOf(const Ruleset& rules, std::string_view table);

}  // namespace hexmarch::rules_editor
