#include "reports/alerts/Monitors.h"

#include "base/Text.h"
#include "model/Sample.h"

namespace deck::alerts {
namespace {

qsizetype countUnmuted(const Diagnosis& diagnosis, Severity severity)
{
    return std::ranges::count_if(
        diagnosis.findings, [=](const Finding& finding) { return !finding.isMuted && finding.severity == severity; });
}

/// Nagios takes what follows a bar for figures.
QString nagiosLine(const QString& text)
{
    return oneLine(text.left(500)).replace('|', '/');
}

class Gauges {
public:
    explicit Gauges(QString cluster)
        : m_cluster(cluster.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
    {
    }

    void add(const QString& name, const QString& help, qint64 value) { addByLabel(name, help, {}, {{{}, value}}); }

    void addByLabel(const QString& name, const QString& help, const QString& label, const QMap<QString, qint64>& values)
    {
        m_text += QString("# HELP clusterdeck_%1 %2\n# TYPE clusterdeck_%1 gauge\n").arg(name, help);
        for (const auto& [key, value] : values.asKeyValueRange()) {
            const QString further = label.isEmpty() ? QString() : QString(",%1=\"%2\"").arg(label, key);
            m_text +=
                QString("clusterdeck_%1{cluster=\"%2\"%3} %4\n").arg(name, m_cluster, further, QString::number(value));
        }
    }

    QByteArray text() const { return m_text.toUtf8(); }

private:
    QString m_cluster;
    QString m_text;
};

} // namespace

NagiosAnswer nagiosAnswerTo(const Result<Diagnosis>& diagnosis)
{
    if (!diagnosis)
        return {NagiosState::Unknown, "CLUSTERDECK UNKNOWN - " + nagiosLine(diagnosis.error().message.simplified())};

    const qsizetype faults = countUnmuted(*diagnosis, Severity::Error);
    const qsizetype warnings = countUnmuted(*diagnosis, Severity::Warning);
    NagiosState state = diagnosis->unchecked.isEmpty() ? NagiosState::Ok : NagiosState::Unknown;
    if (faults + warnings > 0)
        state = faults > 0 ? NagiosState::Critical : NagiosState::Warning;

    QStringList lines;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const Finding& finding : diagnosis->findings) {
            if (!finding.isMuted && finding.severity == severity)
                lines << nagiosLine(finding.headline());
        }
    }
    if (lines.isEmpty())
        lines << diagnosis->allClear();
    std::ranges::transform(diagnosis->notes, std::back_inserter(lines), nagiosLine);
    constexpr std::array names{"OK", "WARNING", "CRITICAL", "UNKNOWN"};
    lines.first() =
        QString("CLUSTERDECK %1 - %2 | faults=%3 warnings=%4")
            .arg(names.at(qToUnderlying(state)), lines.first(), QString::number(faults), QString::number(warnings));
    return {state, lines.join('\n')};
}

QByteArray prometheusText(const QString& cluster, const Look& look, const QDateTime& now)
{
    constexpr qint64 mebibyte = 1 << 20;
    Gauges gauges(cluster);
    gauges.add("up", "Whether the scheduler answered.", look.lists.time.isValid() ? 1 : 0);
    gauges.add("collected_timestamp_seconds", "When this was written.", now.toSecsSinceEpoch());
    if (look.diagnosis) {
        QMap<QString, qint64> findings;
        for (const Severity severity : severityKeys.values())
            findings[severityKeys[severity]] = countUnmuted(*look.diagnosis, severity);
        gauges.addByLabel("findings", "Findings that are not muted.", "severity", findings);
        gauges.add("diagnosis_complete", "Whether everything could be seen and checked.",
                   look.diagnosis->isComplete ? 1 : 0);
    }
    if (!look.lists.time.isValid())
        return gauges.text();

    const Sample totals = sampleOf(look.lists);
    QMap<QString, qint64> nodes;
    for (const NodeState state : nodeStateKeys.values())
        nodes[nodeStateKeys[state]] = totals.nodes.value(state);
    gauges.addByLabel("nodes", "Nodes by state.", "state", nodes);
    gauges.addByLabel("jobs", "Jobs and array tasks by state.", "state",
                      {{"running", totals.running}, {"pending", totals.waiting}});
    gauges.add("cores", "Cores of all nodes.", totals.cores);
    gauges.add("cores_in_service", "Cores that jobs have or can have.", totals.coresInService);
    gauges.add("cores_in_use", "Cores that jobs have.", totals.coresInUse);
    gauges.add("gpus", "GPUs of all nodes.", totals.gpus);
    gauges.add("gpus_in_use", "GPUs that jobs have.", totals.gpusInUse);
    gauges.add("memory_bytes", "Memory of all nodes.", totals.memory.count * mebibyte);
    gauges.add("memory_in_use_bytes", "Memory in use.", totals.memoryInUse.count * mebibyte);
    return gauges.text();
}

} // namespace deck::alerts
