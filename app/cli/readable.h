#pragma once

#include <string>

#include "core/base/value.h"

namespace hexmarch::cli {

/// An object for people: a line for each plain member, and a table for each list of objects.
std::string readable(const Value& object);

/// A list of objects as columns under their keys, with numbers to the right.
std::string table(const Value::List& rows, const std::string& indent = {});

/// A line for each of the "seats" and "spectators" of a host, with its whole invite.
std::string invites_text(const Value& issued);

/// Any value on one line, with text unquoted and terminal control characters made harmless.
std::string plain(const Value& value);

}  // namespace hexmarch::cli
