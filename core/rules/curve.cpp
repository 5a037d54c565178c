#include "core/rules/curve.h"

#include <cmath>
#include <numeric>

#include <boost/multiprecision/cpp_int.hpp>

namespace hexmarch {
namespace {

/// floor(base ^ (percent / 100)), at most max_store: the largest x with x^100 <= base^percent.
int floor_power(int base, int percent) {
    using boost::multiprecision::cpp_int;
    const int common = std::gcd(percent, 100);
    const cpp_int target = pow(cpp_int(base), static_cast<unsigned>(percent / common));
    const auto root = static_cast<unsigned>(100 / common);
    const auto fits = [&](int x) { return x <= max_store && pow(cpp_int(x), root) <= target; };
    // Floating point only says where to begin, so the result is the same on every machine.
    auto x = static_cast<int>(std::min<double>(std::pow(base, percent / 100.0), max_store));
    while (x > 0 && !fits(x)) --x;
    while (fits(x + 1)) ++x;
    return x;
}

}  // namespace

CurveTable::CurveTable(const Curve& curve, int steps, int percent) {
    for (int n = 0; n < steps; ++n) {
        const int bend = curve.scale == 0 ? 0 : floor_power(curve.scale * n, curve.power);
        const std::int64_t usual = curve.base + curve.step * n + bend / curve.divisor;
        const auto value =
            static_cast<int>(std::min<std::int64_t>(usual * percent / 100, max_store));
        values_.push_back(std::max(1, value - value % curve.round_to));
    }
}

}  // namespace hexmarch
