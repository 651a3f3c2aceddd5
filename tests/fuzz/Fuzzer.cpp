// libFuzzer's entry, for the parser that BREAKEVEN_PARSER names. scripts/fuzz builds and runs it.
#include "tests/fuzz/Parsers.h"

#include <QString>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const auto& parser = breakeven::test::parsers().at(qEnvironmentVariable("BREAKEVEN_PARSER"));
    parser(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
