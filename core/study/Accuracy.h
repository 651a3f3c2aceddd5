#pragma once

#include "core/study/Study.h"

namespace breakeven {

/// Of predictions that were made without knowing the answer. Errors are medians of |predicted / measured - 1|.
struct Accuracy
{
    int count = 0;
    double modelError = 0;
    double rooflineError = 0;
    double coverage = 0; ///< the share of measurements inside their 90% interval
};

struct Guess
{
    double measuredSeconds;
    Estimate model;
    double rooflineSeconds;
};

double relativeError(double predicted, double measured);
Accuracy accuracyOf(const std::vector<Guess>& guesses);

/// What was predicted for a trial before it ran, if it is usable and both estimates were made.
std::optional<Guess> guessOf(const Study& study, const Trial& trial);

/// Over the second half of the guesses: the first shows how little the model knew, not how good it is. Other machines'
/// trials count only while this one has none.
Accuracy recentAccuracy(const Study& study);

/// "model error 6% before measuring (roofline: 31%)"
QString accuracyText(const Accuracy& accuracy);

/// The baseline beside every model: time = max(flops / flop rate, bytes / byte rate). Its two roofs are the median
/// rates of the device's other trials, because a device's peak rates would flatter the model.
class Roofline
{
public:
    void learn(const Trial& trial);
    std::optional<double> estimate(const QString& device, const Work& work) const;

private:
    struct Rates
    {
        std::vector<double> flops;
        std::vector<double> bytes;
    };

    std::map<QString, Rates> m_rates;
};

} // namespace breakeven
