#pragma once

#include "core/base/Shared.h"

#include <iterator>
#include <utility>

namespace breakeven {

/// Walks an array of Shared, and gives their values.
template <class Item>
class IndirectIterator
{
public:
    // NOLINTBEGIN(readability-identifier-naming): the standard library's names
    using iterator_category = std::random_access_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using pointer = const Item*;
    using reference = const Item&;
    // NOLINTEND(readability-identifier-naming)

    IndirectIterator() = default;
    explicit IndirectIterator(const Shared<Item>* at)
        : m_at(at)
    {
    }

    reference operator*() const { return **m_at; }
    pointer operator->() const { return &**m_at; }
    reference operator[](difference_type steps) const { return *(*this + steps); }
    IndirectIterator& operator+=(difference_type steps) { return *this = *this + steps; }
    IndirectIterator& operator-=(difference_type steps) { return *this += -steps; }
    IndirectIterator& operator++() { return *this += 1; }
    IndirectIterator& operator--() { return *this -= 1; }
    IndirectIterator operator++(int) { return std::exchange(*this, *this + 1); }
    IndirectIterator operator--(int) { return std::exchange(*this, *this - 1); }
    IndirectIterator operator+(difference_type steps) const { return IndirectIterator(m_at + steps); }
    IndirectIterator operator-(difference_type steps) const { return IndirectIterator(m_at - steps); }
    friend IndirectIterator operator+(difference_type steps, IndirectIterator from) { return from + steps; }
    difference_type operator-(IndirectIterator other) const { return m_at - other.m_at; }
    auto operator<=>(const IndirectIterator&) const = default;

private:
    const Shared<Item>* m_at = nullptr;
};

} // namespace breakeven
