#include "backends/slurm/config/ConfigurationText.h"
#include "backends/slurm/config/ConfigurationKeys.h"
#include "base/HostList.h"
#include "support/Suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace deck::test {

namespace generated {

using slurm::ConfigurationScope;
using slurm::ConfigurationText;
using slurm::SourceFile;
using Type = ConfigurationScope::Type;

/// Files as people write them, and what they are meant to say.
class Site {
public:
    explicit Site(quint32 seed) : m_random(seed), m_end(oneIn(3) ? "\r\n" : "\n")
    {
        add({{"ClusterName", "site"}});
        for (const char* key : {"KillWait", "MinJobAge", "KillWait", "MaxArraySize"}) {
            if (oneIn(2))
                add({{key, values[QString()][QString(key).toLower()] = number()}});
        }
        addObjects("NodeName", {"a[1-4]", "b1,b2", "c[08-11]"}, {"RealMemory", "Weight"});
        addObjects("PartitionName", {"short", "long"}, {"MaxTime", "MaxNodes"});
        for (SourceFile& file : files) {
            if (oneIn(3))
                file.bytes.chop(m_end.size());
        }
    }

    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    QString number() { return QString::number(m_random.bounded(1, 5000)); }
    QString anyOf(const QStringList& words) { return words[m_random.bounded(words.size())]; }

    QList<SourceFile> files{{"/etc/slurm/slurm.conf", {}}};
    /// By node or partition, and under an empty name for the cluster.
    QMap<QString, ConfigurationText::Values> values{{QString(), {{"clustername", "site"}}}};

private:
    void add(const QList<Edit>& pairs)
    {
        QByteArray& bytes = files.last().bytes;
        if (oneIn(3))
            bytes += "# KillWait=1 caf\xe9 \\" + m_end + (oneIn(2) ? m_end : "");
        for (const auto& [key, value] : pairs) {
            QString written = oneIn(5) ? '"' + value + '"' : value;
            if (written.size() > 2 && oneIn(6))
                written.insert(2, '\\' + m_end);
            bytes += (anyOf({key, key.toLower(), key.toUpper()}) + anyOf({"=", "=", " = "}) + written).toUtf8();
            if (&value != &pairs.last().value)
                bytes += anyOf({" ", "\t", "   ", " \\" + m_end + "  ", " \\ # more" + m_end + "  "}).toUtf8();
        }
        bytes += anyOf({"", "", " ", " # MaxTime=1", "#x"}).toUtf8() + m_end;
    }

    void addObjects(const QString& kind, const QStringList& names, const QStringList& keys)
    {
        if (oneIn(2)) {
            const QString name = kind + ".conf";
            files.last().bytes +=
                (anyOf({"Include ", "include\t"}) + anyOf({name, "/etc/slurm/" + name})).toUtf8() + m_end;
            files.append({"/etc/slurm/" + name, {}});
        }
        ConfigurationText::Values defaults;
        for (const QString& name : names) {
            if (const QString key = anyOf(keys); oneIn(2))
                add({{kind, anyOf({"DEFAULT", "default"})}, {key, defaults[key.toLower()] = number()}});
            ConfigurationText::Values own = defaults;
            QList<Edit> pairs{{kind, name}};
            for (const QString& key : keys) {
                if (oneIn(2))
                    pairs.append({key, own[key.toLower()] = number()});
            }
            add(pairs);
            for (const QString& one : must(expandHostList(name)))
                values[one] = own;
        }
    }

    QRandomGenerator m_random;
    QByteArray m_end;
};

QMap<QString, ConfigurationText::Values> valuesIn(const QList<SourceFile>& files)
{
    const ConfigurationText text(files);
    QMap<QString, ConfigurationText::Values> all = text.nodes();
    all.insert(text.partitions());
    all[QString()] = text.clusterValues();
    return all;
}

QByteArray bytesOf(const QList<SourceFile>& files)
{
    QByteArray all;
    for (const SourceFile& file : files)
        all += file.bytes + "\n----\n";
    return all;
}

QStringList commentsIn(const QList<SourceFile>& files)
{
    QStringList comments;
    for (const auto& match : QRegularExpression("#[^\r\n]*").globalMatch(QString::fromLatin1(bytesOf(files))))
        comments << match.captured();
    return comments;
}

QByteArray edited(const QByteArray& bytes, const ConfigurationScope& scope, const QString& key,
                  const std::optional<QString>& value)
{
    const QList<SourceFile> files{{"/slurm.conf", bytes}};
    ConfigurationText text(files);
    must(text.set(scope, key, value));
    return spliced(files, text.splices()).first().bytes;
}

} // namespace generated

