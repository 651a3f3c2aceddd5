#pragma once

#include "core/nests/Trace.h"

namespace breakeven::nests {

/// The least and the greatest value of a formula over the iterations of a context, as formulas of the nest's symbols.
/// They hold as long as each symbol keeps the sign that it has in `values`.
class Ranges
{
public:
    enum class End : std::uint8_t { Low, High };

    /// `values` has a number for every symbol that is a variable.
    Ranges(const Trace& trace, std::vector<double> values);

    std::optional<Formula> bound(const Formula& formula, const Context& context, End end) const;
    /// The one that lies further towards that end.
    Formula furthest(const Formula& a, const Formula& b, End end) const;
    /// `floor` is the least value of a symbol that is positive now.
    bool isNeverNegative(const Formula& formula, double floor = 1) const;

private:
    struct Span
    {
        double low;
        double high;
    };
    struct Known
    {
        std::vector<int> loops;
        std::vector<Formula> facts;
        std::vector<Formula> nonZero;
    };

    std::optional<Formula> eliminate(const Formula& formula, Known known, End end, int depth) const;
    std::optional<Formula> eliminateFunction(const Formula& formula, const Factor& factor, const Known& known, End end,
                                             int depth) const;
    std::pair<Formula, Formula> narrowed(const Loop& loop, Known& known) const;
    Span spanOf(const Formula& formula) const;
    Span spanOf(const Factor& factor) const;
    /// Of the change from a step of `by`, which is a counter or a function.
    Span slopeOf(const Formula& formula, const Factor& by) const;
    Span slopeOf(const Factor& factor, const Factor& by) const;
    static Span times(Span a, Span b);

    const Trace* m_trace;
    std::vector<double> m_values;
    std::vector<Span> m_spans;
};

} // namespace breakeven::nests
