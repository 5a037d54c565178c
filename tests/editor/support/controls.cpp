#include "tests/editor/support/controls.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace hexmarch::test {
namespace {

/// Calls `attempt` from whichever event loop runs, until it gives true.
void keepTrying(std::function<bool()> attempt) {
    auto* watch = new QTimer(qApp);
    watch->setSingleShot(true);
    QObject::connect(watch, &QTimer::timeout, [watch, attempt = std::move(attempt)] {
        attempt() ? watch->deleteLater() : watch->start();
    });
    watch->start(1);
}

}  // namespace

void flushEvents() {
    // A refresh can ask for a layout, and that for a repaint.
    for (int round = 0; round < 3; ++round) QCoreApplication::processEvents();
}

void activate(QWidget& widget) {
    const QPointer<QWidget> window = widget.window();
    if (window->windowType() == Qt::Popup || !window->isVisible()) return;
    const QWidget* modal = QApplication::activeModalWidget();
    if (modal && modal != window) return;
    if (!QTest::qWaitForWindowExposed(window, patience)) qFatal("the window never appeared");
    // Xvfb has no window manager to hand the keyboard back after a dialog.
    const bool active = eventually([&] {
        window->activateWindow();
        QGuiApplication::sync();
        return !window || QApplication::activeWindow() == window;
    });
    if (!active) qFatal("the window never became active");
}

QWidget* control(const QWidget& root, const QString& path) {
    flushEvents();
    const QString rest = path.section('/', 1);
    for (QWidget* found : root.findChildren<QWidget*>(path.section('/', 0, 0))) {
        if (found->isVisible()) return rest.isEmpty() ? found : control(*found, rest);
    }
    qFatal("nothing called %s is in view", qPrintable(path));
}

void click(QWidget* widget) {
    activate(*widget);
    const bool box = qobject_cast<QCheckBox*>(widget) != nullptr;
    QTest::mouseClick(widget, Qt::LeftButton, {}, box ? QPoint(6, widget->height() / 2) : QPoint());
    flushEvents();
}

void tick(QWidget* group, const QString& caption) {
    for (QCheckBox* box : group->findChildren<QCheckBox*>()) {
        if (box->isVisible() && box->text() == caption) return click(box);
    }
    qFatal("no check box says %s", qPrintable(caption));
}

void type(QWidget* widget, const QString& text) {
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, widget, Qt::Key_unknown, QString(letter), {});
    }
    QTest::keyClick(widget, Qt::Key_Return);
    flushEvents();
}

void beginTyping(QWidget* widget, const QString& text) {
    activate(*widget);
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
}

void pick(QWidget* box, const QString& entry) {
    activate(*box);
    auto* list = qobject_cast<QComboBox*>(box);
    const int row = list->findText(entry);
    if (row < 0) qFatal("the list has no %s", qPrintable(entry));
    list->showPopup();
    list->view()->setCurrentIndex(list->model()->index(row, 0));
    QTest::keyClick(list->view(), Qt::Key_Return);
    flushEvents();
}

void toggle(QWidget* button, const QStringList& entries) {
    click(button);
    QWidget* popup = control(*button, "popup");
    for (const QString& entry : entries) clickRow(popup->findChild<QListWidget*>(), entry);
    QTest::keyClick(popup, Qt::Key_Escape);
    flushEvents();
}

void clickCell(QAbstractItemView* view, int row, int column) {
    const QModelIndex cell = view->model()->index(row, column);
    view->scrollTo(cell);
    const QRect place = view->visualRect(cell) & view->viewport()->rect();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, place.center());
    flushEvents();
}

void clickRow(QWidget* list, const QString& part) {
    auto* view = qobject_cast<QAbstractItemView*>(list);
    const QModelIndexList rows = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole,
                                                      part, 1, Qt::MatchContains);
    if (rows.empty()) qFatal("no row says %s", qPrintable(part));
    clickCell(view, rows.front().row());
}

QString textAt(const QWidget& root, const QString& path) {
    return control<QLabel>(root, path)->text();
}

void fillIn(QWidget& dialog, const QString& name, int number) {
    QWidget* box = control(dialog, name);
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(box, QString::number(number));
}

bool comesToSay(const QWidget& dialog, const QString& part) {
    return eventually([&] { return textAt(dialog, "status").contains(part); });
}

void onDialog(std::function<void(QWidget&)> answer) {
    keepTrying([answer = std::move(answer)] {
        const QPointer<QWidget> dialog = QApplication::activeModalWidget();
        if (!dialog || dialog->property("being_answered").toBool()) return false;
        dialog->setProperty("being_answered", true);
        activate(*dialog);
        answer(*dialog);
        if (dialog) dialog->setProperty("being_answered", false);
        return true;
    });
}

void onMenu(QMenu& menu, std::function<void()> answer) {
    keepTrying([&menu, answer = std::move(answer)] {
        if (!menu.isVisible()) return false;
        answer();
        return true;
    });
}

void press(QWidget& dialog, const QString& part) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text().remove('&').contains(part))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    qFatal("no button says %s", qPrintable(part));
}

}  // namespace hexmarch::test
