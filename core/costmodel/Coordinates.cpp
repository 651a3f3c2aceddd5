#include "core/costmodel/Coordinates.h"

#include <QRegularExpression>

#include <cmath>

namespace breakeven {

Coordinates::Coordinates(const Study& study, const Encoding& encoding, const QString& device)
    : m_encoding(encoding)
    , m_hasThreads(study.space.find("threads") != nullptr)
{
    static const QRegularExpression tile("tile|block", QRegularExpression::CaseInsensitiveOption);
    std::erase_if(m_encoding.inputs, [&](const ModelInput& input) {
        return input.name != encoding.inputs.front().name
            && (!input.varies
                || (!input.follows.isEmpty() && !study.setup.settings.contains(input.name)
                    && study.space.find(input.follows)));
    });
    for (const ModelInput& input : std::span(m_encoding.inputs).subspan(1)) {
        m_axes.push_back({!input.isNumber(), input.isSize});
        if (!input.isSize && input.isNumber() && input.name.contains(tile))
            m_tileKnobs.push_back(study.space.require(input.name));
    }
    for (const Limits::Level& level : study.device(device).calibration.value_or(Calibration()).limits.levels)
        m_cacheBytes.push_back(level.bytes);
    if (!m_cacheBytes.empty())
        m_cacheBytes.pop_back(); // the memory
    if (m_tileKnobs.size() > 1)
        m_axes.push_back({false, false});
    m_axes.insert(m_axes.end(), m_cacheBytes.size() + (m_hasThreads ? 1 : 0), {false, true});
}

Config Coordinates::withTilesInside(Config config) const
{
    double extent = 0;
    for (const ModelInput& input : m_encoding.inputs) {
        if (input.isSize && config.contains(input.name) && config.at(input.name).isNumber())
            extent = std::max(extent, config.at(input.name).number());
    }
    for (const Parameter& knob : m_tileKnobs) {
        if (extent >= 1 && config.contains(knob.name) && config.at(knob.name).isNumber()
            && config.at(knob.name).number() > extent)
            config[knob.name] = extent;
    }
    return config;
}

Eigen::ArrayXd Coordinates::of(const Config& given, const Work& work) const
{
    const Config config = withTilesInside(given);
    const std::vector<double> features = m_encoding.encode({}, config);
    std::vector<double> place;
    auto feature = features.begin() + m_encoding.inputs.front().width();
    for (const ModelInput& input : std::span(m_encoding.inputs).subspan(1)) {
        const auto end = feature + input.width();
        place.push_back(input.isNumber() ? *feature / 2 : static_cast<double>(std::find(feature, end, 1) - feature));
        feature = end;
    }
    constexpr double octavesOfSpan = 8;
    const auto octaves = [&](const QString& name) {
        return config.contains(name) && config.at(name).isNumber() ? std::log2(std::max(1.0, config.at(name).number()))
                                                                   : 0;
    };
    if (m_tileKnobs.size() > 1) {
        double& tileFootprint = place.emplace_back(0);
        for (const Parameter& knob : m_tileKnobs)
            tileFootprint += knob.appliesTo(config) ? octaves(knob.name) / octavesOfSpan : 0;
    }
    for (const double bytes : m_cacheBytes) // the share of the operands that no longer fits
        place.push_back(1 - std::min(1.0, bytes / std::max(work.footprint(), 1.0)));
    if (m_hasThreads)
        place.push_back((std::log2(std::max({work.bytes, work.flops, 1.0})) - octaves("threads")) / octavesOfSpan);
    return Eigen::Map<const Eigen::ArrayXd>(place.data(), std::ssize(place));
}

} // namespace breakeven
