#include "Report.h"

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>

namespace breakeven::batch {
namespace {

struct Tally
{
    int ok = 0;
    int refused = 0;
    int bad = 0;
    std::map<std::string, bool> choices; ///< such as "variant=stream", and whether one of its trials was right
    std::string lastRefusal;
    std::set<std::string> refusals;
};

/// The fastest of a kernel's timed configs at one size.
struct Timing
{
    double seconds;
    double bytesPerSecond;
    std::string knobs;
};

std::string valueText(const Json& value)
{
    std::ostringstream text;
    text << std::setprecision(12);
    value.is_string() ? text << value.get<std::string>() : text << value.get<double>();
    return text.str();
}

bool applies(const Json& parameter, const Json& config)
{
    const Json values = parameter.value("when_values", Json::array());
    return values.empty()
        || std::count(values.begin(), values.end(), config.value(parameter.at("when").get<std::string>(), Json())) > 0;
}

/// "name=value" for the parameters that apply and have this role, or any.
std::vector<std::string> settingsOf(const Json& line, const std::string& role = {})
{
    std::vector<std::string> settings;
    for (const Json& parameter : line.at("kernel").at("parameters")) {
        const std::string name = parameter.at("name");
        if (line.at("config").contains(name) && applies(parameter, line["config"])
            && (role.empty() || parameter.at("role") == role))
            settings.push_back(name + '=' + valueText(line["config"][name]));
    }
    return settings;
}

std::string joined(const std::vector<std::string>& words, const std::string& before)
{
    std::string text;
    for (const std::string& word : words)
        text += before + word;
    return text;
}

std::string fixed(double number, int decimals)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return text.str();
}

class Judge
{
public:
    Judge(const Json& plan, const std::vector<Json>& lines)
        : m_device(plan.at("selftest").at("device"))
        , m_version(plan["selftest"].value("version", ""))
    {
        std::map<Json, const Json*> byUuid;
        for (const Json& line : lines) {
            if (line.contains("answer"))
                byUuid[line.value("uuid", "")] = &line;
            else if (line.contains("calibration")
                     && line.value("started_at", "") >= m_calibrated.value("started_at", ""))
                m_calibrated = line;
        }
        for (const Json& trial : plan.at("trials")) {
            const auto line = byUuid.find(trial.at("uuid"));
            line == byUuid.end() ? void(++m_notRun) : take(trial, *line->second);
        }
    }

    Report conclude(const std::map<std::string, std::string>& unusable)
    {
        for (const auto& [device, reason] : unusable)
            m_problems.push_back(device + " cannot be used: " += reason);
        for (const Json& problem : m_calibrated.value("problems", Json::array()))
            m_problems.push_back("A plugin does not load: " + problem.value("message", ""));
        const bool wasCutShort = m_calibrated.empty() && m_notRun > 0;
        if (unusable.empty() && roof() <= 0 && !wasCutShort)
            m_problems.push_back("The device was not calibrated. " + m_calibrated.value("message", ""));
        m_isOnlyUnfinished = m_problems.empty() && m_notRun > 0;
        if (unusable.empty() && m_notRun > 0)
            m_problems.push_back(std::to_string(m_notRun) + " configs have not run yet; run again to go on");
        for (const auto& [kernel, tally] : m_tallies) {
            for (const auto& [choice, wasRight] : tally.choices) {
                if (!wasRight && m_notRun == 0)
                    m_problems.push_back(kernel + " was never right with " += choice + ". " + tally.lastRefusal);
            }
        }
        return {json(), text()};
    }

private:
    void take(const Json& trial, const Json& line)
    {
        const Json& answer = line["answer"];
        const std::string kernel = line.at("kernel").at("name");
        const std::string status = answer.value("status", "failed");
        const std::string message = answer.value("message", "");
        Tally& tally = m_tallies[kernel];
        const bool isDefault = trial.value("is_default", false);
        // A device may refuse a size or some knobs, but neither the default knobs nor all configs of a variant.
        const bool isRefused = status == "invalid" && (!isDefault || answer.value("whole_size", false));
        ++(status == "ok" ? tally.ok : isRefused ? tally.refused : tally.bad);
        m_wrong += status == "wrong_result" ? 1 : 0;
        m_wallSeconds += line.value("wall_s", 0.0);
        m_build = line["kernel"].value("compiler", "") + ' ' + line["kernel"].value("flags", "");
        if (isRefused) {
            tally.lastRefusal = "The last refusal: " + message;
            tally.refusals.insert(message);
        } else if (status != "ok") {
            const std::string output = answer.value("output", "");
            m_problems.push_back(status + ": " + message + (output.empty() ? "" : "\n  It printed: " + output)
                                 + "\n  breakeven run --device " + m_device + " --kernel " + kernel
                                 + joined(settingsOf(line), " --set "));
        }
        tally.choices["the default knobs"] |= isDefault && status == "ok";
        for (const Json& knob : line["kernel"].at("parameters")) {
            for (const Json& value :
                 knob.at("role") == "knob" && knob.at("type") == "text" ? knob.at("values") : Json::array()) {
                const std::string name = knob.at("name");
                tally.choices[name + '=' + valueText(value)] |=
                    status == "ok" && applies(knob, line["config"]) && line["config"].value(name, Json()) == value;
            }
        }
        if (status == "ok" && !trial.value("brief", false))
            time(kernel, line);
    }

