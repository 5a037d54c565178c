#include "core/text/calendar_words.h"

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/format.h>

namespace hexmarch {
namespace {

constexpr std::array month_names{"January",   "February", "March",    "April",
                                 "May",       "June",     "July",     "August",
                                 "September", "October",  "November", "December"};
constexpr int months_a_year = 12;
/// The leap years repeat after so many years, which have so many days.
constexpr int years_a_cycle = 400;
constexpr int days_a_cycle = 146'097;
/// From here on, a number reads as a year without "AD".
constexpr int first_bare_year = 1000;

/// Here and below, years are counted as astronomers do: 0 is 1 BC.
std::string year_words(std::int64_t year) {
    if (year < 1) return fmt::format("{} BC", 1 - year);
    return fmt::format("{}{}", year < first_bare_year ? "AD " : "", year);
}

std::string month_words(std::int64_t year, std::int64_t months_into_it) {
    return fmt::format("{} {}",
                       month_names.at(static_cast<std::size_t>(months_into_it % months_a_year)),
                       year_words(year + months_into_it / months_a_year));
}

/// Whole cycles are taken out first, since the library's years end at 32,767.
std::string day_words(int year, unsigned month, unsigned day, std::int64_t days_later) {
    const std::chrono::year_month start{std::chrono::year(year), std::chrono::month(month)};
    const std::chrono::day first =
        std::min(std::chrono::day(day), (start / std::chrono::last).day());
    const std::chrono::year_month_day date(std::chrono::sys_days(start / first) +
                                           std::chrono::days(days_later % days_a_cycle));
    return fmt::format(
        "{} {}", static_cast<unsigned>(date.day()),
        month_words(static_cast<int>(date.year()) + days_later / days_a_cycle * years_a_cycle,
                    static_cast<unsigned>(date.month()) - 1));
}

}  // namespace

std::string date_of(const Calendar& calendar, int turn) {
    const int year = calendar.year < 0 ? calendar.year + 1 : std::max(calendar.year, 1);
    const int month = std::clamp(calendar.month, 1, months_a_year);
    const std::int64_t passed = std::int64_t{std::max(turn, 0)} * std::max(calendar.step, 1);
    switch (calendar.unit) {
        case CalendarUnit::years: return year_words(year + passed);
        case CalendarUnit::months: return month_words(year, month - 1 + passed);
        case CalendarUnit::days:
            return day_words(year, static_cast<unsigned>(month),
                             static_cast<unsigned>(calendar.day), passed);
        case CalendarUnit::turns: break;
    }
    return {};
}

std::string turn_words(const Calendar& calendar, int turn) {
    const std::string date = date_of(calendar, turn);
    return date.empty() ? fmt::format("turn {}", turn) : fmt::format("turn {} ({})", turn, date);
}

}  // namespace hexmarch
