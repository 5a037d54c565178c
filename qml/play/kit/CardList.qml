import QtQuick
import Hexmarch.Play

Scroller {
    id: list

    property alias faces: column.faces
    property alias floating: column.floating
    property alias iconSize: column.iconSize
    property alias cardPadding: column.cardPadding

    contentHeight: column.height

    CardColumn {
        id: column

        width: list.innerWidth
    }
}
