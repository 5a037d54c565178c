#include "editor/design/objects.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSet>

#include "editor/design/renaming.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/long_lists.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

struct ObjectLine {
    QString kind;  ///< Can be searched for, and names the icon unless `picture` does.
    QString picture;
    QStringList cells;
    PlayerId owner;
    Tile at;
    std::optional<Nameable> thing;
    QString type;  ///< Of a unit, so that a named one is still found by it.
};

std::vector<ObjectLine> objectLines(const GameState& state) {
    std::vector<ObjectLine> lines;
    const auto add = [&](const char* kind, const QString& name, PlayerId owner, Tile at,
                         std::optional<Nameable> thing) {
        const QString whose = owner ? nameOf(state, owner) : QString();
        lines.push_back({kind, {}, {name, whose, qs(state.grid().label(at))}, owner, at, thing});
    };
    for (const City& city : state.cities)
        add("city", nameOf(state, city), city.owner, city.at, city.id);
    for (const Camp& camp : state.camps) add("camp", QObject::tr("Camp"), barbarians, camp.at, {});
    for (const Unit& unit : state.units) {
        add("unit", nameOf(state, unit), unit.owner, unit.at, unit.id);
        lines.back().type = nameOf(state, unit.type);
        lines.back().picture = iconName((*state.rules)[unit.type]);
    }
    for (const MapLabel& label : state.labels) add("label", qs(label.text), {}, label.at, label.at);
    return lines;
}

}  // namespace

class ObjectsPanel::Model : public QAbstractTableModel {
public:
    Model(Workspace& workspace, QObject* parent)
        : QAbstractTableModel(parent), workspace_(workspace) {}

    /// Lists the objects that match all of the words, and returns the total number of objects.
    std::size_t display(const GameState& state, const QString& words) {
        beginResetModel();
        lines_ = objectLines(state);
        const std::size_t all = lines_.size();
        std::erase_if(lines_, [&](const ObjectLine& line) {
            return !matchesSearch(line.kind + ' ' + line.type + ' ' + line.cells.join(' '), words);
        });
        badges_.clear();
        for (const PlayerId id : state.players.ids()) badges_ << colorIcon(colorOf(state, id));
        endResetModel();
        return all;
    }

    Tile tileAt(int row) const { return lines_[static_cast<std::size_t>(row)].at; }

    int widestText(int column, const QFontMetrics& metrics) const {
        QSet<QString> texts;
        for (const ObjectLine& line : lines_) texts << line.cells[column];
        int widest = 0;
        for (const QString& text : texts)
            widest = std::max(widest, metrics.horizontalAdvance(text));
        return widest;
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    int columnCount(const QModelIndex&) const override { return 3; }

    QVariant data(const QModelIndex& index, int role) const override {
        const ObjectLine& line = lines_[static_cast<std::size_t>(index.row())];
        if (role == Qt::DisplayRole) return line.cells[index.column()];
        if (role == Qt::EditRole && line.thing) return givenName(workspace_.state(), *line.thing);
        if (role == Qt::ToolTipRole) return plainTip(line.cells.join("  "));
        if (role != Qt::DecorationRole) return {};
        if (index.column() == 0)
            return line.picture.isEmpty() ? icon(line.kind) : icon(line.picture, line.kind);
        return index.column() == 1 && line.owner ? QVariant(badges_[line.owner.value]) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool named =
            index.column() == 0 && lines_[static_cast<std::size_t>(index.row())].thing;
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, named);
    }

    bool setData(const QModelIndex& index, const QVariant& name, int) override {
        const std::optional<Nameable> thing = lines_[static_cast<std::size_t>(index.row())].thing;
        if (thing) giveName(workspace_, *thing, name.toString());
        return thing.has_value();
    }

private:
    Workspace& workspace_;
    std::vector<ObjectLine> lines_;
    QList<QIcon> badges_;  ///< By player.
};

ObjectsPanel::ObjectsPanel(Workspace& workspace)
    : Panel(workspace),
      model_(new Model(workspace, this)),
      search_(new QLineEdit),
      list_(new QTreeView),
      count_(makeLabel({}, Tone::dim)) {
    search_->setObjectName("object_search");
    search_->setPlaceholderText(tr("Find by name, kind or owner"));
    search_->setClearButtonEnabled(true);
    count_->setObjectName("object_count");
    list_->setObjectName("object_list");
    list_->setModel(model_);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({16, 16});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    column()->addWidget(search_);
    column()->addWidget(list_, 1);
    column()->addWidget(count_);

    connect(search_, &QLineEdit::textChanged, this, &ObjectsPanel::invalidate);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        refresh();
        list_->selectAll();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ObjectsPanel::selectPicked);
    connect(&workspace.selection(), &Selection::tilesChanged, this, &ObjectsPanel::showSelection);
}

void ObjectsPanel::refresh() {
    const int scrolled = list_->verticalScrollBar()->value();
    const std::size_t all = model_->display(state(), search_->text());
    // Names are never cut short: the list scrolls sideways instead.
    for (int column = 0; column < 3; ++column) {
        const int picture_and_margins = column < 2 ? 30 : 8;
        list_->setColumnWidth(
            column, model_->widestText(column, list_->fontMetrics()) + picture_and_margins);
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
    showSelection();
    count_->setText(
        all == 0
            ? tr("Nothing stands on the map yet.")
            : tr("%1 of %2. Enter selects all that are listed.").arg(model_->rowCount()).arg(all));
}

void ObjectsPanel::selectPicked() {
    if (syncing_) return;
    const QScopedValueRollback syncing(syncing_, true);
    std::vector<Tile> tiles;
    for (const QItemSelectionRange& range : list_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            tiles.push_back(model_->tileAt(row));
    }
    workspace().selection().selectTiles(std::move(tiles));
    workspace().lookAt(workspace().selection().tile());
}

void ObjectsPanel::showSelection() {
    if (syncing_) return;
    const QScopedValueRollback syncing(syncing_, true);
    QItemSelection picked;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (!std::ranges::binary_search(workspace().selection().tiles(), model_->tileAt(row)))
            continue;
        const bool adjoins = !picked.empty() && picked.back().bottom() == row - 1;
        const int top = adjoins ? picked.takeLast().top() : row;
        picked.select(model_->index(top, 0), model_->index(row, 2));
    }
    list_->selectionModel()->select(picked, QItemSelectionModel::ClearAndSelect);
}

}  // namespace hexmarch
