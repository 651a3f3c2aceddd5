// A complex Fourier transform. The lesson: variants with knobs of their own, and tables that `prepare` makes untimed.
#include "Checks.h"
#include "ColumnFft.h"
#include "TeamFft.h"

#include <complex>

namespace dwarfs::spectral {

using namespace breakeven;

/// A launch for each pass, and a thread for each butterfly.
template <int Radix, class Space, class Real>
void pass(const Complex<Real>* from, Complex<Real>* to, Roots<Real> roots, int n, int stride, int chunk)
{
    parallelForEach<Space>(
        "fft::pass", n / Radix, chunk, KOKKOS_LAMBDA(int i) {
            const int first = i & ~(stride - 1);
            butterfly<Radix, Real>([&](int j) { return from[i + j * (n / Radix)]; },
                                   [&](int j) { return roots(first * j); },
                                   [&](int j, Complex<Real> z) { to[i - first + Radix * first + j * stride] = z; });
        });
}

template <class Space, class Real>
void transformByPasses(const Complex<Real>* from, Complex<Real>* out, Complex<Real>* spare, Roots<Real> roots, int n,
                       int radix, int chunk)
{
    int passesLeft = piecesIn(std::ilogb(n), std::ilogb(radix));
    for (int stride = 1; passesLeft > 0; stride *= --passesLeft > 0 ? radix : 1) {
        Complex<Real>* const to = passesLeft % 2 == 1 ? out : spare;
        const int now = smaller(radix, n / stride);
        (now == 8       ? pass<8, Space, Real>
             : now == 4 ? pass<4, Space, Real>
                        : pass<2, Space, Real>)(from, to, roots, n, stride, chunk);
        from = to;
    }
}

template <class Space, class Real>
void transformByColumns(const Complex<Real>* in, Complex<Real>* out, Array<Real, 2> buffers, const Real* turns,
                        Roots<Real> roots, int n, int radix, int strip)
{
    const int threads = buffers.extent_int(0);
    const int height = ColumnFft<Real>::heightFor(n);
    for (const bool isFirst : {true, false}) {
        const int strips = (isFirst ? height : n / height) / strip;
        parallelForItems<Space>("fft::columns", smaller(threads, strips), [=](std::int64_t thread) {
            ColumnFft<Real> columns(roots, n, radix, strip, &buffers(thread, 0));
            for (auto i = static_cast<int>(thread); i < strips; i += threads)
                isFirst ? columns.intoRows(in, i * strip, turns, out) : columns.inPlace(out, i * strip);
        });
    }
}

/// With the first powers of the n-th root of unity. They are made on the host, since their angles need float64.
template <class Real, class Table>
void fillWithRoots(const Table& table, int n)
{
    std::vector<Complex<Real>> powers(table.size());
    for (std::size_t i = 0; i < powers.size(); ++i)
        powers[i] = rootOfUnity<Real>(static_cast<double>(i) / n);
    Kokkos::deep_copy(table, Array<Complex<Real>, 1>(powers.data(), powers.size()));
}

/// One term of a transform, summed directly; and the sum of the squares.
template <class Real>
std::pair<std::complex<double>, double> directSum(Array<const Real, 2> values, std::int64_t frequency)
{
    const int n = values.extent_int(0);
    const int run = std::min(n, 1024);
    const auto root = [&](int i) { return rootOfUnity<double>(static_cast<double>(frequency * i % n) / n); };
    std::vector<Complex<double>> roots;
    for (int i = 0; i < run; ++i)
        roots.push_back(root(i));
    std::vector<std::complex<double>> sums(n / run);
    std::vector<double> squares(n / run);
    onHost(n / run, [&](int part) {
        Complex<double> sum{};
        double square = 0;
        for (int i = 0; i < run; ++i) {
            const Complex<double> z{values(part * run + i, 0), values(part * run + i, 1)};
            sum = sum + z * roots[i];
            square += z.re * z.re + z.im * z.im;
        }
        sum = sum * root(part * run);
        sums[part] = {sum.re, sum.im};
        squares[part] = square;
    });
    return {std::reduce(sums.begin(), sums.end()), std::reduce(squares.begin(), squares.end())};
}

/// Direct sums of a few frequencies, Parseval's identity, and a few points of the inverse, each of which sees every
/// output.
template <class Real>
std::string faultInSpectrum(Array<const Real, 2> x, Array<const Real, 2> spectrum)
{
    const int n = x.extent_int(0);
    const double rounding = (epsilon<Real> + 4 * epsilon<double>)*(4 + std::ilogb(n) / 2.0);
    std::string fault;
    for (int trial = 0; trial < 2 && fault.empty(); ++trial) {
        const int i = noiseBelow(n, n, trial) | (1 - trial); // an odd one weighs every output differently
        const auto [forward, power] = directSum<Real>(x, i);
        const auto [backward, spectralPower] = directSum<Real>(spectrum, n - i);
        const std::string at = '(' + std::to_string(i) + ')';
        const std::complex<double> found(spectrum(i, 0), spectrum(i, 1));
        const std::complex<double> given(x(i, 0), x(i, 1));
        fault = mismatch("the error of spectrum" + at, std::abs(found - forward), 0,
                         rounding * (std::sqrt(power) + std::abs(forward)));
        if (fault.empty())
            fault = mismatch("the spectrum's power", spectralPower / n, power, 2 * rounding * power);
        if (fault.empty())
            fault = mismatch("the error of the inverse at x" + at, std::abs(backward / (1.0 * n) - given), 0,
                             rounding * (std::sqrt(power / n) + std::abs(given)));
    }
    return fault;
}

/// The greatest of a few frequencies' errors, over the spectrum's root mean square.
template <class Real>
double errorInSpectrum(Array<const Real, 2> x, Array<const Real, 2> spectrum)
{
    constexpr int samples = 4;
    const int n = x.extent_int(0);
    double error = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const int i = noiseBelow(n, n + 1, sample);
        const auto [right, power] = directSum<Real>(x, i);
        error = std::max(error,
                         std::abs(std::complex<double>(spectrum(i, 0), spectrum(i, 1)) - right)
                             / std::sqrt(power > 0 ? power : 1));
    }
    return error;
}

