#include "editor/sandbox/decision_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

#include "editor/kit/player_box.h"
#include "editor/kit/text.h"
#include "editor/sandbox/decision_model.h"
#include "editor/sandbox/parts.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

class DecisionView : public QTreeView {
    void paintEvent(QPaintEvent* event) override {
        if (model()->rowCount() > 0) return QTreeView::paintEvent(event);
        paintEmptyView(viewport(),
                       tr("No decisions to show. Step or run the game, or widen the search."));
    }
};

template <class Entry>
const Entry& pickedIn(const QComboBox* box, const std::vector<Entry>& entries) {
    return entries[static_cast<std::size_t>(box->currentIndex())];
}

}  // namespace

DecisionListPanel::DecisionListPanel(Workspace& workspace, std::function<void()> show_reasons)
    : Panel(workspace),
      show_reasons_(std::move(show_reasons)),
      model_(new DecisionModel(this)),
      view_(new DecisionView),
      search_(new QLineEdit),
      player_(new PlayerBox("decision_player")),
      subject_(makeChoice("decision_subject", tr("Who decides, or the empire's topic"),
                          {tr("Any subject"), tr("Units"), tr("Cities"), tr("The empire")})),
      goal_(makeChoice("decision_goal", tr("What was chosen"), {tr("Any goal")})),
      piece_(makeChoice("decision_piece",
                        tr("Select a unit or a city on the map to list its history"),
                        {tr("Any unit or city")})),
      count_(makeLabel({}, Tone::dim)),
      subjects_{{},
                {.kind = SubjectKind::unit},
                {.kind = SubjectKind::city},
                {.kind = SubjectKind::empire}} {
    refreshOn(&Selection::tilesChanged);
    auto topics = enum_values<EmpireTopic>;
    std::ranges::sort(topics, {}, key_of<EmpireTopic>);
    for (const EmpireTopic topic : topics) {
        subjects_.push_back({.topic = topic});
        subject_->addItem(titled(key_of(topic)));
    }
    search_->setObjectName("decision_search");
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("Any words of a line, such as: rome warrior 12"));
    search_->setClearButtonEnabled(true);
    player_->setToolTip(tr("Whose decisions to list"));
    count_->setObjectName("decision_count");
    count_->setWordWrap(false);

    view_->setObjectName("decision_list");
    view_->setModel(model_);
    view_->setRootIsDecorated(false);
    view_->setItemsExpandable(false);
    view_->setUniformRowHeights(true);
    view_->setAllColumnsShowFocus(true);
    view_->setMinimumHeight(2 * fontMetrics().height());
    view_->setStyleSheet("QTreeView::item { padding: 1px 0; }");
    view_->header()->setSectionResizeMode(QHeaderView::Stretch);
    view_->header()->setSectionResizeMode(DecisionModel::turn, QHeaderView::Fixed);
    view_->setColumnWidth(DecisionModel::turn, 3 * fontMetrics().height());

    column()->setContentsMargins(4, 4, 4, 0);
    column()->setSpacing(4);
    column()->addLayout(rowOf({search_, piece_, count_}));
    column()->addLayout(rowOf({player_, subject_, goal_}, -1));
    column()->addWidget(view_, 1);
    piece_->setMinimumContentsLength(16);

    connect(search_, &QLineEdit::textChanged, this, &DecisionListPanel::invalidate);
    connect(player_, &PlayerBox::picked, this, &DecisionListPanel::invalidate);
    for (const QComboBox* box : {subject_, goal_, piece_})
        connect(box, &QComboBox::activated, this, &DecisionListPanel::invalidate);
    connect(view_, &QTreeView::clicked, this, &DecisionListPanel::goTo);
    connect(view_, &QTreeView::activated, this, &DecisionListPanel::goTo);
}

void DecisionListPanel::refresh() {
    const Run* run = workspace().run();
    if (!run) return;
    player_->display(state(), player_->playerIn(state()),
                     {.barbarians = true, .nobody = tr("Anyone")});
    offerPieces();
    if (const DecisionFilter wanted = filter(); !model_->shows(run->timeline(), wanted)) {
        offerGoals(goals_decided(run->timeline(), wanted));
        model_->display(run->timeline(), wanted);
    }
    count_->setText(qs(counted(model_->rowCount(), "decision")));

    const Moment now = run->timeline().decision_from(run->sandbox().moment());
    model_->setPresent(now);
    const QModelIndex present = model_->present();
    if (present.isValid() && model_->decision(present.row()).at == now) {
        view_->setCurrentIndex(present);
    } else {
        view_->clearSelection();
    }
    view_->scrollTo(present);
    view_->viewport()->update();
}

/// The piece that is followed stays on offer when the selection moves on, or the piece is gone.
void DecisionListPanel::offerPieces() {
    const std::optional<PieceId> followed = pickedIn(piece_, pieces_);
    std::vector<std::optional<PieceId>> pieces{std::nullopt};
    QStringList captions{piece_->itemText(0)};
    if (followed) {
        pieces.push_back(followed);
        captions << piece_->currentText();
    }
    const auto offer = [&](const auto& piece) {
        if (followed == PieceId(piece.id)) return;
        pieces.emplace_back(piece.id);
        captions << tr("History of %1").arg(nameOf(state(), piece));
    };
    if (const Tile tile = workspace().selection().tile(); state().map.exists(tile)) {
        for (const City& city : state().cities) {
            if (city.at == tile) offer(city);
        }
        for (const Unit& unit : unitsOn(state(), tile)) offer(unit);
    }
    if (std::exchange(pieces_, pieces) == pieces) return;
    piece_->clear();
    piece_->addItems(captions);
    piece_->setCurrentIndex(followed ? 1 : 0);
}

/// The goal that is picked stays on offer, even if no decision has it.
void DecisionListPanel::offerGoals(const std::vector<std::string>& goals) {
    const std::string picked = pickedIn(goal_, goals_);
    std::vector<std::string> offered{""};
    offered.insert(offered.end(), goals.begin(), goals.end());
    if (std::ranges::count(offered, picked) == 0) offered.push_back(picked);
    if (std::exchange(goals_, offered) == offered) return;
    goal_->clear();
    for (const std::string& goal : goals_)
        goal_->addItem(goal.empty() ? tr("Any goal") : titled(goal));
    goal_->setCurrentIndex(static_cast<int>(std::ranges::find(goals_, picked) - goals_.begin()));
}

DecisionFilter DecisionListPanel::filter() const {
    DecisionFilter wanted = pickedIn(subject_, subjects_);
    if (const PlayerId player = player_->playerIn(state()))
        wanted.player = state().players[player].key;
    wanted.goal = pickedIn(goal_, goals_);
    wanted.piece = pickedIn(piece_, pieces_);
    wanted.words = search_->text().toStdString();
    return wanted;
}

void DecisionListPanel::goTo(const QModelIndex& index) {
    const FoundDecision& found = model_->decision(index.row());
    const Moment at = found.at;
    Tile place = found.line->target;
    Run* run = workspace().run();
    run->goTo(at);
    if (run->upcoming() && !run->upcoming()->path.empty()) place = run->upcoming()->path.front();
    if (place) workspace().jumpTo(place);
    show_reasons_();
}

}  // namespace hexmarch
