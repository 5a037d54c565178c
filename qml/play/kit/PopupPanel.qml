pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// A list of options or of a number's terms, beside the control that opened it.
Panel {
    id: popup

    required property Prompts prompts
    // As it was when the pop-up opened.
    property rect place

    objectName: "popup"
    x: Math.round(Math.max(4, Math.min(place.x, parent.width - width - 4)))
    y: Math.round(Math.max(4, place.y + place.height + height + 8 < parent.height ? place.y + place.height + 2
                            : place.y > height ? place.y - height - 2 : parent.height - height - 4))
    width: prompts.choosing ? 290 : 400
    height: Math.min(lines.height, parent.height - 100) + 12
    border.color: Theme.accent
    Component.onCompleted: place = Pointing.pressedPlace

    Scroller {
        id: scroller

        anchors.fill: parent
        anchors.margins: 6
        anchors.rightMargin: 2
        contentHeight: lines.height

        Column {
            id: lines

            Repeater {
                model: Rows { of: popup.prompts.popup }

                Pressable {
                    id: line

                    required property popupLine row
                    required property int index

                    face: row.face
                    width: scroller.innerWidth
                    height: label.height + (popup.prompts.choosing ? 12 : 6)
                    Component.onCompleted: if (index === 0 && Pointing.byKey) forceActiveFocus()
                    Keys.onUpPressed: nextItemInFocusChain(false).forceActiveFocus()
                    Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus()

                    Rectangle {
                        anchors.fill: parent
                        visible: line.lit || line.face.chosen
                        radius: 4
                        color: line.face.chosen ? Theme.chosen : Theme.raised
                    }
                    Glyph {
                        x: 2 + 16 * line.row.depth
                        y: label.y + 2
                        icon: line.face.icon
                        size: 14
                    }
                    Rectangle {
                        id: dot

                        x: (popup.prompts.choosing ? 8 : 20) + 16 * line.row.depth
                        y: label.y + 4
                        width: line.face.color.a > 0 ? 10 : 0
                        height: 10
                        radius: 5
                        color: line.face.color
                    }
                    Label {
                        id: label

                        x: dot.x + dot.width * 1.5
                        y: Math.round((line.height - height) / 2)
                        width: value.x - x - 8
                        text: line.face.title
                        font.bold: line.row.strong
                        color: line.row.strong ? Theme.accent : line.face.quiet ? Theme.dim : Theme.text
                        Accessible.ignored: true
                    }
                    Label {
                        id: value

                        x: line.width - width - 6
                        y: label.y
                        text: line.face.corner
                        wrapMode: Text.NoWrap
                        font.bold: line.row.strong
                        color: popup.prompts.choosing ? Theme.dim : label.color
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
