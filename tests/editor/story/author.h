#pragma once

#include <QTest>

#include "tests/editor/sandbox/tester.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

/// Two realms and a camp on a meadow.
struct Marches : Board {
    Marches() : Board(Board::meadow(14, 9)) {}

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    CityId roma = city(rome, 2, 2);
    CityId sidon = city(tyre, 11, 2);
    UnitId warrior = unit("warrior", rome, 4, 4);
    UnitId archer = unit("archer", tyre, 8, 4);
    UnitId spearman = unit("spearman", tyre, 9, 4);
    CampId lair = camp(11, 7);
};

/// A desk with the further gestures of writing a story.
class Author : public Tester {
public:
    /// Opens the scenario in Design, on the Story tab's first page.
    void open(const GameState& scenario) const {
        workspace().document().reset(scenario);
        tab("Story");
        tab("Script");
        key(Qt::Key_Home);
    }

    const Story& story() const { return state().story; }
    const StoryEvent& event(int place) const { return story().events.begin()[place]; }
    const MapContent& marks() const {
        flushEvents();
        return window->map().content();
    }

    /// Types into a box of several lines, and leaves it.
    void write(const QString& path, const QString& text) const {
        beginTyping((*this)[path], text);
        QTest::keyClick((*this)[path], Qt::Key_Tab);
        flushEvents();
    }

    /// Presses a control's button to pick on the map, and clicks or drags there.
    void pickOnMap(const QString& path, std::initializer_list<Coord> way) const {
        click((*this)[path + "/pick"]);
        draw(way);
    }

    QStringList eventNames() const {
        QStringList names;
        for (const StoryEvent& each : story().events) names << QString::fromStdString(each.name);
        return names;
    }
};

}  // namespace hexmarch::test
