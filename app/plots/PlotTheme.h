#pragma once

#include <QColor>

class QPalette;

namespace breakeven {

struct PlotTheme
{
    QColor background;
    QColor text;

    static PlotTheme light();
    static PlotTheme dark();
    static PlotTheme of(const QPalette& palette);

    bool isDark() const { return background.lightness() < 128; }
    /// The text colour faded into the background: 1 is the text and 0 is the background.
    QColor faded(float strength) const;
    /// From Okabe and Ito's palette, which people with any common colour blindness can tell apart.
    QColor series(qsizetype index) const;
    QColor warning() const;
};

} // namespace breakeven
