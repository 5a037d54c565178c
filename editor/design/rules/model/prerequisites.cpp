#include "editor/design/rules/model/prerequisites.h"

#include <map>

#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

using GraphNode = Prerequisites::Node;

std::vector<std::size_t> allNeeds(const GraphNode& node) {
    std::vector<std::size_t> needs = node.needs;
    if (node.opener) needs.push_back(*node.opener);
    return needs;
}

/// Gives each node of a band the first column after all that it needs in that band.
void assignColumns(Prerequisites& graph, const std::vector<GraphNode*>& members) {
    for (bool moved = true; std::exchange(moved, false);) {
        for (GraphNode* node : members) {
            for (const std::size_t index : allNeeds(*node)) {
                const GraphNode& need = graph.nodes[index];
                if (need.band != node->band || need.cell.x() < node->cell.x()) continue;
                node->cell.setX(need.cell.x() + 1);
                moved = true;
            }
        }
    }
    int last = 0;
    for (const GraphNode* node : members) last = std::max(last, node->cell.x());
    for (GraphNode* node : members) {
        if (node->finisher) node->cell.setX(last + 1);
    }
}

/// Orders each column by the mean row of what its nodes need, so that few arrows cross. Returns the
/// cells that the band takes.
QRect placeBand(Prerequisites& graph, const std::vector<GraphNode*>& members, QPoint corner) {
    assignColumns(graph, members);
    std::map<int, std::vector<GraphNode*>> columns;
    for (GraphNode* node : members) columns[node->cell.x()].push_back(node);
    const auto pull = [&](const GraphNode* node) {
        double rows = 0;
        for (const std::size_t need : node->needs) rows += graph.nodes[need].cell.y();
        return node->needs.empty() ? corner.y() : rows / static_cast<double>(node->needs.size());
    };
    QRect cells(corner, QSize(1, 1));
    for (auto& [column, nodes] : columns) {
        std::ranges::stable_sort(nodes, {}, pull);
        for (int row = 0; GraphNode * node : nodes) {
            node->cell = corner + QPoint(column, row++);
            cells |= QRect(node->cell, QSize(1, 1));
        }
    }
    return cells;
}

template <class I, class T>
void addNeeds(Prerequisites& graph, const Roster<I, T>& roster) {
    for (const I id : roster.ids()) {
        for (const I need : roster[id].needs) graph.nodes[id.index()].needs.push_back(need.index());
    }
}

void bandByTree(Prerequisites& graph, const Ruleset& rules) {
    for (const PolicyId id : rules.policies.ids()) {
        if (rules[id].tree) continue;
        graph.nodes[id.index()].band = graph.bands.size();
        graph.bands.push_back({qs(rules[id].name)});
    }
    for (const PolicyId id : rules.policies.ids()) {
        if (!rules[id].tree) continue;
        GraphNode& node = graph.nodes[id.index()];
        node.opener = rules[id].tree.index();
        node.band = graph.nodes[*node.opener].band;
        node.finisher = rules[id].finisher;
    }
}

}  // namespace

std::vector<std::size_t> Prerequisites::chain(std::size_t from, std::size_t to) const {
    std::map<std::size_t, std::size_t> needed_by{{from, from}};
    std::vector<std::size_t> reached{from};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const std::size_t need : allNeeds(nodes[reached[i]])) {
            if (needed_by.emplace(need, reached[i]).second) reached.push_back(need);
        }
    }
    if (!needed_by.contains(to)) return {};
    std::vector<std::size_t> way{to};
    while (way.back() != from) way.push_back(needed_by[way.back()]);
    std::ranges::reverse(way);
    return way;
}

bool hasPrerequisites(std::string_view table) {
    return table == "techs" || table == "policies" || table == "promotions";
}

Prerequisites prerequisitesOf(const Ruleset& rules, std::string_view table) {
    Prerequisites graph;
    for (EntryLine& line : linesOf(rules, table)) graph.nodes.push_back({std::move(line)});
    if (table == "techs") {
        addNeeds(graph, rules.techs);
        for (const Era& era : rules.eras) graph.bands.push_back({qs(era.name)});
        for (const TechId id : rules.techs.ids())
            graph.nodes[id.index()].band = rules[id].era.index();
    } else if (table == "policies") {
        addNeeds(graph, rules.policies);
        bandByTree(graph, rules);
    } else {
        addNeeds(graph, rules.promotions);
        graph.bands.push_back({headingOf(table).title});
    }

    std::vector<std::vector<GraphNode*>> members(graph.bands.size());
    for (GraphNode& node : graph.nodes) members[node.band].push_back(&node);
    // Eras stand side by side, and trees one above the other. Each has a row for its title.
    QPoint corner(0, 1);
    for (std::size_t band = 0; band < members.size(); ++band) {
        const QRect cells = graph.bands[band].cells = placeBand(graph, members[band], corner);
        corner = table == "techs" ? QPoint(cells.right() + 1, 1) : QPoint(0, cells.bottom() + 2);
    }
    return graph;
}

}  // namespace hexmarch::rules_editor
