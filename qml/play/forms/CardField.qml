import QtQuick
import Hexmarch.Play

Card {
    required property field field

    face: field.face
    padding: face.heading ? 6 : 4
    iconSize: 28
}
