#include "editor/design/tools/palette.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

#include "core/edit/bulk.h"
#include "editor/design/tools/cropping.h"
#include "editor/design/tools/label_field.h"
#include "editor/design/tools/swatch_list.h"
#include "editor/design/tools/toolbox.h"
#include "editor/kit/look.h"
#include "editor/kit/player_box.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

/// Adds an action named `name` to the group, with a button that takes an equal share of its row.
QToolButton* addChoice(QActionGroup* group, const QString& name, const QIcon& picture,
                       const QString& text, const QString& shortcut, const QString& hint) {
    QAction* action = group->addAction(picture, text);
    action->setObjectName(name);
    action->setCheckable(group->isExclusive());
    action->setShortcut(shortcut);
    action->setToolTip(QString("<b>%1</b> (%2)<br>%3").arg(text, shortcut, hint));
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

}  // namespace

ToolPalette::ToolPalette(Workspace& workspace, Toolbox& toolbox)
    : workspace_(workspace),
      toolbox_(toolbox),
      actions_(new QActionGroup(this)),
      shapes_(new QActionGroup(this)),
      turns_(new QActionGroup(this)),
      options_(new QFormLayout),
      shape_row_(makeShapes()),
      turn_row_(makeTurns()),
      size_label_(new QLabel),
      size_(new QSlider(Qt::Horizontal)),
      shallows_(new QCheckBox(tr("Add shallows along shores"))),
      owner_(new PlayerBox("owner")),
      text_(new LabelField(toolbox)),
      search_(new QLineEdit),
      swatches_(new SwatchList(workspace, toolbox)),
      crop_(new CropOptions(workspace, toolbox)),
      help_(makeLabel(tr("Drag with the right button, or press the arrow keys, to pan.\n\n"
                         "Turn the wheel to zoom, or with Shift to tilt.\n\n"
                         "Home shows the whole map."),
                      Tone::dim)) {
    size_->setObjectName("brush_size");
    size_->setRange(0, Toolbox::max_radius);
    size_->setPageStep(1);
    size_label_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Width %1").arg(88)));
    shallows_->setObjectName("shallows");
    shallows_->setToolTip(tr("Deep water that a stroke leaves beside land becomes shallow."));
    shallows_->setFocusPolicy(Qt::TabFocus);
    search_->setObjectName("swatch_search");
    search_->setPlaceholderText(tr("Find anything to place (Ctrl+F)"));
    search_->setClearButtonEnabled(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    options_->addRow(shape_row_);
    options_->addRow(turn_row_);
    options_->addRow(size_label_, size_);
    options_->addRow(shallows_);
    options_->addRow(tr("Owner"), owner_);
    options_->addRow(tr("Text"), text_);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeButtons());
    layout->addWidget(search_);
    layout->addLayout(options_);
    layout->addWidget(swatches_, 1);
    layout->addWidget(crop_, 1);
    layout->addWidget(help_, 1);

    connect(size_, &QSlider::valueChanged, &toolbox, &Toolbox::setRadius);
    connect(shallows_, &QCheckBox::toggled, &toolbox, &Toolbox::setShallows);
    connect(owner_, &PlayerBox::picked, &toolbox, &Toolbox::setOwner);
    connect(text_, &LabelField::done, this, &ToolPalette::typed);
    connectSearch();
    connect(&toolbox, &Toolbox::toolChanged, this, &ToolPalette::showTool);
    connect(&toolbox, &Toolbox::optionsChanged, this, &ToolPalette::showOptions);
    showTool();
    showOptions();
}

void ToolPalette::connectSearch() {
    const auto leave = [this] {
        search_->clear();
        emit typed();
    };
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
        swatches_->search(words);
        showTool();
    });
    connect(search_, &QLineEdit::returnPressed, this, [=, this] {
        if (!search_->text().trimmed().isEmpty()) {
            if (swatches_->count() == 0) return search_->selectAll();
            swatches_->take(0);
        }
        leave();
    });
    connect(swatches_, &SwatchList::searchOutdated, this,
            [=, this] { search_->hasFocus() ? leave() : search_->clear(); });
    connect(&toolbox_, &Toolbox::cancelled, swatches_, &SwatchList::searchOutdated);
}

