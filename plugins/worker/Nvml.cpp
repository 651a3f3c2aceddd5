#include "Nvml.h"

#include <dlfcn.h>
#include <optional>

namespace breakeven::worker {
namespace {

/// NVML's bits. Being idle, or at clocks that someone has set, is not throttling.
std::string reasonOf(unsigned long long bits)
{
    constexpr unsigned long long thermal = 0x20 | 0x40;
    constexpr unsigned long long power = 0x4 | 0x80;
    constexpr unsigned long long hardware = 0x8;
    if ((bits & thermal) != 0)
        return "temperature";
    if ((bits & power) != 0)
        return "power limit";
    return (bits & hardware) != 0 ? "hardware slowdown" : "";
}

template <class Function>
Function* find(void* library, const char* name)
{
    return library ? reinterpret_cast<Function*>(dlsym(library, name)) : nullptr;
}

/// One of the library's queries for a 64-bit number, bound to a GPU. Empty where the library does not answer.
std::function<std::optional<unsigned long long>()> query(const std::string& pciBusId, const char* name)
{
    void* const library = dlopen("libnvidia-ml.so.1", RTLD_NOW);
    auto* const start = find<int()>(library, "nvmlInit_v2");
    auto* const open = find<int(const char*, void**)>(library, "nvmlDeviceGetHandleByPciBusId_v2");
    auto* const read = find<int(void*, unsigned long long*)>(library, name);
    void* gpu = nullptr;
    if (!start || !open || !read || start() != 0 || open(pciBusId.c_str(), &gpu) != 0)
        return {};
    return [read, gpu] {
        unsigned long long number = 0;
        return read(gpu, &number) == 0 ? std::optional(number) : std::nullopt;
    };
}

} // namespace

ThrottleSensor nvidiaThrottleSensor(const std::string& pciBusId)
{
    auto bits = query(pciBusId, "nvmlDeviceGetCurrentClocksEventReasons");
    if (!bits) // its name in drivers before 535, which later ones deprecate
        bits = query(pciBusId, "nvmlDeviceGetCurrentClocksThrottleReasons");
    return bits ? [bits] { return reasonOf(bits().value_or(0)); } : ThrottleSensor();
}

Sensor nvidiaEnergySensor(const std::string& pciBusId)
{
    constexpr double windowSeconds = 0.5; // some boards add to the total only every 100 ms
    const auto millijoules = query(pciBusId, "nvmlDeviceGetTotalEnergyConsumption");
    if (!millijoules)
        return {{}, "NVIDIA's management library, libnvidia-ml.so.1, does not answer"};
    if (!millijoules())
        return {{}, "this GPU does not report its energy; those from Volta on do"};
    return {[millijoules, joules = 0.0]() mutable {
                const auto now = millijoules();
                return joules = now ? 1e-3 * static_cast<double>(*now) : joules;
            },
            {},
            windowSeconds};
}

} // namespace breakeven::worker
