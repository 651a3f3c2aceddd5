#include "app/cli/Command.h"
#include "app/common/BestFacts.h"
#include "app/common/DiagnosisFacts.h"
#include "core/formats/Trials.h"
#include "core/json/SpaceJson.h"
#include "core/study/Accuracy.h"
#include "core/study/TradeOffs.h"
#include "core/study/Variants.h"

namespace breakeven::cli {
namespace {

QJsonObject diagnosisJson(const Study& study, const std::vector<Ranking>& rankings, const Ranking& ranking)
{
    const Diagnosis diagnosis = diagnosisOf(study, rankings, ranking);
    const auto effect = [](const KnobEffect& each) {
        return QJsonObject{{"knob", each.knob},
                           {"best", toJson(each.best)},
                           {"worst", toJson(each.worst)},
                           {"slowdown", each.slowdown}};
    };
    return {{"roof", diagnosis.roof ? roofName(*diagnosis.roof) : QJsonValue()},
            {"level", diagnosis.roof ? diagnosis.roof->level.name : QJsonValue()},
            {"roof_share", diagnosis.roof ? diagnosis.roofShare : QJsonValue()},
            {"knobs", jsonArray(diagnosis.effects, effect)},
            {"next", jsonArray(diagnosisText(study, ranking, diagnosis).next)}};
}

QString whyText(const Study& study, const std::vector<Ranking>& rankings)
{
    QStringList lines;
    for (const Ranking& ranking : rankings) {
        if (ranking.best.empty())
            continue;
        lines << QString() << study.describe(ranking.group);
        for (const auto& [heading, sentences] :
             diagnosisText(study, ranking, diagnosisOf(study, rankings, ranking)).sections())
            lines << (sentences.isEmpty() ? QStringList()
                                          : QStringList{"  " + heading, "    " + sentences.join("\n    ")});
    }
    return '\n' + lines.join('\n');
}

QJsonObject bestJson(const Study& study, const Ranking& ranking)
{
    const Trial& baseline = study.trials[ranking.baseline];
    QJsonObject json = trialJson(study, study.trials[ranking.best.front()]);
    json["default_s"] = baseline.isOk() ? QJsonValue(baseline.kernelSeconds()) : QJsonValue();
    json["default_config"] = toJson(study.space.asTyped(baseline.config));
    json["objective"] = objectiveName(ranking.objective);
    json["verdict"] = verdictName(verdictOf(study, ranking));
    if (const std::optional<Metric> against = study.setup.against)
        json["front"] = jsonArray(paretoFront(study, ranking.best, ranking.objective, *against),
                                  [&](std::size_t i) { return trialJson(study, study.trials[i]); });
    return json;
}

struct BestJob
{
    QString project;
    QString name;
    std::optional<QString> baseline;
    bool showsVariants = false;
    bool explains = false;

    void declare(OptionTable& table)
    {
        table.describe("best", Cli::tr("Shows the best config for each device and size."));
        table.argument("PROJECT", project);
        declareStudy(table, name);
        table.text("baseline", "N", baseline, Cli::tr("Compares its size with this trial, in place of the default."));
        table.flag("variants", showsVariants, Cli::tr("Shows the best config of each variant."));
        table.flag("why", explains, Cli::tr("Also says what limits each, which knobs mattered, and what to try next."));
    }

    Output run(JobContext& context) const
    {
        const Study study = context.presentStudy(Project(project, Project::Access::Read), name);
        const std::vector<Ranking> rankings = rank(study, trialNumbered(baseline, "baseline", study));
        QJsonArray list;
        if (showsVariants) {
            if (!study.space.variantKnob())
                throw InputError(Cli::tr("%1 has no knob that chooses a variant").arg(study.name));
            for (const Ranking& ranking : rankings) {
                for (const std::size_t trial : bestOfEachVariant(study, ranking))
                    list.append(trialJson(study, study.trials[trial]));
            }
            return {{{"variants", list}}, aligned(variantRows(study, rankings))};
        }
        for (const Ranking& ranking : rankings) {
            if (ranking.best.empty())
                continue;
            QJsonObject json = bestJson(study, ranking);
            if (explains)
                json["why"] = diagnosisJson(study, rankings, ranking);
            list.append(json);
        }
        return {{{"best", list}}, bestText(study, rankings) + (explains ? whyText(study, rankings) : QString())};
    }
};

} // namespace

QString bestText(const Study& study, const std::vector<Ranking>& rankings)
{
    if (rankings.empty())
        return study.setup.limits.empty() ? Cli::tr("%1 has no trials of its present code and setup.").arg(study.name)
                                          : study.name + ": " + whyNoRanking(study);
    const std::optional<Metric> against = study.setup.against;
    const QString front = against
        ? '\n' + Cli::tr("The Pareto front:") + '\n' + aligned(frontRows(study, rankings, *against)) + '\n'
        : QString();
    return aligned(bestRows(study, rankings)) + '\n' + front + study.name + ": " + accuracyText(recentAccuracy(study));
}

Command bestCommand()
{
    return commandOf<BestJob>();
}

} // namespace breakeven::cli
