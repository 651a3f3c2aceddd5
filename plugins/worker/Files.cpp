#include "Files.h"

#include <cerrno>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <system_error>

namespace breakeven::worker {

std::string digest(std::string_view bytes)
{
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(16) << std::hash<std::string_view>()(bytes);
    return text.str();
}

std::string fileDigest(const std::filesystem::path& path)
{
    std::string contents(std::filesystem::file_size(path), '\0');
    readRaw(path, contents.data(), contents.size());
    return digest(contents);
}

void readRaw(const std::filesystem::path& path, void* data, std::size_t bytes)
{
    if (std::filesystem::file_size(path) != bytes)
        throw std::runtime_error(path.string() + " does not hold " + std::to_string(bytes) + " bytes");
    if (!std::ifstream(path, std::ios::binary).read(static_cast<char*>(data), static_cast<std::streamsize>(bytes)))
        throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
}

void writeRaw(const std::filesystem::path& path, const void* data, std::size_t bytes)
{
    std::ofstream file(path, std::ios::binary);
    if (!file.write(static_cast<const char*>(data), static_cast<std::streamsize>(bytes)).flush())
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

} // namespace breakeven::worker
