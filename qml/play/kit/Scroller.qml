import QtQuick
import Hexmarch.Play

// Scrolls by wheel, bar and keys, and keeps the control in focus in view.
Flickable {
    id: scroller

    // What the contents may take of its width. It is the same with and without a bar.
    readonly property real innerWidth: width - 10
    readonly property bool overflows: contentHeight > height + 1 || contentWidth > width + 1

    function scrollTo(left: real, top: real) {
        contentX = Math.round(Math.max(0, Math.min(contentWidth - width, left)));
        contentY = Math.round(Math.max(0, Math.min(contentHeight - height, top)));
    }

    // Does nothing for an item that is elsewhere.
    function reveal(item: Item) {
        let holder = item;
        while (holder && holder !== contentItem)
            holder = holder.parent;
        if (!holder)
            return;
        const place = item.mapToItem(contentItem, 0, 0, item.width, item.height);
        scrollTo(Math.min(place.x, Math.max(contentX, place.x + place.width - width)),
                 Math.min(place.y, Math.max(contentY, place.y + place.height - height)));
    }

    clip: overflows
    interactive: false
    contentWidth: width
    activeFocusOnTab: overflows || activeFocus
    onContentHeightChanged: scrollTo(contentX, contentY)
    onHeightChanged: scrollTo(contentX, contentY)
    Keys.onUpPressed: scrollTo(contentX, contentY - 60)
    Keys.onDownPressed: scrollTo(contentX, contentY + 60)
    Keys.onLeftPressed: scrollTo(contentX - 120, contentY)
    Keys.onRightPressed: scrollTo(contentX + 120, contentY)
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Scrolling list")

    MouseArea {
        parent: scroller
        anchors.fill: parent
        z: -1
        acceptedButtons: Qt.NoButton
        onWheel: wheel => {
            const sideways = scroller.contentWidth > scroller.width + 1
                && (scroller.contentHeight < scroller.height + 60 || wheel.modifiers & Qt.ShiftModifier);
            scroller.scrollTo(scroller.contentX - wheel.angleDelta.x - (sideways ? wheel.angleDelta.y : 0),
                              scroller.contentY - (sideways ? 0 : wheel.angleDelta.y * 0.6));
        }
    }
    ScrollBar {
        parent: scroller
        view: scroller
    }
    ScrollBar {
        parent: scroller
        view: scroller
        across: true
    }
    Connections {
        function onFocusedChanged() {
            scroller.reveal(Pointing.focused);
        }

        target: Pointing
    }
}
