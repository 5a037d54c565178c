#pragma once

// Each *_test.cpp holds one QtTest class and ends with HEXMARCH_SUITE(ThatClass) and its .moc.
// Tests run in the root of the checkout.

#include <memory>
#include <string>

#include <QTest>

#include "core/model/refusal.h"

#define HEXMARCH_SUITE(Class)                                              \
    static const bool Class##_registered = hexmarch::test::register_suite( \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })

/// Checks that a Result is a refusal whose text contains `part`.
#define VERIFY_REFUSED(result, part)                                                         \
    do {                                                                                     \
        const std::string said = hexmarch::test::refusal_of(result);                         \
        QVERIFY2(said.find(part) != std::string::npos, ("the answer was: " + said).c_str()); \
    } while (false)

namespace hexmarch::test {

bool register_suite(const char* file, std::unique_ptr<QObject> (*make)());

/// `PROGRAM core/sim/combat [QtTest options and functions]`
int run_suite(QStringList arguments);

/// The value of a Result that must be good; otherwise the test stops with the error's text.
template <class T>
T must(Result<T> result) {
    if (!result) qFatal("refused: %s", result.error().text().c_str());
    if constexpr (!std::is_void_v<T>) return *std::move(result);
}

template <class T>
T must(Allowed<T> allowed) {
    if (!allowed) qFatal("refused: %s", std::string(key_of(allowed.error().code)).c_str());
    if constexpr (!std::is_void_v<T>) return *std::move(allowed);
}

/// The key of its code.
template <class T>
std::string refusal_of(const Allowed<T>& allowed) {
    return std::string(allowed ? "(accepted)" : key_of(allowed.error().code));
}

template <class T>
std::string refusal_of(const Result<T>& result) {
    return result ? "(accepted)" : result.error().text();
}

}  // namespace hexmarch::test
