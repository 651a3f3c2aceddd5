#include "Rapl.h"

#include <filesystem>
#include <fstream>
#include <optional>
#include <vector>

namespace breakeven::worker {
namespace {

constexpr double raplWindowSeconds = 0.05; // it moves about every millisecond

template <class T>
std::optional<T> valueIn(const std::filesystem::path& file)
{
    T value{};
    return std::ifstream(file) >> value ? std::optional(value) : std::nullopt;
}

struct Zone
{
    std::filesystem::path counter;
    double rangeMicrojoules;
    double lastMicrojoules;

    /// The counter wraps around, at full power every few minutes, and so must be read more often than that.
    double advance()
    {
        const double now = valueIn<double>(counter).value_or(lastMicrojoules);
        const double gained = now - lastMicrojoules + (now < lastMicrojoules ? rangeMicrojoules : 0);
        lastMicrojoules = now;
        return gained;
    }
};

/// Cores are part of their package, "psys" holds the packages, and "intel-rapl-mmio" repeats them.
bool isCounted(const std::filesystem::path& zone)
{
    const std::string name = valueIn<std::string>(zone / "name").value_or("");
    return zone.filename().string().rfind("intel-rapl:", 0) == 0 && (name.rfind("package", 0) == 0 || name == "dram");
}

} // namespace

Sensor raplSensor(const std::string& powercapFolder)
{
    std::vector<Zone> zones;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(powercapFolder, missing)) {
        const std::filesystem::path& zone = entry.path();
        if (!isCounted(zone))
            continue;
        const auto first = valueIn<double>(zone / "energy_uj");
        const auto range = valueIn<double>(zone / "max_energy_range_uj");
        if (!first || !range)
            return {{},
                    (zone / "energy_uj").string() + " cannot be read; an administrator can allow it with chmod a+r"};
        zones.push_back({zone / "energy_uj", *range, *first});
    }
    if (zones.empty())
        return {{}, "there is no RAPL sensor in " + powercapFolder + ", as in most virtual machines"};
    return {[zones, joules = 0.0]() mutable {
                for (Zone& zone : zones)
                    joules += 1e-6 * zone.advance();
                return joules;
            },
            {},
            raplWindowSeconds};
}

} // namespace breakeven::worker
