#pragma once

#include <filesystem>
#include <map>

#include <QFileSystemWatcher>
#include <QTimer>

namespace hexmarch {

/// Tells when the files of some packs have been written, added, replaced or removed.
class PackWatcher : public QObject {
    Q_OBJECT

public:
    PackWatcher();

    /// Watches these packs from their present state on, and no others.
    void watch(const QStringList& packs);

signals:
    /// Emitted once for a burst of changes, after it has ended.
    void changed();

private:
    /// When each file was last written.
    using Stamps = std::map<std::filesystem::path, std::filesystem::file_time_type>;

    Stamps renewWatches();

    QStringList packs_;
    Stamps stamps_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

}  // namespace hexmarch
