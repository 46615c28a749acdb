#pragma once

#include "diagnosis/health/Sample.h"

namespace deck::health {

/// Sorts the lines of many hosts, each of which starts with "HOST: ", into samples.
class SampleStream {
public:
    /// `blank` has what all samples share.
    SampleStream(const Sampling& sampling, Sample blank);

    /// The addresses to visit, each once.
    QStringList hosts() const { return m_hosts; }
    /// `output` is all that has come so far, and `elapsed` the time since it was asked for.
    void read(QByteArrayView output, Seconds elapsed);
    /// Hands over the nodes that have not reported their end.
    void finish();
    bool hasHeardOfAHost() const { return m_hasHeardOfAHost; }

private:
    void readLine(QStringView line, Seconds elapsed);
    void deliver(const QString& host);

    const Sampling& m_sampling;
    Sample m_blank;
    QStringList m_hosts;
    QHash<QString, QList<const Node*>> m_awaited; ///< By host.
    QHash<QString, Sample> m_begun;
    qsizetype m_read = 0;
    qint64 m_start = 0; ///< By the head node's clock.
    bool m_hasHeardOfAHost = false;
};

/// The script that each node runs.
QString nodeScript();
Result<Carrier> sampleOverSsh(FactSet& facts, const Sampling& sampling);
/// What a snapshot without names keeps of the output.
QString withoutProgramNames(const QString& output);

} // namespace deck::health
