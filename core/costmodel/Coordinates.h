#pragma once

#include "core/costmodel/Encoding.h"

#include <Eigen/Core>

namespace breakeven {

/// Where a device's configs lie for a Gaussian process: their varying knobs and sizes, and what follows from those with
/// the kernel's work and the device's caches. Each coordinate spans about 1.
class Coordinates
{
public:
    struct Axis
    {
        bool isWord;   ///< any two values are 1 apart
        bool isOfSize; ///< otherwise of the knobs
    };

    Coordinates(const Study& study, const Encoding& encoding, const QString& device);

    const std::vector<Axis>& axes() const { return m_axes; }
    Eigen::ArrayXd of(const Config& given, const Work& work) const;

private:
    /// Tiles that are larger than the problem are all the same tile.
    Config withTilesInside(Config config) const;

    Encoding m_encoding; ///< with the inputs that vary
    std::vector<Axis> m_axes;
    std::vector<Parameter> m_tileKnobs;
    std::vector<double> m_cacheBytes;
    bool m_hasThreads;
};

} // namespace breakeven
