#include "app/common/ModelFacts.h"

#include "core/base/Wording.h"

namespace breakeven {

QList<QStringList> accuracyRows(const Study& study, const Model* model)
{
    QList<QStringList> rows{{Text::tr("Median error"), Text::tr("Model"), Text::tr("Roofline"),
                             Text::tr("In 90% interval"), Text::tr("Trials")}};
    const auto add = [&](const QString& test, const Accuracy& accuracy) {
        if (accuracy.count > 0) {
            rows.append({test, formatPercent(accuracy.modelError), formatPercent(accuracy.rooflineError),
                         formatPercent(accuracy.coverage), formatNumber(accuracy.count)});
        }
    };
    add(Text::tr("Before measuring, second half"), recentAccuracy(study));
    if (model && model->heldOut)
        add(model->heldOut->bySize ? Text::tr("Held-out sizes") : Text::tr("Held-out trials"),
            model->heldOut->accuracy);
    return rows;
}

} // namespace breakeven
