// Trials as JSON and as a table; docs/commands.md describes both.
#pragma once

#include "core/formats/Table.h"
#include "core/study/Study.h"

namespace breakeven {

QJsonObject trialJson(const Study& study, const Trial& trial);
/// What `sweep` prints.
QJsonObject trialsJson(const Study& study);
Table trialsTable(const Study& study);

} // namespace breakeven
