#include "Job.h"

#include "../batch/Results.h"
#include "../worker/Reading.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <iostream>
#include <thread>
#include <unistd.h>

namespace fs = std::filesystem;

namespace breakeven::launcher {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::ptrdiff_t mostRuns = 3;
constexpr double samplingSeconds = 10;

/// The time is up, or the job is being ended. The running trial is left for another job.
struct Interrupted
{
};

double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

bool succeeded(const Json& ending)
{
    return ending.at("end") == "exited" && ending.at("number") == 0;
}

bool isQuiet(const Json& ending)
{
    return ending.value("disturbed", "").empty();
}

volatile std::sig_atomic_t inputWriter = -1; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// `launch` ends a program when our input closes, so that is what Slurm's signal must bring about.
void closeInputOnTermination()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0 || dup2(ends[0], STDIN_FILENO) < 0)
        throw std::system_error(errno, std::generic_category());
    inputWriter = ends[1];
    std::signal(SIGTERM, [](int) {
        close(inputWriter);
        inputWriter = -1;
    });
}

Json planIn(const fs::path& folder, const std::string& scratch)
{
    std::ifstream file(folder / "plan.json");
    const std::string text(std::istreambuf_iterator<char>(file), {});
    const std::string marker = worker::parseJson(text).at("scratch");
    if (marker.empty())
        throw std::invalid_argument("the plan has no word for its scratch folder");
    return Json::parse(text, [&](int, Json::parse_event_t, Json& value) {
        if (auto* words = value.get_ptr<std::string*>()) {
            for (std::size_t at = 0; (at = words->find(marker, at)) != std::string::npos; at += scratch.size())
                words->replace(at, marker.size(), scratch);
        }
        return true;
    });
}

class Job
{
public:
    explicit Job(double seconds)
        : m_seconds(seconds > 0 ? seconds : std::numeric_limits<double>::infinity())
    {
    }

    /// Adds how each step ended to `line`.
    void measure(const Json& steps, Json& line)
    {
        Json& runs = line["runs"] = Json::array();
        if (!build(steps, line))
            return;
        const auto start = Clock::now();
        do {
            runs.push_back(run(steps.at("run")));
            if (!succeeded(runs.back()))
                return;
            if (runs.size() == 1 && steps.contains("check")) {
                Json check = steps["check"];
                check["input"] = runs.back().at("output");
                if (!succeeded(runs.back()["checked"] = run(check)))
                    return;
            }
        } while (std::count_if(runs.begin(), runs.end(), isQuiet) < mostRuns && secondsSince(start) < samplingSeconds);
    }

private:
    Json run(Json order) const
    {
        const double left = m_seconds - secondsSince(m_start);
        const bool isCutShort = left < order.at("timeout_s");
        if (isCutShort)
            order["timeout_s"] = left;
        const std::optional<Json> ending = left > 0 ? obey(order) : std::nullopt;
        if (ending && !succeeded(*ending)) // Slurm may have signalled the program a moment before us
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
        if (!ending || inputWriter < 0
            || (isCutShort && (ending->at("end") == "timed_out" || ending->at("end") == "left_running")))
            throw Interrupted();
        return *ending;
    }

    /// A build that is there already is reported again, so that it is judged alike for each of its trials.
    bool build(const Json& steps, Json& line)
    {
        if (!steps.contains("build"))
            return true;
        const std::string place = steps.value("build_dir", "");
        Json& last = m_builds[place];
        if (last.is_null() || last["order"] != steps["build"]) {
            if (!place.empty())
                fs::create_directories(place);
            last = {{"order", steps["build"]},
                    {"rebuilt", !last.is_null() && succeeded(last["built"])},
                    {"built", run(steps["build"])}};
        }
        line.update({{"built", last["built"]}, {"rebuilt", last["rebuilt"]}});
        return succeeded(last["built"]);
    }

    Clock::time_point m_start = Clock::now();
    double m_seconds;
    std::map<std::string, Json> m_builds; ///< by {build_dir}; the command's own folder is ""
};

} // namespace

void runJob(const fs::path& folder, const std::string& scratch, double seconds, int part, int parts)
{
    closeInputOnTermination();
    Job job(seconds);
    const Json plan = planIn(folder, scratch);
    if (const std::string files = plan.at("files"); !files.empty())
        fs::copy(files, scratch + "/files", fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    batch::Results results(folder / "results");
    try {
        int index = 0;
        for (const Json& trial : plan.at("trials")) {
            if (index++ % parts != part || results.has(trial.at("uuid")))
                continue;
            const auto start = Clock::now();
            Json line = trial;
            line.update(
                {{"results", 1}, {"of", plan.at("of")}, {"device", greeting({})}, {"started_at", batch::timeStamp()}});
            line["device"]["id"] = trial.at("device");
            job.measure(trial.at("steps"), line);
            line["wall_s"] = secondsSince(start);
            results.append(line);
        }
    } catch (const Interrupted&) {
        std::cout << "Out of time. What was measured is kept.\n";
    }
}

} // namespace breakeven::launcher
