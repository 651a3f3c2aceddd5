// Parallel loops that give each kind of device the order it needs: a core walks through neighbouring elements, while on
// a GPU neighbouring threads must touch them. Iterations must be independent.
#pragma once

#include <breakeven/Teams.h>

#if defined(__CUDACC__) || defined(__clang__)
#define BREAKEVEN_INDEPENDENT
#define BREAKEVEN_UNROLL _Pragma("unroll")
#else
/// Before a loop: no iteration reads what another writes, so it may be vectorised.
#define BREAKEVEN_INDEPENDENT _Pragma("GCC ivdep")
/// Before a short loop of constant length, so that the arrays that it indexes can live in registers.
#define BREAKEVEN_UNROLL _Pragma("GCC unroll 64")
#endif

namespace breakeven {

/// Since std::min and std::max are not for device code.
template <class T>
KOKKOS_FORCEINLINE_FUNCTION constexpr T smaller(T a, T b)
{
    return b < a ? b : a;
}

template <class T>
KOKKOS_FORCEINLINE_FUNCTION constexpr T larger(T a, T b)
{
    return a < b ? b : a;
}

/// How many pieces of this length cover a count.
KOKKOS_FORCEINLINE_FUNCTION constexpr int piecesIn(int count, int length)
{
    return static_cast<int>((std::int64_t{count} + length - 1) / length);
}

/// The indices of one work item: `for (int i = span.first; i < span.end; i += span.step())`.
template <class Space>
struct Span
{
    int item;
    int items;
    int first;
    int end;

    KOKKOS_FORCEINLINE_FUNCTION int step() const { return isHost<Space> ? 1 : items; }
};

/// That of one work item, where each has up to `chunk` of the indices below `count`.
template <class Space>
KOKKOS_FORCEINLINE_FUNCTION Span<Space> spanOf(int item, int count, int chunk)
{
    const int items = (count - 1) / chunk + 1;
    const int first = isHost<Space> ? item * chunk : item;
    return {item, items, first, isHost<Space> ? first + smaller(chunk, count - first) : count};
}

/// In place of a chunk: so many indices in a CPU's work item, and one for each thread of a GPU.
struct CpuChunk
{
    int indices;
};

/// Declares the knob `chunk`, with these values on a CPU. A GPU's thread takes from 1 to 16 indices.
template <class Space>
int chunkKnob(Declaration& k, const Integers& onCpu, int defaultOnCpu, const std::string& summary,
              const When& when = {})
{
    return k.knob("chunk", isHost<Space> ? onCpu : powersOfTwo(1, 16), isHost<Space> ? defaultOnCpu : 1, summary, when);
}

namespace detail {

/// Not a template of the body, since Kokkos's dispatch takes far longer to compile than a body does.
template <class Space>
void dealItems(const char* label, std::int64_t count, void (*run)(const void*, std::int64_t), const void* body)
{
    if (count <= 1) // waking the other threads would only cost time
        return count == 1 ? run(body, 0) : void();
    const auto items = Kokkos::RangePolicy<Space, Kokkos::Schedule<Kokkos::Dynamic>>(0, count).set_chunk_size(1);
    Kokkos::parallel_for(label, items, [=](std::int64_t item) { run(body, item); });
}

template <class Space, class Body>
struct SpanItem
{
    Body body;
    int count;
    int items; ///< known beforehand, since a GPU's thread would take longer to divide than to do its work

    KOKKOS_FORCEINLINE_FUNCTION void operator()(std::int64_t index) const
    {
        const int item = static_cast<int>(index);
        body(Span<Space>{item, items, item, count});
    }
};

template <class Space, class Body>
struct EachOfSpan
{
    Body body;

    KOKKOS_FORCEINLINE_FUNCTION void operator()(Span<Space> span) const
    {
        for (int i = span.first; i < span.end; i += span.step())
            body(i);
    }
};

template <class Space, class Sum, class Term, class Store>
struct RowTeam
{
    Term term;
    Store store;
    int columns;

    KOKKOS_FUNCTION void operator()(const Team<Space>& team) const
    {
        const int row = team.league_rank();
        Sum sum = 0;
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, columns), [&](int column, Sum& part) { part += term(row, column); }, sum);
        if (team.team_rank() == 0)
            store(row, sum);
    }
};

} // namespace detail

