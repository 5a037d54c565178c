#include "tests/support/suite.h"

#include <cstdio>
#include <map>

namespace hexmarch::test {
namespace {

auto& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> by_name;
    return by_name;
}

}  // namespace

bool register_suite(const char* file, std::unique_ptr<QObject> (*make)()) {
    const QString name = QString(file).section("tests/", -1).chopped(qstrlen("_test.cpp"));
    return suites().emplace(name, make).second;
}

int run_suite(QStringList arguments) {
    // Property tests repeat exactly, unless RC_PARAMS asks for another seed.
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1");
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        std::puts("Name one of these tests:");
        for (const auto& [name, make] : suites()) std::puts(qPrintable("  " + name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}

}  // namespace hexmarch::test
