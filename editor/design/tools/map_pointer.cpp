#include "editor/design/tools/map_pointer.h"

#include "editor/design/tools/toolbox.h"
#include "editor/map/map_view.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

Pointer pointerFor(const Tool& tool, const MapPointer& at) {
    Pointer pointer{.tile = at.tile,
                    .shift = at.modifiers.testFlag(Qt::ShiftModifier),
                    .control = at.modifiers.testFlag(Qt::ControlModifier)};
    // Pass the side and corner only to tools that use them. Others would recompute the same preview
    // whenever they change.
    if (tool.on_edges) {
        pointer.side = at.side;
        pointer.corner = at.corner;
    }
    return pointer;
}

}  // namespace

void passPointerToTools(MapView& map, Toolbox& toolbox, const Workspace& workspace) {
    const auto pass = [&](auto signal, void (Toolbox::*handle)(const Pointer&)) {
        QObject::connect(&map, signal, &toolbox, [&, handle](const MapPointer& at) {
            if (workspace.mode() != Mode::play) (toolbox.*handle)(pointerFor(toolbox.tool(), at));
        });
    };
    pass(&MapView::hovered, &Toolbox::hover);
    pass(&MapView::pressed, &Toolbox::press);
    pass(&MapView::dragged, &Toolbox::drag);
    pass(&MapView::released, &Toolbox::release);
    pass(&MapView::rightClicked, &Toolbox::sample);
}

}  // namespace hexmarch
