import QtQuick
import Hexmarch.Map

// Text that is shown as written.
Text {
    color: Theme.text
    font.family: Theme.textFont
    font.pixelSize: Theme.textSize
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    renderType: Text.NativeRendering
    // Without an explicit alignment Qt asks the keyboard for the text direction, and crashes on a
    // Wayland display that has no keyboard.
    horizontalAlignment: Text.AlignLeft
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
