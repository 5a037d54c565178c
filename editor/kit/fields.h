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
    subset,    ///< Any number of the choices.
    sequence,  ///< A list of the choices, ordered and with repeats.
    amounts,   ///< A number for each choice.
};

struct Choice {
    std::string key;
    QString name;
    QColor color;  ///< Invalid if it has none.
    QString note;  ///< Shown beside the name.
    bool operator==(const Choice&) const = default;
};

struct Field {
    std::string key;  ///< A path such as "points.embassy" for a nested field.
    QString label;
    QString help;
    FieldKind kind{};
    std::int64_t min = 0;
    std::int64_t max = 0;
    int decimals = 0;
    QString nothing;  ///< The caption for having no value; empty if a value is required.
    std::vector<Choice> choices;
    Value value;
    bool mixed = false;         ///< The field stands for several objects whose values differ.
    bool choices_vary = false;  ///< A subset of few choices now may have many later.
    bool plain = false;         ///< A paragraph that players see as typed, with no formatting.
};

using Fields = std::vector<Field>;

/// Every field of `object` that is not internal. fields.cpp lists the types that this serves.
template <class T>
Fields fieldsOf(const GameState& state, const T& object);

/// Returns `object` with that one field changed, or an error if the value is invalid.
template <class T>
Result<T> withField(const GameState& state, T object, const Field& field, const Value& value);

/// The equivalents of `fieldsOf` and `withField` for a story's condition or action.
template <class Part>
Fields fieldsOfPart(const GameState& state, const Part& part);
template <class Part>
Result<Part> partWithField(const GameState& state, Part part, const Field& field,
                           const Value& value);

/// The fields for editing one or more objects together. A subset field holds the entries that all
/// of them have.
template <class T>
Fields sharedFields(const GameState& state, const std::vector<T>& objects);

/// Returns the objects with that field changed. In a subset field, each object keeps the entries
/// that only some of them had.
template <class T>
Result<std::vector<T>> withSharedField(const GameState& state, std::vector<T> objects,
                                       const Field& field, const Value& value);

}  // namespace hexmarch
