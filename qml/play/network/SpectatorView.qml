import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

Panel {
    id: view

    required property Spectator spectator

    objectName: "spectating"
    x: -1
    y: -1
    width: 380
    height: spectator.decisions.count > 0 ? parent.height + 2 : 104
    radius: 0
    enabled: !Pointing.pageBlocked

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 12
        anchors.rightMargin: 2
        spacing: 8

        Title {
            Layout.fillWidth: true
            text: view.spectator.caption
            font.pixelSize: 20
        }
        ButtonRow {
            faces: view.spectator.buttons
        }
        ListColumn {
            objectName: "decisions"
            faces: view.spectator.decisions
            cardPadding: 3
        }
        ListColumn {
            objectName: "options"
            faces: view.spectator.options
        }
    }
}
