#pragma once

#include <QSharedData>

#include <utility>

namespace breakeven {

/// A value that takes the room of one pointer, for what each trial has but most have alike, or empty. Copies share
/// it until one of them is edited, and may be in different threads.
template <class T>
class Shared
{
public:
    Shared() = default;
    Shared(T value)
        : m_box(new Box{{}, std::move(value)})
    {
    }

    const T& operator*() const { return m_box ? m_box->value : empty(); }
    const T* operator->() const { return &**this; }

    /// Use the reference before this is copied, or the copy changes too.
    T& edit()
    {
        if (!m_box)
            *this = T();
        m_box.detach();
        return m_box->value;
    }

    bool isShared() const { return m_box && m_box->ref.loadAcquire() > 1; }
    bool operator==(const Shared& other) const { return m_box == other.m_box || **this == *other; }

private:
    struct Box : QSharedData
    {
        T value;
    };

    static const T& empty()
    {
        static const T none{};
        return none;
    }

    QExplicitlySharedDataPointer<Box> m_box;
};

} // namespace breakeven
