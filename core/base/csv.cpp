#include "core/base/csv.h"

#include "core/base/json.h"

namespace hexmarch {
namespace {

std::string csv_cell(const Value& value) {
    const auto* text = value.as<std::string>();
    if (!text) return value.is_null() ? "" : json_line(value);
    const std::size_t first = text->find_first_not_of(' ');
    const bool formula =
        first != std::string::npos &&
        std::string_view("=+-@\t\r").find((*text)[first]) != std::string_view::npos;
    std::string cell = formula ? "'" + *text : *text;
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
    std::string quoted = "\"";
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace

std::string csv_row(std::span<const Value> cells) {
    std::string row;
    for (const Value& cell : cells) row += (&cell == cells.data() ? "" : ",") + csv_cell(cell);
    return row + '\n';
}

}  // namespace hexmarch
