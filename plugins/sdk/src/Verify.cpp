#include "Verify.h"

#include <breakeven/Elements.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace breakeven::detail {
namespace {

/// However long the sum, an error of a tenth is not accepted as rounding.
constexpr double loosestTolerance = 0.1;

/// n roundings of half an ulp each, and a few for the inputs. Integers have an epsilon of 0, so must be exact.
double roundingOf(const Operand& output, double epsilon, const Declared& declared)
{
    double outputs = 0;
    double largest = 0;
    double coarsest = epsilon;
    for (const Operand& operand : declared.operands) {
        const BreakevenOperand& layout = operand.layout;
        if (layout.access & BREAKEVEN_WRITE)
            outputs += elementCount(layout);
        largest = std::max(largest, elementCount(layout));
        if (epsilon > 0 && (layout.element == BREAKEVEN_FLOAT32 || layout.element == BREAKEVEN_COMPLEX64))
            coarsest = std::numeric_limits<float>::epsilon();
    }
    const double ulps = 4 + declared.roundings.value_or(declared.work.flops / std::max(outputs, 1.0)) / 2;
    // A scalar is a sum over some operand, whose terms may be less precise than it is.
    return output.layout.rank == 0 ? coarsest * ulps + epsilon * largest / 2 : epsilon * ulps;
}

/// The numbers of one member in all elements of an array.
template <class T>
struct Numbers
{
    const T* first;
    std::size_t inEach = 1;
    std::size_t strideBytes = 0; ///< 0 if they are adjacent

