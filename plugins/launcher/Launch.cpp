#include "Launch.h"

#include "../worker/Interference.h"
#include "../worker/Machine.h"

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <fstream>
#include <memory>
#include <optional>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace breakeven::launcher {
namespace {

constexpr std::size_t keptAtEachEnd = 1 << 20;
/// Looking at a program's threads takes time from them.
constexpr double secondsBetweenLooks = 0.1;

double steadySeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Reaps the children that have ended, and returns whether any is left.
bool reap(pid_t program, worker::Interference& interference, std::optional<int>& status, Ending& ending)
{
    while (true) {
        siginfo_t ended{};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0)
            return false;
        if (ended.si_pid == 0)
            return true;
        interference.look();
        int its = 0;
        rusage used{};
        if (wait4(ended.si_pid, &its, 0, &used) == program)
            status = its;
        ending.peakBytes =
            std::max(ending.peakBytes,
                     1024.0 * static_cast<double>(used.ru_maxrss)); // NOLINT(cppcoreguidelines-pro-type-union-access)
        for (const timeval& time : {used.ru_utime, used.ru_stime})
            ending.processorSeconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    }
}

struct Pipe
{
    Pipe()
    {
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category());
    }

    ~Pipe()
    {
        for (const int end : ends)
            close(end);
    }

    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    std::array<int, 2> ends{};
};

/// False if there was nothing to read.
bool readSome(int from, std::string& output)
{
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(from, buffer.data(), buffer.size());
    if (count <= 0)
        return false;
    output.append(buffer.data(), static_cast<std::size_t>(count));
    if (output.size() > 3 * keptAtEachEnd)
        output.replace(keptAtEachEnd, output.size() - 2 * keptAtEachEnd, "\n[...]\n");
    return true;
}

[[noreturn]] void become(Order order, int input, int output, int failure)
{
    setsid(); // with no terminal, a program that asks for one fails at once
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    for (std::string& assignment : order.environment)
        putenv(assignment.data());
    std::vector<char*> words;
    for (std::string& word : order.words)
        words.push_back(word.data());
    words.push_back(nullptr);
    if (chdir(order.folder.c_str()) == 0 && setenv("PWD", order.folder.c_str(), 1) == 0)
        execvp(words[0], words.data());
    const int cause = errno;
    _exit(write(failure, &cause, sizeof cause) > 0 ? 127 : 126);
}

/// Those that left the group too, as mpirun's ranks do: this process is a subreaper, and so inherits every orphan.
void endDescendants(pid_t group)
{
    kill(-group, SIGKILL);
    const std::string list = "/proc/self/task/" + std::to_string(getpid()) + "/children";
    for (bool found = true; found;) {
        while (waitpid(-group, nullptr, 0) > 0) { }
        found = false;
        std::ifstream children(list);
        for (pid_t child = 0; children >> child; found = true) {
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
        }
    }
}

} // namespace

Ending launch(const Order& order)
{
    if (order.words.empty())
        return {Ending::Kind::NotStarted, ENOENT};
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> input(std::tmpfile(), &std::fclose);
    if (!input || std::fwrite(order.input.data(), 1, order.input.size(), input.get()) != order.input.size())
        throw std::system_error(errno, std::generic_category());
    std::rewind(input.get());
    const Pipe output;
    const Pipe failure;
    for (const Pipe* pipe : {&output, &failure})
        fcntl(pipe->ends[0], F_SETFL, O_NONBLOCK);
    // Signals are let in only while waiting, so that the program's end is seen at once and is never missed.
    sigset_t waiting;
    sigemptyset(&waiting);

    worker::Interference interference(worker::Interference::Watched::Descendants, steadySeconds, worker::allowedCpus());
    interference.begin();
    const double start = steadySeconds();
    const pid_t child = fork();
    if (child < 0)
        throw std::system_error(errno, std::generic_category());
    if (child == 0)
        become(order, fileno(input.get()), output.ends[1], failure.ends[1]);

    Ending ending;
    std::optional<int> status;
    for (double lastLook = 0;;) {
        std::array<pollfd, 2> watched{{{output.ends[0], POLLIN, 0}, {STDIN_FILENO, POLLRDHUP, 0}}};
        const timespec moment{0, 20'000'000};
        ppoll(watched.data(), watched.size(), &moment, &waiting);
        ending.seconds = steadySeconds() - start;
        const bool anyIsLeft = reap(child, interference, status, ending);
        if (status && (*status != 0 || !anyIsLeft || !order.awaitsOrphans)) {
            ending.kind = WIFSIGNALED(*status) ? Ending::Kind::Signalled : Ending::Kind::Exited;
            ending.number = WIFSIGNALED(*status) ? WTERMSIG(*status) : WEXITSTATUS(*status);
            break;
        }
        if (watched[1].revents != 0 || ending.seconds > order.timeoutSeconds) {
            ending.kind = watched[1].revents != 0 ? Ending::Kind::Abandoned
                : status                          ? Ending::Kind::LeftRunning
                                                  : Ending::Kind::TimedOut;
            if (!status)
                kill(child, SIGKILL); // it may not have its group yet
            break;
        }
        if (ending.seconds > lastLook + secondsBetweenLooks) {
            interference.look();
            lastLook = ending.seconds;
        }
        readSome(output.ends[0], ending.output);
    }
    interference.look();
    endDescendants(child);
    ending.disturbance = interference.end();
    while (readSome(output.ends[0], ending.output)) { }
    if (read(failure.ends[0], &ending.number, sizeof ending.number) > 0)
        ending.kind = Ending::Kind::NotStarted;
    return ending;
}

} // namespace breakeven::launcher
