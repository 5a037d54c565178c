#include "editor/tools/palette.h"

#include <QActionGroup>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QStyledItemDelegate>
#include <QToolButton>

#include "editor/document/look.h"
#include "editor/document/player_box.h"
#include "editor/document/text.h"
#include "editor/document/workspace.h"
#include "editor/tools/toolbox.h"

namespace hexmarch {
namespace {

/// Fills its width with columns of equal entries.
class SwatchList : public QListWidget {
public:
    SwatchList() {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setIconSize({20, 20});
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setItemDelegate(new Cells(this));
    }

private:
    struct Cells : QStyledItemDelegate {
        using QStyledItemDelegate::QStyledItemDelegate;

        QSize sizeHint(const QStyleOptionViewItem& option,
                       const QModelIndex& index) const override {
            const int scroll_bar = option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
            const int width = option.widget->width() - scroll_bar - 4;
            const int columns = std::max(1, width / (15 * option.fontMetrics.averageCharWidth()));
            const int most_columns = index.model()->rowCount() > 6 ? 2 : 1;
            return {width / std::min(columns, most_columns), option.fontMetrics.height() + 12};
        }
    };
};

}  // namespace

ToolPalette::ToolPalette(Workspace& workspace, Toolbox& toolbox)
    : workspace_(workspace),
      toolbox_(toolbox),
      actions_(new QActionGroup(this)),
      options_(new QFormLayout),
      size_label_(new QLabel),
      size_(new QSlider(Qt::Horizontal)),
      owner_(new PlayerBox("owner")),
      swatches_(new SwatchList),
      help_(makeLabel(tr("Drag with the right button, or press the arrow keys, to pan.\n\n"
                         "Turn the wheel to zoom, or with Shift to tilt.\n\n"
                         "Home shows the whole map."),
                      Tone::dim)) {
    size_->setObjectName("brush_size");
    size_->setRange(0, Toolbox::max_radius);
    size_->setPageStep(1);
    size_label_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Brush %1").arg(88)));
    swatches_->setObjectName("swatches");
    help_->setAlignment(Qt::AlignTop);
    options_->addRow(size_label_, size_);
    options_->addRow(tr("Owner"), owner_);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeButtons());
    layout->addLayout(options_);
    layout->addWidget(swatches_, 1);
    layout->addWidget(help_, 1);

    connect(size_, &QSlider::valueChanged, &toolbox, &Toolbox::setRadius);
    connect(owner_, &PlayerBox::picked, &toolbox, &Toolbox::setOwner);
    connect(swatches_, &QListWidget::currentRowChanged, &toolbox, [this](int row) {
        if (row >= 0) toolbox_.setSwatch(static_cast<std::size_t>(row));
    });
    connect(&toolbox, &Toolbox::toolChanged, this, &ToolPalette::showTool);
    connect(&toolbox, &Toolbox::optionsChanged, this, &ToolPalette::showOptions);
    showTool();
    showOptions();
}

QLayout* ToolPalette::makeButtons() {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const Tool& tool : toolbox_.tools()) {
        QAction* action = actions_->addAction(icon(tool.key), tool.name);
        action->setObjectName("tool_" + tool.key);
        action->setCheckable(true);
        action->setShortcut(tool.shortcut);
        action->setToolTip(
            QString("<b>%1</b> (%2)<br>%3").arg(tool.name, tool.shortcut, tool.hint));
        connect(action, &QAction::triggered, this, [this, &tool] { toolbox_.choose(tool.key); });

        auto* button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(fontMetrics().horizontalAdvance("Resource") + 8);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    return grid;
}

void ToolPalette::showTool() {
    const Tool& tool = toolbox_.tool();
    findChild<QAction*>("tool_" + tool.key)->setChecked(true);
    options_->setRowVisible(size_, tool.sized);
    options_->setRowVisible(owner_, tool.owners != Owners::none);

    const QSignalBlocker quiet(swatches_);
    swatches_->clear();
    for (const Swatch& swatch : toolbox_.swatches()) {
        auto* item = new QListWidgetItem(swatch.icon, swatch.name, swatches_);
        item->setToolTip(plainTip(swatch.name));
    }
    swatches_->setCurrentRow(static_cast<int>(toolbox_.swatchIndex()));
    swatches_->setVisible(swatches_->count() > 0);
    help_->setVisible(swatches_->count() == 0);
}

void ToolPalette::showOptions() {
    const ToolOptions options = toolbox_.options();
    const QSignalBlocker quiet(size_);
    size_->setValue(options.radius);
    size_label_->setText(tr("Brush %1").arg(2 * options.radius + 1));
    owner_->display(
        workspace_.state(), options.owner,
        {.barbarians = toolbox_.tool().owners == Owners::anyone, .nobody = tr("A new player")});
}

}  // namespace hexmarch
