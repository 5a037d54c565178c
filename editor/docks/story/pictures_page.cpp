#include "editor/docks/story/pictures_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/docks/story/controls/name_list.h"
#include "editor/docks/story/controls/picture_import.h"
#include "editor/docks/story/story_fields.h"
#include "editor/docks/story/uses.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"

namespace hexmarch {
namespace {

constexpr QSize picture_preview{280, 180};

}  // namespace

PicturesPage::PicturesPage(Workspace& workspace)
    : Panel(workspace),
      list_(new NameList("picture_list", {28, 28}, [this] { invalidate(); })),
      form_(new Form("named", {"name"})),
      preview_(new QLabel),
      replace_(makeButton("replace_picture", icon("import"), tr("Replace…"))),
      uses_(makeLabel({}, Tone::dim)) {
    QToolButton* add = makeButton("add_picture", icon("add"), tr("Import a picture…"));
    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {add, replace_}) {
        button->setProperty("framed", true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    column()->addLayout(buttons);
    uses_->setObjectName("picture_uses");
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* forms = addScrollingColumn();
    for (QWidget* part : std::initializer_list<QWidget*>{list_, form_, preview_, uses_})
        forms->addWidget(part);

    const auto import_as = [this, &workspace](PictureId replaced) {
        importPicture(window(), workspace, replaced, [this](PictureId id) { choose(id); });
    };
    connect(add, &QToolButton::clicked, this, [import_as] { import_as({}); });
    connect(replace_, &QToolButton::clicked, this,
            [this, import_as] { import_as(PictureId(list_->chosen())); });
}

void PicturesPage::choose(PictureId picture) {
    list_->choose(picture.value);
    invalidate();
}

void PicturesPage::refresh() {
    std::vector<NameList::Line> lines;
    for (const StoryPicture& picture : state().story.pictures)
        lines.push_back({picture.id.value, captionOf(picture), icon(iconName(picture.art))});
    list_->display(lines);
    const StoryPicture* picture = state().story.pictures.find(PictureId(list_->chosen()));
    for (QWidget* part : std::initializer_list<QWidget*>{form_, preview_, replace_})
        part->setVisible(picture != nullptr);
    if (picture) return display(*picture);
    uses_->setText(
        tr("Messages, choices, briefings and the title page can each show a picture. It is kept in "
           "the scenario's file, and a large one is made smaller."));
}

void PicturesPage::display(const StoryPicture& picture) {
    const PictureId id = picture.id;
    form_->edit(workspace(), tr("Picture"), picture, fieldsOf(state(), picture),
                [](const StoryPicture& changed) { return edit::PutPicture{changed}; });
    form_->offerDelete([this, id] {
        workspace().apply(tr("Delete picture"), {edit::RemoveFromStory{.picture = id}});
    });
    preview_->setPixmap(thumbnailOf(picture.art, picture_preview, devicePixelRatioF()));

    const ScenarioFront& front = state().story.front;
    QStringList users;
    if (front.picture == id) users << tr("the title page");
    for (const PlayableSide& side : front.sides) {
        if (side.picture == id) users << tr("the briefing of %1").arg(nameOf(state(), side.player));
    }
    users << usersOf(state(), [id](const auto& part) {
        if constexpr (requires { part.picture; }) return part.picture == id;
        return false;
    });
    uses_->setText(usageWords(users));
}

}  // namespace hexmarch
