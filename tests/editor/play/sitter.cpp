#include "tests/editor/play/sitter.h"

#include <QQuickWindow>

#include "editor/play/current_match.h"
#include "editor/play/quick/face.h"
#include "tests/editor/play/quick_controls.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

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

QQuickItem& Sitter::scene() const {
    // A click is queued, then its order, then the answer, and then the refresh.
    flushEvents();
    flushEvents();
    // Without an event loop of its own, nothing else would.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return *qobject_cast<QQuickWindow*>(window->map().mapWindow())->contentItem();
}

QQuickItem& Sitter::item(const QString& path) const {
    QQuickItem* found = findItem(scene(), path);
    if (!found) qFatal("there is no %s in:\n%s", qPrintable(path), qPrintable(textOf(scene())));
    return *found;
}

QList<QQuickItem*> Sitter::items() const {
    return visibleItems(scene());
}

bool Sitter::shows(const QString& path) const {
    return findItem(scene(), path) != nullptr;
}

void Sitter::press(const QString& path, Qt::MouseButton button) const {
    press(item(path), button);
}

void Sitter::press(QQuickItem& control, Qt::MouseButton button) const {
    layOut(*control.window()->contentItem());
    reveal(control);
    // Near its left end, clear of the buttons on a card.
    const QPointF spot(std::min(20.0, control.width() / 2), std::min(14.0, control.height() / 2));
    QTest::mouseClick(control.window(), button, {}, control.mapToScene(spot).toPoint());
    scene();
}

void Sitter::fill(const QString& path, const QString& text) const {
    press(path);
    key(Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, window->map().mapWindow(), Qt::Key_unknown,
                            QString(letter), {});
    scene();
}

void Sitter::choose(const QString& path, const QString& option) const {
    press(path);
    for (QQuickItem* line : visibleItems(item("popup"))) {
        if (line->property("face").value<play::Face>().title == option) return press(*line);
    }
    qFatal("%s does not offer %s", qPrintable(path), qPrintable(option));
}

QString Sitter::read(const QString& path) const {
    return textOf(item(path));
}

QString Sitter::label(const QString& path) const {
    const QQuickItem& found = item(path);
    for (const char* name : {"text", "value"}) {
        if (found.property(name).isValid()) return found.property(name).toString();
    }
    return found.property("face").value<play::Face>().title;
}

void Sitter::picture(const QString& name) const {
    // The second time for what follows a layout only from the event loop.
    layOut(scene());
    layOut(scene());
    for (const QString& flaw : flawsIn(scene()))
        qWarning("%s: %s", qPrintable(name), qPrintable(flaw));
    Desk::picture(name);
}

QString Sitter::readBreakdown(const QString& path) const {
    press(path);
    const QString text = read("popup");
    key(Qt::Key_Escape);
    return QString(text).replace('\n', ' ');
}

void Sitter::dismissMoments() const {
    while (shows("carry_on")) press("carry_on");
}

QPoint Sitter::aimAt(Tile tile) const {
    dismissMoments();
    MapView& map = window->map();
    // Clear of all that floats over the map.
    const QRect middle = map.rect().adjusted(400, 120, -340, -230);
    if (!middle.contains(map.positionOf(tile))) {
        map.centreOn(tile);
        map.grabMap();
    }
    layOut(scene());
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
    scene();
}

void Sitter::rightClick(Tile tile) const {
    QTest::mouseClick(window->map().mapWindow(), Qt::RightButton, {}, aimAt(tile));
    scene();
}

void Sitter::select(UnitId unit) const {
    dismissMoments();
    const Unit& wanted = *view().unit(unit);
    key(Qt::Key_Escape);
    for (int clicks = 0; clicks < 3; ++clicks) {
        leftClick(wanted.at);
        if (shows("unit_card") && label("unit_card").toStdString() == view().name(wanted.type))
            return;
    }
    qFatal("the unit cannot be selected");
}

void Sitter::openCity(CityId city) const {
    dismissMoments();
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
        dismissMoments();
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
