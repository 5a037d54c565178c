#include "editor/sandbox/plots.h"

#include <QBoxLayout>

#include "core/base/platform/files.h"
#include "core/sandbox/series.h"
#include "editor/kit/text.h"
#include "editor/sandbox/files.h"
#include "editor/sandbox/parts.h"
#include "editor/sandbox/series_plot.h"

namespace hexmarch {

PlotsPanel::PlotsPanel(Workspace& workspace)
    : Panel(workspace),
      series_(makeChoice("series", tr("What to plot"))),
      lines_(makeChoice("series_lines", tr("By branch, the lines are of the selected player"),
                        {tr("By player"), tr("By branch")})),
      plot_(new SeriesPlot(workspace)) {
    refreshOn(&Selection::playerChanged);
    plot_->setObjectName("series_plot");
    for (const std::string_view key : series_keys()) series_->addItem(seriesTitle(key), qs(key));
    series_->setCurrentIndex(series_->findData("score"));
    QToolButton* save = makeCommand(
        "save_series", "save", tr("CSV"), tr("Save what is plotted"), [this, &workspace] {
            saveAs(this, workspace, tr("the series"), series_->currentData().toString() + ".csv",
                   FileKind::series,
                   [this](const auto& path) { return write_file(path, plot_->csv()); });
        });
    column()->setContentsMargins(4, 4, 4, 0);
    column()->setSpacing(2);
    column()->addLayout(rowOf({series_, lines_, save}));
    column()->addWidget(plot_, 1);
    connect(series_, &QComboBox::activated, this, &PlotsPanel::invalidate);
    connect(lines_, &QComboBox::activated, this, &PlotsPanel::invalidate);
}

void PlotsPanel::refresh() {
    if (!workspace().run()) return;
    plot_->display(series_->currentData().toString().toStdString(), lines_->currentIndex() == 1);
}

}  // namespace hexmarch
