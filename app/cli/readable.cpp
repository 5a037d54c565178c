#include "app/cli/readable.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/encoding.h"
#include "core/base/json.h"

namespace hexmarch::cli {
namespace {

struct Column {
    std::string key;
    std::size_t width = 0;
    bool numbers = true;
};

std::vector<Column> columns_of(const Value::List& rows) {
    std::vector<Column> columns;
    for (const Value& row : rows) {
        for (const auto& [key, cell] : *row.as<Value::Object>()) {
            auto column = std::ranges::find(columns, key, &Column::key);
            if (column == columns.end()) column = columns.insert(column, {key, text_width(key)});
            column->width = std::max(column->width, text_width(plain(cell)));
            column->numbers &= cell.is_null() || cell.as<std::int64_t>() || cell.as<double>();
        }
    }
    return columns;
}

std::string indented(const Value& object, const std::string& indent) {
    const Value::Object& members = *object.as<Value::Object>();
    std::size_t width = 0;
    for (const auto& member : members) width = std::max(width, member.key.size());

    std::string text;
    for (const auto& [key, value] : members) {
        const auto* list = value.as<Value::List>();
        if (value.as<Value::Object>()) {
            text += indent + key + "\n" + indented(value, indent + "  ");
        } else if (list && !list->empty() && list->front().as<Value::Object>()) {
            text += indent + key + "\n" + table(*list, indent + "  ");
        } else {
            text += fmt::format("{}{:{}}  {}\n", indent, key, width, plain(value));
        }
    }
    return text;
}

}  // namespace

std::string plain(const Value& value) {
    if (value.is_null() || value == Value::List() || value == "") return "-";
    if (const bool* flag = value.as<bool>()) return *flag ? "yes" : "no";
    std::string text = value.as<std::string>() ? *value.as<std::string>() : json_line(value);
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' '; }, ' ');
    return text;
}

std::string table(const Value::List& rows, const std::string& indent) {
    const std::vector<Column> columns = columns_of(rows);
    std::string text;
    const auto add_line = [&](const auto& cell_of) {
        std::string line = indent;
        for (const Column& column : columns) {
            const std::string& cell = cell_of(column.key);
            const std::string padding(column.width - text_width(cell), ' ');
            line += (column.numbers ? padding + cell : cell + padding) + "  ";
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
    };
    add_line(std::identity());
    for (const Value& row : rows) {
        add_line(
            [&](const std::string& key) { return row.find(key) ? plain(*row.find(key)) : ""; });
    }
    return text;
}

std::string readable(const Value& object) {
    return indented(object, {});
}

std::string invites_text(const Value& issued) {
    std::string text;
    for (const char* key : {"seats", "spectators"}) {
        const Value* all = issued.find(key);
        if (!all || !all->as<Value::List>()) continue;
        for (Value entry : *all->as<Value::List>()) {
            const std::string who = entry.find("player") ? plain(entry["player"]) : "(spectator)";
            text += fmt::format("{:<12} {}\n", who, plain(entry["invite"]));
        }
    }
    return text;
}

}  // namespace hexmarch::cli
