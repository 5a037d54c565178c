pragma ComponentBehavior: Bound
import QtQuick
import Hexmarch.Map

// What the colours of a heat map stand for.
Rectangle {
    id: legend

    required property Heat heat
    readonly property int barWidth: 240

    visible: heat.shown
    width: barWidth + 2 * Theme.margin
    height: lines.height + 2 * Theme.margin
    radius: Theme.radius
    color: Theme.panel
    border.color: Theme.line

    component Caption: Text {
        color: Theme.dim
        font.pixelSize: Theme.smallSize
        // Without an explicit alignment Qt asks the keyboard for the text direction, and crashes on
        // a Wayland display that has no keyboard.
        horizontalAlignment: Text.AlignLeft
        textFormat: Text.PlainText
    }

    Column {
        id: lines

        x: Theme.margin
        y: Theme.margin
        spacing: 5

        Caption {
            width: legend.barWidth
            text: legend.heat.title
            color: Theme.text
            font.bold: true
            wrapMode: Text.Wrap
        }
        Row {
            Repeater {
                model: legend.heat.colors

                Rectangle {
                    required property string modelData

                    width: legend.barWidth / legend.heat.colors.length
                    height: 12
                    color: modelData
                }
            }
        }
        Row {
            Repeater {
                model: legend.heat.ticks

                Caption {
                    required property int index
                    required property string modelData

                    width: legend.barWidth / legend.heat.ticks.length
                    text: modelData
                    horizontalAlignment: [Text.AlignLeft, Text.AlignHCenter, Text.AlignRight][index]
                }
            }
        }
        Caption {
            text: legend.heat.ticks.length > 0 ? qsTr("Grey tiles are 0") : qsTr("Every tile is 0")
        }
    }
}