class ConfigurationTextTest : public QObject {
    Q_OBJECT

    using Type = generated::Type;

private Q_SLOTS:
    void takesFeatureForFeatures()
    {
        const QList<slurm::SourceFile> files{{"/etc/slurm/slurm.conf", "NodeName=n1 Feature=a\n"}};
        slurm::ConfigurationText text(files);
        must(text.set({slurm::ConfigurationScope::Type::Nodes, "n1"}, "Features", "b"));
        QCOMPARE(slurm::spliced(files, text.splices()).first().bytes, "NodeName=n1 Feature=b\n");
    }

    void seesWhatTheFileWouldChange()
    {
        QVERIFY(slurm::differsFromRunning("AuthType", "auth/slurm", "auth/munge"));
        QVERIFY(slurm::differsFromRunning("TaskPlugin", "task/none", "task/cgroup"));
        QVERIFY(slurm::differsFromRunning("StateSaveLocation", "/var/spool/slurm", "/var/spool/slurmctld"));
        QVERIFY(!slurm::differsFromRunning("StateSaveLocation", "/var/spool/slurm/", "/var/spool/slurm"));
        QVERIFY(!slurm::differsFromRunning("Prolog", "/b", "/a,/b"));
        QVERIFY(!slurm::differsFromRunning("SwitchType", "switch/none", ""));
        QVERIFY(!slurm::differsFromRunning("TopologyPlugin", "topology/none", "topology/default"));
    }

    void editsGeneratedFilesExactlyAndBack()
    {
        using namespace generated;
        for (quint32 seed = 1; seed <= 300; ++seed) {
            generated::Site site(seed);
            const QByteArray story = "Seed " + QByteArray::number(seed) + '\n' + bytesOf(site.files);
            QVERIFY2(valuesIn(site.files) == site.values, story);
            ConfigurationText text(site.files);
            const auto set = [&](Type type, const QString& name, const QString& key,
                                 const std::optional<QString>& value) {
                must(text.set({type, name}, key, value));
                for (const QString& one : name.isEmpty() ? QStringList{name} : must(expandHostList(name))) {
                    if (value)
                        site.values[one][key.toLower()] = *value;
                    else
                        site.values[one].remove(key.toLower());
                }
            };
            set(Type::Cluster, {}, site.anyOf({"KillWait", "MinJobAge", "DefMemPerCPU"}), site.number());
            set(Type::Cluster, {}, site.anyOf({"KillWait", "MaxArraySize"}), std::nullopt);
            set(Type::Partition, site.anyOf({"short", "long"}), site.anyOf({"MaxTime", "DefaultTime"}), site.number());
            for (int count = 0; count < 2; ++count)
                set(Type::Nodes, site.anyOf({"a2", "a[1-4]", "a4,b1", "b2,c[09-10]"}),
                    site.anyOf({"RealMemory", "TmpDisk"}), site.number());

            const QList<SourceFile> after = spliced(site.files, text.splices());
            QVERIFY2(valuesIn(after) == site.values, story + bytesOf(after));
            QCOMPARE(commentsIn(after), commentsIn(site.files));
            const auto bareLineFeeds = [](const QList<SourceFile>& files) {
                return bytesOf(files).count('\n') - bytesOf(files).count("\r\n");
            };
            QVERIFY2(!story.contains('\r') || bareLineFeeds(after) == bareLineFeeds(site.files),
                     story + bytesOf(after));
            QCOMPARE(bytesOf(spliced(after, reversed(text.splices()))), bytesOf(site.files));
        }
    }

