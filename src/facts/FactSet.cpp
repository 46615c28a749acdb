#include "facts/FactSet.h"
#include "base/HostList.h"

namespace deck {

FactSet::FactSet(FactSource source, Stop stop)
    : m_source(std::move(source)), m_stop(std::move(stop)), m_now(m_source.headNode.clock.now())
{
}

std::optional<Error> FactSet::outage() const
{
    const std::scoped_lock lock(m_mutex);
    return m_outage;
}

QStringList FactSet::gaps() const
{
    const std::scoped_lock lock(m_mutex);
    return sortedNaturally(m_gaps);
}

QStringList FactSet::gapsOf(const FactInfo& fact) const
{
    const Entry& entry = entryOf(fact);
    const std::scoped_lock lock(m_mutex);
    return entry.gaps;
}

Result<CommandOutput> FactSet::run(const Query& query)
{
    if (const std::scoped_lock lock(m_mutex); m_disconnection)
        return fail(*m_disconnection);
    Result<CommandOutput> output = m_source.headNode.site->ask(query, m_stop);
    // Each further try would wait as long for the same failure.
    if (output.failedWith(ErrorKind::CannotConnect) || output.failedWith(ErrorKind::LoginRefused)) {
        const std::scoped_lock lock(m_mutex);
        m_disconnection = output.error();
    }
    return output;
}

Result<QByteArray> FactSet::bytes(const Query& query)
{
    DECK_LET(output, run(query));
    if (output.exitStatus != 0)
        return fail(m_source.explainFailure(query.command, output));
    return std::move(output.out);
}

Result<QString> FactSet::text(const Query& query)
{
    DECK_LET(output, bytes(query));
    return QString::fromUtf8(output);
}

void FactSet::addGap(const QString& sentence)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_gaps.contains(sentence))
        m_gaps << sentence;
    if (Entry* reading = entryBeingRead())
        reading->gaps << sentence;
}

FactSet::Entry*& FactSet::entryBeingRead()
{
    thread_local Entry* entry = nullptr;
    return entry;
}

void FactSet::passOnGaps(const Entry& entry)
{
    const std::scoped_lock lock(m_mutex);
    if (Entry* reading = entryBeingRead())
        reading->gaps += without(entry.gaps, reading->gaps);
}

FactSet::Entry& FactSet::entryOf(const FactInfo& fact) const
{
    const std::scoped_lock lock(m_mutex);
    return m_entries[&fact];
}

Result<> FactSet::checkWorthAsking(Cost cost) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_outage && (cost == Cost::Controller || cost == Cost::EachSubject))
        return fail(*m_outage);
    if (m_accountingHang && cost == Cost::Accounting)
        return fail(*m_accountingHang);
    return {};
}

void FactSet::noteFailure(Cost cost, const Error& error, Milliseconds took)
{
    const std::scoped_lock lock(m_mutex);
    const bool isSilence = error.kind == ErrorKind::SchedulerDown || error.kind == ErrorKind::TimedOut;
    if (cost == Cost::Controller && isSilence && !m_outage)
        m_outage = error;
    // A hang has no message of its own there.
    if (cost == Cost::Accounting && took > 15s && !m_accountingHang)
        m_accountingHang = error;
}

} // namespace deck
