// The MPI functions that are traced. The time of any other counts as computation.
#include "Mpi.h"
#include "Timeline.h"

namespace breakeven::tracer {
namespace {

struct Interception
{
    Wrapped& wrapped;
    const void* caller;

    template <class... Words>
    int operator()(Words... words) const
    {
        // Some Fortran bindings call the C function, which must not count again.
        const bool isOutermost = enterEvent();
        const double begin = now();
        if (isOutermost && wrapped.payload.rule == Payload::Rule::Abort) // it will not return
            wrapped.record(caller, begin, nullptr, false);
        const int result = reinterpret_cast<int (*)(Words...)>(wrapped.resolve(caller))(words...);
        if (isOutermost) {
            const std::array<Word, sizeof...(Words) + 1> all{0, words...};
            // Fortran's status is its last argument, which mpi_f08 may leave out.
            const int* status = wrapped.isFortran ? reinterpret_cast<const int*>(all.back()) : &result;
            wrapped.record(caller, begin, all.data() + 1, !status || *status == 0);
        }
        leaveEvent();
        return result;
    }
};

using Rule = Payload::Rule;

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
#define WORDS_0(type)
#define WORDS_1(type) type w0
#define WORDS_2(type) WORDS_1(type), type w1
#define WORDS_3(type) WORDS_2(type), type w2
#define WORDS_4(type) WORDS_3(type), type w3
#define WORDS_5(type) WORDS_4(type), type w4
#define WORDS_6(type) WORDS_5(type), type w5
#define WORDS_7(type) WORDS_6(type), type w6
#define WORDS_8(type) WORDS_7(type), type w7
#define WORDS_9(type) WORDS_8(type), type w8
#define WORDS_10(type) WORDS_9(type), type w9
#define WORDS_11(type) WORDS_10(type), type w10
#define WORDS_12(type) WORDS_11(type), type w11
#define WORDS_13(type) WORDS_12(type), type w12

#define WRAP_SYMBOL(symbol, name, isFortran, isLarge, arity, ...)                                                      \
    extern "C" [[gnu::visibility("default")]] int symbol(WORDS_##arity(Word))                                          \
    {                                                                                                                  \
        static Wrapped wrapped{"MPI_" #name, #symbol, isFortran, isLarge, {__VA_ARGS__}};                              \
        return Interception{wrapped, __builtin_return_address(0)}(WORDS_##arity());                                    \
    }

/// For C, for mpif.h and `use mpi`, and for `use mpi_f08` without and with array descriptors.
#define WRAP(name, lower, arity, fortranArity, ...)                                                                    \
    WRAP_SYMBOL(MPI_##name, name, false, false, arity, __VA_ARGS__)                                                    \
    WRAP_SYMBOL(mpi_##lower##_, name, true, false, fortranArity, __VA_ARGS__)                                          \
    WRAP_SYMBOL(mpi_##lower##_f08_, name, true, false, fortranArity, __VA_ARGS__)                                      \
    WRAP_SYMBOL(mpi_##lower##_f08ts_, name, true, false, fortranArity, __VA_ARGS__)

/// With its large-count forms too.
#define WRAP_COUNTED(name, lower, arity, fortranArity, ...)                                                            \
    WRAP(name, lower, arity, fortranArity, __VA_ARGS__)                                                                \
    WRAP_SYMBOL(MPI_##name##_c, name, false, true, arity, __VA_ARGS__)                                                 \
    WRAP_SYMBOL(mpi_##lower##_f08ts_large_, name, true, true, fortranArity, __VA_ARGS__)

WRAP(Init, init, 2, 1, Rule::Start)
WRAP(Init_thread, init_thread, 4, 3, Rule::Start)
WRAP(Finalize, finalize, 0, 1, Rule::None)
WRAP(Abort, abort, 2, 3, Rule::Abort)
WRAP_COUNTED(Send, send, 6, 7, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Bsend, bsend, 6, 7, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Rsend, rsend, 6, 7, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Ssend, ssend, 6, 7, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Isend, isend, 7, 8, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Ibsend, ibsend, 7, 8, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Irsend, irsend, 7, 8, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Issend, issend, 7, 8, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Sendrecv, sendrecv, 12, 13, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Sendrecv_replace, sendrecv_replace, 9, 10, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Isendrecv, isendrecv, 12, 13, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Isendrecv_replace, isendrecv_replace, 9, 10, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Recv, recv, 7, 8, Rule::None)
WRAP_COUNTED(Irecv, irecv, 7, 8, Rule::None)
WRAP(Probe, probe, 4, 5, Rule::None)
WRAP(Iprobe, iprobe, 5, 6, Rule::None)
WRAP(Mprobe, mprobe, 5, 6, Rule::None)
WRAP_COUNTED(Mrecv, mrecv, 5, 6, Rule::None)
WRAP_COUNTED(Send_init, send_init, 7, 8, Rule::Persistent, 1, 2)
WRAP_COUNTED(Bsend_init, bsend_init, 7, 8, Rule::Persistent, 1, 2)
WRAP_COUNTED(Rsend_init, rsend_init, 7, 8, Rule::Persistent, 1, 2)
WRAP_COUNTED(Ssend_init, ssend_init, 7, 8, Rule::Persistent, 1, 2)
WRAP_COUNTED(Recv_init, recv_init, 7, 8, Rule::Persistent)
WRAP(Start, start, 1, 2, Rule::StartOne)
WRAP(Startall, startall, 2, 3, Rule::StartAll)
WRAP(Wait, wait, 2, 3, Rule::None)
WRAP(Waitall, waitall, 3, 4, Rule::None)
WRAP(Waitany, waitany, 4, 5, Rule::None)
WRAP(Waitsome, waitsome, 5, 6, Rule::None)
WRAP(Test, test, 3, 4, Rule::None)
WRAP(Testall, testall, 4, 5, Rule::None)
WRAP(Testany, testany, 5, 6, Rule::None)
WRAP(Testsome, testsome, 5, 6, Rule::None)
WRAP(Barrier, barrier, 1, 2, Rule::None)
WRAP(Ibarrier, ibarrier, 2, 3, Rule::None)
WRAP_COUNTED(Bcast, bcast, 5, 6, Rule::Plain, 1, 2, 4)
WRAP_COUNTED(Ibcast, ibcast, 6, 7, Rule::Plain, 1, 2, 4)
WRAP_COUNTED(Reduce, reduce, 7, 8, Rule::Plain, 2, 3, 6)
WRAP_COUNTED(Ireduce, ireduce, 8, 9, Rule::Plain, 2, 3, 6)
WRAP_COUNTED(Allreduce, allreduce, 6, 7, Rule::Plain, 2, 3, 5)
WRAP_COUNTED(Iallreduce, iallreduce, 7, 8, Rule::Plain, 2, 3, 5)
WRAP_COUNTED(Scan, scan, 6, 7, Rule::Plain, 2, 3, 5)
WRAP_COUNTED(Exscan, exscan, 6, 7, Rule::Plain, 2, 3, 5)
WRAP_COUNTED(Reduce_scatter, reduce_scatter, 6, 7, Rule::Mean, 2, 3, 5)
WRAP_COUNTED(Reduce_scatter_block, reduce_scatter_block, 6, 7, Rule::Plain, 2, 3, 5)
WRAP_COUNTED(Gather, gather, 8, 9, Rule::Rooted, 1, 2, 7, 4, 5)
WRAP_COUNTED(Gatherv, gatherv, 9, 10, Rule::RootedArray, 1, 2, 8, 4, 6)
WRAP_COUNTED(Scatter, scatter, 8, 9, Rule::Rooted, 4, 5, 7, 1, 2)
WRAP_COUNTED(Scatterv, scatterv, 9, 10, Rule::RootedArray, 5, 6, 8, 1, 3)
WRAP_COUNTED(Igather, igather, 9, 10, Rule::Rooted, 1, 2, 7, 4, 5)
WRAP_COUNTED(Igatherv, igatherv, 10, 11, Rule::RootedArray, 1, 2, 8, 4, 6)
WRAP_COUNTED(Iscatter, iscatter, 9, 10, Rule::Rooted, 4, 5, 7, 1, 2)
WRAP_COUNTED(Iscatterv, iscatterv, 10, 11, Rule::RootedArray, 5, 6, 8, 1, 3)
WRAP_COUNTED(Iallgatherv, iallgatherv, 9, 10, Rule::Mean, 4, 6, 7)
WRAP_COUNTED(Allgather, allgather, 7, 8, Rule::Plain, 4, 5, 6)
WRAP_COUNTED(Iallgather, iallgather, 8, 9, Rule::Plain, 4, 5, 6)
WRAP_COUNTED(Allgatherv, allgatherv, 8, 9, Rule::Mean, 4, 6, 7)
WRAP_COUNTED(Alltoall, alltoall, 7, 8, Rule::Plain, 4, 5, 6)
WRAP_COUNTED(Ialltoall, ialltoall, 8, 9, Rule::Plain, 4, 5, 6)
WRAP_COUNTED(Alltoallv, alltoallv, 9, 10, Rule::Mean, 5, 7, 8)
WRAP_COUNTED(Ialltoallv, ialltoallv, 10, 11, Rule::Mean, 5, 7, 8)
WRAP_COUNTED(Alltoallw, alltoallw, 9, 10, Rule::Mixed, 5, 7, 8)
WRAP_COUNTED(Neighbor_allgather, neighbor_allgather, 7, 8, Rule::Plain, 1, 2, 6)
WRAP_COUNTED(Neighbor_alltoall, neighbor_alltoall, 7, 8, Rule::Plain, 1, 2, 6)
WRAP_COUNTED(Neighbor_alltoallv, neighbor_alltoallv, 9, 10, Rule::None)
WRAP_COUNTED(Put, put, 8, 9, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Get, get, 8, 9, Rule::ToPeer, 1, 2)
WRAP_COUNTED(Accumulate, accumulate, 9, 10, Rule::ToPeer, 1, 2)
WRAP(Win_fence, win_fence, 2, 3, Rule::None)
WRAP(Win_flush, win_flush, 2, 3, Rule::None)
WRAP(Win_unlock, win_unlock, 2, 3, Rule::None)
WRAP(Comm_dup, comm_dup, 2, 3, Rule::None)
WRAP(Comm_split, comm_split, 4, 5, Rule::None)
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

} // namespace breakeven::tracer