    void time(const std::string& kernel, const Json& line)
    {
        std::vector<double> samples = line["answer"].at("kernel_s");
        std::sort(samples.begin(), samples.end());
        const double seconds = (samples.at(samples.size() / 2) + samples[(samples.size() - 1) / 2]) / 2;
        const Timing timing{seconds, line.at("inspection").value("bytes", 0.0) / seconds,
                            joined(settingsOf(line, "knob"), " ")};
        Timing& best = m_timings.try_emplace({kernel, line["config"].value("n", 0.0)}, timing).first->second;
        best = seconds < best.seconds ? timing : best;
        m_triad = kernel == "triad" ? std::max(m_triad, timing.bytesPerSecond) : m_triad;
    }

    Json calibration() const { return m_calibrated.value("calibration", Json::object()); }

    double roof() const
    {
        const Json levels = calibration().value("levels", Json::array());
        return levels.empty() ? 0 : levels.back().value("bytes_per_s", 0.0);
    }

    static Json shareOf(double whole, const Timing& timing)
    {
        return whole > 0 ? Json(timing.bytesPerSecond / whole) : Json();
    }

    int total(int Tally::* count) const
    {
        int sum = 0;
        for (const auto& entry : m_tallies)
            sum += entry.second.*count;
        return sum;
    }

    Json json() const
    {
        Json timings = Json::array();
        for (const auto& [problem, timing] : m_timings) {
            timings.push_back({{"kernel", problem.first},
                               {"n", problem.second},
                               {"knobs", timing.knobs.substr(timing.knobs.empty() ? 0 : 1)},
                               {"kernel_s", timing.seconds},
                               {"bytes_per_s", timing.bytesPerSecond},
                               {"of_roof", shareOf(roof(), timing)},
                               {"of_triad", shareOf(m_triad, timing)}});
        }
        return {{"ok", m_problems.empty()},
                {"device", m_device},
                {"name", m_calibrated.value("device", Json::object()).value("name", "")},
                {"basis", "measured"},
                {"kernels", m_tallies.size()},
                {"configs", total(&Tally::ok) + total(&Tally::bad)},
                {"refused", total(&Tally::refused)},
                {"wrong", m_wrong},
                {"problems", m_problems},
                {"timings", timings},
                {"calibration", calibration()},
                {"wall_s", m_wallSeconds}};
    }

    void writeCalibration(std::ostream& out) const
    {
        const Json measured = calibration();
        const auto giga = [](double rate) { return fixed(rate / 1e9, 1); };
        out << "\nCalibration, measured\n";
        for (const Json& level : measured.value("levels", Json::array()))
            out << "  " << level.value("name", "") << ": " << giga(level.value("bytes_per_s", 0.0)) << " GB/s\n";
        for (const auto& [key, name] : {std::pair{"fp32_flops", "float32"}, {"fp64_flops", "float64"}})
            out << "  " << name << ": " << (measured.contains(key) ? giga(measured[key]) + " Gflop/s" : "none") << '\n';
        out << "  launch: " << fixed(1e6 * measured.value("launch_s", 0.0), 1) << " us\n";
        for (const auto& [memory, link] : measured.value("transfers", Json::object_t())) {
            out << "  " << memory << " memory: upload " << giga(link.at("upload").at("bytes_per_s"))
                << " GB/s, download " << giga(link.at("download").at("bytes_per_s")) << " GB/s\n";
        }
    }

