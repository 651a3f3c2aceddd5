#pragma once

#include <QJsonObject>

#include <cstdint>

namespace breakeven {

enum class DeviceKind : std::uint8_t { Local, Remote, Command, Imported };

/// Where trials ran. Two devices are the same when their fingerprints are; the id is only what people call it.
struct Device
{
    QString id;
    DeviceKind kind = DeviceKind::Local;
    QString name;
    QString fingerprint;
    bool isHost = true;           ///< it is its machine's processor, and transfers nothing
    QJsonObject calibration = {}; ///< what its worker measured of it, if it was ever asked

    bool operator==(const Device&) const = default;
};

/// The devices of other machines have ids such as example/openmp.
inline bool isElsewhere(const QString& deviceId)
{
    return deviceId.contains('/');
}

} // namespace breakeven
