#include "Ledger.h"

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace breakeven::tracer {
namespace {

constexpr std::size_t longestLabel = 1000;
constexpr unsigned mostOfAFamily = 16;
/// After the edges comes one entry of each kind, for all that finds no room.
constexpr EntryId firstOverflow = 2;

struct Slot
{
    std::uint64_t key;
    EntryId id; ///< 0 while it is free, since no key leads to the start
    unsigned members;
};

pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
thread_local bool isHeld = false;
Layout* file = nullptr;
bool wasTried = false;
double loadedSeconds = 0;
/// Twice the entries, so it is never full.
std::array<Slot, 2 * std::tuple_size_v<decltype(Layout::entries)>> slots;

double secondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

[[gnu::constructor]] void noteLoading()
{
    loadedSeconds = secondsOn(CLOCK_MONOTONIC);
}

std::uint64_t mixed(std::uint64_t key, std::uint64_t value)
{
    key = (key ^ value) * 0x9e37'79b9'7f4a'7c15;
    return key ^ (key >> 29);
}

std::uint64_t keyOf(Kind kind, std::uint64_t first, std::uint64_t second)
{
    return mixed(mixed(mixed(1, static_cast<std::uint64_t>(kind) << 8), first), second);
}

std::uint64_t keyOf(Kind kind, std::string_view label)
{
    std::uint64_t key = keyOf(kind, 0, 0);
    for (const char letter : label)
        key = mixed(key, static_cast<unsigned char>(letter));
    return key;
}

Slot& slotOf(std::uint64_t key)
{
    std::size_t at = key % slots.size();
    while (slots[at].id != 0 && slots[at].key != key)
        at = (at + 1) % slots.size();
    return slots[at];
}

bool hasRoomFor(std::string_view label)
{
    return file->entryCount < file->entries.size() && file->textSize + label.size() < file->text.size();
}

/// The counts grow last, so that a reader never meets half an entry.
EntryId append(Entry added, std::string_view label)
{
    added.label = file->textSize;
    std::copy(label.begin(), label.end(), file->text.begin() + file->textSize);
    file->entries[file->entryCount] = added;
    __atomic_add_fetch(&file->textSize, label.size() + 1, __ATOMIC_RELEASE);
    return __atomic_fetch_add(&file->entryCount, 1, __ATOMIC_RELEASE);
}

EntryId findOrAdd(std::uint64_t key, Kind kind, std::string_view label, EntryId from = 0, EntryId to = 0,
                  std::uint64_t address = 0)
{
    Slot& slot = slotOf(key);
    if (slot.id == 0 && !hasRoomFor(label))
        return firstOverflow + static_cast<EntryId>(kind);
    if (slot.id == 0)
        slot = {key, append({kind, 0, from, to, address, 0, 0, 0, 0, 0}, label), 0};
    return slot.id;
}

void makeFile()
{
    const char* folder = std::getenv(folderVariable);
    std::array<char, PATH_MAX> path{};
    if (!folder || std::snprintf(path.data(), path.size(), "%s/XXXXXX.ledger", folder) >= PATH_MAX)
        return;
    const int descriptor = mkostemps(path.data(), sizeof ".ledger" - 1, O_CLOEXEC);
    if (descriptor < 0)
        return;
    // Without its blocks, a full disk would end the program with a bus error.
    void* memory = posix_fallocate(descriptor, 0, sizeof(Layout)) == 0
        ? mmap(nullptr, sizeof(Layout), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)
        : MAP_FAILED;
    close(descriptor);
    if (memory == MAP_FAILED)
        return;
    file = static_cast<Layout*>(memory);
    file->startSeconds = secondsOn(CLOCK_REALTIME) - now();
    for (const char* edge : {"start", "end"})
        append({Kind::Edge, 0, 0, 0, 0, 0, 0, 0, 0, 0}, edge);
    for (int kind = 0; kind <= static_cast<int>(Kind::Last); ++kind)
        append({static_cast<Kind>(kind), 0, 0, 0, 0, 0, 0, 0, 0, 0}, "others");
    file->magic = Layout::expectedMagic;
    pthread_atfork(nullptr, nullptr, [] {
        file = nullptr;
        pthread_mutex_init(&mutex, nullptr);
    });
}

struct Place
{
    std::uintptr_t address;
    const char* module = "";
};

/// dladdr would search the module's symbols too, which takes milliseconds in a large one.
int findModule(dl_phdr_info* module, std::size_t, void* wanted)
{
    auto& place = *static_cast<Place*>(wanted);
    const std::uintptr_t inside = place.address - module->dlpi_addr;
    const bool isHere = std::any_of(module->dlpi_phdr, module->dlpi_phdr + module->dlpi_phnum, [&](const auto& part) {
        return part.p_type == PT_LOAD && inside - part.p_vaddr < part.p_memsz;
    });
    if (isHere)
        place = {inside, *module->dlpi_name ? module->dlpi_name : "/proc/self/exe"};
    return isHere;
}

} // namespace

Lock::Lock()
    : m_isNested(std::exchange(isHeld, true))
{
    if (m_isNested)
        return;
    pthread_mutex_lock(&mutex);
    if (!std::exchange(wasTried, true))
        makeFile();
}

Lock::~Lock()
{
    if (!m_isNested)
        pthread_mutex_unlock(&mutex);
    isHeld = m_isNested;
}

Lock::operator bool() const
{
    return file != nullptr && !m_isNested;
}

bool isRecording()
{
    return file != nullptr;
}

double now()
{
    return secondsOn(CLOCK_MONOTONIC) - loadedSeconds;
}

Layout& ledger()
{
    return *file;
}

Entry& entry(EntryId id)
{
    return file->entries[id];
}

EntryId labelled(Kind kind, std::string_view label)
{
    const std::uint64_t key = keyOf(kind, label);
    if (const EntryId known = slotOf(key).id; known != 0)
        return known;
    label = {label.data(), std::min(label.size(), longestLabel)};
    std::array<char, longestLabel> letters;
    char* end = std::replace_copy_if(
        label.begin(), label.end(), letters.data(), [](char letter) { return letter >= '0' && letter <= '9'; }, '#');
    end = std::unique(letters.data(), end, [](char a, char b) { return a == '#' && b == '#'; });
    if (const std::string_view family(letters.data(), end - letters.data()); family != label) {
        const EntryId all = findOrAdd(keyOf(kind, family), kind, family);
        Slot& slot = slotOf(keyOf(kind, family));
        if (slot.id == 0 || slot.members == mostOfAFamily)
            return all;
        ++slot.members;
    }
    return findOrAdd(key, kind, label);
}

EntryId callFrom(Kind kind, const char* function, const void* address)
{
    Place place{reinterpret_cast<std::uintptr_t>(address)};
    const std::uint64_t key = keyOf(kind, place.address, reinterpret_cast<std::uintptr_t>(function));
    if (const EntryId known = slotOf(key).id; known != 0)
        return known;
    dl_iterate_phdr(findModule, &place);
    std::array<char, PATH_MAX> path{};
    const std::string_view module = realpath(place.module, path.data()) ? path.data() : "";
    return findOrAdd(key, kind, function, findOrAdd(keyOf(Kind::Module, module), Kind::Module, module), 0,
                     place.address);
}

EntryId gapBetween(EntryId from, EntryId to)
{
    return findOrAdd(keyOf(Kind::Gap, from, to), Kind::Gap, {}, from, to);
}

} // namespace breakeven::tracer
