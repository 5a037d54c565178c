#include "editor/docks/story/script_model.h"

#include <QMimeData>

#include "core/model/story_walk.h"
#include "core/text/story_words.h"
#include "editor/docks/story/event_order.h"
#include "editor/docks/story/story_status.h"
#include "editor/kit/long_lists.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr auto dragged_event_type = "application/x-hexmarch-event";

/// What the list shows of one entry.
struct ScriptLine {
    QString text;
    const char* icon = "";
    bool faint = false;
};

ScriptLine lineOf(const GameState& state, const Objective& objective) {
    return {nameOf(state, objective.player) + ": " + qs(title_of(state, objective)).simplified(),
            std::array{"objective", "done", "error"}[index_of(objective.status)]};
}

ScriptLine lineOf(const GameState& state, const StoryEvent& event) {
    return {qs(title_of(state, event)), event.happened < event.times ? "event" : "done", event.off};
}

ScriptLine lineOf(const GameState& state, const Directive& directive) {
    return {nameOf(state, directive.player) + ": " + qs(title_of(state, directive)), "move"};
}

ScriptLine lineOf(const GameState&, const NamedArea&) {
    return {};
}

/// Collects the words of the parts that it is shown.
struct PartWords {
    const GameState& state;
    std::string& words;

    template <class Part>
    void operator()(const Part& part) const {
        if constexpr (requires { part.title; }) words += '\n' + part.title + '\n' + part.text;
        if constexpr (std::same_as<Part, action::Choice>) {
            for (const ChoiceOption& option : part.options) words += '\n' + option.text;
        } else if constexpr (!requires { part.of; }) {
            words += '\n' + clause_of(state, part);
        }
    }
};

template <class Entry>
bool hasWords(const GameState& state, const Entry& entry, const QString& search) {
    if (search.isEmpty()) return true;
    std::string words;
    if constexpr (requires { entry.group; }) words = entry.group;
    if constexpr (requires { entry.then; }) for_each_part(entry, PartWords{state, words});
    return matchesSearch(lineOf(state, entry).text + '\n' + qs(words), search);
}

Qt::CheckState switchOf(const std::vector<const StoryEvent*>& events) {
    const auto off = std::ranges::count(events, true, &StoryEvent::off);
    return off == 0                    ? Qt::Checked
           : off == std::ssize(events) ? Qt::Unchecked
                                       : Qt::PartiallyChecked;
}

}  // namespace

ScriptModel::ScriptModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), workspace_(workspace) {}

std::vector<ScriptModel::Node> ScriptModel::nodesFor(const QString& search) const {
    const GameState& state = workspace_.state();
    std::vector<Node> nodes;
    for (const Objective& objective : state.story.objectives) {
        if (hasWords(state, objective, search)) nodes.push_back({{objective.id}});
    }
    std::map<std::string_view, std::size_t> groups;
    for (const StoryEvent& event : state.story.events) {
        if (!hasWords(state, event, search)) continue;
        if (event.group.empty()) {
            nodes.push_back({{event.id}});
            continue;
        }
        const auto [group, fresh] = groups.try_emplace(event.group, nodes.size());
        if (fresh) nodes.push_back({{.group = event.group}});
        nodes[group->second].events.push_back(event.id);
    }
    for (const Directive& directive : state.story.directives) {
        if (hasWords(state, directive, search)) nodes.push_back({{directive.id}});
    }
    return nodes;
}

void ScriptModel::list(const QString& search) {
    std::vector<Node> nodes = nodesFor(search);
    if (nodes != nodes_) {
        beginResetModel();
        nodes_ = std::move(nodes);
        endResetModel();
    } else {
        // On `dataChanged` a tree measures every row at once, and not only those in view.
        emit layoutAboutToBeChanged();
        emit layoutChanged();
    }
}

ScriptRow ScriptModel::rowAt(const QModelIndex& index) const {
    if (!index.isValid()) return {};
    const auto row = static_cast<std::size_t>(index.row());
    if (index.internalId() == 0) return nodes_[row].row;
    return {nodes_[index.internalId() - 1].events[row]};
}

QModelIndex ScriptModel::indexOf(const ScriptRow& row) const {
    const auto* event = std::get_if<StoryEventId>(&row.entry);
    for (int place = 0; const Node& node : nodes_) {
        const QModelIndex top = createIndex(place++, 0);
        if (node.row == row) return top;
        const auto member = event ? std::ranges::find(node.events, *event) : node.events.end();
        if (member != node.events.end())
            return index(static_cast<int>(member - node.events.begin()), 0, top);
    }
    return {};
}

std::vector<const StoryEvent*> ScriptModel::eventsAt(const QModelIndex& index) const {
    std::vector<const StoryEvent*> events;
    const auto add = [&](StoryEventId id) {
        if (const StoryEvent* event = workspace_.state().story.events.find(id))
            events.push_back(event);
    };
    const ScriptRow row = rowAt(index);
    if (const auto* event = std::get_if<StoryEventId>(&row.entry)) add(*event);
    if (!row.group.empty())
        std::ranges::for_each(nodes_[static_cast<std::size_t>(index.row())].events, add);
    return events;
}

