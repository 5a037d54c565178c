#pragma once

// Turns a struct's field list into plain descriptions that forms are built from. Values travel
// as the JSON of a scenario file, so one codec checks what a file says and what a user types.

#include <string>
#include <vector>

#include <QColor>
#include <QString>

#include "core/model/game_state.h"

namespace hexmarch {

enum class FieldKind : std::uint8_t {
    flag,
    number,
    text,       ///< The choices, if any, are suggestions.
    paragraph,  ///< Text of several lines.
    color,
    tile,
    tiles,
    choice,    ///< One of the choices.
    subset,    ///< Any of them.
    sequence,  ///< Any of them, in order and with repeats.
    amounts,   ///< A number for each of them.
};

struct Choice {
    std::string key;
    QString name;
    QColor color;  ///< Invalid if it has none.
    QString note;  ///< Shown beside the name.
    bool operator==(const Choice&) const = default;
};

struct Field {
    std::string key;  ///< "points.embassy" for a field of a field.
    QString label;
    QString help;
    FieldKind kind{};
    std::int64_t min = 0;
    std::int64_t max = 0;
    int decimals = 0;
    QString nothing;  ///< What having no value is called; empty if it must have one.
    std::vector<Choice> choices;
    Value value;
    bool mixed = false;  ///< It stands for several objects, which differ in it.
};

using Fields = std::vector<Field>;

/// Every field of `object` that is not internal. fields.cpp lists the types that this serves.
template <class T>
Fields fieldsOf(const GameState& state, const T& object);

/// `object` with that one field changed, or what is wrong with the value.
template <class T>
Result<T> withField(const GameState& state, T object, const Field& field, const Value& value);

/// The same two for a story's condition or action.
template <class Part>
Fields fieldsOfPart(const GameState& state, const Part& part);
template <class Part>
Result<Part> partWithField(const GameState& state, Part part, const Field& field,
                           const Value& value);

/// The fields that one or more objects can share. A subset holds what all of them have.
template <class T>
Fields sharedFields(const GameState& state, const std::vector<T>& objects);

/// All of them with that field changed. Each keeps those entries of a subset that only some had.
template <class T>
Result<std::vector<T>> withSharedField(const GameState& state, std::vector<T> objects,
                                       const Field& field, const Value& value);

}  // namespace hexmarch
