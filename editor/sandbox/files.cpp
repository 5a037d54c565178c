#include "editor/sandbox/files.h"

#include <QDir>
#include <QFileInfo>

#include "core/base/platform/memory.h"
#include "core/sandbox/replay_file.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/text.h"

namespace hexmarch {

bool isReplayOrArena(const QString& path) {
    const FileKind kind = kind_of_file(toPath(path)).value_or(FileKind::other);
    return kind == FileKind::replay || kind == FileKind::arena;
}

Result<> openInSandbox(Workspace& workspace, const QString& path) {
    const RulesetPtr rules = workspace.document().baseRules();
    if (kind_of_file(toPath(path)) == FileKind::arena) {
        Result<Arena> arena =
            read_within_memory(path.toStdString(), [&] { return open_arena(toPath(path), rules); });
        if (!arena) return failure(arena);
        workspace.debug(Sandbox(arena->start, QFileInfo(path).completeBaseName().toStdString()),
                        Watchlist{{}, arena->expectations, arena->seeds});
        workspace.notices().tell(Notice::done, QObject::tr("The Arena tab has its expectations."));
        return {};
    }
    Result<Replayed> replayed =
        read_within_memory(path.toStdString(), [&] { return open_replay(toPath(path), rules); });
    if (!replayed) return failure(replayed);
    const Timeline& timeline = replayed->branch.timeline;
    const int last_turn = timeline.game_at(timeline.end()).turn();
    workspace.debug(Sandbox(std::move(replayed->branch)));
    if (replayed->mismatch) {
        workspace.notices().tell(
            Notice::refusal,
            QObject::tr("%1. It is shown as recorded, up to turn %2.")
                .arg(sentence(replayed->mismatch->text()), QString::number(last_turn)));
    } else {
        workspace.notices().tell(Notice::done, QObject::tr("The replay matches, hash by hash."));
    }
    return {};
}

void saveAs(QWidget* parent, Workspace& workspace, const QString& what, const QString& name,
            FileKind kind, const std::function<Result<>(const std::filesystem::path&)>& write) {
    workspace.sandbox().pause();
    const QString suffix = QFileInfo(name).suffix();
    const QString beside = workspace.document().path();
    const QString path =
        askForSavePath(parent, {.title = QObject::tr("Save %1").arg(what),
                                .folder = beside.isEmpty() ? QString() : QFileInfo(beside).path(),
                                .filter = "*." + suffix,
                                .suffix = suffix,
                                .name = name,
                                .kind = kind});
    if (path.isEmpty()) return;
    const Result<> saved = withWaitCursor([&] { return write(toPath(path)); });
    if (!saved) return workspace.notices().tell(Notice::refusal, sentence(saved.error()));
    workspace.notices().tell(
        Notice::done, QObject::tr("Saved %1 as %2").arg(what, QDir::toNativeSeparators(path)));
}

}  // namespace hexmarch
