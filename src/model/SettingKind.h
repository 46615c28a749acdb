#pragma once

#include "base/Units.h"

#include <QHash>

namespace deck {

struct Change;

/// In the scheduler's own text, so that undo is exact.
using SettingValue = std::optional<QString>;

/// A member that must be given: an initializer that leaves it out does not compile.
template <typename T>
class Required {
public:
    template <std::convertible_to<T> Value>
    constexpr Required(Value value) : m_value(value) // NOLINT(google-explicit-constructor)
    {
    }
    constexpr operator T() const { return m_value; } // NOLINT(google-explicit-constructor)

private:
    T m_value;
};

/// All that the engine knows of one kind of setting. Nothing has a default, so that no kind is undoable by oversight.
struct SettingKind {
    enum class Of { Node, Queue, WaitingJob, Job, Group, GroupMember, Cluster };
    enum class Undo {
        SetsOldValue,
        /// It can be created and taken away again. The cluster may take it away at any moment, as when a job ends.
        RemovesIt,
        Never,
    };
    enum class Absence {
        IsAValue,
        /// The value tells one occurrence of a fault, a run or a job from the next. All are ended by the same command.
        EndsOccurrence,
        DoesNotOccur,
    };
    /// An undo goes from low to high.
    struct Order {
        int whenSet;
        int whenRemoved;
    };
    /// `now` is null if the cluster no longer has the object.
    using EffectTest = bool (*)(const Change& change, const SettingValue* now);
    using Describer = QString (*)(const SettingValue& value);

    Required<const char*> key; ///< As the journal and JSON have it. It never changes once released.
    Required<Of> of;
    Required<Undo> undo;
    Required<Absence> absence;
    Required<Order> undoOrder;
    Required<int> objectsPerCommand;
    Required<Seconds> settlingTime; ///< How long the cluster gets to show the effect of a command that it accepted.
    Required<EffectTest> tookEffect;
    Required<Describer> describe;
};

/// Refers to a SettingKind, which is a constant of the program.
class Kind {
public:
    constexpr Kind(const SettingKind& kind) : m_kind(&kind) {} // NOLINT(google-explicit-constructor)

    /// Nothing if no such kind is registered.
    static std::optional<Kind> withKey(const QString& key);
    static QList<Kind> all();

    QString key() const { return QString::fromLatin1(static_cast<const char*>(m_kind->key)); }
    const SettingKind* operator->() const { return m_kind; }
    bool operator==(const Kind&) const = default;
    friend size_t qHash(Kind kind, size_t seed = 0) { return qHash(kind.m_kind, seed); }

private:
    const SettingKind* m_kind;
};

/// A constant of this type, beside the kinds' definitions, lets the journal read them.
struct KindRegistration {
    KindRegistration(std::initializer_list<Kind> kinds) noexcept;
};

/// 4,000 ids stay well under the 128 KiB that Linux allows for one argument.
inline constexpr int manyObjects = 4000;
inline constexpr Seconds usualSettlingTime = 15s;
inline constexpr SettingKind::Order neverUndone{100, 100};

/// The usual values of SettingKind::tookEffect.
bool hasNewValue(const Change& change, const SettingValue* now);
/// It has worked once the value is another, even if the fault is back already. A job that is gone has no fault.
bool hasEnded(const Change& change, const SettingValue* now);

/// For SettingKind::describe: "present (value)", or "absent".
QString describeEither(const SettingValue& value, const QString& present, const QString& absent);

} // namespace deck
