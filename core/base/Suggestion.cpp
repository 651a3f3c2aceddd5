#include "core/base/Suggestion.h"

#include "core/base/Error.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace breakeven {
namespace {

qsizetype editDistance(const QString& a, const QString& b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 0; j < b.size(); ++j) {
            const qsizetype replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, replaced}));
        }
    }
    return row.back();
}

} // namespace

QString suggestName(const QString& unknown, const QStringList& known)
{
    const auto distance = [&](const QString& name) { return editDistance(unknown.toLower(), name.toLower()); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() && distance(*nearest) <= unknown.size() / 3)
        return Text::tr("Did you mean \"%1\"?").arg(*nearest);
    return known.isEmpty() ? Text::tr("There are none.") : Text::tr("There are: %1.").arg(known.join(", "));
}

} // namespace breakeven
