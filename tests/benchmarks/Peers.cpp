// Peers KERNEL N THREADS: the library that does what a dwarf does, in float32. It prints its name when it is ready, and
// then the median seconds of three calls for each line of input, so that dwarfs.py can time the two in turn.
#include <Eigen/Sparse>

#include <algorithm>
#include <chrono>
#include <fftw3.h>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <omp.h>
#include <random>
#include <zlib.h>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void sgemm_(const char*, const char*, const int*, const int*, const int*, const float*, const float*, const int*,
            const float*, const int*, const float*, float*, const int*);
void sgetrf_(const int*, const int*, float*, const int*, int*, int*);
void openblas_set_num_threads(int);
const char* openblas_get_config();
}
// NOLINTEND(readability-identifier-naming)

namespace {

struct Peer
{
    std::string name;
    std::function<void()> call;
    std::function<void()> reset = [] { };
};

Peer gemm(int n)
{
    return {openblas_get_config(),
            [n, a = Eigen::MatrixXf(Eigen::MatrixXf::Random(n, n)), b = Eigen::MatrixXf(Eigen::MatrixXf::Random(n, n)),
             c = Eigen::MatrixXf(n, n)]() mutable {
                const float one = 1;
                const float zero = 0;
                sgemm_("N", "N", &n, &n, &n, &one, a.data(), &n, b.data(), &n, &zero, c.data(), &n);
            }};
}

/// Its copy is not timed, though the dwarf's is. It looks for pivots, and finds each on the diagonal.
Peer lud(int n)
{
    const Eigen::MatrixXf a =
        Eigen::MatrixXf::Random(n, n).cwiseAbs() + static_cast<float>(n) * Eigen::MatrixXf::Identity(n, n);
    const auto lu = std::make_shared<Eigen::MatrixXf>();
    return {openblas_get_config(),
            [n, lu, pivots = std::vector<int>(n), failure = 0]() mutable {
                sgetrf_(&n, &n, lu->data(), &n, pivots.data(), &failure);
            },
            [a, lu] { *lu = a; }};
}

Peer csr(int n)
{
    const int inRow = (n + 199) / 200;
    std::minstd_rand random;
    const auto matrix = std::make_shared<Eigen::SparseMatrix<float, Eigen::RowMajor>>(n, n);
    matrix->reserve(Eigen::Index{n} * inRow);
    for (int row = 0; row < n; ++row) {
        matrix->startVec(row);
        for (std::int64_t i = 0; i < inRow; ++i)
            matrix->insertBack(row, n * i / inRow + static_cast<int>(random() % (n / inRow))) = 1;
    }
    matrix->finalize();
    return {"Eigen", [matrix, x = Eigen::VectorXf(Eigen::VectorXf::Random(n)), y = Eigen::VectorXf(n)]() mutable {
                y.noalias() = *matrix * x;
            }};
}

Peer fft(int n)
{
    constexpr double planningSeconds = 90;
    fftwf_init_threads();
    fftwf_plan_with_nthreads(omp_get_max_threads());
    fftwf_set_timelimit(planningSeconds);
    fftwf_complex* const in = fftwf_alloc_complex(n);
    fftwf_plan plan = fftwf_plan_dft_1d(n, in, fftwf_alloc_complex(n), FFTW_FORWARD, FFTW_MEASURE);
    Eigen::Map<Eigen::VectorXf>(in[0], Eigen::Index{2} * n).setRandom();
    return {fftwf_version, [plan] { fftwf_execute(plan); }};
}

/// zlib has no threads of its own, so each takes a part.
Peer crc(int n)
{
    std::vector<Bytef> data(n);
    std::ranges::generate(data, std::minstd_rand());
    return {std::string("zlib ") + zlibVersion(),
            [data = std::move(data), sums = std::vector<uLong>(omp_get_max_threads())]() mutable {
                const auto start = [&](std::size_t part) { return data.size() * part / sums.size(); };
#pragma omp parallel for
                for (std::size_t part = 0; part < sums.size(); ++part)
                    sums[part] = crc32_z(0, &data[start(part)], start(part + 1) - start(part));
                for (std::size_t part = 1; part < sums.size(); ++part)
                    sums[0] = crc32_combine(sums[0], sums[part], static_cast<z_off_t>(start(part + 1) - start(part)));
            }};
}

} // namespace

int main(int count, char** arguments)
{
    const std::map<std::string, Peer (*)(int)> peers{
        {"gemm", gemm}, {"lud", lud}, {"csr", csr}, {"fft", fft}, {"crc", crc}};
    if (count != 4 || !peers.contains(arguments[1]))
        return EXIT_FAILURE;
    omp_set_num_threads(std::atoi(arguments[3]));
    openblas_set_num_threads(omp_get_max_threads());
    const Peer peer = peers.at(arguments[1])(std::atoi(arguments[2]));
    std::cout << std::unitbuf << peer.name << '\n';
    for (std::string line; std::getline(std::cin, line);) {
        std::array<double, 3> seconds{};
        for (double& each : seconds) {
            peer.reset();
            const auto start = std::chrono::steady_clock::now();
            peer.call();
            each = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        std::ranges::sort(seconds);
        std::cout << seconds[1] << '\n';
    }
}
