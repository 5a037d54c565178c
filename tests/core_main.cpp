#include <QCoreApplication>

#include "tests/support/suite.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return hexmarch::test::run_suite(QCoreApplication::arguments());
}
