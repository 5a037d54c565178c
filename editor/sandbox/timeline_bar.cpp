#include "editor/sandbox/timeline_bar.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>

#include "editor/kit/text.h"
#include "editor/sandbox/parts.h"
#include "editor/workspace/run.h"

namespace hexmarch {

/// A slider that jumps straight to a clicked position and marks some of its values with flags.
class TimelineBar::Scrubber : public QSlider {
public:
    Scrubber(const QString& name, const QString& tip, std::function<void(int)> go)
        : QSlider(Qt::Horizontal) {
        setObjectName(name);
        setToolTip(tip);
        setAccessibleName(tip);
        setMinimumHeight(24);
        // A drag sends values faster than they can be shown, and only the last one counts.
        timer_.setSingleShot(true);
        connect(this, &QSlider::valueChanged, &timer_, qOverload<>(&QTimer::start));
        connect(&timer_, &QTimer::timeout, this, [this, go = std::move(go)] { go(value()); });
    }

    /// `fork` is where the branch begins, if that is past the minimum.
    void display(int least, int most, int value, std::vector<int> flags, int fork = 0) {
        const QSignalBlocker quiet(this);
        setRange(least, most);
        if (!timer_.isActive() && !isSliderDown()) setValue(value);
        flags_ = std::move(flags);
        fork_ = fork;
        update();
    }

private:
    static constexpr int handle = 14;

    double placeOf(int value) const {
        return handle / 2.0 +
               QStyle::sliderPositionFromValue(minimum(), maximum(), value, width() - handle);
    }
    void mousePressEvent(QMouseEvent* event) override {
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(),
                                                 event->pos().x() - handle / 2, width() - handle));
        QSlider::mousePressEvent(event);
    }
    void paintEvent(QPaintEvent* event) override {
        {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors::cool);
            if (fork_ > minimum()) {
                painter.drawRect(QRectF(QPointF(placeOf(fork_), height() - 5),
                                        QPointF(width() - handle / 2.0 + 2, height() - 2)));
            }
            painter.setBrush(colors::text);
            for (const int flag : flags_) {
                const double x = placeOf(flag);
                painter.drawPolygon(QPolygonF({{x - 4, 0}, {x + 4, 0}, {x, 7}}));
            }
        }
        QSlider::paintEvent(event);
    }

    QTimer timer_;
    std::vector<int> flags_;
    int fork_ = 0;
};

TimelineBar::TimelineBar(Workspace& workspace)
    : Panel(workspace),
      branch_(makeChoice("branch", tr("The branch that is shown"))),
      turn_(makeSpin("turn_number", 0, max_turn, tr("A turn beyond the last is played on to"))),
      turns_(new Scrubber("turn_slider", tr("Turn"),
                          [&workspace](int round) {
                              if (Run* run = workspace.run())
                                  run->goTo({static_cast<std::size_t>(round)});
                          })),
      decision_(makeSpin("decision_number", 1, 1, tr("Which of this turn's decisions comes next"))),
      decisions_(new Scrubber("decision_slider", tr("Decision"),
                              [this](int number) { goToDecision(number); })) {
    setObjectName("timeline");
    branch_->setMinimumContentsLength(22);
    turn_->setFixedWidth(fontMetrics().horizontalAdvance("0000") + 30);
    decision_->setFixedWidth(fontMetrics().horizontalAdvance("000 of 000") + 30);

    auto* menu = new QMenu(this);
    auto* add = new QAction(icon("bookmark"), tr("&Bookmark This Moment…"), this);
    add->setObjectName("add_bookmark");
    add->setShortcut(tr("Ctrl+B"));
    addAction(add);
    connect(add, &QAction::triggered, this, &TimelineBar::askForBookmark);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listBookmarks(*menu); });
    QToolButton* bookmarks = makeButton("bookmarks", icon("bookmark"), tr("Bookmarks"));
    bookmarks->setMenu(menu);
    bookmarks->setPopupMode(QToolButton::InstantPopup);

    auto* row = new QHBoxLayout;
    row->addWidget(branch_);
    row->addWidget(new QLabel(tr("Turn")));
    row->addWidget(turn_);
    row->addWidget(turns_, 5);
    row->addWidget(new QLabel(tr("Decision")));
    row->addWidget(decision_);
    row->addWidget(decisions_, 2);
    row->addWidget(bookmarks);
    column()->setContentsMargins(4, 0, 4, 0);
    column()->addLayout(row);

    connect(branch_, &QComboBox::activated, this, [&workspace](int index) {
        workspace.run()->command(
            [&](Sandbox& sandbox) { sandbox.switch_to(static_cast<std::size_t>(index)); });
    });
    connect(turn_, &QSpinBox::valueChanged, this, [&workspace](int turn) {
        // A half-typed number also arrives when the bar is hidden, after Sandbox has been left.
        if (Run* run = workspace.run()) run->goToTurn(turn);
    });
    connect(decision_, &QSpinBox::valueChanged, this, &TimelineBar::goToDecision);
}

