#pragma once

#include "core/trace/Law.h"

#include <memory>

namespace breakeven {

/// Finds sparse laws for quantities that were all measured at the same points.
class LawFitter
{
public:
    enum class Quantity : std::uint8_t {
        Counted, ///< a negative term is allowed where it makes the law exact
        Timed,
        Waited ///< noisy, near zero at times, and linear in the first input
    };

    LawFitter(const std::vector<InputPoint>& points, const std::vector<double>& weights);
    ~LawFitter();

    Law fit(const std::vector<double>& values, Quantity quantity);

private:
    struct Design;

    std::unique_ptr<Design> m_design;
    std::map<std::pair<std::vector<double>, Quantity>, Law> m_known;
};

} // namespace breakeven
