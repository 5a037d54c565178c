#include "editor/sandbox/log.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>

#include "core/base/text.h"
#include "core/text/event_words.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"
#include "editor/sandbox/parts.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

const char* iconName(EventKind kind) {
    using enum EventKind;
    switch (kind) {
        case moved: return "move";
        case attacked:
        case unit_lost:
        case war: return "attack";
        case pillaged:
        case city_sacked:
        case city_razed: return "pillage";
        case unit_raised:
        case civilian_captured: return "unit";
        case camp_appeared:
        case camp_cleared:
        case camp_disbanded: return "camp";
        case city_founded:
        case city_grew:
        case city_starved:
        case city_governed:
        case city_captured: return "city";
        case ruins_explored:
        case wonder_found: return "wonder";
        case religion:
        case belief_adopted: return "faith";
        case city_state:
        case quest: return "city_state";
        case unrest: return "unhappiness";
        case choice: return "court";
        case building_sold: return "gold";
        case improved:
        case built:
        case queue_changed:
        case wonder_built:
        case wonder_lost: return "improvement";
        case tech_learned: return "science";
        case story_event: return "event";
        case message: return "hint";
        case objective_set:
        case objective_achieved:
        case objective_failed: return "objective";
        default: return "treaty";
    }
}

struct LogFilter {
    /// Other values of `kind` are those of `EventKind`.
    static constexpr int all_but_moves = -2;
    static constexpr int all = -1;

    QString words;
    int kind = all_but_moves;
    std::string player;  ///< Its key; empty for anyone.

    bool admits(const GameState& names, const Event& event) const {
        const bool of_kind = kind == all_but_moves
                                 ? event.kind != EventKind::moved
                                 : kind == all || kind == static_cast<int>(event.kind);
        const auto is_wanted = [&](PlayerId id) {
            return names.players.has(id) && names.players[id].key == player;
        };
        return of_kind && (player.empty() || is_wanted(event.player) || is_wanted(event.other)) &&
               (words.isEmpty() ||
                qs(event_words(names, event)).contains(words, Qt::CaseInsensitive));
    }
    bool operator==(const LogFilter&) const = default;
};

class LogView : public QListView {
    void paintEvent(QPaintEvent* event) override {
        if (model()->rowCount() > 0) return QListView::paintEvent(event);
        paintEmptyView(viewport(), tr("No events to show."));
    }
};

}  // namespace

class LogPanel::Lines : public QAbstractListModel {
public:
    struct Line {
        Moment after;
        const Event* event = nullptr;
        const GameState* names = nullptr;
    };

    using QAbstractListModel::QAbstractListModel;

    void display(const Timeline& timeline, const LogFilter& filter, Moment now) {
        now_ = now;
        if (timeline_ && timeline_->is(timeline) && filter == filter_) return;
        beginResetModel();
        timeline_ = timeline;
        filter_ = filter;
        lines_.clear();
        for (Moment at; at < timeline.end(); at = timeline.after(at)) {
            const GameState& names = timeline.names_at(at);
            for (const Event& event : timeline.round(at.round).events_of(at.step)) {
                if (filter.admits(names, event))
                    lines_.push_back({timeline.after(at), &event, &names});
            }
        }
        endResetModel();
    }

    const Line& line(const QModelIndex& index) const {
        return lines_[static_cast<std::size_t>(index.row())];
    }
    /// The last event that has already happened, or else the first event.
    QModelIndex present() const {
        const auto past = std::ranges::upper_bound(lines_, now_, {}, &Line::after) - lines_.begin();
        return index(std::max(0, static_cast<int>(past) - 1));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const auto& [after, event, names] = line(index);
        const auto text = [&event = *event, &names = *names] {
            return tr("Turn %1:  ").arg(event.turn) + qs(event_words(names, event)).simplified();
        };
        switch (role) {
            case Qt::DisplayRole: return text();
            case Qt::ToolTipRole: return plainTip(text());
            case Qt::DecorationRole: return icon(after <= now_ ? iconName(event->kind) : "history");
            case Qt::ForegroundRole: return after <= now_ ? colors::text : colors::dim;
            default: return {};
        }
    }

private:
    std::optional<Timeline> timeline_;  ///< Keeps the events alive.
    LogFilter filter_;
    Moment now_;
    std::vector<Line> lines_;
};

LogPanel::LogPanel(Workspace& workspace)
    : Panel(workspace),
      lines_(new Lines(this)),
      list_(new LogView),
      search_(new QLineEdit),
      kind_(makeChoice("event_kind", tr("Which events to list"))),
      player_(new PlayerBox("event_player")) {
    list_->setObjectName("events");
    list_->setModel(lines_);
    list_->setUniformItemSizes(true);
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(2 * fontMetrics().height());
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    player_->setToolTip(tr("Who did it, or to whom it happened"));
    for (const EventKind kind : enum_values<EventKind>) {
        if (is_reported_by_rules(kind))
            kind_->addItem(titled(key_of(kind)), static_cast<int>(kind));
    }
    kind_->model()->sort(0);
    kind_->insertItem(0, tr("Everything"), LogFilter::all);
    kind_->insertItem(0, tr("All but moves"), LogFilter::all_but_moves);
    kind_->setCurrentIndex(0);

    auto* filters = new QVBoxLayout;
    filters->setContentsMargins(0, 2, 6, 2);
    filters->setSpacing(2);
    for (QWidget* filter : QList<QWidget*>{search_, kind_, player_}) {
        filter->setFixedWidth(9 * fontMetrics().height());
        filters->addWidget(filter);
    }
    filters->addStretch();
    auto* row = new QHBoxLayout;
    row->addWidget(list_, 1);
    row->addLayout(filters);
    column()->setContentsMargins({});
    column()->addLayout(row);

    connect(search_, &QLineEdit::textChanged, this, &LogPanel::invalidate);
    connect(kind_, &QComboBox::activated, this, &LogPanel::invalidate);
    connect(player_, &PlayerBox::picked, this, &LogPanel::invalidate);
    const auto jump = [this, &workspace](const QModelIndex& index) {
        const auto [after, event, names] = lines_->line(index);
        workspace.run()->goTo(after);
        workspace.jumpTo(event->at);
    };
    connect(list_, &QListView::clicked, this, jump);
    connect(list_, &QListView::activated, this, jump);
}

void LogPanel::refresh() {
    const Run* run = workspace().run();
    if (!run) return;
    const PlayerId player = player_->playerIn(state());
    player_->display(state(), player, {.barbarians = true, .nobody = tr("Anyone")});
    const Moment now = run->sandbox().moment();
    lines_->display(run->timeline(),
                    {search_->text(), kind_->currentData().toInt(),
                     player ? state().players[player].key : std::string()},
                    now);
    // A line that was clicked stays where it is.
    const QModelIndex picked = list_->currentIndex();
    if (!picked.isValid() || lines_->line(picked).after != now) list_->scrollTo(lines_->present());
    list_->viewport()->update();
}

}  // namespace hexmarch
