#include "tests/cli/program.h"

#include <QProcess>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "tests/support/cli_path.h"
#include "tests/support/json_path.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

Value Outcome::value(const QString& path) const {
    const Value root =
        must(parse_json(out.toStdString(), ("the reply; stderr: " + err).toStdString()));
    return value_in(root, path);
}

std::string Outcome::at(const QString& path) const {
    return json_line(value(path));
}

Outcome cli(const QStringList& arguments) {
    QProcess process;
    process.start(cli_path(), arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QString Scratch::write(const QString& name, const QByteArray& content) const {
    must(write_file(filePath(name).toStdString(), content.toStdString()));
    return filePath(name);
}

QString Scratch::raid_with(const QByteArray& before, const QByteArray& after) const {
    return write("raid.hexmarch", content_of(raid).replace(before, after));
}

QByteArray content_of(const QString& path) {
    return QByteArray::fromStdString(must(read_file(path.toStdString())));
}

}  // namespace hexmarch::test
