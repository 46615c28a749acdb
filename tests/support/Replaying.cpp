#include "support/Replaying.h"

#include "diagnosis/RuleIds.h"
#include "procedures/diagnose/Diagnosing.h"
#include "procedures/diagnose/Snapshots.h"
#include "site/SnapshotFile.h"
#include "support/Suite.h"
#include "wiring/OpenSnapshot.h"

#include <QTemporaryDir>

namespace deck::test {
namespace {

/// What a diagnosis says, apart from names and times.
QStringList outlineOf(const Diagnosis& diagnosis)
{
    QStringList lines;
    for (const Finding& finding : diagnosis.findings) {
        // The lab's nodes all report this machine's load, which changes from one look to the next.
        if (finding.rule != rule::loadWithoutJobs)
            lines << severityKeys[finding.severity] + ' ' + finding.id();
    }
    for (const UncheckedRule& unchecked : diagnosis.unchecked)
        lines << "unchecked " + unchecked.rule.text;
    lines.sort();
    return lines;
}

} // namespace

Cluster reopened(const Recording& recording)
{
    const QTemporaryDir folder;
    must(writeSnapshotFile(recording, folder.filePath("snapshot"), "test"));
    return must(openSnapshot(folder.filePath("snapshot")));
}

QString textOf(const Recording& recording)
{
    QStringList texts;
    for (const auto& [key, answer] : recording.answers.asKeyValueRange())
        texts << key << (answer ? QString::fromUtf8(answer->out + answer->err) : answer.error().text());
    return texts.join('\n');
}

Recording verifiedSnapshot(const Cluster& cluster, const QStringList& secrets)
{
    Recording recording;
    QStringList live;
    QStringList replayed;
    // The cluster may change between the two looks.
    eventually([&] {
        recording = must(takeSnapshot(cluster, {}, {}));
        live = outlineOf(must(diagnose(cluster, {})));
        replayed = QTest::currentTestFailed() ? live : outlineOf(must(diagnose(reopened(recording), {})));
        return live == replayed;
    });
    QTest::qCompare(replayed, live, "replayed", "live", __FILE__, __LINE__);
    // The random letters of a separator may spell a name, with those of the next field.
    const QRegularExpression separator(R"(\x1F[a-z]{5})");
    for (const QString& line : textOf(recording).replace(separator, "|").split('\n')) {
        if (std::ranges::any_of(secrets, [&](const QString& secret) { return line.contains(secret); }))
            QTest::qFail(qPrintable("The snapshot gives away: " + line), __FILE__, __LINE__);
    }
    return recording;
}

} // namespace deck::test
