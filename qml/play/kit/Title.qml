import QtQuick
import Hexmarch.Map
import Hexmarch.Play

Label {
    color: Theme.accent
    font.family: Theme.titleFont
    font.pixelSize: 22
    font.weight: Font.DemiBold
    lineHeight: 0.85
}
