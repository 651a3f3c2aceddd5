// breakeven-launcher: runs and times the user's programs, one JSON line a run. It stands on the machine that runs them,
// so that no connection is timed, and it outlives Breakeven just long enough to end them.
// With the arguments PLAN_FOLDER SECONDS PART PARTS it is one job of an array.
#include "../worker/Reading.h"
#include "Job.h"

#include <csignal>
#include <filesystem>
#include <iostream>
#include <sys/prctl.h>
#include <unistd.h>

using namespace breakeven::launcher;

namespace {

void say(const Json& line)
{
    std::cout << line.dump(-1, ' ', false, Json::error_handler_t::replace) << std::endl;
}

void serve(const std::string& scratch)
{
    say(greeting(scratch));
    for (std::string text; std::getline(std::cin, text);) {
        const std::optional<Json> answer = obey(breakeven::worker::parseJson(text));
        if (!answer)
            return;
        say(*answer);
    }
}

} // namespace

int main(int count, char** arguments)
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
        if (const std::vector<std::string> words(arguments + 1, arguments + count); words.empty())
            serve(scratch);
        else
            runJob(words.at(0), scratch, std::stod(words.at(1)), std::stoi(words.at(2)),
                   std::max(1, std::stoi(words.at(3))));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        status = EXIT_FAILURE;
    }
    std::error_code ignored;
    std::filesystem::remove_all(scratch, ignored);
    return status;
}
