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
    int chunk;

    KOKKOS_FORCEINLINE_FUNCTION void operator()(std::int64_t index) const
    {
        const int item = static_cast<int>(index);
        body(Span<Space>{item, piecesIn(count, chunk), item, count});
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

template <class Space, class Body>
struct TileThread
{
    Body body;
    int rows;
    int columns;
    int across;
    int tileRows;
    int tileColumns;

    KOKKOS_FUNCTION void operator()(const Team<Space>& team) const
    {
        const int row = team.league_rank() / across * tileRows + team.team_rank() / tileColumns;
        const int column = team.league_rank() % across * tileColumns + team.team_rank() % tileColumns;
        if (row < rows && column < columns)
            body(row, column, column == 0 || column == columns - 1);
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
        parallelForItems<Space>(label, piecesIn(count, chunk), [=](std::int64_t index) {
            const int item = static_cast<int>(index);
            body(Span<Space>{item, piecesIn(count, chunk), item * chunk,
                             item * chunk + smaller(chunk, count - item * chunk)});
        });
    } else {
        parallelForItems<Space>(label, piecesIn(count, chunk), detail::SpanItem<Space, Body>{body, count, chunk});
    }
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

/// A work item on a processor, and a team on a GPU.
struct Tile
{
    int rows;
    int columns;
};

/// Declares the knobs tile_rows and tile_columns, with values that suit the device.
template <class Space>
Tile tileKnobs(Declaration& k)
{
    const int rows =
        k.knob("tile_rows", powersOfTwo(1, isHost<Space> ? 128 : 32), isHost<Space> ? 16 : 8, "Rows of a tile");
    const int columns = k.knob("tile_columns", isHost<Space> ? powersOfTwo(64, 8192) : powersOfTwo(8, 512),
                               isHost<Space> ? 1024 : 32, "Columns of a tile");
    if (!isHost<Space>)
        k.constrain("tile_rows * tile_columns <= 1024", "a GPU's team has at most 1024 threads");
    return {rows, columns};
}

/// Calls `body(row, column, isEdge)` over a grid. `isEdge` is true in the first and the last column; a processor's
/// loop over the others knows that it is false, and so is vectorised.
template <class Space, class Body>
void parallelForTiles(const char* label, int rows, int columns, Tile tile, const Body& body)
{
    const int across = piecesIn(columns, tile.columns);
    const std::int64_t tiles = std::int64_t{across} * piecesIn(rows, tile.rows);
    if constexpr (isHost<Space>) {
        parallelForItems<Space>(label, tiles, [=](std::int64_t item) {
            const int top = static_cast<int>(item / across) * tile.rows;
            const int left = static_cast<int>(item % across) * tile.columns;
            const int right = left + smaller(tile.columns, columns - left);
            const int innerEnd = smaller(right, columns - 1);
            for (int row = top; row < top + smaller(tile.rows, rows - top); ++row) {
                if (left == 0)
                    body(row, 0, true);
                BREAKEVEN_INDEPENDENT
                for (int column = larger(left, 1); column < innerEnd; ++column)
                    body(row, column, false);
                if (right == columns && columns > 1)
                    body(row, columns - 1, true);
            }
        });
    } else {
        parallelForTeams<Space>(label, tiles, {tile.rows * tile.columns, 1},
                                detail::TileThread<Space, Body>{body, rows, columns, across, tile.rows, tile.columns});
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
        Kokkos::parallel_for(label, Kokkos::TeamPolicy<Space>(rows, Kokkos::AUTO),
                             detail::RowTeam<Space, Sum, Term, Store>{term, store, columns});
    }
}

} // namespace breakeven
