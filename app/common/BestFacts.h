#pragma once

#include "core/study/Ranking.h"

#include <span>

namespace breakeven {

/// A header, and for each ranking a row with its best config.
QList<QStringList> bestRows(const Study& study, std::span<const Ranking> rankings);
/// Likewise, with a row for each variant.
QList<QStringList> variantRows(const Study& study, std::span<const Ranking> rankings);
/// The Pareto front of each, against that metric.
QList<QStringList> frontRows(const Study& study, std::span<const Ranking> rankings, Metric metric);
/// For a study that has no ranking at all.
QString whyNoRanking(const Study& study);

/// Of the ranking that is shown first.
struct StudyAnswer
{
    QString brief; ///< "5.1×", for a list
    QString sentence;
};

StudyAnswer answerOf(const Study& study, const std::vector<Ranking>& rankings);

} // namespace breakeven
