#include "app/plots/PlotTheme.h"

#include <QPalette>

#include <array>
#include <cmath>

namespace breakeven {

PlotTheme PlotTheme::light()
{
    return {Qt::white, QColor(0x1d2329)};
}

PlotTheme PlotTheme::dark()
{
    return {QColor(0x1b1f24), QColor(0xe4e8ec)};
}

PlotTheme PlotTheme::of(const QPalette& palette)
{
    return {palette.color(QPalette::Active, QPalette::Base), palette.color(QPalette::Active, QPalette::Text)};
}

QColor PlotTheme::faded(float strength) const
{
    return QColor::fromRgbF(std::lerp(background.redF(), text.redF(), strength),
                            std::lerp(background.greenF(), text.greenF(), strength),
                            std::lerp(background.blueF(), text.blueF(), strength));
}

QColor PlotTheme::series(qsizetype index) const
{
    constexpr std::array<QRgb, 6> onLight{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9};
    constexpr std::array<QRgb, 6> onDark{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0xf0e442};
    return (isDark() ? onDark : onLight).at(index % onLight.size());
}

QColor PlotTheme::warning() const
{
    return isDark() ? QColor(0xff9466) : QColor(0xb23c00);
}

} // namespace breakeven
