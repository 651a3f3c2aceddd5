// breakeven-launcher: runs and times the user's programs, one JSON line a run. It stands on the machine that runs them,
// so that no connection is timed, and it outlives Breakeven just long enough to end them.
#include "../worker/Machine.h"
#include "Launch.h"

#include <nlohmann/json.hpp>

#include <csignal>
#include <filesystem>
#include <iostream>
#include <sys/prctl.h>
#include <unistd.h>

using namespace breakeven::launcher;

namespace {

using Json = nlohmann::json;

void say(const Json& line)
{
    std::cout << line.dump(-1, ' ', false, Json::error_handler_t::replace) << std::endl;
}

void serve(const std::string& scratch)
{
    constexpr std::array kinds{"exited", "signalled", "timed_out", "not_started"};
    say({{"processor", breakeven::worker::processorName()},
         {"cores", breakeven::worker::coreCount()},
         {"scratch", scratch}});
    for (std::string text; std::getline(std::cin, text);) {
        const Json line = Json::parse(text);
        const Ending ending = launch({line.at("words").get<std::vector<std::string>>(),
                                      line.at("environment").get<std::vector<std::string>>(), line.at("folder"),
                                      line.at("input"), line.at("timeout_s")});
        if (ending.kind == Ending::Kind::Abandoned)
            return;
        say({{"end", kinds.at(static_cast<std::size_t>(ending.kind))},
             {"number", ending.number},
             {"seconds", ending.seconds},
             {"output", ending.output}});
    }
}

} // namespace

int main()
{
    prctl(PR_SET_PDEATHSIG, 0); // the end of its input tells it, and leaves time to clean up
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, [](int) { });
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_BLOCK, &blocked, nullptr);

    int status = EXIT_SUCCESS;
    std::string scratch;
    try {
        std::string pattern = std::filesystem::temp_directory_path() / "breakeven.XXXXXX";
        if (!mkdtemp(pattern.data()))
            throw std::system_error(errno, std::generic_category(), pattern);
        scratch = pattern;
        serve(scratch);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        status = EXIT_FAILURE;
    }
    std::error_code ignored;
    std::filesystem::remove_all(scratch, ignored);
    return status;
}
