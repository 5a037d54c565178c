#include "editor/workspace/map_picker.h"

#include <QApplication>
#include <QKeyEvent>

#include "core/edit/shapes.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

MapPicker& MapPicker::of(Workspace& workspace) {
    auto* made = workspace.findChild<MapPicker*>();
    return made ? *made : *new MapPicker(workspace);
}

MapPicker::MapPicker(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::modeChanged, this, &MapPicker::cancel);
    connect(&workspace, &Workspace::gameSwapped, this, &MapPicker::cancel);
    connect(&workspace.sandbox(), &SandboxController::stepped, this, &MapPicker::cancel);
    // The map may have another size now.
    connect(&workspace, &Workspace::stateChanged, this, [this] { stroke_.clear(); });
}

void MapPicker::ask(const QObject& asker, MapQuestion question) {
    cancel();
    workspace_.sandbox().pause();
    asker_ = &asker;
    asker_gone_ = connect(&asker, &QObject::destroyed, this, [this](QObject* gone) {
        disconnect(gone);  // It is too far gone to hear that its question has ended.
        cancel();
    });
    question_ = std::move(question);
    qApp->installEventFilter(this);
    emit questionChanged();
}

void MapPicker::cancel() {
    if (!std::exchange(asker_, nullptr)) return;
    disconnect(asker_gone_);
    qApp->removeEventFilter(this);
    question_ = {};
    hovered_ = {};
    stroke_.clear();
    emit questionChanged();
    emit cursorChanged();
}

QString MapPicker::prompt() const {
    return question_.prompt + ' ' + (question_.paints ? tr("Esc ends this.") : tr("Esc cancels."));
}

Tile MapPicker::tileUnder(const MapPointer& pointer) const {
    if (question_.paints) return pointer.tile;
    if (const Unit* unit = workspace_.state().units.find(pointer.flag)) return unit->at;
    return pointer.banner ? pointer.banner : pointer.tile;
}

void MapPicker::hover(const MapPointer& pointer) {
    const Tile tile = tileUnder(pointer);
    if (std::exchange(hovered_, tile) != tile) emit cursorChanged();
}

void MapPicker::press(const MapPointer& pointer) {
    stroke_.clear();
    if (const Tile tile = tileUnder(pointer)) stroke_.push_back(tile);
    hover(pointer);
}

void MapPicker::drag(const MapPointer& pointer) {
    const Tile tile = tileUnder(pointer);
    if (tile && !stroke_.empty() && stroke_.back() != tile) {
        if (question_.paints) {
            const TileList way = workspace_.state().grid().line(stroke_.back(), tile);
            stroke_.insert(stroke_.end(), way.begin() + 1, way.end());
        } else {
            stroke_ = {tile};
        }
    }
    hover(pointer);
}

void MapPicker::release(const MapPointer& pointer) {
    drag(pointer);
    if (stroke_.empty()) return;
    const MapPick pick{std::exchange(stroke_, {}), pointer.flag};
    const MapQuestion question = question_;  // The answer may end it.
    if (const Result<> taken = question.answer(pick); !taken) {
        workspace_.notices().tell(Notice::refusal, sentence(taken.error()));
    } else if (!question.paints) {
        cancel();
    }
    emit cursorChanged();
}

void MapPicker::mark(MapContent& content) const {
    if (!asker_) return;
    content.refused = false;
    content.cursor = tidied(stroke_);
    if (content.cursor.empty() && hovered_) content.cursor = {hovered_};
}

bool MapPicker::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress) return false;
    if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
    if (QApplication::activePopupWidget() || QApplication::activeModalWidget()) return false;
    // Accepting the override keeps the key from the command that would drop the selection.
    event->accept();
    if (type == QEvent::KeyPress) cancel();
    return true;
}

}  // namespace hexmarch
