import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A face's icon and caption. Without a caption it is square.
Pressable {
    id: button

    property string caption: face.title
    property bool flat: false
    property int iconSize: 18
    property int textSize: Theme.textSize

    visible: face.present
    titled: caption === face.title
    implicitHeight: 30
    implicitWidth: caption === "" ? height : content.width + (flat ? 10 : 20)

    Rectangle {
        anchors.fill: parent
        visible: !button.flat || button.lit || button.face.chosen
        radius: button.radius
        color: button.face.main ? Qt.darker(Theme.accent, button.lit ? 1 : 1.15)
             : button.face.chosen ? Theme.chosen
             : button.face.locked ? Theme.window
             : Qt.lighter(Theme.raised, button.lit ? 1.3 : 1)
        border.color: button.lit || button.face.chosen || button.face.main ? Theme.accent : Theme.line
    }
    Row {
        id: content

        anchors.centerIn: parent
        spacing: 5
        opacity: button.face.locked ? 0.45 : 1

        Glyph {
            anchors.verticalCenter: parent.verticalCenter
            icon: button.face.main && button.caption !== "" ? "" : button.face.icon
            size: button.iconSize
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            visible: text !== ""
            text: button.caption
            wrapMode: Text.NoWrap
            font.pixelSize: button.textSize
            font.bold: button.face.main
            color: button.face.main ? Theme.backdrop : button.face.alert ? Theme.danger : Theme.text
            Accessible.ignored: true
        }
    }
}
