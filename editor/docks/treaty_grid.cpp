#include "editor/docks/treaty_grid.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "core/sim/economy/diffusion.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// The barbarians have no row.
TeamId teamAt(int section) {
    return TeamId(section + 1);
}

struct Mark {
    const char* letter;
    const char* name;
    bool (*applies)(const Relation&, TeamId row);
};

constexpr std::array<Mark, 6> marks{{
    {"O", "open borders", [](const Relation& r, TeamId) { return r.has(Treaty::open_borders); }},
    {"R", "right of passage",
     [](const Relation& r, TeamId) { return r.has(Treaty::right_of_passage); }},
    {"D", "defensive pact",
     [](const Relation& r, TeamId) { return r.has(Treaty::defensive_pact); }},
    {"E", "embassy there", [](const Relation& r, TeamId row) { return r.embassies.contains(row); }},
    {"V", "their vassal", [](const Relation& r, TeamId row) { return r.vassal == row; }},
    {"M", "their master", [](const Relation& r, TeamId row) { return r.vassal == r.other(row); }},
}};

struct Cell {
    QString letters;
    QString words;
    QColor color;
};

Cell cellOf(const GameState& state, TeamId row, TeamId column) {
    if (row == column) return {{}, "the same team", colors::window};
    const Relation* relation = state.relation(row, column);
    if (!relation) return {{}, "have not met", colors::field};
    if (relation->war) return {"War", "at war", QColor(0x7d, 0x2f, 0x2b)};
    Cell cell{.color = relation->vassal ? QColor(0x54, 0x3f, 0x7a) : QColor(0x27, 0x59, 0x4a)};
    for (const Mark& mark : marks) {
        if (!mark.applies(*relation, row)) continue;
        cell.letters += mark.letter;
        cell.words += (cell.words.isEmpty() ? "" : ", ") + QString(mark.name);
    }
    return cell.letters.isEmpty() ? Cell{"met", "met, at peace", colors::raised} : cell;
}

/// The first that is set; all zeros if none is.
StartingOpinion opinionIn(const GameState& state, TeamId row, TeamId column) {
    for (const StartingOpinion& opinion : state.story.opinions) {
        if (state.team_of(opinion.player) == row && state.team_of(opinion.other) == column)
            return opinion;
    }
    return {};
}

QString opinionWords(const StartingOpinion& opinion) {
    if (!opinion.player) return {};
    return QString("\nIts starting opinion: liking %1, trust %2.")
        .arg(opinion.liking)
        .arg(opinion.trust);
}

/// Invalid for no opinion.
QColor opinionColor(const StartingOpinion& opinion) {
    if (!opinion.player) return {};
    const int feeling = opinion.liking != 0 ? opinion.liking : opinion.trust;
    return feeling > 0 ? QColor(0x8f, 0xd1, 0x9e) : colors::danger;
}

constexpr int opinion_role = Qt::UserRole + 1;

}  // namespace

std::vector<StartingOpinion> opinionsBetween(const GameState& state, TeamId holder, TeamId about) {
    std::vector<StartingOpinion> opinions;
    for (const PlayerId player : state.members(holder)) {
        for (const PlayerId other : state.members(about)) {
            const auto set = std::ranges::find_if(state.story.opinions, [&](const auto& opinion) {
                return opinion.player == player && opinion.other == other;
            });
            opinions.push_back(set == state.story.opinions.end() ? StartingOpinion{player, other}
                                                                 : *set);
        }
    }
    return opinions;
}

std::optional<int> researchPoints(const Game& game, TeamId learner, TeamId giver,
                                  const Relation& relation) {
    if (game.rules().diffusion.model != DiffusionModel::treaties) return {};
    return treaty_points(game, *game.state().members(learner).begin(), giver, relation);
}

/// Writes a cell's research points under its letters, and marks a starting opinion in its corner.
class TreatyGrid::Cells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (const int points = index.data(Qt::UserRole).toInt(); points > 0) {
            painter->setPen(colors::accent);
            painter->drawText(option.rect.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom,
                              QString::number(points));
        }
        if (const auto color = index.data(opinion_role).value<QColor>(); color.isValid()) {
            constexpr int side = 9;
            const QPoint corner = option.rect.topRight() + QPoint(1, 0);
            painter->setPen(Qt::NoPen);
            painter->setBrush(color);
            painter->drawPolygon(
                QPolygon({corner, corner - QPoint(side, 0), corner + QPoint(0, side)}));
        }
    }
};

