#include "editor/document/document.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QResource>

#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "core/edit/snapshot.h"
#include "core/io/scenario_extras.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

bool isSample(const QString& path) {
    return path.startsWith(":/scenarios/");
}

Result<std::string> bytesAt(const QString& path) {
    if (isSample(path)) return QResource(path).uncompressedData().toStdString();
    return read_within_memory(path.toStdString(), [&] { return read_file(toPath(path)); });
}

QByteArray digestOf(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

/// Empty if there is no file to read.
QByteArray digestAt(const QString& path) {
    // Read only regular files: reading a pipe a second time would block.
    return QFileInfo(path).isFile() ? bytesAt(path).map(digestOf).value_or("") : QByteArray();
}

}  // namespace

/// The only kind of undo command. It holds the state from before or after an edit, and swaps it
/// with the current one.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, GameState other, Coord shift)
        : QUndoCommand(label.simplified()),
          document_(document),
          other_(document.state_, std::move(other)),
          shift_(shift) {}

    void undo() override { redo(); }
    void redo() override {
        other_.swap_with(document_.state_);
        document_.origin_ = {document_.origin_.x + shift_.x, document_.origin_.y + shift_.y};
        shift_ = {-shift_.x, -shift_.y};
        emit document_.changed();
    }

private:
    Document& document_;
    Snapshot other_;
    Coord shift_;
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

void Document::commit(const QString& label, GameState next, Coord shift) {
    if (next != state_) history_.push(new Swap(*this, label, std::move(next), shift));
}

void Document::reset(GameState state) {
    replace(std::move(state), {});
}

Result<std::optional<ImportReport>> Document::open(const QString& path) {
    const Result<std::string> bytes = bytesAt(path);
    if (!bytes) return failure(bytes);
    const QString name = isSample(path) ? QFileInfo(path).fileName() : path;
    Result<StoredGame> stored = read_within_memory(
        path.toStdString(), [&] { return read_stored_game(*bytes, name.toStdString(), rules_); });
    if (!stored) return failure(stored);
    const Source source = sourceOf(path, *bytes, *stored);
    replace(std::move(stored->opened.state), source);
    if (source.commented) emit copiedForComments();
    return std::move(stored->opened.report);
}

Result<> Document::save(const QString& path) {
    if (Result<> saved = save_game(state_, toPath(path)); !saved) return saved;
    take({.path = QFileInfo(path).absoluteFilePath(), .digest = digestOf(scenario_text(state_))});
    saved_ = state_;
    history_.setClean();
    emit statusChanged();
    return {};
}

void Document::restore(const QString& path, const QByteArray& digest, GameState state) {
    if (QFileInfo(path).isFile() && open(path)) {
        digest_ = digest;
        commit(tr("Recover unsaved work"), std::move(state));
        emit replaced();  // The map may have another size by now.
    } else {
        replace(std::move(state), {.path = path, .digest = digest});
        history_.resetClean();
    }
}

OnDisk Document::onDisk() const {
    if (path_.isEmpty()) return OnDisk::same;
    const QByteArray digest = digestAt(path_);
    return digest == digest_ ? OnDisk::same : digest.isEmpty() ? OnDisk::gone : OnDisk::changed;
}

Result<> Document::reload() {
    const Result<std::string> bytes = bytesAt(path_);
    if (!bytes) return failure(bytes);
    Result<StoredGame> stored = read_within_memory(
        path_.toStdString(), [&] { return read_stored_game(*bytes, path_.toStdString(), rules_); });
    if (!stored) return failure(stored);
    const Source source = sourceOf(path_, *bytes, *stored);
    take(source);
    saved_ = stored->opened.state;
    commit(tr("Reload from disk"), std::move(stored->opened.state));
    history_.setClean();
    emit statusChanged();
    if (source.commented) emit copiedForComments();
    return {};
}

void Document::disregardDisk() {
    digest_ = digestAt(path_);
    history_.resetClean();
    emit diskDisregarded();
}

Document::Source Document::sourceOf(const QString& path, const std::string& bytes,
                                    const StoredGame& stored) {
    if (isSample(path)) return {};
    const QString file = QFileInfo(path).absoluteFilePath();
    const bool commented = !stored.opened.report && hasComments(bytes);
    if (commented || stored.opened.report || stored.history) {
        return {.original = file, .commented = commented};
    }
    return {.path = file, .digest = digestOf(bytes)};
}

void Document::take(const Source& source) {
    path_ = source.path;
    original_ = source.original;
    digest_ = source.digest;
}

void Document::replace(GameState state, const Source& source) {
    history_.clear();
    state_ = std::move(state);
    saved_ = state_;
    origin_ = {};
    take(source);
    emit changed();
    emit replaced();
}

}  // namespace hexmarch
