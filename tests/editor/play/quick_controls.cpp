#include "tests/editor/play/quick_controls.h"

#include <QAccessible>
#include <QQuickWindow>

#include "editor/play/quick/face.h"

namespace hexmarch::test {
namespace {

QString accessibleText(QQuickItem& item, QAccessible::Text which) {
    const QAccessibleInterface* interface = QAccessible::queryAccessibleInterface(&item);
    return interface ? interface->text(which) : QString();
}

QRectF placeOf(const QQuickItem& item) {
    return item.mapRectToScene({0, 0, item.width(), item.height()});
}

/// The control that a text is on, or else all that can be scrolled to, or else the window.
QRectF roomFor(const QQuickItem& text) {
    for (const QQuickItem* holder = text.parentItem(); holder; holder = holder->parentItem()) {
        if (holder->inherits("QQuickMouseArea")) return placeOf(*holder);
        if (holder->inherits("QQuickFlickable"))
            return placeOf(*holder->property("contentItem").value<QQuickItem*>());
    }
    return placeOf(*text.window()->contentItem());
}

bool isCutOff(const QQuickItem& text) {
    constexpr qreal slack = 1.5;
    return text.property("truncated").toBool() ||
           text.property("contentWidth").toReal() > text.width() + slack ||
           !roomFor(text).adjusted(-slack, -slack, slack, slack).contains(placeOf(text));
}

bool isOutOfTheWindow(const QQuickItem& control) {
    const QQuickItem* outermost = &control;
    for (const QQuickItem* holder = &control; holder; holder = holder->parentItem()) {
        if (holder->inherits("QQuickFlickable")) outermost = holder;
    }
    return !placeOf(*control.window()->contentItem())
                .adjusted(-2, -2, 2, 2)
                .contains(placeOf(*outermost));
}

}  // namespace

QList<QQuickItem*> visibleItems(QQuickItem& root) {
    QList<QQuickItem*> items;
    for (QQuickItem* child : root.childItems()) {
        if (child->isVisible()) items << child << visibleItems(*child);
    }
    return items;
}

QQuickItem* findItem(QQuickItem& root, const QString& path) {
    for (QQuickItem* item : visibleItems(root)) {
        if (item->objectName() != path.section('/', 0, 0)) continue;
        if (!path.contains('/')) return item;
        if (QQuickItem* inner = findItem(*item, path.section('/', 1))) return inner;
    }
    return nullptr;
}

void layOut(QQuickItem& root) {
    // A width goes down the tree, and the height that follows from it comes back up.
    for (int round = 0; round < 3; ++round) {
        const QList<QQuickItem*> items = visibleItems(root);
        const QList<QPointer<QQuickItem>> guarded(items.begin(), items.end());
        for (const QPointer<QQuickItem>& item : guarded) {
            if (item) item->ensurePolished();
        }
        for (const QPointer<QQuickItem>& item : guarded | std::views::reverse) {
            if (item) item->ensurePolished();
        }
    }
}

void reveal(QQuickItem& item) {
    for (QQuickItem* holder = item.parentItem(); holder; holder = holder->parentItem()) {
        if (holder->inherits("QQuickFlickable"))
            QMetaObject::invokeMethod(holder, "reveal", Q_ARG(QQuickItem*, &item));
    }
}

QString textOf(QQuickItem& item) {
    QStringList parts;
    for (QQuickItem* part : QList{&item} + visibleItems(item)) {
        if (part->objectName() == "tooltip") break;
        parts << accessibleText(*part, QAccessible::Name)
              << accessibleText(*part, QAccessible::Description)
              << part->property("text").toString();
        if (part->property("face").value<play::Face>().locked()) parts << "(greyed)";
    }
    parts.removeAll({});
    return parts.join('\n');
}

QString textOver(QWindow& map_window, const QString& path) {
    QQuickItem* item = findItem(*qobject_cast<QQuickWindow*>(&map_window)->contentItem(), path);
    return item ? textOf(*item) : QString();
}

QStringList flawsIn(QQuickItem& root) {
    QStringList flaws;
    for (QQuickItem* item : visibleItems(root)) {
        const QString text = item->property("text").toString();
        if (item->inherits("QQuickText") && !text.isEmpty() && isCutOff(*item))
            flaws << "cut off: " + text;
        if (!item->activeFocusOnTab()) continue;
        if (isOutOfTheWindow(*item)) flaws << "out of the window: " + item->objectName();
        if (accessibleText(*item, QAccessible::Name).isEmpty())
            flaws << "unnamed: " + item->objectName();
    }
    return flaws;
}

}  // namespace hexmarch::test
