#include "Mpi.h"

#include "Timeline.h"

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <numeric>

namespace breakeven::tracer {
namespace {

/// The profiling interface of the program's MPI; all null until it is known.
struct Library
{
    int (*rank)(Word, int*);
    int (*size)(Word, int*);
    int (*isInter)(Word, int*);
    int (*typeSize)(Word, long long*);
    Word (*communicatorFromFortran)(int); ///< null where a handle is the same integer in both languages
    Word (*typeFromFortran)(int);
} library;

/// An MPI that a module brought along privately, as in Python, is seen only from that module.
void* symbolFor(const void* caller, void* scope, const char* name)
{
    if (void* found = dlsym(scope, name))
        return found;
    Dl_info about{};
    void* module = dladdr(caller, &about) != 0 ? dlopen(about.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : nullptr;
    return module ? dlsym(module, name) : nullptr;
}

void meetLibrary(const void* caller)
{
    const auto find = [caller](const char* name) { return symbolFor(caller, RTLD_DEFAULT, name); };
    const auto bind = [&](auto& function, const char* name) {
        function = reinterpret_cast<std::remove_reference_t<decltype(function)>>(find(name));
        return function != nullptr;
    };
    constexpr Word worldOfMpich = 0x4400'0000;
    const auto worldOfOpenMpi = reinterpret_cast<Word>(find("ompi_mpi_comm_world"));
    Library met{};
    const bool isKnown = (worldOfOpenMpi != 0 || find("MPIR_Dup_fn")) && bind(met.rank, "PMPI_Comm_rank")
        && bind(met.size, "PMPI_Comm_size") && bind(met.isInter, "PMPI_Comm_test_inter")
        && bind(met.typeSize, "PMPI_Type_size_x")
        && (worldOfOpenMpi == 0
            || (bind(met.communicatorFromFortran, "PMPI_Comm_f2c") && bind(met.typeFromFortran, "PMPI_Type_f2c")));
    const Lock lock;
    if (!lock)
        return;
    ledger().mpi = isKnown ? Mpi::Known : Mpi::Unknown;
    if (!isKnown)
        return;
    library = met;
    library.rank(worldOfOpenMpi != 0 ? worldOfOpenMpi : worldOfMpich, &ledger().rank);
    library.size(worldOfOpenMpi != 0 ? worldOfOpenMpi : worldOfMpich, &ledger().ranks);
}

struct Arguments
{
    const Word* words;
    bool isFortran;

    const int* array(int at) const { return reinterpret_cast<const int*>(words[at]); }
    int integer(int at) const { return isFortran ? *array(at) : static_cast<int>(words[at]); }

    Word handle(int at, Word (*fromFortran)(int)) const
    {
        return !isFortran ? words[at] : fromFortran ? fromFortran(integer(at)) : static_cast<Word>(integer(at));
    }

    /// With nothing to send, the type may be no type at all.
    double bytes(double count, int typeAt) const
    {
        long long size = 0;
        if (count > 0)
            library.typeSize(handle(typeAt, library.typeFromFortran), &size);
        return size > 0 ? count * static_cast<double>(size) : 0;
    }
};

/// What a rank sends to one other, or in a collective its own part.
double bytesOf(const Payload& payload, const Arguments& arguments)
{
    using Rule = Payload::Rule;
    if (payload.rule == Rule::None || payload.rule == Rule::Start || !library.rank)
        return 0;
    if (payload.rule == Rule::ToPeer)
        return arguments.integer(payload.type + 1) < 0
            ? 0
            : arguments.bytes(arguments.integer(payload.count), payload.type);
    const Word communicator = arguments.handle(payload.communicator, library.communicatorFromFortran);
    int isInter = 0;
    library.isInter(communicator, &isInter);
    if (isInter != 0) // there, which arguments count depends on the group
        return 0;
    int rank = 0;
    int size = 1;
    library.rank(communicator, &rank);
    library.size(communicator, &size);
    if (payload.rule == Rule::Mean) {
        const int* counts = arguments.array(payload.count);
        return arguments.bytes(std::accumulate(counts, counts + size, 0.0) / size, payload.type);
    }
    if (payload.rule == Rule::Plain || rank != arguments.integer(payload.communicator - 1))
        return arguments.bytes(arguments.integer(payload.count), payload.type);
    return arguments.bytes(payload.rule == Rule::Rooted ? arguments.integer(payload.rootCount)
                                                        : arguments.array(payload.rootCount)[rank],
                           payload.rootType);
}

} // namespace

void* Wrapped::resolve(const void* caller)
{
    if (void* known = next.load(std::memory_order_relaxed))
        return known;
    void* found = symbolFor(caller, RTLD_NEXT, symbol);
    Dl_info ours{};
    Dl_info theirs{};
    if (!found || (dladdr(this, &ours) != 0 && dladdr(found, &theirs) != 0 && ours.dli_fbase == theirs.dli_fbase)) {
        std::fprintf(stderr, "Breakeven's tracer finds no %s in this program. Trace it with --no-mpi.\n", symbol);
        std::abort();
    }
    return next = found;
}

void Wrapped::record(const void* caller, double begin, const Word* arguments, bool succeeded) const
{
    if (succeeded && payload.rule == Payload::Rule::Start)
        meetLibrary(caller);
    const double bytes = succeeded ? bytesOf(payload, {arguments, isFortran}) : 0;
    if (const Lock lock; lock) {
        const EntryId site = callFrom(onThisThread(Kind::Call), function, caller);
        recordEvent(site, begin, now(), bytes);
    }
}

} // namespace breakeven::tracer
