import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A face's icon, on a disc of its colour or else on a dark one.
Rectangle {
    id: emblem

    required property face face
    property int size: 32
    readonly property bool colored: face.color.a > 0

    visible: face.icon !== "" || colored
    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: colored ? face.color : Theme.backdrop
    border.color: size > 60 ? Theme.accent : colored ? Qt.lighter(face.color, 1.35) : Theme.line
    border.width: size > 60 ? 3 : 1

    Glyph {
        anchors.centerIn: parent
        icon: emblem.face.icon
        ink: emblem.face.ink
        size: 2 * Math.round(emblem.size * 0.34)
    }
}