std::optional<StoryEventId> ScriptModel::stepFrom(const QModelIndex& index, bool up) const {
    if (!std::holds_alternative<StoryEventId>(rowAt(index).entry)) return {};
    const std::vector<const StoryEvent*> passed =
        eventsAt(index.siblingAtRow(index.row() + (up ? -1 : 1)));
    if (passed.empty()) return {};
    return up ? passed.front()->id : eventAfter(workspace_.state().story, passed.back()->id);
}

QModelIndex ScriptModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) return {};
    // The id of a group's event is the group's row, counted from 1.
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0);
}

QModelIndex ScriptModel::parent(const QModelIndex& child) const {
    if (child.internalId() == 0) return {};
    return createIndex(static_cast<int>(child.internalId()) - 1, 0);
}

int ScriptModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) return static_cast<int>(nodes_.size());
    if (parent.internalId() != 0 || parent.column() != title_column) return 0;
    return static_cast<int>(nodes_[static_cast<std::size_t>(parent.row())].events.size());
}

Qt::ItemFlags ScriptModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return Qt::ItemIsDropEnabled;
    const Qt::ItemFlags plain = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    const ScriptRow row = rowAt(index);
    if (!row.group.empty()) return plain | Qt::ItemIsUserCheckable | Qt::ItemIsDropEnabled;
    if (!std::holds_alternative<StoryEventId>(row.entry)) return plain;
    return plain | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled;
}

QVariant ScriptModel::data(const QModelIndex& index, int role) const {
    const GameState& state = workspace_.state();
    const ScriptRow row = rowAt(index);
    if (index.column() == status_column) {
        if (role == Qt::ForegroundRole) return colors::dim;
        if (role == Qt::TextAlignmentRole) return (Qt::AlignRight | Qt::AlignVCenter).toInt();
        const std::vector<const StoryEvent*> events = eventsAt(index);
        const bool told = role == Qt::DisplayRole && row.group.empty() && !events.empty();
        return told ? briefStatus(state, *events.front()) : QVariant();
    }
    if (role == Qt::CheckStateRole) {
        const std::vector<const StoryEvent*> events = eventsAt(index);
        return events.empty() ? QVariant() : QVariant(static_cast<int>(switchOf(events)));
    }
    if (!row.group.empty()) return groupData(index, role);
    const auto line = [&] {
        ScriptLine found;
        visitEntry(state.story, row.entry,
                   [&](const auto& entry) { found = lineOf(state, entry); });
        return found;
    };
    switch (role) {
        case Qt::DisplayRole: return line().text.simplified();
        case Qt::ToolTipRole: return plainTip(line().text);
        case Qt::DecorationRole: return icon(line().icon);
        case Qt::ForegroundRole: return line().faint ? colors::dim : colors::text;
        default: return {};
    }
}

QVariant ScriptModel::groupData(const QModelIndex& index, int role) const {
    const QString name = qs(rowAt(index).group);
    switch (role) {
        case Qt::DisplayRole:
            return QString("%1 (%2)").arg(name.simplified(), QString::number(rowCount(index)));
        case Qt::ToolTipRole: return plainTip(name);
        case Qt::DecorationRole: return icon("open");
        case Qt::ForegroundRole: return colors::accent;
        default: return {};
    }
}

bool ScriptModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) return false;
    const bool off = value.toInt() == Qt::Unchecked;
    Edits edits;
    for (const StoryEvent* event : eventsAt(index)) {
        if (event->off == off) continue;
        StoryEvent switched = *event;
        switched.off = off;
        edits.emplace_back(edit::PutEvent{std::move(switched)});
    }
    const QString label = (off ? tr("Switch off %1") : tr("Switch on %1"))
                              .arg(qs(counted(std::ssize(edits), "event")));
    return !edits.empty() && workspace_.apply(label, edits).has_value();
}

QStringList ScriptModel::mimeTypes() const {
    return {dragged_event_type};
}

QMimeData* ScriptModel::mimeData(const QModelIndexList& indexes) const {
    const std::vector<const StoryEvent*> events = eventsAt(indexes.value(0));
    if (events.empty()) return nullptr;
    auto* data = new QMimeData;
    data->setData(dragged_event_type, QByteArray::number(events.front()->id.value));
    return data;
}

bool ScriptModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int,
                               const QModelIndex& parent) {
    if (!data->hasFormat(dragged_event_type)) return false;
    const QModelIndex group = parent.siblingAtColumn(title_column);
    const std::string name = rowAt(group).group;
    StoryEventId before = eventAfterGroup(workspace_.state().story, name);
    for (int next = rowCount(group) - 1; row >= 0 && next >= row; --next) {
        const std::vector<const StoryEvent*> events = eventsAt(index(next, 0, group));
        if (!events.empty()) before = events.front()->id;
    }
    emit dropped(StoryEventId(data->data(dragged_event_type).toInt()), name, before);
    return true;
}

}  // namespace hexmarch
