#pragma once

#include "Problem.h"

namespace seismic {

/// A C-order input of either precision, read as float64.
class Values
{
public:
    Values(const float* values)
        : m_floats(values)
    {
    }

    Values(const double* values)
        : m_doubles(values)
    {
    }

    double operator[](std::size_t at) const { return m_floats ? m_floats[at] : m_doubles[at]; }

private:
    const float* m_floats = nullptr;
    const double* m_doubles = nullptr;
};

enum class Form : std::uint8_t { Zhang, Fletcher };

struct TiltedMedium
{
    Values v, epsilon, delta, theta, phi;
};

/// Such as breakeven::parallelOnHost, which is not named here so that Kokkos's headers are not read once more.
using ParallelLoop = void (*)(std::int64_t count, const std::function<void(std::int64_t)>& body);

/// Throw InvalidSize for a medium that has no meaning, or in which dt is unstable.
void requireStable(const Problem& problem, Values v, ParallelLoop loop);
void requireStable(const Problem& problem, const TiltedMedium& medium, ParallelLoop loop);

} // namespace seismic
