#pragma once

#include <optional>

#include <QObject>
#include <QUndoStack>

#include "core/io/scenario.h"

namespace hexmarch {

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

    /// Where Save writes. Empty for what is new, imported or a sample.
    const QString& path() const { return path_; }
    QString title() const;

    /// Makes `next` the state, as one entry of the history.
    void commit(const QString& label, GameState next);

    /// Starts over with `state`, which has no file yet.
    void reset(GameState state);
    /// Opens a scenario, a sample (":/scenarios/...") or another program's map, and gives the
    /// report if it was the last of these. A failure changes nothing.
    Result<std::optional<ImportReport>> open(const QString& path);
    Result<> save(const QString& path);

signals:
    void changed();
    /// Another scenario has taken the place of the last. Follows `changed`.
    void replaced();
    /// The title, the path or `modified` may be different.
    void statusChanged();

private:
    class Swap;
    void replace(GameState state, QString path);

    RulesetPtr rules_;
    GameState state_;
    QString path_;
    QUndoStack history_;
};

}  // namespace hexmarch
