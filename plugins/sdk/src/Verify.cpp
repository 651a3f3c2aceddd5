#include "Verify.h"

#include <breakeven/Elements.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace breakeven::detail {
namespace {

/// However long the sum, an error of a tenth is not accepted as rounding.
constexpr double loosestTolerance = 0.1;

double roundingsOf(const Declared& declared)
{
    double outputs = 0;
    for (const Operand& operand : declared.operands) {
        if (operand.layout.access & BREAKEVEN_WRITE)
            outputs += elementCount(operand.layout);
    }
    return declared.roundings.value_or(declared.work.flops / std::max(outputs, 1.0));
}

template <class T>
double peakOf(const T* values, std::size_t count)
{
    double peak = 0;
    for (std::size_t i = 0; values && i < count; ++i)
        peak = std::max(peak, std::abs(static_cast<double>(values[i])));
    return peak;
}

std::string indexText(const BreakevenOperand& layout, std::size_t flat)
{
    std::string text;
    for (int axis = layout.rank; axis-- > 0;) {
        const auto extent = static_cast<std::size_t>(layout.extents[axis]);
        text.insert(0, (axis > 0 ? ", " : "") + std::to_string(flat % extent));
        flat /= extent;
    }
    return text;
}

template <class T>
std::string compare(const Operand& operand, const T* result, const Declared& declared)
{
    const auto count = static_cast<std::size_t>(elementCount(operand.layout));
    const double* expected = operand.memory.expected;
    // Errors made while an in-place operand was large remain after it has become small.
    const double peak =
        std::max(peakOf(expected, count), peakOf(static_cast<const T*>(operand.memory.original), count));
    if (!std::isfinite(peak))
        return "the reference for " + operand.name + " is not finite";
    // n roundings of half an ulp each, and a few for the inputs. Integers have an epsilon of 0, so must be exact.
    const double rounding = std::numeric_limits<T>::epsilon() * (4 + roundingsOf(declared) / 2);
    const Tolerance tolerance = declared.tolerance.value_or(Tolerance{0, peak * std::min(loosestTolerance, rounding)});
    const auto allowed = [&](std::size_t i) { return tolerance.absolute + tolerance.relative * std::abs(expected[i]); };

    std::size_t wrong = 0;
    std::size_t first = 0;
    for (std::size_t i = count; i-- > 0;) {
        if (!(std::abs(result[i] - expected[i]) <= allowed(i))) {
            ++wrong;
            first = i;
        }
    }
    if (wrong == 0)
        return {};
    std::ostringstream text;
    text.precision(9);
    text << wrong << " of " << count << " values of " << operand.name << " are wrong; the first, " << operand.name
         << '(' << indexText(operand.layout, first) << "), is " << +result[first] << " and should be "
         << expected[first];
    text.precision(2);
    text << " within " << allowed(first);
    return text.str();
}

} // namespace

std::string findFault(const Declared& declared)
{
    for (const Operand& operand : declared.operands) {
        if (!operand.layout.hasReference)
            continue;
        std::string fault = visitElements(operand.layout.element, operand.memory.result,
                                          [&](const auto* result) { return compare(operand, result, declared); });
        if (!fault.empty())
            return fault;
    }
    return declared.check ? declared.check() : std::string();
}

} // namespace breakeven::detail
