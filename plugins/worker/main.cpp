// breakeven-worker: runs kernels for one device, one JSON line a request. It is expected to die now and then.
#include "Calibration.h"
#include "Pipelines.h"
#include "Reading.h"
#include "Refusal.h"

#include <chrono>
#include <cstdio>
#include <fcntl.h>
#include <getopt.h>
#include <iostream>
#include <poll.h>
#include <set>
#include <thread>
#include <unistd.h>

using namespace breakeven::worker;

namespace {

struct Options
{
    bool list = false;
    bool describe = false;
    bool leashed = false;
    std::string device = "openmp";
    int threads = 0;
    std::string cache;
    std::string plugins;
    std::set<std::string> skipped;
};

/// Kernels and Kokkos print, so the protocol keeps standard output for itself and gives them standard error.
class Output
{
public:
    Output()
        : m_file(fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "w"))
    {
        dup2(STDERR_FILENO, STDOUT_FILENO);
        std::setvbuf(stdout, nullptr, _IONBF, 0); // a crash must not lose a kernel's last words
    }

    void send(Json line) const
    {
        line["protocol"] = protocolVersion;
        std::fprintf(m_file, "%s\n", line.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
        std::fflush(m_file);
    }

private:
    std::FILE* m_file;
};

Options parseOptions(int count, char** arguments)
{
    const std::array<option, 9> known{{{"list", no_argument, nullptr, 'l'},
                                       {"describe", no_argument, nullptr, 'k'},
                                       {"leash", no_argument, nullptr, 'e'},
                                       {"device", required_argument, nullptr, 'd'},
                                       {"threads", required_argument, nullptr, 't'},
                                       {"cache", required_argument, nullptr, 'c'},
                                       {"plugins", required_argument, nullptr, 'p'},
                                       {"skip", required_argument, nullptr, 's'},
                                       {}}};
    Options options;
    while (true) {
        switch (getopt_long(count, arguments, "", known.data(), nullptr)) {
        case -1:
            return options;
        case 'l':
            options.list = true;
            break;
        case 'k':
            options.describe = true;
            break;
        case 'e':
            options.leashed = true;
            break;
        case 'd':
            options.device = optarg;
            break;
        case 't':
            options.threads = std::stoi(optarg);
            break;
        case 'c':
            options.cache = optarg;
            break;
        case 'p':
            options.plugins = optarg;
            break;
        case 's':
            options.skipped.insert(optarg);
            break;
        default:
            throw std::runtime_error("usage: breakeven-worker --list | [--device ID] [--threads N] [--cache FOLDER] "
                                     "[--plugins FOLDER] [--skip PLUGIN]... [--describe] [--leash]");
        }
    }
}

Kernels greet(const Options& options, const Json& device, const std::optional<GpuSize>& gpu, const Output& output)
{
    Kernels kernels;
    Json described = Json::array();
    Json problems = Json::array();
    for (const std::filesystem::path& path : findPlugins(options.plugins)) {
        if (options.skipped.count(path) > 0)
            continue;
        output.send({{"event", "loading"}, {"plugin", path}}); // so that a crash names its plugin
        try {
            for (KernelEntry& kernel : loadPlugin(path)) {
                if (gpu)
                    kernel.footprintBytes = footprintBytesOn(*gpu, kernel.footprintBytes);
                if (kernels.count(kernel.about().name) > 0)
                    throw std::runtime_error(std::string("another plugin has a kernel ") + kernel.about().name);
                described.push_back(describeKernel(kernel, backendOf(options.device), gpu));
                kernels.emplace(kernel.about().name, kernel);
            }
        } catch (const std::exception& error) {
            problems.push_back({{"plugin", path}, {"message", error.what()}});
        }
    }
    output.send({{"device", device}, {"kernels", described}, {"problems", problems}});
    return kernels;
}

double steadySeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Json answer(const std::string& text, const Kernels& kernels, Bench& bench, const std::string& id,
            const OpenDevice& opened, const Stage::Devices& devices)
{
    try {
        const Json line = parseJson(text);
        if (line.at("protocol") != protocolVersion)
            throw std::runtime_error("this worker speaks protocol " + std::to_string(protocolVersion));
        const std::string operation = line.at("op");
        if (operation == "calibrate")
            return {{"status", "ok"}, {"calibration", calibrate(*opened.device, *opened.probes, steadySeconds)}};
        if (operation == "pipeline")
            return runPipeline(line, kernels, id, devices, steadySeconds);
        if (operation == "copies")
            return timeCopies(line, devices, steadySeconds);
        if (operation == "inspect")
            return describeInspection(bench.inspect(kernelOf(line, kernels), parseRequest(line)).facts());
        if (operation == "measure")
            return describeMeasurement(bench.measure(kernelOf(line, kernels), parseRequest(line)));
        throw std::runtime_error("there is no operation " + operation);
    } catch (const Refusal& refusal) {
        return describeStatus(refusal.status, refusal.what());
    } catch (const std::exception& error) {
        return describeStatus(BREAKEVEN_FAILED, error.what());
    }
}

/// Behind ssh nobody can kill a worker whose kernel hangs, so it ends itself once its input is closed.
void endWithInput()
{
    std::thread([] {
        pollfd input{STDIN_FILENO, POLLRDHUP, 0};
        while (poll(&input, 1, -1) <= 0) { }
        std::_Exit(EXIT_SUCCESS);
    }).detach();
}

void serve(const Options& options, const Output& output)
{
    const OpenDevice opened = openDevice(options.device, options.threads);
    const Kernels kernels = greet(options, describeDevice(options.device, opened), opened.gpuSize, output);
    Bench bench(*opened.device, ReferenceCache(options.cache), steadySeconds,
                [&](const char* stage) { output.send({{"event", stage}}); });
    std::map<std::string, std::unique_ptr<Device>> others;
    const Stage::Devices devices = [&](const std::string& id) -> Device& {
        if (id != options.device && !others[id])
            others[id] = openHostDevice(id);
        return id == options.device ? *opened.device : *others[id];
    };
    for (std::string text; std::getline(std::cin, text);)
        output.send(answer(text, kernels, bench, options.device, opened, devices));
}

void list(const Output& output)
{
    Json devices = Json::array();
    for (const DeviceEntry& device : listDevices())
        devices.push_back({{"id", device.id}, {"problem", device.problem}});
    output.send({{"devices", devices}});
}

} // namespace

int main(int count, char** arguments)
{
    int status = EXIT_SUCCESS;
    try {
        const Options options = parseOptions(count, arguments);
        if (!options.plugins.empty())
            preloadFor(options.plugins, arguments);
        // SYCL compiles its kernels as they are first launched, and a worker is started often.
        setenv("SYCL_CACHE_PERSISTENT", "1", 0);
        const Output output;
        if (options.leashed)
            endWithInput();
        if (options.list)
            list(output);
        else if (options.describe) // without opening the device, which need not be on this machine
            greet(options, {{"id", options.device}}, isGpu(options.device) ? std::optional(GpuSize()) : std::nullopt,
                  output);
        else
            serve(options, output);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        status = EXIT_FAILURE;
    }
    // Without finalising Kokkos: plugins may still hold its memory, and after a device error it would abort.
    std::_Exit(status);
}