/// Calls `body(item)` for each item below `count`. On a processor, a thread that is done takes items from another.
template <class Space, class Body>
void parallelForItems(const char* label, std::int64_t count, const Body& body)
{
    if constexpr (isHost<Space>) {
        const auto run = [](const void* shared, std::int64_t item) __attribute__((flatten)) {
            const Body own = *static_cast<const Body*>(shared); // or a store might alias what it has captured
            own(item);
        };
        detail::dealItems<Space>(label, count, run, &body);
    } else {
        Kokkos::parallel_for(label, Kokkos::RangePolicy<Space>(0, count), body);
    }
}

/// Calls `body(span)` for spans of up to `chunk` indices, which together hold each index below `count` once.
template <class Space, class Body>
void parallelForSpans(const char* label, int count, int chunk, const Body& body)
{
    // A processor's body may be a plain lambda, which nvcc lets no function of both sides call.
    if constexpr (isHost<Space>) {
        parallelForItems<Space>(label, piecesIn(count, chunk),
                                [=](std::int64_t item) { body(spanOf<Space>(static_cast<int>(item), count, chunk)); });
    } else {
        parallelForItems<Space>(label, piecesIn(count, chunk),
                                detail::SpanItem<Space, Body>{body, count, piecesIn(count, chunk)});
    }
}

template <class Space, class Body>
void parallelForSpans(const char* label, int count, CpuChunk chunk, const Body& body)
{
    parallelForSpans<Space>(label, count, isHost<Space> ? chunk.indices : 1, body);
}

/// Calls `body(i)` for each i below `count`, `chunk` of them in a work item.
template <class Space, class Body>
void parallelForEach(const char* label, int count, int chunk, const Body& body)
{
    if constexpr (isHost<Space>) {
        parallelForSpans<Space>(label, count, chunk, [=](Span<Space> span) {
            BREAKEVEN_INDEPENDENT
            for (int i = span.first; i < span.end; ++i)
                body(i);
        });
    } else {
        parallelForSpans<Space>(label, count, chunk, detail::EachOfSpan<Space, Body>{body});
    }
}

template <class Space, class Body>
void parallelForEach(const char* label, int count, CpuChunk chunk, const Body& body)
{
    parallelForEach<Space>(label, count, isHost<Space> ? chunk.indices : 1, body);
}

/// Like parallelForEach, but a CPU's thread gets the same part in every call, so that short vectors stay in its cache.
template <class Space, class Body>
void parallelForStatic(const char* label, int count, const Body& body)
{
    if constexpr (isHost<Space>) {
        const int threads = Space().concurrency();
        const int each = piecesIn(count, threads);
        Kokkos::parallel_for(label, Kokkos::RangePolicy<Space>(0, threads), [=](int thread) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): or a store might alias its captures
            const Body own = body;
            const int end = smaller(count, (thread + 1) * each);
            BREAKEVEN_INDEPENDENT
            for (int i = thread * each; i < end; ++i)
                own(i);
        });
    } else {
        parallelForEach<Space>(label, count, 1, body);
    }
}

/// For each row, calls `store(row, sum)` with the sum of `term(row, column)` over the columns, in any order.
template <class Space, class Sum, class Term, class Store>
void parallelSums(const char* label, int rows, int columns, const Term& term, const Store& store)
{
    if constexpr (isHost<Space>) {
        constexpr int termsInItem = 1 << 14;
        parallelForSpans<Space>(label, rows, 1 + termsInItem / larger(columns, 1), [=](Span<Space> span) {
            for (int row = span.first; row < span.end; ++row) {
                Sum sum = 0;
#ifdef _OPENMP
#pragma omp simd reduction(+ : sum)
#endif
                for (int column = 0; column < columns; ++column)
                    sum += term(row, column);
                store(row, sum);
            }
        });
    } else {
        // Not Kokkos::AUTO, which on SYCL is the largest team that the device has: thousands of threads for a short
        // row.
        int threads = 32;
        while (threads < 256 && threads < columns / 8)
            threads *= 2;
        parallelForTeams<Space>(label, rows, {threads, 1},
                                detail::RowTeam<Space, Sum, Term, Store>{term, store, columns});
    }
}

} // namespace breakeven
