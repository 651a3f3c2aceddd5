#pragma once

#include "core/costmodel/Correction.h"
#include "core/costmodel/Model.h"
#include "core/numerics/Regression.h"

#include <deque>

namespace breakeven {

/// One device's kernel time during a sweep: the network's prediction, as far as it has proved right, corrected by a
/// Gaussian process.
class CorrectedModel
{
public:
    CorrectedModel(const Study& study, const Encoding& encoding, const QString& device);

    /// Notes how well it was predicted. Call it before the network has learned from the trial, and then `learn`.
    void check(const Model& network, const Trial& trial);
    /// The network has seen these too.
    void learn(const Model& network, const std::vector<const Trial*>& trials);
    /// `ofNetwork` gives the interval's width until enough predictions have been checked.
    Estimate corrected(const Estimate& ofNetwork, const Config& config, const Work& work) const;
    /// From 0 to 1: the correlation of the network's predictions beforehand with the times, beyond what the work
    /// explains.
    double networkSkill() const;

private:
    /// All are logarithms of seconds, beyond the scaling model's.
    struct Guesses
    {
        double network;
        double alone;     ///< the Gaussian process without the network
        double corrected; ///< and on the network's residuals
        double deviation;

        double mixed(double share) const { return alone + share * (corrected - alone); }
    };

    struct Check
    {
        Guesses guesses;
        double measured;
        double score; ///< the error of the prediction that was given, over its deviation
    };

    struct Observation
    {
        std::vector<double> features;
        double logSeconds;
    };

    Guesses guess(double networkSeconds, const Config& config, const Work& work) const;
    /// Of the deviation, for a 90% interval.
    double intervalFactor() const;
    double scalingAt(const Config& config) const { return m_scaling.at(m_encoding.encode(m_device, config)); }

    Encoding m_encoding;
    QString m_device;
    LinearModel m_scaling;
    Correction m_correction;
    std::deque<Observation> m_observations;
    Eigen::VectorXd m_beyondScaling; ///< these two are the observations' residuals
    Eigen::VectorXd m_beyondNetwork;
    std::deque<Check> m_checks;
    double m_networkShare = 0.5;
    double m_widening = 1; ///< of the intervals, which grows with each miss and shrinks with each hit
};

} // namespace breakeven
