// Each reader that was written for Breakeven, as a function of bytes. It may throw an Error, and do nothing worse.
#pragma once

#include <QByteArray>

#include <functional>
#include <map>

namespace breakeven::test {

/// The names are those of the folders in tests/fuzz/inputs.
const std::map<QString, std::function<void(const QByteArray&)>>& parsers();

} // namespace breakeven::test
