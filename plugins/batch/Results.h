#pragma once

#include "Process.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace breakeven::batch {

/// The folder of a bundle's results. Each run appends to a file of its own, so jobs never share one, and a line that
/// was torn by a kill is never continued.
class Results
{
public:
    explicit Results(std::filesystem::path folder);

    /// Whether an earlier run finished this trial.
    bool has(const std::string& uuid) const { return m_finished.count(uuid) > 0; }
    /// All that is whole, of this run and of earlier ones.
    std::vector<Json> lines() const;
    void append(const Json& line);

private:
    std::filesystem::path m_folder;
    std::set<std::string> m_finished;
    std::ofstream m_file;
};

/// In UTC, as ISO 8601 has it.
std::string timeStamp();

} // namespace breakeven::batch
