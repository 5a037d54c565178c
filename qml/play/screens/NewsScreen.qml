import QtQuick
import QtQuick.Layouts
import Hexmarch.Play

Item {
    id: screen

    objectName: "news_screen"

    NewsModel {
        id: news
    }
    ColumnLayout {
        x: Math.round((screen.width - width) / 2)
        width: Math.min(screen.width, 760)
        height: screen.height

        ButtonRow {
            faces: news.desks
        }
        CardList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            faces: news.items
            cardPadding: 4
        }
    }
}