void ToolPalette::focusSearch() {
    search_->selectAll();
    search_->setFocus();
}

QLayout* ToolPalette::makeButtons() {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (const Tool& tool : toolbox_.tools()) {
        QToolButton* button = addChoice(actions_, "tool_" + tool.key, icon(tool.key), tool.name,
                                        tool.shortcut, tool.hint);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({20, 20});
        button->setFixedHeight(fontMetrics().height() + 30);
        button->setMinimumWidth(fontMetrics().horizontalAdvance("Resource") + 8);
        connect(button->defaultAction(), &QAction::triggered, this,
                [this, &tool] { toolbox_.choose(tool.key); });
        if (tool.crops) {
            delete button;
            continue;
        }
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    return grid;
}

QLayout* ToolPalette::makeShapes() {
    auto* row = new QHBoxLayout;
    const auto add = [&](BrushShape shape, const char* key, const QString& name,
                         const char* shortcut, const QString& hint) {
        QToolButton* button = addChoice(shapes_, key, icon(key), name, shortcut, hint);
        connect(button->defaultAction(), &QAction::triggered, this,
                [this, shape] { toolbox_.setShape(shape); });
        row->addWidget(button);
    };
    add(BrushShape::brush, "brush", tr("Brush"), "1", tr("Follows the pointer."));
    add(BrushShape::line, "line", tr("Line"), "2", tr("Runs from the press to the release."));
    add(BrushShape::fill, "fill", tr("Fill"), "3",
        tr("Covers a stretch of like tiles, or the selection if the click is inside it."));
    return row;
}

QLayout* ToolPalette::makeTurns() {
    auto* row = new QHBoxLayout;
    turns_->setExclusive(false);
    const auto add = [&](Orientation by, const char* key, const QString& name,
                         const char* shortcut) {
        QToolButton* button =
            addChoice(turns_, key, icon(key), name, shortcut, tr("For what is being pasted."));
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({22, 22});
        button->setProperty("framed", true);
        connect(button->defaultAction(), &QAction::triggered, this,
                [this, by] { toolbox_.reorient(by); });
        row->addWidget(button);
    };
    add({-1, false}, "turn_left", tr("Turn Left by 60°"), "Shift+Z");
    add({1, false}, "turn_right", tr("Turn Right by 60°"), "Z");
    add({0, true}, "flip_across", tr("Flip East for West"), "X");
    add({3, true}, "flip_down", tr("Flip North for South"), "Shift+X");
    return row;
}

QAction* ToolPalette::toolAction(const QString& key) const {
    const auto& tools = toolbox_.tools();
    return actions_->actions().at(std::ranges::find(tools, key, &Tool::key) - tools.begin());
}

void ToolPalette::showTool() {
    const Tool& tool = toolbox_.tool();
    toolAction(tool.key)->setChecked(true);
    shapes_->setEnabled(tool.sized);
    turns_->setEnabled(tool.pastes);
    options_->setRowVisible(shape_row_, tool.sized);
    options_->setRowVisible(turn_row_, tool.pastes);
    options_->setRowVisible(size_, tool.sized);
    options_->setRowVisible(shallows_,
                            tool.key == "terrain" && shallows_of(*workspace_.state().rules));
    options_->setRowVisible(owner_, tool.owners != Owners::none);
    options_->setRowVisible(text_, tool.worded);
    const bool listed = tool.swatches || !search_->text().isEmpty();
    swatches_->setVisible(listed);
    crop_->setVisible(tool.crops && !listed);
    help_->setVisible(!tool.crops && !listed);
}

void ToolPalette::showOptions() {
    const ToolOptions options = toolbox_.options();
    const QSignalBlocker quiet(size_);
    shapes_->actions()[static_cast<int>(options.shape)]->setChecked(true);
    size_->setValue(options.radius);
    size_->setEnabled(options.shape != BrushShape::fill);
    size_label_->setText(tr("Width %1").arg(2 * options.radius + 1));
    owner_->display(
        workspace_.state(), options.owner,
        {.barbarians = toolbox_.tool().owners == Owners::anyone, .nobody = tr("A new player")});
}

}  // namespace hexmarch
