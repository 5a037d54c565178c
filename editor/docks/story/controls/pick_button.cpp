#include "editor/docks/story/controls/pick_button.h"

#include <QToolButton>

#include "editor/docks/panel.h"
#include "editor/kit/look.h"

namespace hexmarch {

QToolButton* makePickButton(Workspace& workspace, const MapQuestion& question) {
    MapPicker& picker = MapPicker::of(workspace);
    QToolButton* button = makeIconButton("pick", "eyedropper", QObject::tr("Pick on the map"));
    button->setCheckable(true);
    button->setProperty("framed", true);
    QObject::connect(button, &QToolButton::clicked, &picker, [=, &picker](bool down) {
        down ? picker.ask(*button, question) : picker.cancel();
    });
    QObject::connect(&picker, &MapPicker::questionChanged, button,
                     [=, &picker] { button->setChecked(picker.asker() == button); });
    return button;
}

QToolButton* makeIconButton(const QString& name, const QString& icon_name, const QString& tip) {
    QToolButton* button = makeButton(name, icon(icon_name), tip);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setToolTip(tip);
    return button;
}

}  // namespace hexmarch
