// What the tracer knows of MPI. Every argument of an MPI function is an integer or a pointer, and travels as one
// machine word, so calls are passed on untouched whichever MPI the program has. Only to read sizes and ranks must the
// tracer know that MPI's handles: it knows Open MPI's and those of MPICH and its descendants.
#pragma once

#include <atomic>
#include <cstdint>

namespace breakeven::tracer {

using Word = std::uintptr_t;

/// Which arguments tell the bytes of a call, as positions that are the same in C and in Fortran.
struct Payload
{
    enum class Rule : std::uint8_t {
        None,
        Start,  ///< MPI_Init
        Plain,  ///< a count and its type
        ToPeer, ///< the same, unless the rank after them is MPI_PROC_NULL
        Mean,   ///< an array of counts, one for each rank
        Rooted, ///< plain, but the root's are elsewhere: MPI ignores the others there if it works in place
        RootedArray,
        Mixed, ///< an array of counts, and one of types
        Abort,
        Persistent, ///< as to a peer, or nothing without a count; it is kept for the request, the seventh argument
        StartOne,   ///< what was kept for the request
        StartAll
    };

    Rule rule = Rule::None;
    int count = 0;
    int type = 0;
    int communicator = 0; ///< the root stands before it
    int rootCount = 0;
    int rootType = 0;
};

/// One exported wrapper.
struct Wrapped
{
    const char* function;
    const char* symbol;
    bool isFortran;
    bool hasLargeCounts; ///< of 64 bits, as the functions of MPI 4 have that end in _c
    Payload payload;
    std::atomic<void*> next = nullptr;

    /// The definition that the program would have called. It aborts if there is none, as the loader would have.
    void* resolve(const void* caller);
    void record(const void* caller, double begin, const Word* arguments, bool succeeded) const;
};

} // namespace breakeven::tracer
