#include "Mpi.h"

#include "Timeline.h"

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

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

/// Ask only where the count is above zero, since otherwise the type may be no type at all.
double sizeOf(Word type)
{
    long long size = 0;
    library.typeSize(type, &size);
    return size > 0 ? static_cast<double>(size) : 0;
}

struct Arguments
{
    const Word* words;
    bool isFortran;
    bool hasLargeCounts;

    const int* array(int at) const { return reinterpret_cast<const int*>(words[at]); }
    int integer(int at) const { return isFortran ? *array(at) : static_cast<int>(words[at]); }

    /// Of an array of counts.
    double countIn(int at, int index) const
    {
        return hasLargeCounts ? static_cast<double>(reinterpret_cast<const std::int64_t*>(words[at])[index])
                              : array(at)[index];
    }

    double count(int at) const
    {
        return isFortran     ? countIn(at, 0)
            : hasLargeCounts ? static_cast<double>(static_cast<std::int64_t>(words[at]))
                             : integer(at);
    }

    Word handle(int at, Word (*fromFortran)(int)) const
    {
        return !isFortran ? words[at] : fromFortran ? fromFortran(integer(at)) : static_cast<Word>(integer(at));
    }

    /// Of an array of handles, in the caller's language. Only in Open MPI's C are they pointers.
    Word element(int at, int index) const
    {
        return !isFortran && library.typeFromFortran ? reinterpret_cast<const Word*>(words[at])[index]
                                                     : static_cast<Word>(array(at)[index]);
    }

    double bytes(double elements, int typeAt) const
    {
        return elements > 0 ? elements * sizeOf(handle(typeAt, library.typeFromFortran)) : 0;
    }

    double bytesToPeer(const Payload& payload) const
    {
        return payload.count == 0 || integer(payload.type + 1) < 0 ? 0 : bytes(count(payload.count), payload.type);
    }
};

/// The bytes that a persistent request sends; null if there are more requests than places.
double* keptFor(Word request)
{
    static std::array<std::pair<Word, double>, 16381> kept;
    for (std::size_t tried = 0; tried < 64; ++tried) {
        auto& [owner, bytes] = kept[(request + tried) % kept.size()];
        if (owner == 0 || owner == request + 1) {
            owner = request + 1;
            return &bytes;
        }
    }
    return nullptr;
}

double persistentBytes(const Payload& payload, const Arguments& arguments)
{
    const double declared = payload.rule == Payload::Rule::Persistent ? arguments.bytesToPeer(payload) : 0;
    const Lock lock;
    if (payload.rule == Payload::Rule::Persistent) {
        if (double* bytes = keptFor(arguments.element(6, 0)))
            *bytes = declared;
        return 0;
    }
    const bool isOne = payload.rule == Payload::Rule::StartOne;
    double sum = 0;
    for (int i = 0; i < (isOne ? 1 : arguments.integer(0)); ++i) {
        const double* bytes = keptFor(arguments.element(isOne ? 0 : 1, i));
        sum += bytes ? *bytes : 0;
    }
    return sum;
}

double meanOfMixed(const Payload& payload, const Arguments& arguments, int ranks)
{
    double sum = 0;
    for (int i = 0; i < ranks; ++i) {
        const double count = arguments.countIn(payload.count, i);
        const Word type = arguments.element(payload.type, i);
        if (count > 0)
            sum += count
                * sizeOf(arguments.isFortran && library.typeFromFortran
                             ? library.typeFromFortran(static_cast<int>(type))
                             : type);
    }
    return sum / ranks;
}

/// What a rank sends to one other, or in a collective its own part.
double bytesOf(const Payload& payload, const Arguments& arguments)
{
    using Rule = Payload::Rule;
    if (payload.rule == Rule::None || payload.rule == Rule::Start || payload.rule == Rule::Abort || !library.rank)
        return 0;
    if (payload.rule == Rule::ToPeer)
        return arguments.bytesToPeer(payload);
    if (payload.rule >= Rule::Persistent)
        return persistentBytes(payload, arguments);
    const Word communicator = arguments.handle(payload.communicator, library.communicatorFromFortran);
    int isInter = 0;
    library.isInter(communicator, &isInter);
    if (isInter != 0) // there, which arguments count depends on the group
        return 0;
    int rank = 0;
    int size = 1;
    library.rank(communicator, &rank);
    library.size(communicator, &size);
    if (payload.rule == Rule::Mixed)
        return meanOfMixed(payload, arguments, size);
    if (payload.rule == Rule::Mean) {
        double sum = 0;
        for (int i = 0; i < size; ++i)
            sum += arguments.countIn(payload.count, i);
        return arguments.bytes(sum / size, payload.type);
    }
    if (payload.rule == Rule::Plain || rank != arguments.integer(payload.communicator - 1))
        return arguments.bytes(arguments.count(payload.count), payload.type);
    return arguments.bytes(payload.rule == Rule::Rooted ? arguments.count(payload.rootCount)
                                                        : arguments.countIn(payload.rootCount, rank),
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
    const double bytes = succeeded ? bytesOf(payload, {arguments, isFortran, hasLargeCounts}) : 0;
    if (const Lock lock; lock) {
        const EntryId site = callFrom(onThisThread(Kind::Call), function, caller);
        recordEvent(site, begin, now(), bytes);
    }
}

} // namespace breakeven::tracer
