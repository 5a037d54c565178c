#include "tests/editor/play/sitter.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QWindow>

#include "editor/play/current_match.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

QString textOf(QWidget* widget) {
    QStringList parts{widget->accessibleName(), widget->accessibleDescription()};
    if (const auto* label = qobject_cast<QLabel*>(widget)) parts << label->text();
    if (const auto* button = qobject_cast<QAbstractButton*>(widget)) parts << button->text();
    if (const auto* page = qobject_cast<QTextBrowser*>(widget)) parts << page->toPlainText();
    if (qobject_cast<QTreeWidget*>(widget)) parts << figureLines(widget);
    if (const auto* box = qobject_cast<QComboBox*>(widget)) {
        for (int row = 0; row < box->count(); ++row) parts << box->itemText(row);
    }
    parts << widget->toolTip() << (widget->isEnabled() ? "" : "(greyed)");
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible()) parts << textOf(child);
    }
    parts.removeAll({});
    return parts.join('\n');
}

}  // namespace

Sitter::Sitter() {
    // Each frame costs a software renderer dearly.
    window->map().setAnimationTime({});
}

void Sitter::sitAt(const Board& board) const {
    workspace().document().reset(board.state);
    must(window->match().playScenario());
    waitForTurn();
}

play::LocalSeat& Sitter::seat() const {
    return *window->match().seat();
}

bool Sitter::shows(const QString& name) const {
    flushEvents();
    return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
}

void Sitter::press(const QString& path) const {
    QWidget* widget = (*this)[path];
    for (QWidget* up = widget; up; up = up->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(up)) area->ensureWidgetVisible(widget);
    }
    if (!widget->isEnabled())
        qFatal("%s is greyed: %s", qPrintable(path), qPrintable(widget->toolTip()));
    click(widget);
    // Without an event loop of its own, nothing else would.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QString Sitter::read(const QString& path) const {
    return textOf((*this)[path]);
}

QString Sitter::readBreakdown(const QString& path) const {
    press(path);
    const QString text = read("popup");
    (*this)["popup"]->close();
    return text;
}

QPoint Sitter::aimAt(Tile tile) const {
    flushEvents();
    MapView& map = window->map();
    // Clear of the edges, and of the minimap in the corner.
    const QRect middle = map.rect().adjusted(40, 40, -260, -40);
    if (!middle.contains(map.positionOf(tile))) {
        map.centreOn(tile);
        map.grabMap();
    }
    return map.positionOf(tile);
}

void Sitter::hover(Tile tile) const {
    // From aside, since a pointer that stays where it is tells the map nothing.
    const QPoint place = aimAt(tile);
    for (const QPoint step : {QPoint(2, 0), QPoint()})
        QTest::mouseMove(window->map().mapWindow(), place + step);
    flushEvents();
}

void Sitter::leftClick(Tile tile) const {
    QTest::mouseClick(window->map().mapWindow(), Qt::LeftButton, {}, aimAt(tile));
    flushEvents();
}

void Sitter::rightClick(Tile tile) const {
    QTest::mouseClick(window->map().mapWindow(), Qt::RightButton, {}, aimAt(tile));
    flushEvents();
}

void Sitter::select(UnitId unit) const {
    const Unit& wanted = *view().unit(unit);
    key(Qt::Key_Escape);
    for (int clicks = 0; clicks < 3; ++clicks) {
        leftClick(wanted.at);
        if (shows("unit_card") &&
            (*this)["unit_card"]->accessibleName().toStdString() == view().name(wanted.type))
            return;
    }
    qFatal("the unit cannot be selected");
}

void Sitter::openCity(CityId city) const {
    key(Qt::Key_Escape);
    for (int clicks = 0; clicks < 3 && !shows("city_panel"); ++clicks)
        leftClick(view().city(city)->at);
}

void Sitter::give(const Order& order) const {
    std::optional<play::Acknowledgement> answer;
    const QObject listener;
    QObject::connect(&seat(), &play::Seat::acknowledged, &listener,
                     [&](const play::Acknowledgement& heard) { answer = heard; });
    const play::Ticket ticket = seat().give(order);
    if (answer) qFatal("the order was answered before it was sent");
    flushEvents();
    if (!answer || answer->ticket != ticket || answer->refusal)
        qFatal("the order was not accepted");
}

void Sitter::endTurn(int turns) const {
    for (; turns > 0; --turns) {
        key(Qt::Key_Return, Qt::ShiftModifier);
        waitForTurn();
        if (shows("main_button") && read("main_button").contains("Skip")) press("main_button");
    }
}

void Sitter::waitForTurn() const {
    if (!QTest::qWaitFor([this] { return !window->match().busy(); }, 240'000))
        qFatal("still playing");
    flushEvents();
}

PlayerId addPerson(Board& board, const std::string& key) {
    const PlayerId id = board.player(key);
    board.state.players[id].control = Control::human;
    board.teach(id, {"agriculture"});
    return id;
}

PlayerId addCityState(Board& board, const std::string& key, int x, int y) {
    const PlayerId id = board.player(key);
    board.state.players[id].kind = board.id<PlayerKindId>("cultured");
    board.state.players[id].control = Control::ai;
    board.city(id, x, y);
    return id;
}

}  // namespace hexmarch::test
