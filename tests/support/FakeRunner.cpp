#include "tests/support/FakeRunner.h"

#include <cmath>

namespace breakeven::test {
namespace {

class FakeRunner : public Runner
{
public:
    explicit FakeRunner(FakeKernel kernel)
        : m_kernel(std::move(kernel))
        , m_random(m_kernel.noiseSeed)
    {
    }

    const Target& target() const override { return m_kernel.target; }

    void submit(const Request& request) override
    {
        m_request = request;
        if (m_kernel.onSubmit)
            m_kernel.onSubmit();
    }

    Inspection inspect(const Request& request) override
    {
        const double points = std::pow(request.config.at("n").number(), 3);
        const QString refusal = m_kernel.refusal ? m_kernel.refusal(request.config) : QString();
        return {refusal, refusal.contains("memory"), {points, 8 * points, 8 * points, 4 * points}, {}};
    }

    Outcome collect() override
    {
        Outcome outcome;
        outcome.status = Status::Ok;
        // A visit's samples share most of their noise, as real ones do.
        std::normal_distribution<double> normal;
        const double visit = m_kernel.seconds(m_request.config) * std::exp(m_kernel.noise * normal(m_random));
        for (int sample = 0; sample < 9; ++sample)
            outcome.seconds[Cost::Kernel].push_back(visit * std::exp(m_kernel.noise / 10 * normal(m_random)));
        if (!m_kernel.target.device.isHost) {
            const Work work = inspect(m_request).work;
            outcome.seconds[Cost::Upload] = {1e-5 + work.uploadBytes / 1e10};
            outcome.seconds[Cost::Download] = {1e-5 + work.downloadBytes / 1e10};
        }
        if (m_kernel.interfere)
            m_kernel.interfere(m_request, outcome);
        return outcome;
    }

private:
    FakeKernel m_kernel;
    Random m_random;
    Request m_request;
};

} // namespace

Parameter integerParameter(const QString& name, Role role, const std::vector<double>& values)
{
    Parameter parameter;
    parameter.name = name;
    parameter.role = role;
    parameter.values.assign(values.begin(), values.end());
    parameter.defaultValue = values.front();
    parameter.minimum = 1;
    parameter.maximum = 1e9;
    return parameter;
}

Space fakeSpace()
{
    Parameter variant;
    variant.name = "variant";
    variant.role = Role::Knob;
    variant.type = ValueType::Word;
    variant.values = {QString("plain"), QString("tiled")};
    variant.defaultValue = QString("plain");
    variant.listedOnly = true;
    Space space{{integerParameter("n", Role::Size, {64, 32}), variant}, {}};
    for (const char* name : {"x", "y"}) {
        Parameter& tile =
            space.parameters.emplace_back(integerParameter(name, Role::Knob, {1, 2, 4, 8, 16, 32, 64, 128, 256, 512}));
        tile.whenName = "variant";
        tile.whenValues = {QString("tiled")};
    }
    return space;
}

double fakeSeconds(const Config& config)
{
    const double plain = 1e-8 * std::pow(config.at("n").number(), 3);
    if (config.at("variant").text() == "plain")
        return plain;
    return plain / 5
        * (1 + 0.15 * std::abs(std::log2(config.at("x").number() / 16))
           + 0.15 * std::abs(std::log2(config.at("y").number() / 4)));
}

Runners fakeRunners(const std::vector<FakeKernel>& kernels)
{
    Runners runners;
    for (const FakeKernel& kernel : kernels)
        runners.push_back(std::make_unique<FakeRunner>(kernel));
    return runners;
}

Study sweepFake(const QString& path, const std::vector<FakeKernel>& kernels, const Setup& setup, Notes* notes,
                const Control& control)
{
    SweepPlan plan(fakeRunners(kernels), setup);
    Project project(path, Project::Access::WriteOrCreate);
    Study study = project.studyNames().contains("study") ? project.study("study") : Study();
    study.name = "study";
    study.kernel = "fake";
    Notes unheard;
    sweep(project, study, plan, control, notes ? *notes : unheard);
    return project.study("study");
}

Setup budgetOf(int trials, Strategy strategy)
{
    Setup setup;
    setup.trials = trials;
    setup.strategy = strategy;
    return setup;
}

void editTrials(Study& study, const std::function<void(std::vector<Trial>&)>& edit)
{
    std::vector<Trial> trials(study.trials.begin(), study.trials.end());
    edit(trials);
    study.trials = {};
    for (const Trial& trial : trials)
        study.trials.add(trial);
}

} // namespace breakeven::test
