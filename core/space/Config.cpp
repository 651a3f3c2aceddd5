#include "core/space/Config.h"

#include <QJsonObject>

#include <algorithm>
#include <stdexcept>

namespace breakeven {

Config::Config(std::initializer_list<Entry> entries)
{
    for (const auto& [name, value] : entries)
        (*this)[name] = value;
}

Config::Iterator Config::find(const QString& name) const
{
    const auto place = std::ranges::lower_bound(m_entries, name, std::less(), &Entry::first);
    return place != end() && place->first == name ? place : end();
}

Value Config::at(const QString& name) const
{
    const auto entry = find(name);
    if (entry == end())
        throw std::out_of_range("a config has no value for " + name.toStdString());
    return entry->second;
}

Value& Config::operator[](const QString& name)
{
    auto place = std::ranges::lower_bound(m_entries, name, std::less(), &Entry::first);
    if (place == m_entries.end() || place->first != name)
        place = m_entries.emplace(place, name, Value());
    return place->second;
}

void Config::fillFrom(const Config& other)
{
    for (const auto& [name, value] : other) {
        if (!contains(name))
            (*this)[name] = value;
    }
}

void Config::erase(const QString& name)
{
    if (const auto entry = find(name); entry != end())
        m_entries.erase(entry);
}

void Config::shareTextWith(const Config& other)
{
    m_entries.shrink_to_fit();
    for (std::size_t i = 0; i < std::min(size(), other.size()); ++i) {
        if (m_entries[i].first == other.m_entries[i].first)
            m_entries[i].first = other.m_entries[i].first;
        if (m_entries[i].second == other.m_entries[i].second)
            m_entries[i].second = other.m_entries[i].second;
    }
}

QJsonObject toJson(const Config& config)
{
    QJsonObject json;
    for (const auto& [name, value] : config)
        json[name] = value.toJson();
    return json;
}

Config configFromJson(const QJsonObject& json)
{
    Config config;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        config[entry.key()] = Value::fromJson(entry.value());
    return config;
}

} // namespace breakeven
