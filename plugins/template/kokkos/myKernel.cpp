// Put your own loop in place of this transpose. Sizes state the problem; knobs never change the answer.
#include <breakeven/Sdk.h>

using namespace breakeven;

template <class Space, class Real>
void myKernel(Kernel<Space>& k)
{
    const int n = k.size("n", powersOfTwo(64, 8192), 2048, "Rows, and columns");
    const int rows = k.knob("tile_rows", powersOfTwo(1, 128), 1, "Rows of a tile");
    const int columns = k.knob("tile_columns", powersOfTwo(4, 512), 256, "Columns of a tile");
    k.work({0, 2.0 * n * n * sizeof(Real)}); // flops, and bytes

    const auto a = input<Real>(k, "a", n, n);
    const auto b = output<Real>(k, "b", n, n);

    // This is what is timed.
    k.measure([=] {
        using Order = Kokkos::Rank<2, Kokkos::Iterate::Right, Kokkos::Iterate::Right>;
        const Kokkos::MDRangePolicy<Space, Order> tiles({0, 0}, {n, n}, {rows, columns});
        Kokkos::parallel_for("myKernel", tiles, KOKKOS_LAMBDA(int i, int j) { b(i, j) = a(j, i); });
    });

    // The right value of each element. Without this, every config is compared with the default's output.
    k.verify(b, [a0 = k.original(a)](int i, int j) { return a0(j, i); });
}

BREAKEVEN_KERNEL(myKernel, "A kernel of my own");
