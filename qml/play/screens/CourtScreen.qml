import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

RowLayout {
    objectName: "court_screen"
    spacing: 6

    CourtModel {
        id: court
    }
    ListColumn {
        faces: court.throne
    }
    ListColumn {
        faces: court.troubles
    }
    ListColumn {
        faces: court.civics
    }
    ListColumn {
        faces: court.patronage
    }
}
