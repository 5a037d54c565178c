pragma ComponentBehavior: Bound

import QtQuick
import Hexmarch.Map
import Hexmarch.Play

// All that a player at a seat sees besides the map.
Item {
    id: view

    required property Hud hud
    readonly property bool seated: !hud.cover.present
    readonly property string wanted: seated ? tales.pointedAt : ""
    readonly property MapRoot mapRoot: parent as MapRoot

    objectName: "hud"
    anchors.fill: parent
    enabled: !Pointing.pageBlocked
    onWantedChanged: Pointing.wanted = wanted
    Component.onDestruction: Pointing.wanted = ""

    StoryModel {
        id: tales
    }
    Lazy {
        anchors.fill: parent
        anchors.topMargin: 34
        active: view.seated && view.hud.screen === ""
        content: MapHud {
            hud: view.hud
            story: tales
            minimapCorner: view.mapRoot.minimapCorner
        }
    }
    Lazy {
        anchors.fill: parent
        active: view.hud.screen !== ""
        content: ScreenFrame {
            hud: view.hud
        }
    }
    Lazy {
        width: parent.width
        height: 34
        active: view.seated
        content: TopBar {
            hud: view.hud
        }
    }
    Lazy {
        anchors.fill: parent
        active: !view.seated
        content: SeatCover {
            hud: view.hud
        }
    }
    Card {
        id: remark

        x: Math.round((view.width - width) / 2)
        y: view.height - height - (view.hud.screen === "" ? 150 : 60)
        width: Math.min(520, measure.width + 60)
        face: remarks.remark
        floating: true
        iconSize: 22
        enabled: false
        Accessible.role: Accessible.AlertMessage

        RemarkModel {
            id: remarks
        }
        TextMetrics {
            id: measure

            text: remark.face.title
            font.family: Theme.textFont
            font.pixelSize: Theme.textSize
            font.weight: Font.DemiBold
        }
    }
}
