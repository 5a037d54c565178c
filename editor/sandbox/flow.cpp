#include "editor/sandbox/flow.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTableWidget>

#include "core/base/text.h"
#include "editor/kit/text.h"
#include "editor/sandbox/intake_bars.h"
#include "editor/sandbox/parts.h"
#include "editor/sandbox/series_plot.h"

namespace hexmarch {
namespace {

enum FlowPage : std::uint8_t { matrix_page, bars_page, history_page };

QString tenths(Hundredths amount) {
    return qs(decimal_text((amount.count + 5) / 10, 1));
}

QTableWidgetItem* matrixCell(const QString& text, const QString& tip) {
    auto* cell = new QTableWidgetItem(text);
    cell->setTextAlignment(Qt::AlignCenter);
    cell->setToolTip(plainTip(tip));
    return cell;
}

}  // namespace

FlowPanel::FlowPanel(Workspace& workspace)
    : Panel(workspace),
      pages_(new QStackedWidget),
      matrix_(new QTableWidget),
      bars_(new IntakeBars),
      history_(new SeriesPlot(workspace)),
      arrows_(new QCheckBox(tr("Arrows on the map"))),
      caption_(makeLabel({}, Tone::dim)) {
    refreshOn(&Selection::playerChanged);
    connect(&workspace.viewOptions(), &ViewOptions::changed, this, &FlowPanel::invalidate);
    matrix_->setObjectName("flow_matrix");
    matrix_->setEditTriggers({});
    matrix_->setSelectionMode(QAbstractItemView::NoSelection);
    matrix_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    matrix_->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("000.0") +
                                                       8);
    matrix_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    matrix_->verticalHeader()->setMinimumSectionSize(1);
    matrix_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    bars_->setObjectName("flow_bars");
    history_->setObjectName("flow_history");
    arrows_->setObjectName("flow_arrows");
    auto* scrolled = new QScrollArea;
    scrolled->setFrameShape(QFrame::NoFrame);
    scrolled->setWidgetResizable(true);
    scrolled->setWidget(bars_);
    for (QWidget* page : QList<QWidget*>{matrix_, scrolled, history_}) pages_->addWidget(page);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* choice = new QButtonGroup(this);
    QList<QWidget*> top;
    for (const char* name : {"matrix", "bars", "history"}) {
        QToolButton* button = makeButton(QString("show_") + name, {}, sentence(name));
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setProperty("framed", true);
        button->setCheckable(true);
        button->setChecked(top.empty());
        choice->addButton(button, static_cast<int>(top.size()));
        top << button;
    }
    column()->setContentsMargins(4, 4, 4, 0);
    column()->setSpacing(2);
    column()->addLayout(rowOf(top + QList<QWidget*>{new QWidget, arrows_}, 3));
    column()->addWidget(caption_);
    column()->addWidget(pages_, 1);

    connect(choice, &QButtonGroup::idClicked, pages_, &QStackedWidget::setCurrentIndex);
    connect(choice, &QButtonGroup::idClicked, this, &FlowPanel::invalidate);
    connect(arrows_, &QCheckBox::clicked, this, [&workspace](bool on) {
        Lens lens = workspace.viewOptions().lens();
        lens.flows = on;
        workspace.viewOptions().setLens(lens);
    });
    connect(matrix_, &QTableWidget::cellClicked, this, [this](int row) {
        const TeamId team(matrix_->verticalHeaderItem(row)->data(Qt::UserRole).toInt());
        this->workspace().selection().selectPlayer(*state().members(team).begin());
    });
}

void FlowPanel::refresh() {
    if (!workspace().run()) return;
    arrows_->setChecked(workspace().viewOptions().lens().flows);
    const int page = pages_->currentIndex();
    caption_->setVisible(page != history_page);
    if (page == history_page) return history_->display("diffusion");
    const std::vector<Intake> intakes = diffusion_intakes(workspace().game());
    caption_->setText(page == bars_page
                          ? tr("Each team's science this turn, and what others add to it.")
                          : tr("Points of each row's bonus that come from each column."));
    page == bars_page ? bars_->display(state(), intakes) : fillMatrix(intakes);
}

void FlowPanel::fillMatrix(const std::vector<Intake>& intakes) {
    const int teams = static_cast<int>(intakes.size());
    matrix_->clear();
    matrix_->setRowCount(teams);
    matrix_->setColumnCount(teams + 1);
    matrix_->setHorizontalHeaderItem(teams, new QTableWidgetItem(tr("Bonus")));
    for (int row = 0; const Intake& intake : intakes) {
        const QString name = nameOf(state(), intake.team);
        auto* learner = new QTableWidgetItem(colorIcon(colorOf(state(), intake.team)), name);
        learner->setData(Qt::UserRole, intake.team.value);
        matrix_->setVerticalHeaderItem(row, learner);
        matrix_->setHorizontalHeaderItem(row, matrixCell(name, name));
        QStringList techs;
        for (const TechId tech : intake.techs) techs << nameOf(state(), tech);
        const QString studies = techs.empty() ? tr("%1 knows every tech").arg(name)
                                              : tr("%1 studies %2").arg(name, techs.join(", "));
        matrix_->setItem(row, teams, matrixCell(tenths(intake.bonus) + '%', studies));
        matrix_->item(row, teams)->setForeground(colors::accent);
        matrix_->setItem(row, row, matrixCell({}, {}));
        matrix_->item(row, row)->setBackground(colors::window);
        for (const auto& [giver, bonus, science] : intake.shares) {
            QTableWidgetItem* cell = matrixCell(
                tenths(bonus),
                tr("%1.\n%2 adds %3 science a turn.")
                    .arg(studies, nameOf(state(), giver), qs(decimal_text(science.count, 2))));
            QColor wash = colors::cool;
            wash.setAlpha(static_cast<int>(std::min<std::int64_t>(40 + bonus.count / 25, 200)));
            cell->setBackground(wash);
            const auto column = std::ranges::find(intakes, giver, &Intake::team) - intakes.begin();
            matrix_->setItem(row, static_cast<int>(column), cell);
        }
        ++row;
    }
}

}  // namespace hexmarch