class TreatyGrid::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void display(const Game& game) {
        const GameState& state = game.state();
        points_.clear();
        for (const Relation& relation : state.relations) {
            for (const TeamId team : relation.teams) {
                const TeamId giver = relation.other(team);
                points_[{team, giver}] = researchPoints(game, team, giver, relation).value_or(0);
            }
        }
        const bool resized = state.teams.size() != state_.teams.size();
        if (resized) beginResetModel();
        state_ = state;
        if (resized) return endResetModel();
        const int last = rowCount({}) - 1;
        if (last < 0) return;
        emit dataChanged(index(0, 0), index(last, last));
        emit headerDataChanged(Qt::Horizontal, 0, last);
        emit headerDataChanged(Qt::Vertical, 0, last);
    }

    int rowCount(const QModelIndex&) const override {
        return std::max(0, static_cast<int>(state_.teams.size()) - 1);
    }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

    QVariant data(const QModelIndex& index, int role) const override {
        const TeamId row = teamAt(index.row());
        const TeamId column = teamAt(index.column());
        const int points = value_at(points_, {row, column});
        switch (role) {
            case Qt::DisplayRole: return cellOf(state_, row, column).letters;
            case Qt::BackgroundRole: return cellOf(state_, row, column).color;
            case Qt::UserRole: return points;
            case opinion_role: return opinionColor(opinionIn(state_, row, column));
            case Qt::TextAlignmentRole:
                return (points > 0 ? Qt::AlignHCenter | Qt::AlignTop : Qt::AlignCenter).toInt();
            case Qt::ToolTipRole:
                return plainTip(QString("%1 and %2: %3\n%1 has %4 research points from %2.")
                                    .arg(nameOf(state_, row), nameOf(state_, column),
                                         cellOf(state_, row, column).words,
                                         QString::number(points)) +
                                opinionWords(opinionIn(state_, row, column)));
            default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override {
        if (section < 0 || section >= rowCount({})) return {};
        switch (role) {
            case Qt::DisplayRole: return nameOf(state_, teamAt(section));
            case Qt::ToolTipRole: return plainTip(nameOf(state_, teamAt(section)));
            case Qt::UserRole: return colorOf(state_, teamAt(section));
            default: return {};
        }
    }

private:
    GameState state_;
    SmallMap<std::pair<TeamId, TeamId>, int> points_;  ///< By learner and giver.
};

/// Draws team names beside a band of their colour. Column names are drawn vertically to keep the
/// columns narrow.
class TreatyGrid::Names : public QHeaderView {
public:
    Names(Qt::Orientation orientation, QWidget* parent) : QHeaderView(orientation, parent) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(10);
        setDefaultSectionSize(orientation == Qt::Horizontal
                                  ? fontMetrics().horizontalAdvance("ODE") + 10
                                  : 2 * fontMetrics().height() + 2);
    }

    QSize sizeHint() const override {
        const int length = fontMetrics().horizontalAdvance("Phoenicia") + 16;
        return {length, length};
    }

private:
    void paintSection(QPainter* painter, const QRect& place, int section) const override {
        const bool upward = orientation() == Qt::Horizontal;
        const QRect box(QPoint(), upward ? place.size().transposed() : place.size());
        const QModelIndex current = selectionModel()->currentIndex();
        const bool chosen = section == (upward ? current.column() : current.row());
        painter->save();
        painter->translate(upward ? place.bottomLeft() + QPoint(0, 1) : place.topLeft());
        if (upward) painter->rotate(-90);
        painter->fillRect(box, colors::window);
        painter->fillRect(
            upward ? 0 : box.width() - 4, 1, 4, box.height() - 2,
            model()->headerData(section, orientation(), Qt::UserRole).value<QColor>());
        const QRect words = upward ? box.adjusted(8, 0, 0, 0) : box.adjusted(0, 0, -8, 0);
        const QString name = model()->headerData(section, orientation()).toString();
        painter->setPen(chosen ? colors::accent : colors::text);
        painter->drawText(words, Qt::AlignVCenter | (upward ? Qt::AlignLeft : Qt::AlignRight),
                          fontMetrics().elidedText(name, Qt::ElideRight, words.width()));
        painter->restore();
    }
};

TreatyGrid::TreatyGrid() : model_(new Model(this)) {
    setObjectName("treaty_grid");
    setHorizontalHeader(new Names(Qt::Horizontal, this));
    setVerticalHeader(new Names(Qt::Vertical, this));
    setModel(model_);
    setItemDelegate(new Cells(this));
    setSelectionMode(SingleSelection);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideNone);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &TreatyGrid::pairChanged);
}

void TreatyGrid::display(const Game& game) {
    model_->display(game);
    if (!currentIndex().isValid()) setCurrentIndex(model_->index(0, 1));
    // A grid of few teams leaves its room to the forms.
    setMaximumHeight(horizontalHeader()->sizeHint().height() +
                     (model_->rowCount({}) + 1) * verticalHeader()->defaultSectionSize());
    filter(filter_);
}

void TreatyGrid::filter(const QString& names) {
    filter_ = names;
    const QStringList wanted = names.split(',', Qt::SkipEmptyParts);
    for (int section = 0; section < model_->rowCount({}); ++section) {
        const QString name = model_->headerData(section, Qt::Vertical, Qt::DisplayRole).toString();
        const bool hidden =
            !wanted.empty() && std::ranges::none_of(wanted, [&](const QString& part) {
                return name.contains(part.trimmed(), Qt::CaseInsensitive);
            });
        // When filtering by one name, keep all rows, so that its column lists all of that team's
        // relations.
        setColumnHidden(section, hidden);
        setRowHidden(section, hidden && wanted.size() > 1);
    }
}

std::pair<TeamId, TeamId> TreatyGrid::pair() const {
    const QModelIndex cell = currentIndex();
    if (!cell.isValid() || cell.row() == cell.column()) return {};
    return {teamAt(cell.row()), teamAt(cell.column())};
}

QString TreatyGrid::legend() {
    QStringList entries;
    for (const Mark& mark : marks) {
        entries << QString("%1 %2").arg(mark.letter, mark.name).replace(' ', QChar::Nbsp);
    }
    return entries.join(",  ") +
           ". Numbers are research points: the row's / the column's. A coloured corner is an "
           "opinion.";
}

}  // namespace hexmarch
