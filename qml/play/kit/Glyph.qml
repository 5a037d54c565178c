import QtQuick

// An icon of the window or of the rules. A white one is drawn in `ink`, if that is set.
Image {
    property string icon
    property color ink: "transparent"
    property int size: 18

    visible: icon !== ""
    width: size
    height: size
    sourceSize.width: size
    sourceSize.height: size
    source: icon === "" ? "" : "image://icon/" + icon + (ink.a > 0 ? "/" + String(ink).slice(1) : "")
}
