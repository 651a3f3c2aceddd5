// breakeven-batch BUNDLE WORKERS [SECONDS [PART PARTS]]: measures a bundle's planned trials, with no Breakeven at hand.
#include "../worker/Reading.h"
#include "Report.h"
#include "Results.h"
#include "Station.h"

#include <cmath>
#include <csignal>
#include <iostream>
#include <map>

using namespace breakeven::batch;
using breakeven::worker::parseJson;
using breakeven::worker::wholeNumber;

namespace {

constexpr double loserFactor = 2;
constexpr double minPatienceSeconds = 3;
constexpr double calibrationSeconds = 120;
/// For ending the worker, so that the limit is kept.
constexpr double reserveSeconds = 0.25;

Json kernelIn(const Json& greeting, const Json& name)
{
    for (const Json& kernel : greeting.at("kernels")) {
        if (kernel.at("name") == name)
            return kernel;
    }
    throw std::runtime_error("its worker has no kernel " + name.dump() + "; " + greeting.at("problems").dump());
}

bool holds(const Json& list, const Json& value)
{
    return std::find(list.begin(), list.end(), value) != list.end();
}

/// For a knob that the plan leaves open: its default if that is among the values allowed, or any of them at random.
Json choose(const Json& knob, const Json& trial, const Json& settings, const Json& config)
{
    const std::string name = knob.at("name");
    const Json values = settings.value(name, knob.at("values"));
    if (const std::string decider = knob.value("when", "");
        !decider.empty() && !holds(knob.at("when_values"), config.at(decider)))
        return knob.at("default");
    if (values.empty())
        throw std::invalid_argument("the plan allows no value of " + name);
    if (trial.value("at_random", false))
        return values.at(std::hash<std::string>()(trial.at("uuid").get<std::string>() + name) % values.size());
    return !settings.contains(name) || holds(values, knob.at("default")) ? knob.at("default") : values.at(0);
}

/// A plan was made on another machine, so its threads are scaled to this one, and knobs that it did not know are
/// chosen.
Json fitted(const Json& trial, const Json& kernel, const Json& settings)
{
    const Json& planned = trial.at("config");
    Json config = Json::object();
    for (const Json& parameter : kernel.at("parameters")) {
        const std::string name = parameter.at("name");
        if (name == "threads" && trial.contains("share_of_cores"))
            config[name] = std::max(
                1L, std::lround(trial["share_of_cores"].get<double>() * parameter.at("default").get<double>()));
        else if (planned.contains(name))
            config[name] = planned[name];
        else if (parameter.at("role") == "knob")
            config[name] = choose(parameter, trial, settings, config);
    }
    return config;
}

class Batch
{
public:
    Batch(const std::filesystem::path& bundle, std::filesystem::path workers)
        : m_plan(parseJson(std::ifstream(bundle / "plan.json")))
        , m_bundle(bundle)
        , m_workers(std::move(workers))
        , m_cache(bundle / "references")
        , m_results(bundle / "results")
    {
    }

    /// False if a device could not be used, or if it failed its self-test.
    bool run(double seconds, int part, int parts)
    {
        m_deadline =
            steadySeconds() + (seconds > 0 ? seconds : std::numeric_limits<double>::infinity()) - reserveSeconds;
        const bool isSelftest = m_plan.contains("selftest");
        try {
            if (isSelftest) // first, since the report needs the roofs even if the time runs out
                onDevice(m_plan["selftest"].at("device"), [&](Station& station) { calibrate(station); });
            int index = 0;
            for (const Json& trial : m_plan.at("trials")) {
                if (index++ % parts == part && !m_results.has(trial.at("uuid")))
                    onDevice(trial.at("device"), [&](Station& station) { measure(station, trial); });
            }
            for (const std::string& device : part == 0 && !isSelftest ? m_used : std::set<std::string>())
                onDevice(device, [&](Station& station) { calibrate(station); });
        } catch (const Interrupted&) {
            std::cout << "Out of time. What was measured is kept; run again to go on.\n";
        }
        return isSelftest ? report() : m_unusable.empty();
    }

private:
    bool report() const
    {
        const Report report = judgeSelftest(m_plan, m_results.lines(), m_unusable);
        std::ofstream json(m_bundle / "report.json");
        std::ofstream text(m_bundle / "report.txt");
        if (!(json << report.json.dump(1, ' ', false, Json::error_handler_t::replace) << std::flush)
            || !(text << report.text << std::flush))
            throw std::runtime_error("cannot write the report to " + m_bundle.string());
        std::cout << '\n' << report.text << "\nThis report is in report.txt.\n";
        return report.json["ok"];
    }

    /// Each line stands alone, so that one torn line costs no other.
    Json newLine() const { return {{"results", 1}, {"of", m_plan.at("of")}}; }

