#include "tests/panels/controls.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace hexmarch::test {

void settle() {
    // A refresh can ask for a layout, and that for a repaint.
    for (int round = 0; round < 3; ++round) QCoreApplication::processEvents();
}

QWidget* control(const QWidget& root, const QString& path) {
    settle();
    const QString rest = path.section('/', 1);
    for (QWidget* found : root.findChildren<QWidget*>(path.section('/', 0, 0))) {
        if (found->isVisible()) return rest.isEmpty() ? found : control(*found, rest);
    }
    qFatal("nothing called %s is in view", qPrintable(path));
}

void click(QWidget* widget) {
    const bool box = qobject_cast<QCheckBox*>(widget) != nullptr;
    QTest::mouseClick(widget, Qt::LeftButton, {}, box ? QPoint(6, widget->height() / 2) : QPoint());
    settle();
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
    settle();
}

void pick(QWidget* box, const QString& entry) {
    auto* list = qobject_cast<QComboBox*>(box);
    const int row = list->findText(entry);
    if (row < 0) qFatal("the list has no %s", qPrintable(entry));
    list->showPopup();
    list->view()->setCurrentIndex(list->model()->index(row, 0));
    QTest::keyClick(list->view(), Qt::Key_Return);
    settle();
}

void toggle(QWidget* button, const QStringList& entries) {
    click(button);
    QWidget* popup = control(*button, "popup");
    for (const QString& entry : entries) clickRow(popup->findChild<QListWidget*>(), entry);
    QTest::keyClick(popup, Qt::Key_Escape);
    settle();
}

void clickCell(QAbstractItemView* view, int row, int column) {
    const QModelIndex cell = view->model()->index(row, column);
    view->scrollTo(cell);
    const QRect place = view->visualRect(cell) & view->viewport()->rect();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, place.center());
    settle();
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
    return QTest::qWaitFor([&] { return textAt(dialog, "status").contains(part); }, 120'000);
}

void onDialog(std::function<void(QWidget&)> answer) {
    auto* watch = new QTimer(qApp);
    QObject::connect(watch, &QTimer::timeout, [watch, answer = std::move(answer)] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog) return;
        watch->stop();
        answer(*dialog);
        watch->deleteLater();
    });
    watch->start(10);
}

void press(QWidget& dialog, const QString& part) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text().remove('&').contains(part))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    qFatal("no button says %s", qPrintable(part));
}

}  // namespace hexmarch::test
