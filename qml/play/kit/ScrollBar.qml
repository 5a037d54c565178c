import QtQuick
import Hexmarch.Map

// Lies along the right or the bottom edge of a view that has more than it shows.
MouseArea {
    id: bar

    required property Flickable view
    property bool across: false
    readonly property real room: across ? view.width : view.height
    readonly property real whole: across ? view.contentWidth : view.contentHeight

    function follow(position: real) {
        const offset = Math.round(Math.max(0, Math.min(whole - room, position / room * whole - room / 2)));
        if (across)
            view.contentX = offset;
        else
            view.contentY = offset;
    }

    visible: whole > room + 1
    x: across ? 0 : view.width - width
    y: across ? view.height - height : 0
    width: across ? room : 8
    height: across ? 8 : room
    preventStealing: true
    onPressed: mouse => follow(across ? mouse.x : mouse.y)
    onPositionChanged: mouse => follow(across ? mouse.x : mouse.y)

    Rectangle {
        readonly property real share: bar.visible ? bar.room / bar.whole : 0

        x: bar.across ? bar.view.contentX * share : 2
        y: bar.across ? 2 : bar.view.contentY * share
        width: bar.across ? bar.room * share : 6
        height: bar.across ? 6 : bar.room * share
        radius: 3
        color: bar.pressed ? Theme.accent : Theme.trim
    }
}
