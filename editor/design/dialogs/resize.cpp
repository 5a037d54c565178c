#include "editor/design/dialogs/resize.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

#include "core/picture/map_picture.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/world_widgets.h"

namespace hexmarch {
namespace {

constexpr QSize thumbnail_box{420, 260};

QSpinBox* marginBox(const char* name, const QString& unit) {
    QSpinBox* box = rangeBox(name, {-Grid::max_side, Grid::max_side}, 0, unit);
    box->setAccessibleName(titled(name));
    box->setToolTip(QObject::tr("Added on this side; below zero, taken away."));
    return box;
}

}  // namespace

ResizeDialog::ResizeDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      workspace_(workspace),
      north_(marginBox("north", tr(" rows north"))),
      south_(marginBox("south", tr(" rows south"))),
      west_(marginBox("west", tr(" columns west"))),
      east_(marginBox("east", tr(" columns east"))),
      fill_(new QComboBox),
      wrap_(new QCheckBox(tr("East joins west"))),
      map_(new QLabel),
      size_(new QLabel),
      forecast_(makeLabel({}, Tone::danger)) {
    setWindowTitle(tr("Size and wrap"));
    const GameState& state = workspace.state();
    for (const Terrain& each : state.rules->terrains) {
        fill_->addItem(colorIcon(qs(each.color)), qs(each.name));
    }
    fill_->addItem(tr("Void"));
    fill_->setObjectName("fill");
    if (const TerrainId corner = state.map.terrain[Tile(0)]) fill_->setCurrentIndex(corner.value);
    wrap_->setObjectName("wrap");
    wrap_->setChecked(state.grid().wraps());
    map_->setFixedSize(thumbnail_box);
    map_->setAlignment(Qt::AlignCenter);
    forecast_->setObjectName("forecast");
    forecast_->setMinimumHeight(2 * fontMetrics().height());
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    apply_->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto* compass = new QGridLayout;
    compass->addWidget(north_, 0, 1, Qt::AlignCenter);
    compass->addWidget(west_, 1, 0);
    compass->addWidget(map_, 1, 1);
    compass->addWidget(east_, 1, 2);
    compass->addWidget(south_, 2, 1, Qt::AlignCenter);
    auto* rows = new QFormLayout(this);
    rows->addRow(compass);
    rows->addRow(tr("Size"), size_);
    rows->addRow(tr("New tiles"), fill_);
    rows->addRow(tr("Wrap"), wrap_);
    rows->addRow(forecast_);
    rows->addRow(buttons);

    for (QSpinBox* box : {north_, south_, west_, east_})
        onNewValue(box, this, &ResizeDialog::foresee);
    connect(fill_, &QComboBox::currentIndexChanged, this, &ResizeDialog::foresee);
    connect(wrap_, &QCheckBox::toggled, this, &ResizeDialog::foresee);
    foresee();
}

Edits ResizeDialog::edits() const {
    Edits edits;
    const bool void_fill = fill_->currentIndex() == fill_->count() - 1;
    const edit::Resize resize{north_->value(), south_->value(), west_->value(), east_->value(),
                              void_fill ? TerrainId() : TerrainId(fill_->currentIndex())};
    if (resize.north != 0 || resize.south != 0 || resize.west != 0 || resize.east != 0) {
        edits.emplace_back(resize);
    }
    // Only some widths can wrap, so the seam is opened before the resize and closed after it.
    if (const bool wrap = wrap_->isChecked(); wrap != workspace_.state().grid().wraps()) {
        edits.emplace(wrap ? edits.end() : edits.begin(), edit::SetWrap{wrap});
    }
    return edits;
}

void ResizeDialog::foresee() {
    const Edits wanted = edits();
    const Result<Edited> after = apply_edits(workspace_.state(), wanted);
    apply_->setEnabled(after && !wanted.empty());
    forecast_->setText(after ? removalForecast(after->removed) : sentence(after.error()));
    if (!after) return;
    const auto size = [](const Grid& of) {
        return QString("%1×%2").arg(of.width()).arg(of.height());
    };
    size_->setText(
        tr("%1, from %2").arg(size(after->state.grid()), size(workspace_.state().grid())));
    const QSize pixels = thumbnail_box * devicePixelRatioF();
    map_->setPixmap(toPixmap(picture::thumbnail(after->state, pixels.width(), pixels.height()),
                             devicePixelRatioF()));
}

void ResizeDialog::accept() {
    const Edits wanted = edits();
    const bool only_wrap = wanted.size() == 1 && std::holds_alternative<edit::SetWrap>(wanted[0]);
    const QString wrapping = wrap_->isChecked() ? tr("Wrap the map") : tr("Unwrap the map");
    if (workspace_.apply(only_wrap ? wrapping : tr("Resize the map"), wanted)) QDialog::accept();
}

}  // namespace hexmarch
