#include "tests/editor/sandbox/tester.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

#include "core/model/compare.h"
#include "tests/support/cli_path.h"

namespace hexmarch::test {

std::string Tester::hash() const {
    return state_hash(state());
}

void Tester::step(const QString& button) const {
    click((*this)[button]);
    wait();
}

void Tester::rewind(const QString& slider) const {
    QWidget* track = (*this)[slider];
    QTest::mouseClick(track, Qt::LeftButton, {}, {1, track->height() / 2});
    flushEvents();
    flushEvents();
}

void Tester::tune(const QString& search, const QString& value) const {
    tab("Rules");
    type((*this)["rule_search"], search);
    auto* rules = control<QAbstractItemView>(*window, "rules");
    clickCell(rules, 0, 1);
    type(rules->findChildren<QLineEdit*>().back(), value);
    flushEvents();
}

void Tester::saveWith(const QString& button, const QString& path) const {
    willChoose(path);
    click((*this)[button]);
}

QStringList Tester::row(const QString& table, const QString& part) const {
    const QAbstractItemModel* model = control<QAbstractItemView>(*window, table)->model();
    const QModelIndexList found =
        model->match(model->index(0, 0), Qt::DisplayRole, part, 1, Qt::MatchContains);
    QStringList cells;
    for (int column = 0; !found.empty() && column < model->columnCount(); ++column) {
        cells << found.front().siblingAtColumn(column).data().toString();
    }
    return cells;
}

int commandLine(const QStringList& arguments, QString* output) {
    QProcess program;
    program.start(cli_path(), arguments);
    if (!program.waitForFinished(-1)) qFatal("hexmarch-cli did not run");
    if (output) *output = program.readAllStandardOutput();
    return program.exitCode();
}

}  // namespace hexmarch::test
