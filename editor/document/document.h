#pragma once

#include <optional>

#include <QObject>
#include <QUndoStack>

#include "core/io/stored_game.h"

namespace hexmarch {

/// Whether the file on disk still matches what the document last read or wrote.
enum class OnDisk : std::uint8_t { same, changed, gone };

/// The open scenario, its file and its undo history. Only `save` writes to disk.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts as a small empty sea. Every scenario that is opened builds on `rules`.
    explicit Document(RulesetPtr rules);

    const GameState& state() const { return state_; }
    const RulesetPtr& baseRules() const { return rules_; }
    QUndoStack& history() { return history_; }
    bool modified() const { return !history_.isClean(); }

    /// The path that Save writes to. Empty for a new scenario, a sample or a copy.
    const QString& path() const { return path_; }
    /// The file that this document is a copy of. A file is treated as a copy when saving over it
    /// would lose data: another program's map, a game's record, or comments.
    const QString& original() const { return original_; }
    /// The digest of the file as it was last read or written.
    const QByteArray& digest() const { return digest_; }
    QString title() const;
    /// The scenario as it was last saved, or else opened.
    const GameState& saved() const { return saved_; }

    /// The current position of the corner that the map had when it was opened. A resize moves it.
    Coord origin() const { return origin_; }

    /// Replaces the state with `next` as one undo step. `shift` is the number of columns that this
    /// adds to the west and of rows to the north.
    void commit(const QString& label, GameState next, Coord shift = {});

    /// Starts over with `state`, which has no file yet.
    void reset(GameState state);
    /// Opens a scenario, a sample (":/scenarios/...") or another program's map. For the last of
    /// these it returns the import report. A failure changes nothing.
    Result<std::optional<ImportReport>> open(const QString& path);
    Result<> save(const QString& path);
    /// Starts over with recovered unsaved work on the file at `path`, if any. One undo returns to
    /// that file's contents. If the file no longer matches `digest`, it counts as changed by
    /// another program.
    void restore(const QString& path, const QByteArray& digest, GameState state);

    /// Reads the file to check whether it has changed or been removed.
    OnDisk onDisk() const;
    /// Loads the file's current contents as one undo step.
    Result<> reload();
    /// Ignores an outside change: records the file's current digest and marks the document as
    /// unsaved.
    void disregardDisk();

signals:
    void changed();
    /// Emitted after `changed` when a different scenario has replaced the previous one.
    void replaced();
    /// The title, the path or `modified` may be different.
    void statusChanged();
    void diskDisregarded();
    /// Emitted when the document has become a copy of its file because the file has comments.
    void copiedForComments();

private:
    class Swap;
    struct Source {
        QString path;
        QString original;
        QByteArray digest;
        bool commented = false;
    };
    static Source sourceOf(const QString& path, const std::string& bytes, const StoredGame& stored);
    void take(const Source& source);
    void replace(GameState state, const Source& source);

    RulesetPtr rules_;
    GameState state_;
    GameState saved_ = state_;
    QString path_;
    QString original_;
    QByteArray digest_;
    Coord origin_;
    QUndoStack history_;
};

}  // namespace hexmarch
