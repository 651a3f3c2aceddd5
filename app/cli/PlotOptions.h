// The part of `export` that draws a plot.
#pragma once

#include "app/cli/Command.h"
#include "app/plots/PlotExport.h"
#include "core/store/Project.h"

namespace breakeven::cli {

QList<QCommandLineOption> plotOptions();
PaperOptions paperOptionsFrom(const Arguments& arguments);
/// The second word names the plot, and the third its file. It trains, calibrates or replays if the plot needs that.
void writePlot(const Project& project, const Study& study, const Arguments& arguments);

} // namespace breakeven::cli
