#pragma once

#include <breakeven/plugin.h>

#include <cstdint>
#include <type_traits>

namespace breakeven::detail {

template <class T>
constexpr BreakevenElement elementOf()
{
    if constexpr (std::is_same_v<T, float>) {
        return BREAKEVEN_FLOAT32;
    } else if constexpr (std::is_same_v<T, double>) {
        return BREAKEVEN_FLOAT64;
    } else if constexpr (std::is_same_v<T, std::int32_t>) {
        return BREAKEVEN_INT32;
    } else {
        static_assert(std::is_same_v<T, std::uint8_t>, "an operand holds float, double, int32_t or uint8_t");
        return BREAKEVEN_UINT8;
    }
}

/// Calls `visitor` with `data` as a pointer to its real type.
template <class Visitor>
auto visitElements(BreakevenElement element, void* data, const Visitor& visitor)
{
    switch (element) {
    case BREAKEVEN_FLOAT32:
        return visitor(static_cast<float*>(data));
    case BREAKEVEN_FLOAT64:
        return visitor(static_cast<double*>(data));
    case BREAKEVEN_INT32:
        return visitor(static_cast<std::int32_t*>(data));
    case BREAKEVEN_UINT8:
        break;
    }
    return visitor(static_cast<std::uint8_t*>(data));
}

/// A double, because the operand may be too large to exist. It is exact up to 2^53.
inline double elementCount(const BreakevenOperand& operand)
{
    double count = 1;
    for (int axis = 0; axis < operand.rank; ++axis)
        count *= static_cast<double>(operand.extents[axis]);
    return count;
}

inline double byteCount(const BreakevenOperand& operand)
{
    const auto sizeOfOne = [](const auto* element) { return static_cast<double>(sizeof(*element)); };
    return elementCount(operand) * visitElements(operand.element, nullptr, sizeOfOne);
}

} // namespace breakeven::detail
