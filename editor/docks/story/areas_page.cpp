#include "editor/docks/story/areas_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "editor/docks/story/controls/name_list.h"
#include "editor/docks/story/controls/story_form.h"
#include "editor/docks/story/story_fields.h"
#include "editor/docks/story/uses.h"
#include "editor/kit/look.h"
#include "editor/workspace/spotlight.h"

namespace hexmarch {

AreasPage::AreasPage(Workspace& workspace)
    : Panel(workspace),
      list_(new NameList("area_list", {16, 16}, [this] { invalidate(); })),
      form_(makeStoryForm(workspace, "named", {"name", "tiles"})),
      uses_(makeLabel({}, Tone::dim)) {
    QToolButton* button = makeButton("add_area", icon("add"), tr("Area from the selection"));
    button->setProperty("framed", true);
    uses_->setObjectName("area_uses");
    column()->addWidget(button);
    QVBoxLayout* forms = addScrollingColumn();
    for (QWidget* part : std::initializer_list<QWidget*>{list_, form_, uses_})
        forms->addWidget(part);
    connect(button, &QToolButton::clicked, this, &AreasPage::add);
    refreshOn(&Selection::tilesChanged);
}

void AreasPage::choose(AreaId area) {
    list_->choose(area.value);
    invalidate();
}

AreaId AreasPage::chosen() const {
    return AreaId(list_->chosen());
}

void AreasPage::add() {
    NamedArea area{.id = state().story.areas.next_id(), .tiles = workspace().selection().tiles()};
    area.name = captionOf(area).toStdString();
    added_ = workspace().apply(tr("Add area"), {edit::PutArea{area}}).has_value();
    if (!added_) return;
    workspace().selection().select({});  // It would hide the area.
    choose(area.id);
}

void AreasPage::refresh() {
    std::vector<NameList::Line> lines;
    for (const NamedArea& area : state().story.areas)
        lines.push_back({area.id.value, captionOf(area), icon("territory")});
    list_->display(lines);
    const AreaId id = chosen();
    Spotlight::of(workspace()).turnTo(id);
    const NamedArea* area = state().story.areas.find(id);
    form_->setVisible(area != nullptr);
    if (!area) {
        return uses_->setText(
            tr("An area gives tiles a name, by which any number of conditions and actions can "
               "refer to them. Select the tiles on the map first."));
    }
    form_->edit(workspace(), tr("Area"), *area, fieldsOf(state(), *area),
                [](const NamedArea& changed) { return edit::PutArea{changed}; });
    form_->offerDelete(
        [this, id] { workspace().apply(tr("Delete area"), {edit::RemoveFromStory{.area = id}}); });
    uses_->setText(usageWords(usersOf(state(), [id](const auto& part) {
        if constexpr (requires { part.named_area; }) return part.named_area == id;
        return false;
    })));
    if (std::exchange(added_, false)) {
        auto* name = form_->findChild<QLineEdit*>("name");
        name->setFocus();
        name->selectAll();
    }
}

}  // namespace hexmarch
