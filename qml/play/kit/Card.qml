import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// The tile that Play's lists are made of: a tech, a notice, a rival, a heading.
Pressable {
    id: card

    property int iconSize: face.title === "" ? 24 : 32
    property int padding: 6
    // Over the map a card needs more of an edge.
    property bool floating: false
    readonly property bool bare: face.heading || face.note
    readonly property int inset: bare ? 2 : padding + 2
    readonly property color tint: face.alert ? Theme.danger : face.done ? Theme.good : Theme.accent

    visible: face.present
    implicitHeight: Math.max(words.height, emblem.visible ? iconSize : 0, buttons.height)
        + (face.note ? 4 : 2 * padding)

    Rectangle {
        anchors.fill: parent
        visible: !card.bare
        radius: card.radius
        color: Qt.lighter(card.face.chosen ? Theme.chosen
                        : card.floating || card.face.locked || card.face.quiet ? Theme.panel
                        : Theme.raised, card.lit ? 1.3 : 1)
        border.color: card.lit || card.face.chosen ? Theme.accent
                    : card.face.alert || card.face.done ? Qt.darker(card.tint, 1.5)
                    : card.floating ? Qt.darker(Theme.trim, 1.3) : Theme.line
    }
    Rectangle {
        visible: card.face.heading
        y: card.height - 3
        width: card.width
        height: 1
        color: Qt.darker(Theme.trim, 1.4)
    }
    Emblem {
        id: emblem

        x: card.padding
        y: words.height > 2 * size ? card.padding : (card.height - size) / 2
        face: card.face
        size: card.iconSize
        opacity: words.opacity
    }
    Column {
        id: words

        x: emblem.visible ? emblem.x + emblem.size + 8 : card.inset
        y: Math.round((card.height - height) / 2)
        width: card.width - x - card.inset - (card.face.buttons.count > 0 ? buttons.width + 4 : 0)
        spacing: 2
        opacity: card.face.locked ? 0.68 : card.face.quiet ? 0.8 : 1

        Item {
            visible: title.text !== "" || corner.text !== ""
            width: parent.width
            height: Math.max(title.height, corner.height)

            Label {
                id: title

                width: corner.x - (bulb.visible ? 24 : corner.text !== "" ? 6 : 0)
                text: card.face.title
                color: card.face.heading ? Theme.accent : Theme.text
                font.family: card.face.heading ? Theme.titleFont : Theme.textFont
                font.pixelSize: card.face.heading ? 17 : Theme.textSize
                font.weight: Font.DemiBold
                Accessible.ignored: true
            }
            Glyph {
                id: bulb

                x: corner.x - 20
                icon: card.face.advised ? "advice" : ""
                size: 16
            }
            Label {
                id: corner

                x: parent.width - width
                y: card.face.heading ? 5 : 1
                text: card.face.corner
                wrapMode: Text.NoWrap
                font.pixelSize: Theme.smallSize + 1
                color: card.tint
                Accessible.ignored: true
            }
        }
        Chips {
            width: parent.width
            chips: card.face.chips
        }
        Label {
            visible: text !== ""
            width: parent.width
            text: card.face.detail
            font.pixelSize: card.face.title === "" ? Theme.smallSize + 1 : Theme.smallSize
            color: card.face.title === "" && !card.face.note ? Theme.text : Theme.dim
            Accessible.ignored: true
        }
        Meter {
            width: parent.width
            value: card.face.progress
            fill: card.tint
        }
    }
    ButtonRow {
        id: buttons

        x: card.width - width - card.padding
        y: Math.round((card.height - height) / 2)
        faces: card.face.buttons
        small: true
    }
}
