#pragma once

#include "facts/Fact.h"
#include "model/Traits.h"
#include "site/Site.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <mutex>

namespace deck {

/// What a back end contributes to the reading of facts.
struct FactSource {
    HeadNode headNode;
    Traits traits;
    Readers readers;
    /// For a command that ended with a status other than 0.
    Error (*explainFailure)(const Command&, const CommandOutput&) = plainFailure;
};

/// One look at a cluster. It reads each fact at most once, and keeps a failure as it keeps a value. Once the controller
/// or the accounting has failed to answer, it is not asked again. Several threads may use it at once.
class FactSet {
public:
    explicit FactSet(FactSource source = {}, Stop stop = {});

    // For those who want facts.

    template <typename T>
    const Result<T>& get(const Fact<T>& fact)
    {
        Entry& entry = entryOf(fact);
        const std::scoped_lock lock(entry.mutex);
        if (!entry.result.has_value()) {
            const QScopedValueRollback reading(entryBeingRead(), &entry);
            entry.result = readWith(m_source.readers.of(fact), fact);
        }
        passOnGaps(entry);
        return std::any_cast<const Result<T>&>(entry.result);
    }

    template <typename T, typename Subject>
    Result<T> get(const FactOf<T, Subject>& fact, const std::type_identity_t<Subject>& subject)
    {
        return readWith(m_source.readers.of(fact), fact, subject);
    }

    /// Gives this look its own reader for a fact. It must be called before anything is read.
    template <typename T>
    void provide(const Fact<T>& fact, std::type_identity_t<Readers::Reader<T>> reader)
    {
        m_source.readers.add(fact, std::move(reader));
    }

    template <typename T, typename Subject>
    void provide(const FactOf<T, Subject>& fact, std::type_identity_t<Readers::ReaderOf<T, Subject>> reader)
    {
        m_source.readers.add(fact, std::move(reader));
    }

    /// For a fact that is known already.
    template <typename T>
    void put(const Fact<T>& fact, std::type_identity_t<Result<T>> result)
    {
        entryOf(fact).result = std::move(result);
    }

    // For rules, which read nothing.

    /// Null unless the fact has been read, and without failure.
    template <typename T>
    const T* find(const Fact<T>& fact) const
    {
        Entry& entry = entryOf(fact);
        const std::scoped_lock lock(entry.mutex);
        const auto* result = std::any_cast<Result<T>>(&entry.result);
        return result && *result ? &**result : nullptr;
    }

    /// Of a fact that the rule names as a need.
    template <typename T>
    const T& operator[](const Fact<T>& fact) const
    {
        const T* value = find(fact);
        if (!value)
            qFatal("The fact %s was used without having been read.", fact.key);
        return *value;
    }

    /// When the look began, by this computer's clock, or when the snapshot was made.
    const QDateTime& now() const { return m_now; }
    const Traits& traits() const { return m_source.traits; }
    /// Why the scheduler does not answer, if that has shown.
    std::optional<Error> outage() const;
    /// The sentences of addGap().
    QStringList gaps() const;
    /// Those of them that arose in reading this fact, or the facts that it rests on.
    QStringList gapsOf(const FactInfo& fact) const;

    // For readers.

    /// An exit status other than 0 is an answer here.
    Result<CommandOutput> run(const Query& query);
    /// The output of a query that must succeed.
    Result<QByteArray> bytes(const Query& query);
    Result<QString> text(const Query& query);
    /// Tells the user of a part that could not be read, where the rest is worth having.
    void addGap(const QString& sentence);
    bool usesSudo() const { return m_source.headNode.usesSudo; }
    const Stop& stop() const { return m_stop; }

private:
    struct Entry {
        std::mutex mutex;
        std::any result;
        QStringList gaps;
    };

    template <typename T, typename... Subject>
    Result<T> readWith(const std::function<Result<T>(FactSet&, const Subject&...)>& reader, const FactInfo& fact,
                       const Subject&... subject)
    {
        if (!reader)
            return fail(ErrorKind::Failed, Tr::tr("ClusterDeck cannot read “%1” on this scheduler.").arg(fact.key));
        DECK_TRY(checkWorthAsking(fact.cost));
        QElapsedTimer timer;
        timer.start();
        Result<T> result = reader(*this, subject...);
        if (!result)
            noteFailure(fact.cost, result.error(), Milliseconds(timer.elapsed()));
        return result;
    }

    /// By this thread. Null if it reads none.
    static Entry*& entryBeingRead();
    void passOnGaps(const Entry& entry);
    Entry& entryOf(const FactInfo& fact) const;
    Result<> checkWorthAsking(Cost cost) const;
    void noteFailure(Cost cost, const Error& error, Milliseconds took);

    FactSource m_source;
    Stop m_stop;
    QDateTime m_now;
    mutable std::mutex m_mutex;
    mutable std::map<const FactInfo*, Entry> m_entries;
    std::optional<Error> m_outage;
    std::optional<Error> m_accountingHang;
    std::optional<Error> m_disconnection;
    QStringList m_gaps;
};

/// The reader of a fact that is the output of one query.
template <Query (*Question)()>
Result<QString> readAnswerTo(FactSet& facts)
{
    return facts.text(Question());
}

} // namespace deck
