#include "Results.h"

#include <array>
#include <ctime>
#include <random>

namespace breakeven::batch {

namespace {

template <class Action>
void forEachLine(const std::filesystem::path& folder, const Action& action)
{
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        std::ifstream file(entry.path());
        for (std::string text; std::getline(file, text);) {
            if (const Json line = Json::parse(text, nullptr, false); line.is_object())
                action(line);
        }
    }
}

} // namespace

Results::Results(std::filesystem::path folder)
    : m_folder(std::move(folder))
{
    std::filesystem::create_directories(m_folder);
    forEachLine(m_folder, [this](const Json& line) {
        if (line.contains("uuid") && line["uuid"].is_string())
            m_finished.insert(line["uuid"].get<std::string>());
    });
}

std::vector<Json> Results::lines() const
{
    std::vector<Json> all;
    forEachLine(m_folder, [&](const Json& line) { all.push_back(line); });
    return all;
}

void Results::append(const Json& line)
{
    if (!m_file.is_open())
        m_file.open(m_folder
                    / (std::to_string(std::time(nullptr)) + '-' + std::to_string(std::random_device()()) + ".jsonl"));
    m_file << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
    if (!m_file)
        throw std::runtime_error("cannot write to " + m_folder.string());
}

std::string timeStamp()
{
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%FT%TZ", std::gmtime(&now));
    return text.data();
}

} // namespace breakeven::batch
