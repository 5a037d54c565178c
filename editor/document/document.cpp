#include "editor/document/document.h"

#include <QFileInfo>
#include <QResource>

#include "editor/document/text.h"

namespace hexmarch {
namespace {

bool isSample(const QString& path) {
    return path.startsWith(":/scenarios/");
}

Result<Opened> load(const QString& path, const RulesetPtr& rules) {
    if (!isSample(path)) return open_game(toPath(path), rules);
    return read_game(QResource(path).uncompressedData().toStdString(),
                     QFileInfo(path).fileName().toStdString(), rules);
}

}  // namespace

/// The only command there is: it holds the state on the other side of an edit.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, GameState other)
        : QUndoCommand(label.simplified()), document_(document), other_(std::move(other)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.state_, other_);
        emit document_.changed();
    }

private:
    Document& document_;
    GameState other_;
};

Document::Document(RulesetPtr rules)
    : rules_(std::move(rules)),
      state_(GameState::empty(rules_, Map::filled(*Grid::make(8, 8), TerrainId(0)))) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
    connect(this, &Document::changed, this, &Document::statusChanged);
}

QString Document::title() const {
    if (!path_.isEmpty()) return QFileInfo(path_).fileName();
    return state_.header.name.empty() ? tr("Untitled") : qs(state_.header.name);
}

void Document::commit(const QString& label, GameState next) {
    if (next != state_) history_.push(new Swap(*this, label, std::move(next)));
}

void Document::reset(GameState state) {
    replace(std::move(state), {});
}

Result<std::optional<ImportReport>> Document::open(const QString& path) {
    Result<Opened> opened = load(path, rules_);
    if (!opened) return failure(opened);
    const bool ours = !opened->report && !isSample(path);
    replace(std::move(opened->state), ours ? QFileInfo(path).absoluteFilePath() : QString());
    return std::move(opened->report);
}

Result<> Document::save(const QString& path) {
    if (Result<> saved = save_game(state_, toPath(path)); !saved) return saved;
    path_ = QFileInfo(path).absoluteFilePath();
    history_.setClean();
    emit statusChanged();
    return {};
}

void Document::replace(GameState state, QString path) {
    history_.clear();
    state_ = std::move(state);
    path_ = std::move(path);
    emit changed();
    emit replaced();
}

}  // namespace hexmarch
