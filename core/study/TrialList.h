#pragma once

#include "core/study/Trial.h"

#include <memory>

namespace breakeven {

/// A study's trials. A trial in it never changes, so copies of the list share them, across threads too: the sweep,
/// the window and its background jobs hold each trial once between them.
class TrialList
{
public:
    using Shared = std::shared_ptr<const Trial>;

    class Iterator
    {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard library's names
        using iterator_category = std::random_access_iterator_tag;
        using value_type = Trial;
        using difference_type = std::ptrdiff_t;
        using pointer = const Trial*;
        using reference = const Trial&;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        explicit Iterator(const Shared* at)
            : m_at(at)
        {
        }

        reference operator*() const { return **m_at; }
        pointer operator->() const { return m_at->get(); }
        reference operator[](difference_type steps) const { return *(*this + steps); }
        Iterator& operator+=(difference_type steps) { return *this = *this + steps; }
        Iterator& operator-=(difference_type steps) { return *this += -steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return std::exchange(*this, *this + 1); }
        Iterator operator--(int) { return std::exchange(*this, *this - 1); }
        Iterator operator+(difference_type steps) const { return Iterator(m_at + steps); }
        Iterator operator-(difference_type steps) const { return Iterator(m_at - steps); }
        friend Iterator operator+(difference_type steps, Iterator from) { return from + steps; }
        difference_type operator-(Iterator other) const { return m_at - other.m_at; }
        auto operator<=>(const Iterator&) const = default;

    private:
        const Shared* m_at = nullptr;
    };

    Iterator begin() const { return Iterator(m_trials.data()); }
    Iterator end() const { return Iterator(m_trials.data() + size()); }
    std::size_t size() const { return m_trials.size(); }
    bool empty() const { return m_trials.empty(); }
    const Trial& operator[](std::size_t index) const { return *m_trials[index]; }
    const Trial& at(std::size_t index) const { return *m_trials.at(index); }
    const Trial& front() const { return *m_trials.front(); }
    const Trial& back() const { return *m_trials.back(); }

    const Trial& add(Trial trial);
    /// References to the trial that was there are void.
    void replace(std::size_t index, Trial trial);

    /// These two take a trial from one list to another. The index may be the next one.
    const Shared& shared(std::size_t index) const { return m_trials.at(index); }
    void put(std::size_t index, Shared trial);

private:
    std::vector<Shared> m_trials;
};

} // namespace breakeven
