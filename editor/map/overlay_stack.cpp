#include "editor/map/overlay_stack.h"

#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QQuickItem>

#include "editor/kit/entry_icons.h"

namespace hexmarch::scene {
namespace {

/// Draws `image://icon/NAME`, or `image://icon/NAME/RRGGBB` in an ink: see `paintIcon`.
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& wanted) override {
        QImage image(wanted.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        *size = image.size();
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        const QString ink = id.section('/', 1);
        paintIcon(painter, id.section('/', 0, 0), image.rect(),
                  ink.isEmpty() ? QColor() : QColor('#' + ink));
        return image;
    }
};

bool takesClickAt(const QQuickItem& item, QPointF pixel) {
    if (!item.isVisible() || !item.isEnabled()) return false;
    const bool inside = item.contains(item.mapFromScene(pixel));
    if (inside && item.acceptedMouseButtons() != Qt::NoButton) return true;
    return (inside || !item.clip()) &&
           std::ranges::any_of(item.childItems(), [pixel](const QQuickItem* child) {
               return takesClickAt(*child, pixel);
           });
}

}  // namespace

OverlayStack::OverlayStack(QQuickView& window) : window_(window) {
    window.engine()->addImageProvider("icon", new IconProvider);
}

std::unique_ptr<QObject> OverlayStack::add(const QUrl& source, QObject& subject,
                                           const QVariantMap& properties) {
    if (!window_.rootObject()) return {};
    auto* context = new QQmlContext(window_.engine());
    context->setContextObject(&subject);
    QQmlComponent component(window_.engine(), source);
    std::unique_ptr<QQuickItem> item(qobject_cast<QQuickItem*>(component.beginCreate(context)));
    if (!item) qFatal("%s", qPrintable(component.errorString()));
    context->setParent(item.get());
    item->setParentItem(window_.rootObject());
    component.setInitialProperties(item.get(), properties);
    component.completeCreate();
    items_ << item.get();
    QObject::connect(item.get(), &QObject::destroyed, &window_,
                     [this, gone = item.get()] { items_.removeOne(gone); });
    return item;
}

bool OverlayStack::covers(QPointF pixel) const {
    return std::ranges::any_of(
        items_, [pixel](const QQuickItem* item) { return takesClickAt(*item, pixel); });
}

// Qt gives the active focus only to a window that has the keyboard. Under Wayland an embedded one
// never has, so the scopes are followed by hand.
QQuickItem* OverlayStack::focused() const {
    QQuickItem* item = window_.contentItem();
    while (item->isFocusScope() && item->scopedFocusItem() && item->scopedFocusItem()->isVisible())
        item = item->scopedFocusItem();
    return item;
}

bool OverlayStack::takeKey(QKeyEvent& event) {
    if (empty()) return false;
    const bool press = event.type() == QEvent::KeyPress;
    if (press && (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab)) {
        const bool forward = event.key() == Qt::Key_Tab && !(event.modifiers() & Qt::ShiftModifier);
        focused()->nextItemInFocusChain(forward)->forceActiveFocus(
            forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        return true;
    }
    for (QQuickItem* item = focused(); item; item = item->parentItem()) {
        event.setAccepted(press);
        QCoreApplication::sendEvent(item, &event);
        if (event.isAccepted()) return true;
    }
    return false;
}

void OverlayStack::dropFocus() {
    for (QQuickItem* item = focused(); item != window_.contentItem(); item = item->parentItem())
        item->setFocus(false);
}

}  // namespace hexmarch::scene
