pragma Singleton
import QtQuick

QtObject {
    readonly property color backdrop: "#10141a"
    readonly property color panel: "#171c24"
    readonly property color line: "#4a5463"
    readonly property color text: "#eef1f5"
    readonly property color faintText: "#b3bcc9"
    readonly property int margin: 12
    readonly property int radius: 6
    readonly property int fontSize: 12
}
