#include "editor/kit/screen_fit.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>
#include <QWindow>

namespace hexmarch {
namespace {

/// The size of a frame is known only once the window manager has made it. This waits for that,
/// fits the window once, and from then on leaves its place to the user.
class FrameFitter : public QObject {
public:
    explicit FrameFitter(QWidget& window) : QObject(&window), window_(window) {
        window.installEventFilter(this);
    }

private:
    bool eventFilter(QObject*, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::Paint && type != QEvent::Move && type != QEvent::WindowActivate) {
            return false;
        }
        const QWindow* handle = window_.windowHandle();
        if (!handle || !handle->isExposed() || handle->frameMargins().isNull()) return false;
        window_.removeEventFilter(this);
        QMetaObject::invokeMethod(this, &FrameFitter::fit, Qt::QueuedConnection);
        return false;
    }

    void fit() {
        deleteLater();
        if (window_.isMaximized() || window_.isFullScreen() || !window_.isVisible()) return;
        const QRect room =
            window_.screen()->availableGeometry() - window_.windowHandle()->frameMargins();
        QRect place = window_.geometry();
        if (room.contains(place)) return;
        place.setSize(place.size().boundedTo(room.size()).expandedTo(window_.minimumSize()));
        // If even the minimum size is too large, keep the title bar and the menus on screen.
        place.moveBottomRight(
            {std::min(place.right(), room.right()), std::min(place.bottom(), room.bottom())});
        place.moveTopLeft({std::max(place.left(), room.left()), std::max(place.top(), room.top())});
        window_.setGeometry(place);
    }

    QWidget& window_;
};

}  // namespace

void fitToScreen(QWidget& window, QSize wanted) {
    window.resize(wanted.boundedTo(window.screen()->availableSize()));
    new FrameFitter(window);
}

}  // namespace hexmarch
