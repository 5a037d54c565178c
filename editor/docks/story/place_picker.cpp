#include "editor/docks/story/place_picker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "core/base/text.h"
#include "core/model/state_names.h"
#include "editor/docks/panel.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

PlacePicker::PlacePicker(Workspace& workspace, const Field& field, const Entered& entered)
    : workspace_(workspace),
      show_(makeButton("show", {}, {})),
      take_(makeButton("use_selection", icon("select"), tr("Use selection"))),
      clear_(makeButton("clear", icon("close"), {})) {
    setObjectName(qs(field.key));
    QLabel* label = makeLabel(field.label, Tone::dim);
    label->setToolTip(plainTip(field.help));
    show_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    show_->setToolTip(tr("Show it on the map"));
    take_->setProperty("framed", true);
    take_->setToolTip(tr("Select on the map first, then take the selection with this"));
    clear_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    clear_->setToolTip(tr("Clear"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(label, 1);
    for (QToolButton* button : {show_, clear_, take_}) row->addWidget(button);

    const bool many = field.kind == FieldKind::tiles;
    connect(take_, &QToolButton::clicked, this, [=, this] {
        const StateNames names{workspace_.state()};
        entered(many ? encode(workspace_.selection().tiles(), names)
                     : encode(workspace_.selection().tile(), names));
    });
    connect(clear_, &QToolButton::clicked, this,
            [=] { entered(many ? Value(Value::List()) : Value()); });
    connect(show_, &QToolButton::clicked, this, [this] {
        if (tiles_.empty()) return;
        workspace_.selection().selectTiles(tiles_);
        workspace_.lookAt(tiles_[tiles_.size() / 2]);
    });
}

void PlacePicker::display(const Field& field) {
    const GameState& state = workspace_.state();
    tiles_.clear();
    if (field.kind == FieldKind::tiles) {
        decode(Cursor(field.value), tiles_, StateNames{state});
    } else if (!field.value.is_null()) {
        decode(Cursor(field.value), tiles_.emplace_back(), StateNames{state});
    }
    const bool set = !tiles_.empty();
    show_->setText(!set                 ? (field.key == "within" ? tr("Whole map") : tr("None"))
                   : tiles_.size() == 1 ? qs(state.grid().label(tiles_.front()))
                                        : qs(counted(std::ssize(tiles_), "tile")));
    show_->setEnabled(set);
    clear_->setVisible(set);
    take_->setEnabled(!workspace_.selection().tiles().empty());
}

}  // namespace hexmarch
