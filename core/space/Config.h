#pragma once

#include "core/space/Value.h"

#include <vector>

class QJsonObject;

namespace breakeven {

/// One value for each size and knob, in the order of their names. In places it holds only the sizes.
/// Every trial has one, so it is a sorted vector: a std::map takes nearly twice the memory, in a block for each entry.
/// Adding or erasing a name moves the other values.
class Config
{
public:
    using Entry = std::pair<QString, Value>;
    using Iterator = std::vector<Entry>::const_iterator;

    Config() = default;
    Config(std::initializer_list<Entry> entries);

    Iterator begin() const { return m_entries.begin(); }
    Iterator end() const { return m_entries.end(); }
    std::size_t size() const { return m_entries.size(); }
    bool empty() const { return m_entries.empty(); }

    Iterator find(const QString& name) const;
    bool contains(const QString& name) const { return find(name) != end(); }
    /// A copy, which outlasts a change of the config. Throws std::out_of_range if it has no such name.
    Value at(const QString& name) const;

    Value& operator[](const QString& name);
    /// Adds the entries whose names it lacks.
    void fillFrom(const Config& other);
    void erase(const QString& name);
    template <class Predicate>
    void eraseIf(Predicate isUnwanted)
    {
        std::erase_if(m_entries, isUnwanted);
    }

    /// Changes no value, but holds each name and word that the other has too only once.
    void shareTextWith(const Config& other);

    bool operator==(const Config& other) const { return m_entries == other.m_entries; }
    bool operator<(const Config& other) const { return m_entries < other.m_entries; }

private:
    std::vector<Entry> m_entries;
};

QJsonObject toJson(const Config& config);
Config configFromJson(const QJsonObject& json);

} // namespace breakeven
