#include "core/base/Wording.h"

#include "core/base/Error.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace breakeven {

QString formatNumber(double value, int digits)
{
    const double magnitude = std::abs(value);
    const bool whole = magnitude >= std::pow(10, digits) - 0.5 && magnitude < 1e9;
    return whole ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', digits);
}

QString formatSeconds(double seconds)
{
    if (seconds == 0 || seconds >= 0.9995)
        return Text::tr("%1 s").arg(formatNumber(seconds));
    if (seconds >= 0.9995e-3)
        return Text::tr("%1 ms").arg(formatNumber(seconds * 1e3));
    if (seconds >= 0.9995e-6)
        return Text::tr("%1 µs").arg(formatNumber(seconds * 1e6));
    return Text::tr("%1 ns").arg(formatNumber(seconds * 1e9));
}

QString formatStoredSeconds(double seconds)
{
    return QString::number(seconds) + " s";
}

QString formatDuration(double seconds)
{
    if (seconds < 120)
        return Text::tr("%1 s").arg(std::ceil(seconds));
    if (seconds < 90 * 60)
        return Text::tr("%1 min").arg(std::round(seconds / 60));
    return Text::tr("%1 h").arg(formatNumber(seconds / 3600, 2));
}

QString formatAmount(double value, const QString& unit)
{
    QStringList prefixes{"", "k", "M", "G", "T", "P"};
    while (value >= 999.5 && prefixes.size() > 1) {
        value /= 1000;
        prefixes.removeFirst();
    }
    return formatNumber(value) + ' ' + prefixes.first() + unit;
}

QString formatPercent(double share)
{
    return Text::tr("%1%").arg(QLocale().toString(100 * share, 'f', std::abs(share) < 0.0995 ? 1 : 0));
}

QString shellLine(const QStringList& words)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    return quoted.join(' ');
}

} // namespace breakeven