    void changesOnlyTheValue()
    {
        using generated::edited;
        QCOMPARE(edited("killwait = 30   # was 10\r\n", {}, "KillWait", "45"), "killwait = 45   # was 10\r\n");
        QCOMPARE(edited("KillWait=1\nKillWait=2\n", {}, "KillWait", "3"), "KillWait=1\nKillWait=3\n");
        QCOMPARE(edited("A=1\n# nodes\nNodeName=n1", {}, "KillWait", "3"), "A=1\nKillWait=3\n# nodes\nNodeName=n1");
        QCOMPARE(edited("A=1\nKillWait=2\nB=1\n", {}, "KillWait", std::nullopt), "A=1\nB=1\n");
        QCOMPARE(edited("PartitionName=p \\\n  Nodes=ALL # all\n", {Type::Partition, "p"}, "MaxTime", "60"),
                 "PartitionName=p \\\n  Nodes=ALL MaxTime=60 # all\n");
        QCOMPARE(edited("PartitionName=p Nodes=\n", {Type::Partition, "p"}, "MaxTime", "60"),
                 "PartitionName=p MaxTime=60 Nodes=\n");
    }

    void splitsALineWithItsAddresses()
    {
        QCOMPARE(generated::edited("NodeName=n[1-3] NodeAddr=10.0.0.[7-9] Port=[1001-1003] Gres=gpu:4 # rack 2\n",
                                   {Type::Nodes, "n2"}, "Gres", "gpu:3"),
                 "NodeName=n[1,3] NodeAddr=10.0.0.[7,9] Port=[1001,1003] Gres=gpu:4 # rack 2\nNodeName=n2 "
                 "NodeAddr=10.0.0.8 Port=1002 Gres=gpu:3\n");
    }

    void neverTouchesALineWithASecret()
    {
        slurm::ConfigurationText text(
            QList<slurm::SourceFile>{{"/slurm.conf", "KillWait=3 AccountingStoragePass=hunter2\n"}});
        QVERIFY(!mustFail(ErrorKind::Refused, text.set({}, "KillWait", "4")).text().contains("hunter2"));
    }

    void followsIncludesOnce()
    {
        const slurm::SourceFile top{"/etc/slurm.conf", "ClusterName=Oak\nInclude %c.conf\nInclude /etc/slurm.conf\n"};
        QCOMPARE(slurm::ConfigurationText(QList{top}).missingFiles(), QStringList{"/etc/oak.conf"});
    }

    void writesADiffThatPatchTakes()
    {
        const QList<slurm::SourceFile> files{{"/slurm.conf", "A=1\nKillWait=2\nPartitionName=p MaxTime=5"}};
        slurm::ConfigurationText text(files);
        must(text.set({}, "MinJobAge", "9"));
        must(text.set({Type::Partition, "p"}, "MaxTime", "60"));
        QCOMPARE(diffOf(files, text.splices()).join('\n'),
                 "--- /slurm.conf\n+++ /slurm.conf\n@@ -2,0 +3,1 @@\n+MinJobAge=9\n@@ -3,1 +4,1 @@\n-PartitionName=p "
                 "MaxTime=5\n"
                 "\\ No newline at end of file\n+PartitionName=p MaxTime=60\n\\ No newline at end of file");
    }

    void takesOnlySafeValues()
    {
        const auto normal = [](const char* key, const QString& value) {
            return must(slurm::configurationKey(Type::Cluster, key)).normal(value).value_or("refused");
        };
        QCOMPARE(normal("defmempercpu", "1.5g"), "1536");
        QCOMPARE(normal("PriorityMaxAge", "7d"), "7-00:00:00");
        for (const char* bad : {"", "-1", "70000", "3 SelectType=x", "3\nInclude /x", "3#", "1e3"})
            QCOMPARE(normal("KillWait", bad), "refused");
        QCOMPARE(normal("SlurmdTimeout", "1"), "refused");
        QCOMPARE(normal("SchedulerParameters", "bf_window=-1"), "refused");
        QCOMPARE(normal("RebootProgram", "/bin/x\n"), "refused");
        mustFail(ErrorKind::Refused, slurm::configurationKey(Type::Cluster, "SelectType"));
        mustFail(ErrorKind::BadInput, slurm::configurationKey(Type::Cluster, "MaxTime"));
    }
};

DECK_SUITE(ConfigurationTextTest);

} // namespace deck::test

#include "ConfigurationTextTest.moc"
