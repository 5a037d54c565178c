#include "editor/document/document.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QResource>

#include "core/base/cursor.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/memory.h"
#include "core/edit/snapshot.h"
#include "editor/document/text.h"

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
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1);
}

/// Empty if there is no file to read.
QByteArray digestAt(const QString& path) {
    // A pipe would keep a second reader waiting.
    return QFileInfo(path).isFile() ? bytesAt(path).map(digestOf).value_or("") : QByteArray();
}

/// A game saved in Play also holds its record, which saving it as a scenario would drop.
bool mayHoldMatch(const std::string& bytes) {
    const Result<Value> file = parse_json(bytes, {});
    return !file || Cursor(*file).has("match");
}

}  // namespace

/// The only command there is: it holds the state on the other side of an edit.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, GameState other)
        : QUndoCommand(label.simplified()),
          document_(document),
          other_(document.state_, std::move(other)) {}

    void undo() override { redo(); }
    void redo() override {
        other_.swap_with(document_.state_);
        emit document_.changed();
    }

private:
    Document& document_;
    Snapshot other_;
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
    const Result<std::string> bytes = bytesAt(path);
    if (!bytes) return failure(bytes);
    const QString name = isSample(path) ? QFileInfo(path).fileName() : path;
    Result<Opened> opened = read_within_memory(
        path.toStdString(), [&] { return read_game(*bytes, name.toStdString(), rules_); });
    if (!opened) return failure(opened);
    const bool ours = !opened->report && !isSample(path) && !mayHoldMatch(*bytes);
    replace(std::move(opened->state), ours ? QFileInfo(path).absoluteFilePath() : QString(),
            digestOf(*bytes));
    return std::move(opened->report);
}

Result<> Document::save(const QString& path) {
    if (Result<> saved = save_game(state_, toPath(path)); !saved) return saved;
    path_ = QFileInfo(path).absoluteFilePath();
    saved_ = state_;
    digest_ = digestOf(scenario_text(state_));
    history_.setClean();
    emit statusChanged();
    return {};
}

void Document::restore(const QString& path, GameState state) {
    if (QFileInfo(path).isFile() && open(path)) {
        commit(tr("Recover unsaved work"), std::move(state));
        emit replaced();  // The map may have another size by now.
    } else {
        replace(std::move(state), path, digestAt(path));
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
    Result<Opened> opened = read_within_memory(
        path_.toStdString(), [&] { return read_game(*bytes, path_.toStdString(), rules_); });
    if (!opened) return failure(opened);
    saved_ = opened->state;
    digest_ = digestOf(*bytes);
    commit(tr("Reload from disk"), std::move(opened->state));
    history_.setClean();
    emit statusChanged();
    return {};
}

void Document::disregardDisk() {
    digest_ = digestAt(path_);
    history_.resetClean();
}

void Document::replace(GameState state, QString path, QByteArray digest) {
    history_.clear();
    state_ = std::move(state);
    saved_ = state_;
    path_ = std::move(path);
    digest_ = std::move(digest);
    emit changed();
    emit replaced();
}

}  // namespace hexmarch
