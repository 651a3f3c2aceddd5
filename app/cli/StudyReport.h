#pragma once

#include "app/cli/Command.h"
#include "core/store/Project.h"

namespace breakeven::cli {

/// The answer, the plots, the machine and how to reproduce it, as one .html or .pdf file. It needs a QApplication.
void writeStudyReport(const Project& project, const Study& study, const Arguments& arguments, const QString& path);

} // namespace breakeven::cli
