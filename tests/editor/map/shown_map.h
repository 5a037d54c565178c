#pragma once

#include <QSignalSpy>
#include <QTest>

#include "editor/map/map_view.h"
#include "tests/editor/map/worlds.h"
#include "tests/editor/support/waiting.h"

namespace hexmarch::test {

inline bool is_green(QColor color) {
    return color.green() > color.red() + 20 && color.green() > color.blue() + 40;
}
inline bool is_blue(QColor color) {
    return color.blue() > color.red() + 60;
}
inline bool is_grey(QColor color) {
    return std::abs(color.red() - color.green()) < 6 && std::abs(color.blue() - color.green()) < 6;
}

/// The base of the tests that look at a map in a window of its own.
class ShownMap : public QObject {
protected:
    void open() {
        map_ = std::make_unique<MapView>();
        map_->resize(640, 480);
        map_->show();
        QVERIFY(QTest::qWaitForWindowExposed(map_.get(), patience));
        if (QGuiApplication::platformName() == "offscreen") return;  // It has no 3D window.
        QVERIFY(QTest::qWaitForWindowExposed(window(), patience));
    }
    QWindow* window() { return map_->mapWindow(); }

    void show(const Board& board) {
        showState(board.state);
        map_->showWholeMap();
    }
    void showState(const GameState& state) { map_->showContent({.state = sharedPart(state)}); }
    /// Shows the same content with one part replaced.
    template <class Part>
    void change(Part MapContent::*part, std::type_identity_t<Part> value) {
        MapContent content = map_->content();
        content.*part = std::move(value);
        map_->showContent(std::move(content));
    }
    QColor at(const QImage& image, Tile tile) {
        return image.pixelColor(map_->positionOf(tile) * map_->devicePixelRatio());
    }
    static MapPointer last(const QSignalSpy& spy) { return spy.last().first().value<MapPointer>(); }

    std::unique_ptr<MapView> map_;
};

}  // namespace hexmarch::test
