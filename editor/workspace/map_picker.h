#pragma once

#include <functional>
#include <vector>

#include <QObject>

#include "core/base/result.h"
#include "core/model/game_state.h"

namespace hexmarch {

class Workspace;
struct MapContent;
struct MapPointer;

struct MapPick {
    std::vector<Tile> tiles;  ///< In the order in which the pointer came to them; never empty.
    UnitId unit;              ///< The unit whose flag was clicked, if any.
};

struct MapQuestion {
    QString prompt;
    /// A refusal is shown to the user, who may try again.
    std::function<Result<>(const MapPick&)> answer;
    /// A drag picks all the tiles on its way, and the question stands until it is cancelled.
    bool paints = false;
};

/// Borrows the pointer from the tools, so that a form can have a place or a piece clicked on the
/// map. Escape gives it back.
class MapPicker : public QObject {
    Q_OBJECT

public:
    /// The workspace's own, which is made when it is first asked for.
    static MapPicker& of(Workspace& workspace);

    /// Replaces any other question. This one ends when `asker` is destroyed.
    void ask(const QObject& asker, MapQuestion question);
    void cancel();
    /// Null while there is no question.
    const QObject* asker() const { return asker_; }
    QString prompt() const;

    void hover(const MapPointer& pointer);
    void press(const MapPointer& pointer);
    void drag(const MapPointer& pointer);
    void release(const MapPointer& pointer);

    /// Outlines what would be picked.
    void mark(MapContent& content) const;

signals:
    void questionChanged();
    /// `mark` would now draw something else.
    void cursorChanged();

private:
    explicit MapPicker(Workspace& workspace);
    bool eventFilter(QObject* receiver, QEvent* event) override;
    Tile tileUnder(const MapPointer& pointer) const;

    Workspace& workspace_;
    const QObject* asker_ = nullptr;
    QMetaObject::Connection asker_gone_;
    MapQuestion question_;
    Tile hovered_;
    std::vector<Tile> stroke_;
};

}  // namespace hexmarch
