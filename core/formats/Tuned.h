// The best config of each device and size, for the user's own build. Each throws if there is none.
#pragma once

#include "core/study/Study.h"

namespace breakeven {

QByteArray tunedHeader(const Study& study);
QByteArray tunedJson(const Study& study);
QByteArray tunedCMake(const Study& study);

} // namespace breakeven
