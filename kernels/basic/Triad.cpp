// STREAM's triad: the memory bandwidth that a device can sustain, and the shortest lesson in the SDK.
#include <breakeven/Sdk.h>

using namespace breakeven;

template <class Space, class Real>
void triad(Kernel<Space>& k)
{
    const int n = k.size("n", powersOfTwo(1 << 10, 1 << 26), 1 << 22, "Elements of each vector");
    const int chunk = k.knob("chunk", powersOfTwo(1, isHost<Space> ? 1 << 16 : 16), isHost<Space> ? 4096 : 1,
                             "Elements that one work item computes");
    k.work({2.0 * n, 3.0 * n * sizeof(Real)});

    const auto a = output<Real>(k, "a", n);
    const auto b = input<Real>(k, "b", n);
    const auto c = input<Real>(k, "c", n);

    const std::int64_t items = (std::int64_t{n} + chunk - 1) / chunk;
    k.measure([=] {
        Kokkos::parallel_for(
            "triad", Kokkos::RangePolicy<Space>(0, items), KOKKOS_LAMBDA(std::int64_t item) {
                // A CPU core streams through neighbours; on a GPU, neighbouring threads must read neighbours.
                const std::int64_t first = isHost<Space> ? item * chunk : item;
                const std::int64_t end = isHost<Space> && first + chunk < n ? first + chunk : n;
                for (std::int64_t i = first; i < end; i += isHost<Space> ? 1 : items)
                    a(i) = b(i) + 3 * c(i);
            });
    });
    k.verify(a, [b0 = k.original(b), c0 = k.original(c)](int i) { return b0(i) + 3.0 * c0(i); });
}

BREAKEVEN_KERNEL(triad, "a = b + 3c, bound by memory bandwidth");