    template <class Action>
    void onDevice(const std::string& device, const Action& action)
    {
        if (m_unusable.count(device) > 0)
            return;
        try {
            action(m_stations.try_emplace(device, m_workers, device, m_cache, m_deadline).first->second);
        } catch (const std::runtime_error& error) {
            m_stations.erase(device);
            m_unusable[device] = error.what();
            std::cout << device << " cannot be used: " << error.what() << '\n';
            Json line = newLine();
            line.update({{"unusable", device}, {"problem", error.what()}});
            m_results.append(line);
        }
    }

    void measure(Station& station, const Json& trial)
    {
        const double start = steadySeconds();
        const double timeout = m_plan.at("timeout_s");
        const Json origin = trial.value("of", m_plan.at("of"));
        const Json kernel = kernelIn(station.greeting(), origin.at("kernel"));
        const Json config = fitted(trial, kernel, m_plan.at("set"));
        const int threads =
            station.greeting()["device"]["id"] == "openmp" ? wholeNumber<int>(config.value("threads", Json(0))) : 0;
        Json line = newLine();
        line.update({{"of", origin},
                     {"uuid", trial.at("uuid")},
                     {"config", config},
                     {"started_at", timeStamp()},
                     {"kernel", kernel}});

        Json request{{"op", "inspect"},
                     {"kernel", kernel["name"]},
                     {"config", config},
                     {"caches", origin.at("caches")},
                     {"limit_s", timeout / 2}};
        line["inspection"] = station.ask(request, threads, timeout);
        if (line["inspection"].value("whole_size", false)) { // the other devices' workers may be what fills the memory
            for (auto& other : m_stations)
                other.second.rest();
            line["inspection"] = station.ask(request, threads, timeout);
        }
        const auto best = m_bestSeconds.find(trial.at("group"));
        if (best != m_bestSeconds.end())
            request["cutoff_s"] = loserFactor * best->second;
        request.update({{"op", "measure"}, {"slice", best == m_bestSeconds.end()}});
        if (trial.value("brief", false)) // it is there to be verified
            request.update({{"budget_s", 0}, {"sensors", false}, {"slice", false}});
        const double asked = steadySeconds();
        Json answer = station.ask(request, threads, timeout);
        const double visitSeconds = steadySeconds() - asked;
        // Nobody will come back for a disturbed trial, so it is repeated now, for at most half of all the time.
        while (answer.contains("disturbed") && !trial.value("brief", false)
               && steadySeconds() + 2 * visitSeconds < m_deadline
               && 2 * m_repeatingSeconds < steadySeconds() - m_start + minPatienceSeconds) {
            const double before = steadySeconds();
            answer = station.ask(request, threads, timeout);
            m_repeatingSeconds += steadySeconds() - before;
        }
        line.update(
            {{"answer", answer}, {"device", station.greeting()["device"]}, {"wall_s", steadySeconds() - start}});
        m_results.append(line);
        m_used.insert(trial.at("device").get<std::string>());

        if (const std::vector<double> seconds = answer.value("kernel_s", std::vector<double>()); !seconds.empty()) {
            double& least = m_bestSeconds.try_emplace(trial.at("group"), seconds.back()).first->second;
            least = std::min(least, seconds.back());
        }
        std::cout << trial.at("device").get<std::string>() << ' ' << kernel["name"].get<std::string>() << ' ' << config
                  << ": " << answer.value("status", "failed") << std::endl; // NOLINT(performance-avoid-endl)
    }

    void calibrate(Station& station)
    {
        const Json answer = station.ask({{"op", "calibrate"}}, 0, calibrationSeconds);
        Json line = newLine();
        line.update({{"device", station.greeting()["device"]},
                     {"calibration", answer.value("calibration", Json::object())},
                     {"message", answer.value("message", "")},
                     {"problems", station.greeting()["problems"]},
                     {"started_at", timeStamp()}});
        m_results.append(line);
    }

    Json m_plan;
    std::filesystem::path m_bundle;
    std::filesystem::path m_workers;
    std::string m_cache;
    Results m_results;
    double m_start = steadySeconds();
    double m_repeatingSeconds = 0;
    double m_deadline = 0;
    std::map<std::string, Station> m_stations;
    std::set<std::string> m_used;
    std::map<std::string, std::string> m_unusable; ///< with the reason
    std::map<Json, double> m_bestSeconds;          ///< by group
};

} // namespace

int main(int count, char** arguments)
{
    std::signal(SIGPIPE, SIG_IGN); // a worker may die between two requests
    try {
        const std::vector<std::string> words(arguments + 1, arguments + count);
        if (words == std::vector<std::string>{"--check"}) // a bundle's way to see whether its binaries start
            return EXIT_SUCCESS;
        if (words.size() < 2)
            throw std::runtime_error("usage: breakeven-batch BUNDLE WORKERS [SECONDS [PART PARTS]]");
        const auto number = [&](std::size_t i, double usual) { return i < words.size() ? std::stod(words[i]) : usual; };
        const bool allUsable =
            Batch(words[0], words[1])
                .run(number(2, 0), static_cast<int>(number(3, 0)), std::max(1, static_cast<int>(number(4, 1))));
        return allUsable ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
