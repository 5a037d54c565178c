#include "editor/sandbox/decision.h"

#include <numeric>

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include "core/base/text.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

constexpr int top_score = 1000;

}  // namespace

/// One option: its name and score over a bar, and its reason beneath. A click selects it and goes
/// to its target.
class DecisionPanel::Row : public QWidget {
public:
    explicit Row(DecisionPanel& panel)
        : panel_(panel),
          open_(new QToolButton),
          goal_(makeLabel()),
          score_(makeLabel()),
          why_(makeLabel({}, Tone::dim)),
          intents_(makeLabel()),
          terms_(new TermList(panel.show_rule_)) {
        setObjectName("option");
        goal_->setObjectName("goal");
        score_->setObjectName("score");
        why_->setObjectName("why");
        intents_->setObjectName("intents");
        open_->setObjectName("open_terms");
        open_->setToolTip(tr("Show or hide the terms of this score"));
        open_->setAccessibleName(open_->toolTip());
        open_->setStyleSheet("QToolButton { padding: 0; }");
        open_->setIconSize({14, 14});
        open_->setFixedSize(fontMetrics().height(), fontMetrics().height());
        QSizePolicy keeps_place = open_->sizePolicy();
        keeps_place.setRetainSizeWhenHidden(true);
        open_->setSizePolicy(keeps_place);
        connect(open_, &QToolButton::clicked, this, [this] {
            if (panel_.opened_.erase(key_) == 0) panel_.opened_.insert(key_);
            panel_.invalidate();
        });
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(6, 2, 6, 0);
        layout->setHorizontalSpacing(4);
        layout->setVerticalSpacing(3);
        layout->setColumnStretch(0, 1);
        layout->addWidget(goal_, 0, 0);
        layout->addWidget(score_, 0, 1, Qt::AlignRight);
        layout->addWidget(open_, 0, 2);
        layout->addWidget(why_, 1, 0, 1, 3);
        layout->addWidget(intents_, 2, 0, 1, 3);
        layout->addWidget(terms_, 3, 0, 1, 3);
    }

    /// Shows the option at `index` of the next decision.
    void display(const Upcoming& next, std::size_t index) {
        const Option& option = next.decision.options[index];
        const bool chosen = index == next.decision.chosen;
        index_ = index;
        has_line_ = option.update && (*option.update).line && !(*option.update).line->empty();
        drawn_ = has_line_ && index == panel_.workspace().viewOptions().plans().option.value_or(
                                           next.decision.chosen);
        share_ = static_cast<double>(option.score) / top_score;
        chosen_ = chosen;
        target_ = option.target;
        QFont weight = font();
        weight.setBold(chosen);
        goal_->setFont(weight);
        score_->setFont(weight);
        goal_->setText(titled(option.goal));
        score_->setNum(option.score);
        why_->setText(sentence(option.why));
        intents_->setText(qs(fmt::format("{}", fmt::join(next.intents[index], "\n"))));
        // The steps of a line are the key to the numbers on the map.
        intents_->setVisible(has_line_ ? drawn_ : !next.intents[index].empty());
        key_ = option.goal;
        const bool opened = !option.terms.empty() && panel_.opened_.contains(key_);
        open_->setVisible(!option.terms.empty());
        open_->setIcon(icon(opened ? "down" : "right"));
        if (opened) terms_->display(option.terms);
        terms_->setVisible(opened);
        setCursor(target_ || has_line_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setToolTip(has_line_ ? tr("Show its line on the map")
                   : target_ ? tr("Show its target on the map")
                             : QString());
        update();
    }

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        QRectF bar(0, 0, width(), goal_->geometry().bottom() + 3);
        painter.setBrush(colors::field);
        painter.drawRoundedRect(bar, 3, 3);
        bar.setWidth(bar.width() * share_);
        painter.setBrush((chosen_ ? colors::accent : colors::cool).darker(190));
        painter.drawRoundedRect(bar, 3, 3);
        if (!drawn_) return;
        painter.setPen(colors::text);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(0.5, 0.5, width() - 1, bar.height() - 1), 3, 3);
    }
    void mousePressEvent(QMouseEvent*) override {
        ViewOptions& options = panel_.workspace().viewOptions();
        PlanLens plans = options.plans();
        plans.option = index_;
        options.setPlans(plans);
        panel_.workspace().jumpTo(target_);
    }

    DecisionPanel& panel_;
    QToolButton* open_;
    QLabel* goal_;
    QLabel* score_;
    QLabel* why_;
    QLabel* intents_;
    TermList* terms_;
    std::size_t index_ = 0;
    std::string key_;
    double share_ = 0;
    bool chosen_ = false;
    bool has_line_ = false;
    bool drawn_ = false;  ///< Its line is the one on the map.
    Tile target_;
};

DecisionPanel::DecisionPanel(Workspace& workspace, ShowRule show_rule)
    : Panel(workspace),
      show_rule_(std::move(show_rule)),
      subject_(makeLabel({}, Tone::heading)),
      situation_(makeLabel({}, Tone::dim)),
      offer_(makeLabel()),
      show_(makeButton("show_subject", icon("whole_map"), tr("Show"))) {
    subject_->setObjectName("subject");
    offer_->setObjectName("offer");
    auto* top = new QGridLayout;
    top->setVerticalSpacing(0);
    top->setColumnStretch(0, 1);
    top->addWidget(subject_, 0, 0);
    top->addWidget(situation_, 1, 0);
    top->addWidget(show_, 0, 1, 2, 1);
    column()->addLayout(top);
    column()->addWidget(offer_);
    list_ = addScrollingColumn();
    connect(&workspace.viewOptions(), &ViewOptions::plansChanged, this, &DecisionPanel::invalidate);
    connect(show_, &QToolButton::clicked, this, [this] { this->workspace().jumpTo(place_); });
}

void DecisionPanel::refresh() {
    const Run* run = workspace().run();
    const Upcoming* next = run && run->upcoming() ? &*run->upcoming() : nullptr;
    std::vector<std::size_t> ranking(next ? next->decision.options.size() : 0);
    place_ = next && !next->path.empty() ? next->path.front() : Tile();
    offer_->setText(next ? qs(next->offer) : QString());
    offer_->setVisible(!offer_->text().isEmpty());
    if (next) {
        const Decision& decision = next->decision;
        subject_->setText(nameOf(state(), decision.player) + ": " + qs(decision.subject));
        situation_->setText(decision.player == next->mover
                                ? tr("Decides next. The highest score wins.")
                                : tr("Answers at once, in the turn of %1. The highest score wins.")
                                      .arg(nameOf(state(), next->mover)));
        std::iota(ranking.begin(), ranking.end(), 0);
        std::ranges::stable_sort(ranking, std::greater(),
                                 [&](std::size_t index) { return decision.options[index].score; });
    } else {
        subject_->setText(tr("Nothing to decide"));
        situation_->setText(
            tr("Nobody has a decision to make in the coming round. Place raiders or cities in "
               "Design, or step a round."));
    }
    show_->setVisible(static_cast<bool>(place_));
    while (rows_.size() < ranking.size()) list_->addWidget(rows_.emplace_back(new Row(*this)));
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (i < ranking.size()) rows_[i]->display(*next, ranking[i]);
        rows_[i]->setVisible(i < ranking.size());
    }
}

}  // namespace hexmarch
