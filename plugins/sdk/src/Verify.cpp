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

constexpr std::size_t chunkLength = 1 << 15;

/// The results of `action(first, end)` for the chunks of `count` elements, in their order.
template <class Action>
auto forEachChunk(const Declared& declared, std::size_t count, const Action& action)
{
    std::vector<decltype(action(0, 0))> results((count + chunkLength - 1) / chunkLength);
    const auto take = [&](std::size_t chunk) {
        results[chunk] = action(chunk * chunkLength, std::min(count, (chunk + 1) * chunkLength));
    };
    if (declared.parallelOnHost)
        declared.parallelOnHost(static_cast<std::int64_t>(results.size()), take);
    for (std::size_t chunk = 0; !declared.parallelOnHost && chunk < results.size(); ++chunk)
        take(chunk);
    return results;
}

template <class T>
double peakOf(const Declared& declared, const T* values, std::size_t count)
{
    const std::vector<double> peaks =
        forEachChunk(declared, values ? count : 0, [values](std::size_t first, std::size_t end) {
            double peak = 0;
            for (std::size_t i = first; i < end; ++i)
                peak = std::max(peak, std::abs(static_cast<double>(values[i])));
            return peak;
        });
    return peaks.empty() ? 0 : *std::max_element(peaks.begin(), peaks.end());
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

/// Holds an output to its right values, which may come in parts.
class Comparison
{
public:
    /// The tolerance follows from the greatest magnitude, which is at least `peak`.
    Comparison(const Operand& operand, const Declared& declared, double peak)
        : m_operand(&operand)
        , m_declared(&declared)
        , m_count(static_cast<std::size_t>(elementCount(operand.layout)))
    {
        visitElements(operand.layout.element, operand.memory.original, [&](const auto* original) {
            // Errors made while an in-place operand was large remain after it has become small.
            m_peak = std::max(peak, peakOf(declared, original, m_count));
            // n roundings of half an ulp each, and a few for the inputs. Integers have an epsilon of 0, so must be
            // exact.
            const double rounding =
                std::numeric_limits<std::decay_t<decltype(*original)>>::epsilon() * (4 + roundingsOf(declared) / 2);
            m_tolerance = declared.tolerance.value_or(Tolerance{0, m_peak * std::min(loosestTolerance, rounding)});
        });
    }

    void add(std::size_t first, std::size_t count, const double* right)
    {
        if (first > m_count || count > m_count - first)
            throw std::logic_error("the reference goes beyond the end of " + m_operand->name);
        m_compared += count;
        visitElements(m_operand->layout.element, m_operand->memory.result, [&](const auto* result) {
            const auto findWrong = [&, found = result + first](std::size_t from, std::size_t end) {
                Wrong wrong;
                for (std::size_t i = end; i-- > from;) {
                    wrong.peak = std::max(wrong.peak, std::abs(right[i]));
                    if (!(std::abs(found[i] - right[i]) <= allowed(right[i])))
                        wrong = {wrong.count + 1, first + i, static_cast<double>(found[i]), right[i], wrong.peak};
                }
                return wrong;
            };
            for (const Wrong& more : forEachChunk(*m_declared, count, findWrong)) {
                Wrong all = more.first < m_wrong.first ? more : m_wrong;
                all.count = m_wrong.count + more.count;
                all.peak = std::max(m_wrong.peak, more.peak);
                m_wrong = all;
            }
        });
    }

    double peak() const { return std::max(m_peak, m_wrong.peak); }
    /// The right values have proved larger than was assumed, so what seems wrong may not be.
    bool wasTooStrict() const { return m_wrong.count > 0 && peak() > m_peak && !m_declared->tolerance; }

    std::string fault() const
    {
        const std::string& name = m_operand->name;
        if (!std::isfinite(peak()))
            return "the reference for " + name + " is not finite";
        if (m_compared != m_count)
            throw std::logic_error("the reference gave " + std::to_string(m_compared) + " values for the "
                                   + std::to_string(m_count) + " of " + name);
        if (m_wrong.count == 0)
            return {};
        std::ostringstream text;
        text.precision(9);
        text << m_wrong.count << " of " << m_count << " values of " << name << " are wrong; the first, " << name << '('
             << indexText(m_operand->layout, m_wrong.first) << "), is " << m_wrong.found << " and should be "
             << m_wrong.right;
        text.precision(2);
        text << " within " << allowed(m_wrong.right);
        return text.str();
    }

private:
    struct Wrong
    {
        std::size_t count = 0;
        std::size_t first = std::numeric_limits<std::size_t>::max();
        double found = 0;
        double right = 0;
        double peak = 0; ///< of all the right values
    };

    double allowed(double right) const { return m_tolerance.absolute + m_tolerance.relative * std::abs(right); }

    const Operand* m_operand;
    const Declared* m_declared;
    std::size_t m_count;
    double m_peak = 0;
    Tolerance m_tolerance;
    std::size_t m_compared = 0;
    Wrong m_wrong;
};

/// The reference's greatest magnitude is known only at its end. So the outputs are first held to the tolerance that
/// their inputs' gives, which is no looser, and the reference is computed again only if that decides nothing.
std::string faultInParts(const Declared& declared)
{
    std::vector<double> peaks(declared.verifiedInParts.size());
    for (bool isFirstPass = true;; isFirstPass = false) {
        std::vector<Comparison> comparisons;
        for (std::size_t i = 0; i < peaks.size(); ++i)
            comparisons.emplace_back(declared.operands.at(declared.verifiedInParts[i]), declared, peaks[i]);
        declared.referenceInParts([&](std::size_t output, std::size_t first, std::size_t count, const double* values) {
            comparisons.at(output).add(first, count, values);
        });
        std::transform(comparisons.begin(), comparisons.end(), peaks.begin(), std::mem_fn(&Comparison::peak));
        if (isFirstPass && std::any_of(comparisons.begin(), comparisons.end(), std::mem_fn(&Comparison::wasTooStrict)))
            continue;
        for (std::size_t i = 0; i < peaks.size(); ++i) {
            // Right values that the user has given stand in place of the kernel's.
            if (std::string fault = comparisons[i].fault();
                !fault.empty() && !declared.operands[declared.verifiedInParts[i]].layout.hasReference)
                return fault;
        }
        return {};
    }
}

} // namespace

std::string findFault(const Declared& declared)
{
    for (const Operand& operand : declared.operands) {
        if (!operand.layout.hasReference)
            continue;
        const auto count = static_cast<std::size_t>(elementCount(operand.layout));
        Comparison comparison(operand, declared, peakOf(declared, operand.memory.expected, count));
        comparison.add(0, count, operand.memory.expected);
        if (std::string fault = comparison.fault(); !fault.empty())
            return fault;
    }
    if (std::string fault = declared.referenceInParts ? faultInParts(declared) : std::string(); !fault.empty())
        return fault;
    return declared.check ? declared.check() : std::string();
}

} // namespace breakeven::detail
