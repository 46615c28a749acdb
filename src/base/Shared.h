#pragma once

#include <QSharedData>

namespace deck {

/// A value that never changes, of which copies take the room of a pointer.
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_counted(new Counted{{}, std::move(value)}) {}

    const T& operator*() const
    {
        static const T empty;
        return m_counted ? m_counted->value : empty;
    }
    const T* operator->() const { return &**this; }
    bool operator==(const Shared& other) const { return m_counted == other.m_counted || **this == *other; }

private:
    struct Counted : QSharedData {
        T value;
    };

    QExplicitlySharedDataPointer<const Counted> m_counted;
};

} // namespace deck
