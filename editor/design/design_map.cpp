#include "editor/design/design_map.h"

#include <QHash>

#include "editor/design/tools/cropping.h"
#include "editor/design/tools/toolbox.h"
#include "editor/map/map_view.h"
#include "editor/workspace/map_picker.h"
#include "editor/workspace/shared_content.h"
#include "editor/workspace/spotlight.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

Emphasis emphasisFor(const Tool& tool) {
    static const QHash<QString, Emphasis> by_key{
        {"resource", Emphasis::resources}, {"improvement", Emphasis::improvements},
        {"road", Emphasis::roads},         {"city", Emphasis::pieces},
        {"unit", Emphasis::pieces},        {"camp", Emphasis::pieces},
        {"label", Emphasis::labels},       {"city_state", Emphasis::pieces},
        {"wonder", Emphasis::improvements}};
    return by_key.value(tool.key, Emphasis::none);
}

}  // namespace

DesignMap::DesignMap(Workspace& workspace, Toolbox& toolbox, MapView& map)
    : workspace_(workspace), toolbox_(toolbox), map_(map) {
    connect(&workspace, &Workspace::stateChanged, this, &DesignMap::refresh);
    connect(&workspace.viewOptions(), &ViewOptions::changed, this, &DesignMap::refresh);
    // Two atlas layers depend on the selected player.
    connect(&workspace.selection(), &Selection::playerChanged, this, &DesignMap::refresh);
    connect(&Spotlight::of(workspace), &Spotlight::turned, this, &DesignMap::draw);
    connect(&MapPicker::of(workspace), &MapPicker::cursorChanged, this, &DesignMap::draw);
    connect(&toolbox, &Toolbox::previewed, this, [this](const Preview& preview) {
        preview_ = preview;
        draw();
    });
}

void DesignMap::setTracing(TracedPicture tracing) {
    tracing_ = std::move(tracing);
    draw();
}

void DesignMap::setFighting(std::shared_ptr<const HeatMap> fighting) {
    if (fighting == fighting_) return;
    fighting_ = std::move(fighting);
    draw();
}

void DesignMap::refresh() {
    heat_ = workspace_.mode() == Mode::design ? atlasHeatMap(workspace_) : nullptr;
    draw();
}

void DesignMap::draw() {
    if (workspace_.mode() == Mode::design) map_.showContent(content());
}

MapContent DesignMap::content() const {
    MapContent content = sharedContent(workspace_, preview_);
    // A resize reaches the map before it reaches the playtest's panel.
    const bool fits = fighting_ && fighting_->values.size() == content.state->grid().size();
    content.heat = !heat_ && fits ? fighting_ : heat_;
    content.emphasis = emphasisFor(toolbox_.tool());
    content.tracing = tracing_;
    Spotlight::of(workspace_).mark(content);
    MapPicker::of(workspace_).mark(content);
    if (toolbox_.tool().crops) showCropFrame(workspace_.state(), preview_.selection, content);
    return content;
}

}  // namespace hexmarch