template <class Space, class Real>
void fft(Kernel<Space>& k)
{
    const auto bytesAt = [](double n) { return 4 * n * sizeof(Real); };
    const int n =
        k.size("n", Footprint(2, 1 << 29, bytesAt).inPowersOfTwo().cappedAt(1 << 27), "Complex values; a power of two");
    k.require((n & (n - 1)) == 0, "n must be a power of two");
    const int height = ColumnFft<Real>::heightFor(n);
    const int width = n / height;
    const bool byColumns = k.knob("variant", isHost<Space> ? Words{{"columns", "passes"}} : Words{{"passes"}},
                                  "Strips of a matrix that stay in the cache, or passes over the whole signal")
        == "columns";
    const int radix = k.knob("radix", oneOf({2, 4, 8}), 4, "Values of a butterfly");
    const int strip = isHost<Space> ? smaller(width,
                                              k.knob("strip", oneOf({4, 8, 16, 32, 64}), 16,
                                                     "Columns that are transformed together", {"variant", {"columns"}}))
                                    : 1;
    const When passes{"variant", {"passes"}};
    const int chunk =
        isHost<Space> ? k.knob("chunk", integers({256, 4096}), 4096, "Butterflies of a work item", passes) : 1;
    const int team =
        teamKnob<Space>(k, integers({0, 64, 128, 256, 512}), 256,
                        "Threads that take several steps in shared memory; with 0, each step is a pass", passes);
    const int points =
        isHost<Space> ? 256 : k.knob("pass_radix", oneOf({16, 64, 256}), 256, "Values that a team's pass combines");
    k.work({5.0 * n * std::ilogb(n), bytesAt(n)});
    k.launches(piecesIn(std::ilogb(n), std::ilogb(isHost<Space> || team > 0 ? points : radix)));

    const auto x = input<Real>(k, "x", n, 2);
    const auto spectrum = output<Real>(k, "spectrum", n, 2);
    k.fill(x, [](int i, int part) { return 2 * noise(i, part) - 1; });

    const auto coarse = temporary<Complex<Real>>(k, height);
    const auto fine = temporary<Complex<Real>>(k, width);
    const Roots<Real> roots{coarse.data(), fine.data(), std::ilogb(width)};
    const auto spare = temporary<Complex<Real>>(k, byColumns ? 0 : n);
    const auto turns = temporary<Real>(k, byColumns ? width : 0, 2, strip);
    const auto buffers = temporary<Real>(k, byColumns ? k.concurrency() : 0, ColumnFft<Real>::bufferLength(n, strip));
    k.prepare([=] {
        fillWithRoots<Real>(coarse, height);
        fillWithRoots<Real>(fine, n);
        onHost(turns.extent_int(0), [&](int i) { // only a CPU has any
            for (int lane = 0; lane < strip; ++lane) {
                turns(i, 0, lane) = rootOfUnity<Real>(1.0 * i * lane / n).re;
                turns(i, 1, lane) = rootOfUnity<Real>(1.0 * i * lane / n).im;
            }
        });
    });
    const auto* const in = reinterpret_cast<const Complex<Real>*>(x.data());
    auto* const out = reinterpret_cast<Complex<Real>*>(spectrum.data());
    k.measure([=] {
        if constexpr (isHost<Space>) {
            if (byColumns)
                return transformByColumns<Space>(in, out, buffers, turns.data(), roots, n, radix, strip);
        }
        if (team > 0)
            transformInTeams<Space>(in, out, spare.data(), roots, n, radix, points, team);
        else
            transformByPasses<Space>(in, out, spare.data(), roots, n, radix, chunk);
    });
    k.check([x0 = k.original(x), found = k.result(spectrum)] { return faultInSpectrum<Real>(x0, found); });
    k.error([x0 = k.original(x), found = k.result(spectrum)] { return errorInSpectrum<Real>(x0, found); });
}

BREAKEVEN_KERNEL(fft, "A one-dimensional complex Fourier transform", "Spectral");

} // namespace dwarfs::spectral
