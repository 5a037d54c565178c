#include "editor/design/tools/map_pointer.h"

#include <QKeyEvent>

#include "editor/design/tools/cropping.h"
#include "editor/design/tools/toolbox.h"
#include "editor/map/map_view.h"
#include "editor/workspace/map_picker.h"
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

/// Has Enter on the map end a crop. As a shortcut it would take that key from every field.
class CropKey : public QObject {
public:
    CropKey(MapView& map, Toolbox& toolbox, Workspace& workspace)
        : QObject(&map), toolbox_(toolbox), workspace_(workspace) {
        map.installEventFilter(this);
    }

private:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !toolbox_.tool().crops) return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Return && key != Qt::Key_Enter) return false;
        cropToFrame(workspace_, toolbox_);
        return true;
    }

    Toolbox& toolbox_;
    Workspace& workspace_;
};

}  // namespace

void passPointerToTools(MapView& map, Toolbox& toolbox, Workspace& workspace) {
    MapPicker& picker = MapPicker::of(workspace);
    const auto pass = [&](auto signal, void (Toolbox::*handle)(const Pointer&), auto pick) {
        QObject::connect(&map, signal, &toolbox, [&, handle, pick](const MapPointer& at) {
            if (picker.asker()) return std::invoke(pick, picker, at);
            if (workspace.mode() != Mode::play) (toolbox.*handle)(pointerFor(toolbox.tool(), at));
        });
    };
    pass(&MapView::hovered, &Toolbox::hover, &MapPicker::hover);
    pass(&MapView::pressed, &Toolbox::press, &MapPicker::press);
    pass(&MapView::dragged, &Toolbox::drag, &MapPicker::drag);
    pass(&MapView::released, &Toolbox::release, &MapPicker::release);
    pass(&MapView::rightClicked, &Toolbox::sample,
         [](MapPicker& asking, const MapPointer&) { asking.cancel(); });
    QObject::connect(&picker, &MapPicker::questionChanged, &toolbox, [&] { toolbox.hover({}); });
    new CropKey(map, toolbox, workspace);
}

}  // namespace hexmarch
