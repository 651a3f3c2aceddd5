#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace breakeven::worker {

/// Sixteen hex digits that tell contents apart. It guards against accidents, not against forgery.
std::string digest(std::string_view bytes);

std::string fileDigest(const std::filesystem::path& path);

/// Throws unless the file holds exactly `bytes`.
void readRaw(const std::filesystem::path& path, void* data, std::size_t bytes);
void writeRaw(const std::filesystem::path& path, const void* data, std::size_t bytes);

} // namespace breakeven::worker
