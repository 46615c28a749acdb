#include "site/SnapshotFile.h"
#include "base/Gzip.h"
#include "changes/Operation.h"
#include "procedures/NodeActions.h"
#include "procedures/diagnose/Diagnosing.h"
#include "procedures/diagnose/Snapshots.h"
#include "site/Aliases.h"
#include "support/Findings.h"
#include "support/Replaying.h"
#include "support/Sandbox.h"
#include "support/Suite.h"
#include "wiring/OpenSnapshot.h"

#include <QJsonDocument>

namespace deck::test {

class SnapshotFileTest : public QObject {
    Q_OBJECT

    QString fileWith(const QByteArray& bytes) const { return writeFile(m_folder.filePath("other"), bytes); }

    QString refusalOf(const QByteArray& bytes) const
    {
        return mustFail(ErrorKind::BadInput, openSnapshot(fileWith(bytes))).message;
    }

    QByteArray edited(const char* key, const QJsonValue& value) const
    {
        QJsonObject document = QJsonDocument::fromJson(m_plain).object();
        document[QLatin1String(key)] = value;
        return gzip(QJsonDocument(document).toJson());
    }

    QTemporaryDir m_folder;
    QByteArray m_packed;
    QByteArray m_plain;

private Q_SLOTS:
    void initTestCase()
    {
        const Sandbox box;
        must(writeSnapshotFile(must(takeSnapshot(box.cluster, {}, {})), m_folder.filePath("practice"), "test"));
        m_packed = contentsOf(m_folder.filePath("practice"));
        Gunzip().unpack(m_packed, [this](QByteArrayView piece) { return !m_plain.append(piece).isEmpty(); });
    }

    void givesTheFindingsOfItsClusterPackedOrNot()
    {
        const Sandbox box;
        const QString live = digest(must(diagnose(box.cluster, {})).findings);
        QVERIFY(!live.isEmpty());
        for (const QByteArray& bytes : {m_packed, m_plain, "\xEF\xBB\xBF" + QByteArray(m_plain).replace("\n", "\r\n")})
            QCOMPARE(digest(must(diagnose(must(openSnapshot(fileWith(bytes))), {})).findings), live);
    }

    void refusesEveryChange()
    {
        const Cluster cluster = must(openSnapshot(fileWith(m_packed)));
        mustFail(ErrorKind::Refused, applyPlan(cluster, must(planOffline(cluster, {"node01"}, "fan", {})), {}));
    }

    void carriesWhatThisWorkstationLeftUnfinished()
    {
        const Sandbox box;
        Plan plan = must(planOffline(box.cluster, {"node01"}, "fan", {}));
        plan.revertAfter = -1s;
        must(applyPlan(box.cluster, plan, {}));
        const Cluster snapshot = reopened(must(takeSnapshot(box.cluster, {}, {})));
        VERIFY_CONTAINS(digest(must(diagnose(snapshot, {})).findings), "due " + plan.id.text + " node01");
    }

    void saysWhatIsWrongWithAFile()
    {
        VERIFY_CONTAINS(refusalOf(m_packed.chopped(10)), "damaged or cut short");
        VERIFY_CONTAINS(refusalOf(m_plain.chopped(10)), "damaged or cut short");
        VERIFY_CONTAINS(refusalOf(QByteArray(m_packed).replace(100, 4, "junk")), "damaged or cut short");
        VERIFY_CONTAINS(refusalOf(edited("answers", QJsonObject{{"slurm/nodes", 3}})), "damaged or cut short");
        VERIFY_CONTAINS(refusalOf(edited("format", 2)), "newer version");
        VERIFY_CONTAINS(refusalOf(edited("scheduler", "lsf")), "no back end for “lsf”");
        for (const QByteArray& other : {QByteArray(), QByteArray("{}"), gzip("a log\n"), QByteArray(5000, '[')})
            VERIFY_CONTAINS(refusalOf(other), "not a ClusterDeck snapshot");
        VERIFY_CONTAINS(mustFail(ErrorKind::BadInput, openSnapshot(m_folder.path())).message, "folder");
    }

    void stopsUnpackingAtTheLimit()
    {
        VERIFY_CONTAINS(refusalOf(gzip(QByteArray(10 << 20, ' ')).repeated(1000)), "holds more than 200");
    }

    void givesEachNameOneAlias()
    {
        const QStringList patterns{R"(^(?<user>\S+) (?<account>\S+) (?<job>\S+) (?<path>\S+) (?<prose>.*))"};
        const QString text = "ada optics lens_v2 /home/ada/lenses ask ada about lens_v2 in /home/ada/lenses/out\n"
                             "root,-ada (null) test /tmp a test of ada_1 on gres/gpu, by ada@head\n";
        Aliases aliases({"root"});
        aliases.learn(text, patterns);
        QCOMPARE(aliases.replace(text, patterns),
                 "user1 account1 name1 /home/user1/path1 ask user1 about name1 in /home/user1/path1/path2\n"
                 "root,-user1 (null) name2 /tmp a test of user1_1 on gres/gpu, by user1@head\n");
    }

    void replacesAKnownPathWithSpacesInProse()
    {
        const QStringList patterns{"^(?<prose>.*)", "chdir to (?<path>.*): "};
        const QString text = "can't chdir to /no such/otter (old): No such file";
        Aliases aliases({});
        aliases.learn(text, patterns);
        QCOMPARE(aliases.replace(text, patterns), "can't chdir to /path1/path2: No such file");
    }

    void hidesCredentialsThatPeopleWrote()
    {
        QCOMPARE(withoutCredentials("BMC password=hunter2, see https://me:pw@wiki/x API_KEY: abc"),
                 "BMC password=hidden, see https://me:hidden@wiki/x API_KEY: hidden");
        QCOMPARE(withoutCredentials("password=\"two words\" TOKEN='x' secret=&quot;y&quot;"),
                 "password=\"hidden\" TOKEN='hidden' secret=&quot;hidden&quot;");
        const QString json = R"({"note":"token=","name":"n1"})";
        QCOMPARE(withoutCredentials(json), json);
    }

    void recordsNothingWithoutADisclosure()
    {
        Recorder recorder;
        recorder.add({"job-output", {}}, CommandOutput{.out = "private"});
        QVERIFY(recorder.answers().isEmpty());
    }
};

DECK_SUITE(SnapshotFileTest);

} // namespace deck::test

#include "SnapshotFileTest.moc"
