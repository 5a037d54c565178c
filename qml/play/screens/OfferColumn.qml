import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// What one side puts into an offer.
Rectangle {
    id: column

    required property offerSide side
    required property string title

    implicitHeight: parts.height + 16
    radius: Theme.radius
    color: Theme.panel
    border.color: Theme.line

    Column {
        id: parts

        x: 8
        y: 8
        width: column.width - 16
        spacing: 6

        Title {
            text: column.title
            font.pixelSize: 17
        }
        Form {
            width: parent.width
            fields: column.side.amounts
        }
        Card {
            width: parent.width
            face: column.side.means
        }
        ButtonFlow {
            width: parent.width
            faces: column.side.wares
            dense: true
        }
    }
}