    T operator[](std::size_t i) const
    {
        if (strideBytes == 0)
            return first[i];
        return reinterpret_cast<const T*>(reinterpret_cast<const char*>(first) + i / inEach * strideBytes)[i % inEach];
    }
};

template <class T>
Numbers<T> numbersOf(const void* array, const BreakevenOperand& layout, const BreakevenMember& member)
{
    return {array ? reinterpret_cast<const T*>(static_cast<const char*>(array) + member.offset) : nullptr,
            numbersIn(member), layout.element == BREAKEVEN_RECORD ? layout.structBytes : 0};
}

/// Exact for integers, however large.
template <class A, class B>
double distanceOf(A a, B b)
{
    if constexpr (std::is_integral_v<A> && std::is_same_v<A, B>)
        return static_cast<double>(static_cast<std::uint64_t>(std::max(a, b))
                                   - static_cast<std::uint64_t>(std::min(a, b)));
    else
        return std::abs(static_cast<double>(a) - static_cast<double>(b));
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
double peakOf(const Declared& declared, Numbers<T> values, std::size_t count)
{
    const std::vector<double> peaks =
        forEachChunk(declared, values.first ? count : 0, [values](std::size_t first, std::size_t end) {
            double peak = 0;
            for (std::size_t i = first; i < end; ++i)
                peak = std::max(peak, std::abs(static_cast<double>(values[i])));
            return peak;
        });
    return peaks.empty() ? 0 : *std::max_element(peaks.begin(), peaks.end());
}

/// "u(3, 4)", "cells(2).flux[1]" or "the imaginary part of z(0)".
std::string placeText(const Operand& operand, const BreakevenMember& member, std::size_t number)
{
    std::string text;
    std::size_t flat = number / numbersIn(member);
    for (int axis = operand.layout.rank; axis-- > 0;) {
        const auto extent = static_cast<std::size_t>(operand.layout.extents[axis]);
        text.insert(0, (axis > 0 ? ", " : "") + std::to_string(flat % extent));
        flat /= extent;
    }
    text = operand.name + (text.empty() ? "" : '(' + text + ')') + (*member.name ? "." : "") + member.name;
    const std::size_t parts = isComplexElement(member.element) ? 2 : 1;
    if (member.count > 1)
        text += '[' + std::to_string(number % numbersIn(member) / parts) + ']';
    return parts == 1 ? text : (number % 2 == 0 ? "the real part of " : "the imaginary part of ") + text;
}

/// Holds an output to its right values, which may come in parts.
class Comparison
{
public:
    /// The tolerance follows from the greatest magnitude, which is at least `peak`.
    Comparison(const Operand& operand, const BreakevenMember& member, const Declared& declared, double peak)
        : m_operand(&operand)
        , m_member(member)
        , m_declared(&declared)
        , m_count(static_cast<std::size_t>(elementCount(operand.layout)) * numbersIn(member))
    {
        visitElements(member.element, nullptr, [&](auto* type) {
            using Number = std::remove_pointer_t<decltype(type)>;
            // Errors made while an in-place operand was large remain after it has become small.
            m_peak = std::max(
                peak, peakOf(declared, numbersOf<Number>(operand.memory.original, operand.layout, member), m_count));
            const double rounding = roundingOf(operand, std::numeric_limits<Number>::epsilon(), declared);
            m_tolerance = declared.tolerance.value_or(Tolerance{0, m_peak * std::min(loosestTolerance, rounding)});
            m_digits = std::is_integral_v<Number> ? 20 : 9;
        });
    }

    /// `Number` is the member's.
    template <class Number, class Expected>
    void add(std::size_t first, std::size_t count, Numbers<Expected> right)
    {
        if (first > m_count || count > m_count - first)
            throw std::logic_error("the reference goes beyond the end of " + m_operand->name);
        m_compared += count;
        const auto found = numbersOf<Number>(m_operand->memory.result, m_operand->layout, m_member);
        const auto findWrong = [&](std::size_t from, std::size_t end) {
            Wrong wrong;
            for (std::size_t i = end; i-- > from;) {
                const auto size = std::abs(static_cast<double>(right[i]));
                wrong.peak = std::max(wrong.peak, size);
                const double distance = distanceOf(found[first + i], right[i]);
                wrong.distance = std::max(wrong.distance, distance);
                if (!(distance <= allowed(size)))
                    wrong = {wrong.count + 1,
                             first + i,
                             static_cast<long double>(found[first + i]),
                             static_cast<long double>(right[i]),
                             wrong.peak,
                             wrong.distance};
            }
            return wrong;
        };
        for (const Wrong& more : forEachChunk(*m_declared, count, findWrong)) {
            Wrong all = more.first < m_wrong.first ? more : m_wrong;
            all.count = m_wrong.count + more.count;
            all.peak = std::max(m_wrong.peak, more.peak);
            all.distance = std::max(m_wrong.distance, more.distance);
            m_wrong = all;
        }
    }

    void addPart(std::size_t first, std::size_t count, const double* right)
    {
        visitElements(m_member.element, nullptr, [&](auto* type) {
            add<std::remove_pointer_t<decltype(type)>>(first, count, Numbers<double>{right});
        });
    }

    double peak() const { return std::max(m_peak, m_wrong.peak); }
    /// The right values have proved larger than was assumed, so what seems wrong may not be.
    bool wasTooStrict() const { return m_wrong.count > 0 && peak() > m_peak && !m_declared->tolerance; }

    void addTo(Verification& all) const
    {
        all.fault = all.fault.empty() ? fault() : all.fault;
        all.relativeError = std::max(all.relativeError.value_or(0), m_wrong.distance / (peak() > 0 ? peak() : 1));
    }

private:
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
        text.precision(m_digits);
        text << m_wrong.count << " of " << m_count << " values of " << name << " are wrong; the first, "
             << placeText(*m_operand, m_member, m_wrong.first) << ", is " << m_wrong.found << " and should be "
             << m_wrong.right;
        text.precision(2);
        text << " within " << allowed(static_cast<double>(m_wrong.right));
        return text.str();
    }

    struct Wrong
    {
        std::size_t count = 0;
        std::size_t first = std::numeric_limits<std::size_t>::max();
        long double found = 0;
        long double right = 0;
        double peak = 0;     ///< of all the right values
        double distance = 0; ///< the greatest from any of them
    };

    double allowed(double right) const { return m_tolerance.absolute + m_tolerance.relative * std::abs(right); }

    const Operand* m_operand;
    BreakevenMember m_member;
    const Declared* m_declared;
    std::size_t m_count;
    double m_peak = 0;
    Tolerance m_tolerance;
    int m_digits = 0;
    std::size_t m_compared = 0;
    Wrong m_wrong;
};

/// The reference's greatest magnitude is known only at its end. So the outputs are first held to the tolerance that
/// their inputs' gives, which is no looser, and the reference is computed again only if that decides nothing.
void verifyInParts(const Declared& declared, Verification& all)
{
    std::vector<double> peaks(declared.verifiedInParts.size());
    for (bool isFirstPass = true;; isFirstPass = false) {
        std::vector<Comparison> comparisons;
        for (std::size_t i = 0; i < peaks.size(); ++i) {
            const Operand& output = declared.operands.at(declared.verifiedInParts[i]);
            comparisons.emplace_back(output, membersOf(output.layout).front(), declared, peaks[i]);
        }
        declared.referenceInParts([&](std::size_t output, std::size_t first, std::size_t count, const double* values) {
            comparisons.at(output).addPart(first, count, values);
        });
        std::transform(comparisons.begin(), comparisons.end(), peaks.begin(), std::mem_fn(&Comparison::peak));
        if (isFirstPass && std::any_of(comparisons.begin(), comparisons.end(), std::mem_fn(&Comparison::wasTooStrict)))
            continue;
        for (std::size_t i = 0; i < peaks.size(); ++i) {
            // Right values that the user has given stand in place of the kernel's.
            if (!declared.operands[declared.verifiedInParts[i]].layout.hasReference)
                comparisons[i].addTo(all);
        }
        return;
    }
}

void verifyMember(const Operand& operand, const BreakevenMember& member, const Declared& declared, Verification& all)
{
    const std::size_t count = static_cast<std::size_t>(elementCount(operand.layout)) * numbersIn(member);
    visitElements(member.element, nullptr, [&](auto* type) {
        using Number = std::remove_pointer_t<decltype(type)>;
        const auto compareWith = [&](auto right) {
            Comparison comparison(operand, member, declared, peakOf(declared, right, count));
            comparison.add<Number>(0, count, right);
            comparison.addTo(all);
        };
        if (isWidened(operand.layout.element))
            compareWith(numbersOf<double>(operand.memory.expected, operand.layout, member));
        else
            compareWith(numbersOf<Number>(operand.memory.expected, operand.layout, member));
    });
}

} // namespace

Verification verifyOutputs(const Declared& declared)
{
    Verification all;
    for (const Operand& operand : declared.operands) {
        for (const BreakevenMember& member :
             operand.layout.hasReference ? membersOf(operand.layout) : std::vector<BreakevenMember>())
            verifyMember(operand, member, declared, all);
    }
    if (all.fault.empty() && declared.referenceInParts)
        verifyInParts(declared, all);
    if (all.fault.empty() && declared.check)
        all.fault = declared.check();
    if (all.fault.empty() && !all.relativeError && declared.error)
        all.relativeError = declared.error();
    return all;
}

} // namespace breakeven::detail
