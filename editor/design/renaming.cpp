#include "editor/design/renaming.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QWindow>

#include "editor/design/tools/toolbox.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/workspace/map_picker.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

/// A line of text that floats over the map. Any way of closing it but Esc enters the text.
class NamePopup : public QFrame {
public:
    using Entered = std::function<void(const QString&)>;

    NamePopup(QWidget* parent, const QString& name, const QString& placeholder, Entered entered)
        : QFrame(parent, Qt::Popup), line_(new QLineEdit(name)), entered_(std::move(entered)) {
        constexpr int letters = 24;
        setObjectName("rename");
        setAttribute(Qt::WA_DeleteOnClose);
        line_->setObjectName("name");
        line_->setPlaceholderText(placeholder);
        line_->setMinimumWidth(std::max(letters, static_cast<int>(name.size()) + 2) *
                               fontMetrics().averageCharWidth());
        line_->selectAll();
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(line_);
        connect(line_, &QLineEdit::returnPressed, this, &QWidget::close);
    }

    void openAround(QPoint centre) {
        adjustSize();
        move(centre - rect().center());
        show();
        line_->setFocus();
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Cancel)) entered_ = {};
        QFrame::keyPressEvent(event);
    }
    void closeEvent(QCloseEvent*) override {
        if (const Entered entered = std::exchange(entered_, {})) entered(line_->text());
    }

    QLineEdit* line_;
    Entered entered_;
};

struct MapName {
    Nameable thing;
    Tile at;
    QString placeholder;
};

/// A flag or a banner names its piece. On a tile, a city comes before the units in it.
std::optional<MapName> nameUnder(const GameState& state, const MapPointer& pointer) {
    const auto of = [&](const Unit& unit) {
        return MapName{unit.id, unit.at, nameOf(state, unit.type)};
    };
    if (const Unit* unit = state.units.find(pointer.flag)) return of(*unit);
    if (const City* city = cityOn(state, pointer.banner ? pointer.banner : pointer.tile)) {
        return MapName{city->id, city->at};
    }
    if (const std::vector<Unit> units = unitsOn(state, pointer.tile); !units.empty()) {
        return of(units.front());
    }
    if (labelOn(state, pointer.tile)) return MapName{pointer.tile, pointer.tile};
    return {};
}

void askForName(MapView& map, Workspace& workspace, const MapName& named) {
    workspace.sandbox().pause();
    workspace.selection().select(named.at);
    const Nameable thing = named.thing;
    (new NamePopup(&map, givenName(workspace.state(), thing), named.placeholder,
                   [&workspace, thing](const QString& name) { giveName(workspace, thing, name); }))
        ->openAround(map.mapWindow()->mapToGlobal(map.positionOf(named.at)));
}

}  // namespace

QString givenName(const GameState& state, const Nameable& thing) {
    const auto of = [](const auto* piece) { return piece ? qs(piece->name) : QString(); };
    return std::visit(Overloaded{[&](CityId id) { return of(state.cities.find(id)); },
                                 [&](UnitId id) { return of(state.units.find(id)); },
                                 [&](Tile tile) {
                                     const MapLabel* label = labelOn(state, tile);
                                     return label ? qs(label->text) : QString();
                                 }},
                      thing);
}

void giveName(Workspace& workspace, const Nameable& thing, const QString& name) {
    const GameState& state = workspace.state();
    if (name.trimmed() == givenName(state, thing)) return;
    const std::string text = name.trimmed().toStdString();
    const auto rename = [&]<class Put, class Piece>(std::type_identity<Put>, const Piece* piece) {
        if (!piece) return;
        Piece renamed = *piece;
        renamed.name = text;
        workspace.apply(QObject::tr("Rename %1").arg(nameOf(state, *piece)), {Put{renamed}});
    };
    std::visit(
        Overloaded{
            [&](CityId id) { rename(std::type_identity<edit::PutCity>(), state.cities.find(id)); },
            [&](UnitId id) { rename(std::type_identity<edit::PutUnit>(), state.units.find(id)); },
            [&](Tile tile) {
                workspace.apply(QObject::tr("Rename label"), {edit::PutLabel{{tile, text}}});
            }},
        thing);
}

void renameOnDoubleClick(MapView& map, Toolbox& toolbox, Workspace& workspace) {
    // The field opens once the button is up, or it would take the release from the map.
    const auto clicked = std::make_shared<std::optional<MapPointer>>();
    QObject::connect(&map, &MapView::doubleClicked, &toolbox,
                     [&workspace, clicked](const MapPointer& pointer) {
                         if (!MapPicker::of(workspace).asker()) *clicked = pointer;
                     });
    QObject::connect(&map, &MapView::released, &toolbox, [&, clicked](const MapPointer& at) {
        const std::optional<MapPointer> pointer = std::exchange(*clicked, {});
        const bool selecting = workspace.mode() != Mode::play && toolbox.tool().key == "select";
        if (!selecting || !pointer || pointer->tile != at.tile || pointer->modifiers) return;
        if (const auto named = nameUnder(workspace.state(), *pointer)) {
            askForName(map, workspace, *named);
        }
    });
}

}  // namespace hexmarch