void TimelineBar::refresh() {
    const Run* run = workspace().run();
    if (!run) return;
    const Sandbox& sandbox = run->sandbox();
    const Timeline& timeline = sandbox.timeline();
    const Moment now = sandbox.moment();
    const QSignalBlocker quiet_turn(turn_);
    const QSignalBlocker quiet_decision(decision_);

    QStringList names;
    for (const Branch& branch : sandbox.branches()) names << qs(branch.name);
    if (branch_->property("names") != names) {
        branch_->setProperty("names", names);
        branch_->clear();
        branch_->addItems(names);
    }
    branch_->setCurrentIndex(static_cast<int>(sandbox.current()));

    const std::vector<std::size_t> places = timeline.round(now.round).decisions();
    const auto numberAt = [&](std::size_t step) {
        return static_cast<int>(std::ranges::lower_bound(places, step) - places.begin()) + 1;
    };
    std::vector<int> marked_rounds;
    std::vector<int> marked_decisions;
    for (const Bookmark& bookmark : sandbox.branch().bookmarks) {
        marked_rounds.push_back(static_cast<int>(bookmark.at.round));
        if (bookmark.at.round == now.round) marked_decisions.push_back(numberAt(bookmark.at.step));
    }
    turn_->setMinimum(timeline.round(0).turn);
    turn_->setValue(state().header.turn);
    turns_->display(0, static_cast<int>(timeline.end().round), static_cast<int>(now.round),
                    marked_rounds, static_cast<int>(sandbox.branch().fork.round));

    // The last round has one extra step: the decision that has not been made yet.
    const bool open = now.round == timeline.end().round;
    const int count = std::max(1, static_cast<int>(places.size()) + (open ? 1 : 0));
    decision_->setMaximum(count);
    decision_->setSuffix(tr(" of %1").arg(count));
    decision_->setValue(numberAt(now.step));
    decisions_->display(1, count, numberAt(now.step), marked_decisions);
}

void TimelineBar::goToDecision(int number) {
    Run* run = workspace().run();
    if (!run) return;
    const std::size_t round = run->sandbox().moment().round;
    const std::vector<std::size_t> places = run->timeline().round(round).decisions();
    const auto index = static_cast<std::size_t>(number - 1);
    run->goTo({round, index < places.size() ? places[index] : SIZE_MAX});
}

void TimelineBar::listBookmarks(QMenu& menu) {
    workspace().sandbox().pause();
    Run* run = workspace().run();
    menu.clear();
    menu.addActions(actions());
    const std::vector<Bookmark>& bookmarks = run->sandbox().branch().bookmarks;
    if (std::ranges::count(bookmarks, run->sandbox().moment(), &Bookmark::at) > 0) {
        menu.addAction(icon("delete"), tr("&Remove This Bookmark"), run,
                       [run] { run->command([](Sandbox& sandbox) { sandbox.bookmark({}); }); });
    }
    menu.addSeparator();
    for (const Bookmark& bookmark : bookmarks) {
        const QString turn = tr("Turn %1").arg(run->timeline().round(bookmark.at.round).turn);
        menu.addAction(plainCaption(qs(bookmark.name)) + '\t' + turn, run,
                       [run, at = bookmark.at] { run->goTo(at); });
    }
}

void TimelineBar::askForBookmark() {
    workspace().sandbox().pause();
    Run* run = workspace().run();
    const QString suggestion = run->upcoming() ? qs(run->upcoming()->decision.subject) : tr("Here");
    const QString name =
        QInputDialog::getText(this, tr("Bookmark"), tr("Name"), QLineEdit::Normal, suggestion);
    if (name.isEmpty()) return;
    run->command([&](Sandbox& sandbox) { sandbox.bookmark(name.toStdString()); });
}

}  // namespace hexmarch
