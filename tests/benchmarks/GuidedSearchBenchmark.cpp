// Searches recorded spaces with and without the network as the prior mean, and prints the regret of each.
//   GuidedSearchBenchmark PROJECT SEEDS, for a project into which the spaces were imported
#include "core/measure/sweep/LiveModel.h"
#include "core/search/Replay.h"
#include "core/store/Project.h"

#include <QCoreApplication>

using namespace breakeven;

namespace {

constexpr std::array budgets{25, 50, 100};

std::vector<double> shareOfOptimum(const Study& recorded, quint32 seed, bool isGuided)
{
    Setup setup;
    setup.trials = budgets.back();
    setup.seed = seed;
    // The model's inputs are scaled to the whole space, as they are in a sweep.
    Study scaled = recorded;
    scaled.trials = {};
    LiveModel model(scaled, {}, Control::none());
    const auto guide = [&](const Study& study) {
        if (!isGuided)
            return Guidance();
        scaled.trials = study.trials;
        model.catchUp(scaled);
        return Guidance{std::bind_front(&LiveModel::priorMeanOn, &model)};
    };
    return replay(recorded, setup, {}, Control::none(), guide).shareOfOptimum;
}

} // namespace

int main(int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    const QStringList words = QCoreApplication::arguments();
    const Project project(words.value(1), Project::Access::Read);
    const quint32 seeds = words.value(2, "10").toUInt();
    for (const QString& name : project.studyNames()) {
        const Study recorded = project.study(name);
        for (const bool isGuided : {false, true}) {
            std::array<double, budgets.size()> regrets{};
            for (quint32 seed = 1; seed <= seeds; ++seed) {
                const std::vector<double> shares = shareOfOptimum(recorded, seed, isGuided);
                for (std::size_t i = 0; i < budgets.size(); ++i)
                    regrets.at(i) += (1 - shares.at(budgets.at(i) - 1)) / seeds;
            }
            qInfo("%s, %s the network: regret %.3f, %.3f and %.3f after %d, %d and %d trials", qPrintable(name),
                  isGuided ? "with" : "without", regrets[0], regrets[1], regrets[2], budgets[0], budgets[1],
                  budgets[2]);
        }
    }
}
