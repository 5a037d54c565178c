#include "editor/docks/story/controls/place_picker.h"

#include <QBoxLayout>
#include <QToolButton>

#include "core/base/text.h"
#include "core/edit/shapes.h"
#include "core/model/state_names.h"
#include "editor/docks/panel.h"
#include "editor/docks/story/controls/pick_button.h"
#include "editor/kit/text.h"

namespace hexmarch {

PlacePicker::PlacePicker(Workspace& workspace, const Field& field, Entered entered)
    : workspace_(workspace),
      entered_(std::move(entered)),
      many_(field.kind == FieldKind::tiles),
      show_(makeButton("show", {}, {})),
      take_(makeIconButton("use_selection", "select", tr("Use what is selected on the map"))),
      clear_(makeIconButton("clear", "close", tr("Clear"))) {
    show_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    show_->setToolTip(tr("Show it on the map"));
    take_->setProperty("framed", true);
    const MapQuestion question{
        .prompt = many_ ? tr("Drag over tiles to add them. A drag that begins inside the area "
                             "takes tiles out.")
                        : tr("%1: click the tile.").arg(field.label),
        .answer = [this](const MapPick& pick) -> Result<> {
            enter(many_ ? tidied(paintedOver(tiles_, pick.tiles)) : pick.tiles);
            return {};
        },
        .paints = many_};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(show_);
    row->addStretch();
    for (QToolButton* button : {clear_, take_, makePickButton(workspace, question)})
        row->addWidget(button);

    connect(take_, &QToolButton::clicked, this, [this] { enter(workspace_.selection().tiles()); });
    connect(clear_, &QToolButton::clicked, this, [this] { enter({}); });
    connect(show_, &QToolButton::clicked, this, [this] {
        if (tiles_.empty()) return;
        workspace_.selection().selectTiles(tiles_);
        workspace_.lookAt(tiles_[tiles_.size() / 2]);
    });
}

void PlacePicker::enter(const std::vector<Tile>& tiles) const {
    const StateNames names{workspace_.state()};
    entered_(many_ ? encode(tiles, names) : encode(tiles.empty() ? Tile() : tiles.front(), names));
}

void PlacePicker::display(const Field& field) {
    const GameState& state = workspace_.state();
    tiles_.clear();
    if (many_) {
        decode(Cursor(field.value), tiles_, StateNames{state});
    } else if (!field.value.is_null()) {
        decode(Cursor(field.value), tiles_.emplace_back(), StateNames{state});
    }
    const bool set = !tiles_.empty();
    show_->setText(!set                 ? (field.nothing.isEmpty() ? tr("None") : field.nothing)
                   : tiles_.size() == 1 ? qs(state.grid().label(tiles_.front()))
                                        : qs(counted(std::ssize(tiles_), "tile")));
    show_->setEnabled(set);
    clear_->setVisible(set);
    const std::size_t selected = workspace_.selection().tiles().size();
    take_->setEnabled(many_ ? selected > 0 : selected == 1);
}

}  // namespace hexmarch
