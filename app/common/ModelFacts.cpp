#include "app/common/ModelFacts.h"

#include "core/base/Wording.h"

#include <QLocale>

namespace breakeven {

QList<QStringList> accuracyRows(const Study& study, const Model* model)
{
    QList<QStringList> rows{{Text::tr("Error")}};
    for (const Method method : allMethods)
        rows.first() << methodLabel(method);
    rows.first() << Text::tr("In interval") << Text::tr("Trials");
    if (const Accuracy live = recentAccuracy(study); live.count > 0) {
        rows.append({Text::tr("Before measuring, median"),
                     formatPercent(live.modelError),
                     {},
                     {},
                     {},
                     formatPercent(live.rooflineError),
                     formatPercent(live.coverage),
                     formatNumber(live.count)});
    }
    if (!model || !model->heldOut)
        return rows;
    const Evaluation& held = *model->heldOut;
    const QString what = held.bySize ? Text::tr("Held-out sizes") : Text::tr("Held-out trials");
    QStringList medians{Text::tr("%1, median").arg(what)};
    QStringList means{Text::tr("%1, mean").arg(what)};
    for (const Evaluation::Errors& errors : held.errors) {
        medians << formatPercent(errors.median);
        means << formatPercent(errors.mean);
    }
    rows << (medians << formatPercent(held.coverage()) << QLocale().toString(held.count)) << means;
    if (held.noiseFloor)
        rows.append({Text::tr("Noise floor, median"), formatPercent(*held.noiseFloor)});
    return rows;
}

} // namespace breakeven
