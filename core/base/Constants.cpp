#include "core/base/Constants.h"

#include "core/base/Value.h"

namespace breakeven {

double chosenConstant(const char* name, double chosen)
{
    return parseNumber(qEnvironmentVariable(QByteArray("BREAKEVEN_CONSTANT_").append(name))).value_or(chosen);
}

} // namespace breakeven
