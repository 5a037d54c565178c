import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// The tip of the control that is pointed at, beside it.
Rectangle {
    id: tip

    property rect place
    readonly property bool tall: place.height > 40 || height > 90
    readonly property bool fitsRight: place.x + place.width + width + 12 < parent.width
    readonly property bool beside: tall && (fitsRight || place.x > width + 12)

    objectName: "tooltip"
    visible: !delay.running && Pointing.tipped !== null && Pointing.tipped.visible
        && Pointing.tipTitle + Pointing.tip !== ""
    x: Math.round(!beside ? Math.max(4, Math.min(place.x, parent.width - width - 4))
                : fitsRight ? place.x + place.width + 8 : place.x - width - 8)
    y: Math.round(beside ? Math.max(4, Math.min(place.y, parent.height - height - 4))
                : place.y + place.height + height + 8 < parent.height ? place.y + place.height + 4
                : Math.max(4, place.y - height - 4))
    width: words.width + 20
    height: words.height + 14
    radius: Theme.radius
    color: Theme.backdrop
    border.color: Theme.accent

    Timer {
        id: delay

        interval: 300
    }
    Connections {
        function onTippedChanged() {
            if (!Pointing.tipped)
                return;
            tip.place = Pointing.tipped.mapToItem(null, 0, 0, Pointing.tipped.width, Pointing.tipped.height);
            delay.restart();
        }

        target: Pointing
    }
    Column {
        id: words

        anchors.centerIn: parent
        spacing: 3

        Label {
            visible: text !== ""
            width: Math.min(implicitWidth, 320)
            text: Pointing.tipTitle
            font.bold: true
        }
        Label {
            visible: text !== ""
            width: Math.min(implicitWidth, 320)
            text: Pointing.tip
            font.pixelSize: Theme.smallSize + 1
        }
    }
}
