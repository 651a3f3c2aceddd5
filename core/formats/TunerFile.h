// The JSON files of other tuners, read into entries of one form.
#pragma once

#include "core/base/Control.h"
#include "core/study/Trial.h"

#include <nlohmann/json.hpp>

namespace breakeven::tuner {

using Json = nlohmann::ordered_json;

/// One entry of any of the formats.
struct Entry
{
    Json config = Json::object();
    Status status = Status::Ok;
    QString message = {};
    PerCost<double> times = {};
    PerCost<QString> units = {}; ///< empty for the file's
};

enum class Format : std::uint8_t { Unknown, T4, Ktt, KernelTunerCache };

struct File
{
    Format format;
    Json header; ///< all but the entries
    std::vector<Entry> entries;
    QString note; ///< if the tuner was interrupted
};

/// Throws InputError, naming the entry that cannot be read.
File parse(const QByteArray& text, const Control& control);

/// These give null, "" or 0 for what is absent or of another kind.
const Json& member(const Json& json, std::string_view key);
QString textOf(const Json& json);
double numberOf(const Json& json);

} // namespace breakeven::tuner
