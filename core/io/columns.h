#pragma once

// Stores the changes to many values of one type, one column per field. A column has an item for
// each row, which for numbers and tiles is the difference. Similar changes thus stand side by side
// and compress far better than whole entries would.

#include <utility>
#include <vector>

#include "core/io/file_names.h"

namespace hexmarch {

/// A struct that is written field by field, and not as one word.
template <class T>
concept HasColumns = Described<T> && !std::same_as<T, Item>;

template <class T>
concept Counted = std::same_as<T, int> || std::same_as<T, Tile>;

inline std::int64_t count_of(int number) {
    return number;
}
inline std::int64_t count_of(Tile tile) {
    return tile ? static_cast<std::int64_t>(tile.index()) : -1;
}

struct ColumnWriter {
    StateNames names;

    /// Each row is a value before and after.
    template <class T>
    using Rows = std::vector<std::pair<const T*, const T*>>;

    template <class T>
    Value operator()(const Rows<T>& rows) const {
        Value::List column;
        for (const auto& [before, after] : rows) {
            if constexpr (Counted<T>) {
                column.emplace_back(count_of(*after) - count_of(*before));
            } else {
                column.push_back(*before == *after ? Value(0) : in_a_list(encode(*after, names)));
            }
        }
        return column;
    }

    template <HasColumns T>
    Value operator()(const Rows<T>& rows) const {
        Value columns = Value::object();
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
            const auto same = [&](const auto& row) {
                return row.first->*member == row.second->*member;
            };
            if (std::ranges::all_of(rows, same)) return;
            Rows<Field> fields;
            for (const auto& [before, after] : rows) {
                fields.emplace_back(&(before->*member), &(after->*member));
            }
            columns[info.key] = (*this)(fields);
        });
        return columns;
    }

    /// For each list the places that are `gone` and the entries that were `put` in; and under
    /// `kept` the columns of the other entries of all the lists.
    template <class T>
    Value operator()(const Rows<std::vector<T>>& rows) const {
        Value::List splices;
        Rows<T> kept;
        for (const auto& [before, after] : rows) splices.push_back(splice(*before, *after, kept));
        Value column = Value::object({{"splices", std::move(splices)}});
        if constexpr (HasColumns<T>) column["kept"] = (*this)(kept);
        return column;
    }

private:
    static Value in_a_list(Value only) {
        Value::List list;
        list.push_back(std::move(only));
        return list;
    }

    template <class T>
    static bool equal_but_for_numbers(const T& a, const T& b) {
        if constexpr (HasColumns<T>) {
            bool equal = true;
            for_each_field<T>([&]<class Field>(const FieldInfo&, Field T::*member) {
                equal = equal && (std::same_as<Field, int> || a.*member == b.*member);
            });
            return equal;
        } else {
            return a == b;
        }
    }

    /// Any matching of the two lists is correct; a better one only makes the output shorter.
    template <class T>
    Value splice(const std::vector<T>& before, const std::vector<T>& after, Rows<T>& kept) const {
        constexpr std::size_t look_ahead = 64;
        Value::List gone;
        Value::List put;
        std::size_t old = 0;
        for (std::size_t now = 0; now < after.size(); ++now) {
            const std::size_t end = std::min(before.size(), old + look_ahead);
            std::size_t match = old;
            while (match < end && !equal_but_for_numbers(before[match], after[now])) ++match;
            if (match == end) {
                put.emplace_back(now);
                put.push_back(encode(after[now], names));
                continue;
            }
            while (old < match) gone.emplace_back(old++);
            kept.emplace_back(&before[old++], &after[now]);
        }
        while (old < before.size()) gone.emplace_back(old++);
        if (gone.empty() && put.empty()) return 0;
        return Value::object({{"gone", std::move(gone)}, {"put", std::move(put)}});
    }
};

/// Applies each column's changes to the rows. Throws `ReadFailure`.
struct ColumnReader {
    FileNames names;

    template <class T>
    void operator()(const Cursor& column, const std::vector<T*>& rows,
                    const FieldInfo& info) const {
        expect_rows(column, rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if constexpr (std::same_as<T, int>) {
                *rows[i] = static_cast<int>(sum(column[i], *rows[i], info.min, info.max));
            } else if constexpr (std::same_as<T, Tile>) {
                const std::int64_t index =
                    sum(column[i], count_of(*rows[i]), info.required ? 0 : -1,
                        std::ssize(names.state.grid()) - 1);
                *rows[i] = index < 0 ? Tile() : Tile(index);
            } else if (column[i].value().as<Value::List>()) {
                decode(column[i][0], *rows[i], names, info);
            }
        }
    }

    template <HasColumns T>
    void operator()(const Cursor& columns, const std::vector<T*>& rows, const FieldInfo&) const {
        for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
            if (!columns.has(info.key)) return;
            std::vector<Field*> fields;
            fields.reserve(rows.size());
            for (T* row : rows) fields.push_back(&(row->*member));
            (*this)(columns[info.key], fields, info);
        });
    }

    template <class T>
    void operator()(const Cursor& column, const std::vector<std::vector<T>*>& rows,
                    const FieldInfo& info) const {
        const Cursor splices = column["splices"];
        expect_rows(splices, rows.size());
        const auto is_spliced = [&](std::size_t i) { return splices[i].value() != Value(0); };
        std::vector<T*> kept;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (is_spliced(i)) erase_places(*rows[i], splices[i]["gone"]);
            for (T& entry : *rows[i]) kept.push_back(&entry);
        }
        if constexpr (HasColumns<T>) (*this)(column["kept"], kept, info);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (is_spliced(i)) insert_entries(*rows[i], splices[i]["put"], info);
        }
    }

private:
    static void expect_rows(const Cursor& column, std::size_t rows) {
        if (column.list().size() != rows) column.fail("needs {} items", rows);
    }

    static std::int64_t sum(const Cursor& difference, std::int64_t before, std::int64_t min,
                            std::int64_t max) {
        return before + difference.integer(min - before, max - before);
    }

    template <class T>
    static void erase_places(std::vector<T>& list, const Cursor& places) {
        for (std::size_t i = places.list().size(); i-- > 0;) {
            list.erase(list.begin() + places[i].integer(0, std::ssize(list) - 1));
        }
    }

    template <class T>
    void insert_entries(std::vector<T>& list, const Cursor& put, const FieldInfo& info) const {
        for (std::size_t i = 0; i < put.list().size(); i += 2) {
            list.insert(list.begin() + put[i].integer(0, std::ssize(list)),
                        decode_entry<T>(put[i + 1], names, info));
        }
    }
};

}  // namespace hexmarch
