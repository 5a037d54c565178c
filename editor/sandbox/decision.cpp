#include "editor/sandbox/decision.h"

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

/// One option: its name and score over a bar, and its reason beneath. A click goes to its target.
class DecisionPanel::Row : public QWidget {
public:
    explicit Row(DecisionPanel& panel)
        : panel_(panel),
          open_(new QToolButton),
          goal_(makeLabel()),
          score_(makeLabel()),
          why_(makeLabel({}, Tone::dim)),
          terms_(new TermList(panel.show_rule_)) {
        setObjectName("option");
        goal_->setObjectName("goal");
        score_->setObjectName("score");
        why_->setObjectName("why");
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
        layout->addWidget(terms_, 2, 0, 1, 3);
    }

    void display(const Option& option, bool chosen) {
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
        key_ = option.goal;
        const bool opened = !option.terms.empty() && panel_.opened_.contains(key_);
        open_->setVisible(!option.terms.empty());
        open_->setIcon(icon(opened ? "down" : "right"));
        if (opened) terms_->display(option.terms);
        terms_->setVisible(opened);
        setCursor(target_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setToolTip(target_ ? tr("Show its target on the map") : QString());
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
    }
    void mousePressEvent(QMouseEvent*) override { panel_.workspace().jumpTo(target_); }

    DecisionPanel& panel_;
    QToolButton* open_;
    QLabel* goal_;
    QLabel* score_;
    QLabel* why_;
    TermList* terms_;
    std::string key_;
    double share_ = 0;
    bool chosen_ = false;
    Tile target_;
};

DecisionPanel::DecisionPanel(Workspace& workspace, ShowRule show_rule)
    : Panel(workspace),
      show_rule_(std::move(show_rule)),
      subject_(makeLabel({}, Tone::heading)),
      situation_(makeLabel({}, Tone::dim)),
      show_(makeButton("show_subject", icon("whole_map"), tr("Show"))) {
    subject_->setObjectName("subject");
    auto* top = new QGridLayout;
    top->setVerticalSpacing(0);
    top->setColumnStretch(0, 1);
    top->addWidget(subject_, 0, 0);
    top->addWidget(situation_, 1, 0);
    top->addWidget(show_, 0, 1, 2, 1);
    column()->addLayout(top);
    list_ = addScrollingColumn();
    connect(show_, &QToolButton::clicked, this, [this] { this->workspace().jumpTo(place_); });
}

void DecisionPanel::refresh() {
    const Run* run = workspace().run();
    std::vector<Option> options;
    place_ = {};
    if (run && run->upcoming()) {
        const auto& [decision, path, strike] = *run->upcoming();
        if (!path.empty()) place_ = path.front();
        subject_->setText(nameOf(state(), decision.player) + ": " + qs(decision.subject));
        situation_->setText(tr("Decides next. The highest score wins."));
        options = decision.options;
        std::ranges::stable_sort(options, std::greater(), &Option::score);
    } else {
        subject_->setText(tr("Nothing to decide"));
        situation_->setText(
            tr("Nobody has a decision to make in the coming round. Place raiders or cities in "
               "Design, or step a round."));
    }
    show_->setVisible(static_cast<bool>(place_));
    while (rows_.size() < options.size()) list_->addWidget(rows_.emplace_back(new Row(*this)));
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (i < options.size()) rows_[i]->display(options[i], i == 0);
        rows_[i]->setVisible(i < options.size());
    }
}

}  // namespace hexmarch
