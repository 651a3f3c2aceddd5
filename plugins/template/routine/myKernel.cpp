// Wraps the routine beside it: name its arrays and numbers here. It runs on processors only.
#include <breakeven/Sdk.h>

using namespace breakeven;

extern "C" void myKernelRoutine(int n, int block, int threads, const double* a, double* b);

template <class Space>
void myKernel(Kernel<Space>& k)
{
    k.require(isHost<Space>, "the routine runs on processors only");
    const int n = k.size("n", powersOfTwo(64, 8192), 2048, "Rows, and columns");
    const int block = k.knob("block", powersOfTwo(4, 1024), 1024, "Rows and columns of a block");
    k.work({0, 2.0 * n * n * sizeof(double)}); // flops, and bytes

    const auto a = input<double>(k, "a", n, n);
    const auto b = output<double>(k, "b", n, n);
    k.measure([=] { myKernelRoutine(n, block, Space().concurrency(), a.data(), b.data()); });

    // With no k.verify here, every config is compared with the default's output.
}

BREAKEVEN_PLAIN_KERNEL(myKernel, "A routine of my own");