    void writeTimings(std::ostream& out) const
    {
        const auto percent = [](const Json& share) {
            return share.is_null() ? "" : fixed(100 * share.get<double>(), 0) + '%';
        };
        out << "\nThe fastest configs, measured in float32\n  kernel         n        ms      GB/s  of roof  of triad  "
               "knobs\n";
        for (const auto& [problem, timing] : m_timings) {
            out << "  " << std::left << std::setw(6) << problem.first << std::right << std::setw(10)
                << valueText(problem.second) << std::setw(10) << fixed(1e3 * timing.seconds, 2) << std::setw(10)
                << fixed(timing.bytesPerSecond / 1e9, 1) << std::setw(9) << percent(shareOf(roof(), timing))
                << std::setw(10) << percent(shareOf(m_triad, timing)) << ' ' << timing.knobs << '\n';
        }
    }

    std::string text() const
    {
        std::ostringstream out;
        const char* const verdict = m_problems.empty() ? "passed" : m_isOnlyUnfinished ? "UNFINISHED" : "FAILED";
        out << "Self-test of " << m_device << ": " << verdict << '\n'
            << m_tallies.size() << " kernels, " << total(&Tally::ok) << " configs right, " << m_wrong << " wrong, "
            << total(&Tally::bad) - m_wrong << " failed and " << total(&Tally::refused) << " refused; the trials took "
            << fixed(m_wallSeconds, 0) << " s\n";
        if (m_device.rfind("sycl-cpu:", 0) == 0)
            out << "This is a CPU that runs the device code through SYCL; its times say nothing of a GPU.\n";
        if (!m_problems.empty())
            out << "\nProblems" << joined(m_problems, "\n- ") << '\n';
        out << "\nBreakeven " << m_version << '\n';
        if (const Json device = m_calibrated.value("device", Json()); device.is_object()) {
            out << "Device: " << device.value("name", "") << "\nHost: " << device.value("processor", "") << ", "
                << device.value("cores", 0) << " cores\nBuilt with: Kokkos " << device.value("kokkos", "") << ", "
                << m_build << "\nRun at: " << m_calibrated.value("started_at", "") << '\n';
        }
        if (roof() > 0)
            writeCalibration(out);
        if (!m_timings.empty())
            writeTimings(out);
        out << (m_tallies.empty() ? "" : "\nConfigs of each kernel\n  kernel       right  refused  bad\n");
        for (const auto& [kernel, tally] : m_tallies) {
            out << "  " << std::left << std::setw(12) << kernel << std::right << std::setw(6) << tally.ok
                << std::setw(9) << tally.refused << std::setw(5) << tally.bad << '\n';
        }
        out << (total(&Tally::refused) > 0 ? "\nWhy configs were refused, which is no fault\n" : "");
        for (const auto& [kernel, tally] : m_tallies) {
            for (const std::string& refusal : tally.refusals)
                out << "  " << kernel << ": " << refusal << '\n';
        }
        return out.str();
    }

    std::string m_device;
    std::string m_version;
    std::string m_build;
    Json m_calibrated = Json::object(); ///< the latest line of that kind
    std::map<std::string, Tally> m_tallies;
    std::map<std::pair<std::string, double>, Timing> m_timings;
    std::vector<std::string> m_problems;
    double m_triad = 0; ///< in bytes a second
    double m_wallSeconds = 0;
    int m_wrong = 0;
    int m_notRun = 0;
    bool m_isOnlyUnfinished = false;
};

} // namespace

Report judgeSelftest(const Json& plan, const std::vector<Json>& lines,
                     const std::map<std::string, std::string>& unusable)
{
    return Judge(plan, lines).conclude(unusable);
}

} // namespace breakeven::batch
