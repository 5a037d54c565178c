#pragma once

#include <optional>

#include <QObject>
#include <QUndoStack>

#include "core/io/stored_game.h"

namespace hexmarch {

/// How the document's file stands to what the document last read or wrote.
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

    /// Where Save writes. Empty for what is new, a sample or a copy.
    const QString& path() const { return path_; }
    /// The file that this is a copy of, since saving over it would lose what the scenario does not
    /// hold: another program's map, a game's record, or comments.
    const QString& original() const { return original_; }
    /// Of the file, as it was last read or written.
    const QByteArray& digest() const { return digest_; }
    QString title() const;
    /// The scenario as it was last saved, or else opened.
    const GameState& saved() const { return saved_; }

    /// Where the corner of the map as it was opened lies now. A resize moves it.
    Coord origin() const { return origin_; }

    /// Makes `next` the state, as one entry of the history. `shift` is the columns that this adds
    /// to the west, and the rows to the north.
    void commit(const QString& label, GameState next, Coord shift = {});

    /// Starts over with `state`, which has no file yet.
    void reset(GameState state);
    /// Opens a scenario, a sample (":/scenarios/...") or another program's map, and gives the
    /// report if it was the last of these. A failure changes nothing.
    Result<std::optional<ImportReport>> open(const QString& path);
    Result<> save(const QString& path);
    /// Starts over with unsaved work on the file at `path`, if any. One undo leads to that file.
    /// Unless the file still has that `digest`, it counts as changed by another program.
    void restore(const QString& path, const QByteArray& digest, GameState state);

    /// Reads the file to find out.
    OnDisk onDisk() const;
    /// Takes what the file holds now, as one entry of the history.
    Result<> reload();
    /// Takes note of the file as it is now, and counts as unsaved from here on.
    void disregardDisk();

signals:
    void changed();
    /// Another scenario has taken the place of the last. Follows `changed`.
    void replaced();
    /// The title, the path or `modified` may be different.
    void statusChanged();
    void diskDisregarded();
    /// The file has comments, and so the document has become a copy of it.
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
