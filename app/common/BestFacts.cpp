#include "app/common/BestFacts.h"

#include "core/base/Wording.h"
#include "core/study/TradeOffs.h"
#include "core/study/Variants.h"

#include <cmath>

namespace breakeven {
namespace {

QString knobsOf(const Study& study, const Trial& trial)
{
    return study.space.describeKnobs(trial.config)
        + (trial.work->remark.isEmpty() ? QString() : ". " + trial.work->remark);
}

QString basisOrDisturbance(const Study& study, const Trial& trial)
{
    return trial.isDisturbed() ? study.stateLabelOf(trial) : basisLabel(study.basisOf(trial));
}

} // namespace

QList<QStringList> bestRows(const Study& study, std::span<const Ranking> rankings)
{
    QList<QStringList> rows{{Text::tr("Device"), Text::tr("Size"), Text::tr("Best"), Text::tr("Basis"),
                             Text::tr("Verdict"), Text::tr("Knobs")}};
    for (const Ranking& ranking : rankings) {
        QStringList row{ranking.group.device, study.describeSizes(ranking.group.sizes)};
        if (ranking.best.empty()) {
            row << QString() << QString() << Text::tr("no trial succeeded");
        } else {
            const Trial& trial = study.trials[ranking.best.front()];
            row << formatScore(ranking.score(trial), ranking.objective) << basisOrDisturbance(study, trial)
                << verdictText(study, ranking) << knobsOf(study, trial);
        }
        rows.append(row);
    }
    return rows;
}

QList<QStringList> variantRows(const Study& study, std::span<const Ranking> rankings)
{
    QList<QStringList> rows{{Text::tr("Device"), Text::tr("Size"), Text::tr("Best"), Text::tr("Basis"),
                             Text::tr("Speed"), Text::tr("Knobs")}};
    for (const Ranking& ranking : rankings) {
        for (const std::size_t i : bestOfEachVariant(study, ranking)) {
            const Trial& trial = study.trials[i];
            rows.append({ranking.group.device, study.describeSizes(ranking.group.sizes),
                         formatSeconds(trial.kernelSeconds()), basisOrDisturbance(study, trial), speedOf(trial).text(),
                         knobsOf(study, trial)});
        }
    }
    return rows;
}

QList<QStringList> frontRows(const Study& study, std::span<const Ranking> rankings, Metric metric)
{
    QList<QStringList> rows{{Text::tr("Device"), Text::tr("Size"), objectiveLabel(study.setup.objective),
                             metricLabel(metric), Text::tr("Knobs")}};
    for (const Ranking& ranking : rankings) {
        for (const std::size_t i : paretoFront(study, ranking.best, ranking.objective, metric)) {
            const Trial& trial = study.trials[i];
            rows.append({ranking.group.device, study.describeSizes(ranking.group.sizes),
                         formatScore(ranking.score(trial), ranking.objective),
                         formatReading(trial.perCall(metric).value_or(0), metric), knobsOf(study, trial)});
        }
    }
    return rows;
}

QString whyNoRanking(const Study& study)
{
    if (const QString why = whyLimitsAreMissed(study); !why.isEmpty())
        return why;
    return study.trials.empty() ? Text::tr("Not measured yet.")
                                : Text::tr("Not measured with its present code and setup.");
}

StudyAnswer answerOf(const Study& study, const std::vector<Ranking>& rankings)
{
    const Ranking* focus = foremost(study, rankings, {});
    if (!focus)
        return {{}, whyNoRanking(study)};
    if (focus->best.empty())
        return {Text::tr("failed"), Text::tr("%1: no trial has succeeded").arg(study.describe(focus->group)) + '.'};
    const Trial& best = study.trials[focus->best.front()];
    const QString score = formatScore(focus->score(best), focus->objective);
    QStringList sentences{
        QString("%1: %2 (%3, %4).")
            .arg(study.describe(focus->group), verdictText(study, *focus), score, basisOrDisturbance(study, best))};
    if (const QString knobs = study.space.describeKnobs(best.config); !knobs.isEmpty())
        sentences << Text::tr("The best config: %1.").arg(knobs);
    for (const Metric metric : wantedMetrics(study.setup)) {
        if (const std::optional<double> value = best.perCall(metric); value && metric != Metric::Energy)
            sentences << QString("%1: %2.").arg(metricLabel(metric), formatReading(*value, metric));
    }
    const bool isFaster = verdictOf(study, *focus) == Verdict::Faster;
    return {isFaster ? formatNumber(focus->score(study.trials[focus->baseline]) / focus->score(best), 2) + "×" : score,
            sentences.join(' ')};
}

} // namespace breakeven
