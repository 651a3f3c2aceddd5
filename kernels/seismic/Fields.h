#pragma once

#include "Layout.h"

#include <breakeven/Sdk.h>

#include <sys/mman.h>
#include <unistd.h>

namespace seismic {

/// Padded fields on the device, and `spare` numbers after the last, all zero at first.
template <class Space, class Real>
class Fields
{
public:
    Fields(Index length, int count, Index spare, bool hugePages)
        : m_length(length)
        , m_values(Kokkos::view_alloc(Kokkos::WithoutInitializing, std::string("seismic::fields")),
                   static_cast<std::size_t>(count * length + spare))
    {
        // Each plane that a stencil reads lies on another page, so small pages cost a CPU many misses in its TLB.
        if constexpr (breakeven::isHost<Space>) {
            char* const start = reinterpret_cast<char*>(m_values.data());
            const std::size_t intoPage = reinterpret_cast<std::uintptr_t>(start) % sysconf(_SC_PAGESIZE);
            madvise(start - intoPage, m_values.size() * sizeof(Real) + intoPage,
                    hugePages ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
        }
        if constexpr (breakeven::isHost<Space>) {
            // A page lies on the memory node of the thread that touches it first, and threads share each field along x.
            for (int field = 0; field < count; ++field)
                clearByThreads((*this)[field], length);
            clearByThreads((*this)[count], spare);
        } else {
            Kokkos::deep_copy(Space(), m_values, Real{0});
        }
    }

    Real* operator[](int field) const { return m_values.data() + field * m_length; }

private:
    static void clearByThreads(Real* first, Index length)
    {
        const Index threads = Space().concurrency();
        Kokkos::parallel_for(
            "seismic::clear", Kokkos::RangePolicy<Space>(0, threads, Kokkos::ChunkSize(1)), [=](Index thread) {
                std::fill(first + length * thread / threads, first + length * (thread + 1) / threads, Real{0});
            });
    }

    Index m_length;
    Kokkos::View<Real*, typename Space::memory_space> m_values;
};

template <class Action>
struct PointAction
{
    Layout layout;
    Action action;

    KOKKOS_FUNCTION void operator()(int i, int j, int k) const { action(i, j, k, layout.at(i, j, k)); }
};

/// Calls `action(i, j, k, at)` for every point, and for its copy where panels overlap: for the untimed steps.
template <class Space, class Action>
void forEachPoint(const char* label, const Layout& layout, const Action& action)
{
    if constexpr (breakeven::isHost<Space>) {
        Kokkos::parallel_for(label, Kokkos::RangePolicy<Space>(0, layout.patchCount()),
                             [=](Index patch) { layout.forEachPointOf(patch, action); });
    } else {
        breakeven::parallelForPoints<Space>(label, layout.nx, layout.ny, layout.nz,
                                            PointAction<Action>{layout, action});
    }
}

} // namespace seismic
