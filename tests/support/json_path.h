#pragma once

#include <QStringList>

#include "core/base/value.h"

namespace hexmarch::test {

/// The value at a path such as "lobby.sides.0"; null where there is none.
inline Value value_in(const Value& root, const QString& path) {
    const Value* here = &root;
    for (const QString& step : path.split('.', Qt::SkipEmptyParts)) {
        const auto* list = here->as<Value::List>();
        here = !list                          ? here->find(step.toStdString())
               : step.toUInt() < list->size() ? &(*list)[step.toUInt()]
                                              : nullptr;
        if (!here) return {};
    }
    return *here;
}

}  // namespace hexmarch::test
