// A flame that spreads over a square of fuel: an ordinary Kokkos program, which knows nothing of Breakeven.
//   flame N STEPS
#include <Kokkos_Core.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace {

using Field = Kokkos::View<float**, Kokkos::LayoutRight>;

constexpr int stepsPerReport = 10;
/// A wider square is shrunk for its picture.
constexpr int widestPicture = 200;

void ignite(const Field& heat, const Field& fuel, int n)
{
    Kokkos::parallel_for(
        "ignite", n, KOKKOS_LAMBDA(int y) {
            for (int x = 0; x < n; ++x) {
                heat(y, x) = x < n / 8 && y < n / 8 ? 1.2F : 0.2F;
                fuel(y, x) = 1;
            }
        });
}

void conduct(const Field& next, const Field& heat, int n)
{
    Kokkos::parallel_for(
        "conduct", n, KOKKOS_LAMBDA(int y) {
            const int above = y > 0 ? y - 1 : y;
            const int below = y + 1 < n ? y + 1 : y;
            for (int x = 0; x < n; ++x) {
                const float beside = heat(y, x > 0 ? x - 1 : x) + heat(y, x + 1 < n ? x + 1 : x);
                next(y, x) = 0.2F * (heat(y, x) + heat(above, x) + heat(below, x) + beside);
            }
        });
}

void burn(const Field& heat, const Field& fuel, int n)
{
    Kokkos::parallel_for(
        "burn", n, KOKKOS_LAMBDA(int y) {
            for (int x = 0; x < n; ++x) {
                const float rate = 0.9F * std::exp(-2 / heat(y, x));
                const float burnt = rate * (fuel(y, x) - 0.01F) * std::pow(fuel(y, x), 0.25F);
                fuel(y, x) -= burnt;
                heat(y, x) += burnt;
            }
        });
}

double fuelLeft(const Field& fuel, int n)
{
    double sum = 0;
    Kokkos::parallel_reduce(
        "weigh", n,
        KOKKOS_LAMBDA(int y, double& part) {
            for (int x = 0; x < n; ++x)
                part += fuel(y, x);
        },
        sum);
    return sum / n / n;
}

void shrink(const Field& picture, const Field& heat, int n)
{
    Kokkos::parallel_for(
        "shrink", n / 2, KOKKOS_LAMBDA(int y) {
            for (int x = 0; x < n / 2; ++x)
                picture(y, x) = (heat(2 * y, 2 * x) + heat(2 * y + 1, 2 * x + 1)) / 2;
        });
}

/// On the host, as a program's output usually is.
double hotShare(const Field& heat)
{
    const auto here = Kokkos::create_mirror_view(heat);
    Kokkos::deep_copy(here, heat);
    const auto hot = std::count_if(here.data(), here.data() + here.size(), [](float each) { return each > 1; });
    return static_cast<double>(hot) / static_cast<double>(here.size());
}

} // namespace

int main(int count, char** arguments)
{
    const Kokkos::ScopeGuard kokkos(count, arguments);
    const int n = count == 3 ? std::atoi(arguments[1]) : 0;
    if (n < 2) {
        std::fputs("Usage: flame N STEPS\n", stderr);
        return 2;
    }
    Field heat("heat", n, n);
    Field next("next", n, n);
    const Field fuel("fuel", n, n);
    const Field picture("picture", n / 2, n / 2);
    ignite(heat, fuel, n);
    double hottest = 0;
    double left = 1;
    for (int step = 1, steps = std::atoi(arguments[2]); step <= steps; ++step) {
        conduct(next, heat, n);
        std::swap(heat, next);
        burn(heat, fuel, n);
        left = fuelLeft(fuel, n);
        if (step % stepsPerReport != 0)
            continue;
        Kokkos::Profiling::pushRegion("report");
        if (n > widestPicture)
            shrink(picture, heat, n);
        hottest = std::max(hottest, hotShare(heat));
        Kokkos::Profiling::popRegion();
    }
    std::printf("fuel left %.6f, at most %.4f of the square was hot\n", left, hottest);
}
