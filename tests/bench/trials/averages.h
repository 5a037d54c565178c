#pragma once

// Sums and medians of one figure of each item.

#include <algorithm>
#include <functional>
#include <vector>

namespace hexmarch::trials {

double median(const auto& items, auto figure) {
    std::vector<double> values;
    values.reserve(items.size());
    for (const auto& item : items) values.push_back(static_cast<double>(std::invoke(figure, item)));
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double total(const auto& items, auto figure) {
    double sum = 0;
    for (const auto& item : items) sum += static_cast<double>(std::invoke(figure, item));
    return sum;
}

}  // namespace hexmarch::trials
