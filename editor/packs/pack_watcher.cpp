#include "editor/packs/pack_watcher.h"

#include <QFileInfo>

#include "core/rules/pack.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Long enough for another program to finish writing.
constexpr std::chrono::milliseconds settling_time{200};
/// The system gives each user only so many watches.
constexpr int most_watches = 4000;

}  // namespace

PackWatcher::PackWatcher() {
    pause_.setSingleShot(true);
    pause_.setInterval(settling_time);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    // A busy folder around a pack must not put the look off for ever.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!pause_.isActive()) pause_.start();
    });
    connect(&pause_, &QTimer::timeout, this, [this] {
        const Stamps before = std::exchange(stamps_, renewWatches());
        if (before != stamps_) emit changed();
    });
}

void PackWatcher::watch(const QStringList& packs) {
    packs_ = packs;
    stamps_ = renewWatches();
}

/// Saving by a rename ends the watch on a file or folder, so the folder around a pack is watched
/// too.
PackWatcher::Stamps PackWatcher::renewWatches() {
    QStringList paths;
    std::vector<std::filesystem::path> files;
    for (const QString& pack : packs_) {
        paths << QFileInfo(pack).absolutePath();
        for (const std::filesystem::path& file : files_of_pack(toPath(pack))) {
            paths << qs(file.string());
            files.push_back(file);
        }
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isReadable(); });
    const QStringList old = watcher_.files() + watcher_.directories();
    if (!old.empty()) watcher_.removePaths(old);
    if (!paths.empty()) watcher_.addPaths(paths.mid(0, most_watches));

    Stamps stamps;
    for (const std::filesystem::path& file : files) {
        std::error_code gone;
        if (is_regular_file(file, gone)) stamps[file] = last_write_time(file, gone);
    }
    return stamps;
}

}  // namespace hexmarch
