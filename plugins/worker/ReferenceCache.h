#pragma once

#include "Operands.h"

#include <filesystem>

namespace breakeven::worker {

/// Keeps references in files, so that they outlive a worker. A cache that cannot be used only costs time.
class ReferenceCache
{
public:
    /// An empty folder keeps nothing. Beyond `limitBytes`, the references used longest ago are removed.
    explicit ReferenceCache(std::filesystem::path folder, double limitBytes = 4e9);

    /// Fills the operands' expected values; false if they are not there, or damaged.
    bool load(const std::string& problemKey, const Operands& operands) const;
    void store(const std::string& problemKey, const Operands& operands) const;

private:
    void makeRoom(double bytes) const;

    std::filesystem::path m_folder;
    double m_limitBytes;
};

} // namespace breakeven::worker
