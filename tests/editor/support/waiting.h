#pragma once

// A test waits for what it needs, however busy the machine is, and never for a time.

#include <QTest>

/// Waits until the condition holds, and fails the test if it never does.
#define VERIFY_SOON(...) \
    QVERIFY2(hexmarch::test::eventually([&] { return __VA_ARGS__; }), #__VA_ARGS__)

namespace hexmarch::test {

/// In milliseconds. Only a test that has failed waits this long.
inline constexpr int patience = 120'000;

template <class Condition>
[[nodiscard]] bool eventually(Condition holds) {
    return QTest::qWaitFor(holds, patience);
}

}  // namespace hexmarch::test
