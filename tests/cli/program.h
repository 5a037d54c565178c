#pragma once

#include <QTemporaryDir>

#include "core/base/value.h"

namespace hexmarch::test {

/// A small scenario with two players, a camp and a raider.
inline const QString raid = "tests/compat/v1_by_hand.hexmarch";

struct Outcome {
    int code = 0;
    QString out;
    QString err;

    /// The JSON on standard output at a path such as "map.width" or "problems.0.at", on one line.
    std::string at(const QString& path) const;
    /// The same as a value; null where there is none.
    Value value(const QString& path) const;
};

/// Runs the real hexmarch-cli.
Outcome cli(const QStringList& arguments);

/// A folder for the files of one test.
struct Scratch : QTemporaryDir {
    /// Writes a file and gives its path.
    QString write(const QString& name, const QByteArray& content) const;
    /// A copy of `raid` with one piece of its text replaced.
    QString raid_with(const QByteArray& before, const QByteArray& after) const;
};

QByteArray content_of(const QString& path);

}  // namespace hexmarch::test
