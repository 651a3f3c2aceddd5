#pragma once

#include "core/space/Expression.h"
#include "core/space/Space.h"

#include <memory>
#include <random>
#include <set>

namespace breakeven {

using Random = std::mt19937_64;

/// The values that the user has given to some of the parameters.
using Settings = std::map<QString, std::vector<Value>>;

/// A config in compact form: for each axis of a KnobSpace, the index of its value, or `notApplying`.
using Point = std::vector<std::int32_t>;

/// Every combination of the sizes' values; a size that is not set takes its default, or its footprint's value.
/// Throws beyond 10,000.
std::vector<Config> sizeCombinations(const Space& space, const Settings& settings);

struct ConfigCount
{
    qint64 count = 0;
    bool exact = true; ///< otherwise there are more
};

/// The configs of one size on one device: knobs that are not set take all their listed values.
class KnobSpace
{
public:
    static constexpr std::int32_t notApplying = -1;

    struct Axis
    {
        Parameter knob;
        std::vector<Value> values;
        std::int32_t usual; ///< the index of the default, or 0 if the default is not among the values
    };

    struct Listing
    {
        std::vector<Point> points;
        bool complete = true;
    };

    /// A clause of a constraint on a knob that this space lacks does not apply.
    KnobSpace(const Space& space, const Config& sizes, const Settings& settings,
              const std::vector<Expression>& constraints);

    /// From now on exactly these are valid, in this order, as in a recorded space.
    void restrictTo(std::vector<Point> points);
    bool isRestricted() const { return m_restriction != nullptr; }

    const std::vector<Axis>& axes() const { return m_axes; }
    const Config& sizes() const { return m_sizes; }
    Config config(const Point& point) const;
    /// Empty if a value is not on its axis.
    std::optional<Point> point(const Config& config) const;
    /// Stands for the point, in less room. Two share one only in a vast space, by a chance of about 2^-64.
    quint64 numberOf(const Point& point) const;

    /// The valid points, the default's side of each axis first. Gives up after `most`, or after a few million steps.
    Listing list(std::size_t most) const;
    /// As many as that would list, without the memory for them.
    ConfigCount count(std::size_t most) const;
    /// Sets the knobs that do not apply aside, gives those that now do a value, and checks the constraints.
    std::optional<Point> repaired(Point point) const;
    /// Each knob at random, so that every variant is equally likely. Empty if that broke a constraint.
    std::optional<Point> sample(Random& random) const;
    /// Why no point is valid, for a space that has none.
    QString whyEmpty() const;

private:
    struct Rule
    {
        Expression expression;
        QString reason;
    };

    struct Restriction
    {
        std::vector<Point> inOrder;
        std::set<Point> all;
    };

    struct Search;

    void addRule(const Expression& expression, const QString& reason);
    const Rule* brokenRule(std::size_t boundAxes, const Config& config) const;
    void descend(Search& search, std::size_t depth) const;

    Config m_sizes;
    Config m_scope; ///< the sizes, with those that follow another filled in
    std::vector<Axis> m_axes;
    std::shared_ptr<const Restriction> m_restriction;
    std::vector<std::vector<Rule>> m_rules; ///< by how many axes must be bound before they can be checked
};

} // namespace breakeven
