#pragma once

#include <QCoreApplication>

namespace hexmarch::test {

/// The hexmarch-cli that was built beside this test.
inline QString cli_path() {
    return QCoreApplication::applicationDirPath() + "/hexmarch-cli";
}

}  // namespace hexmarch::test
