#pragma once

#include "base/Result.h"
#include "model/Edit.h"

#include <QHash>
#include <QMap>

namespace deck::slurm {

struct SourceFile {
    QString path;
    QByteArray bytes;
};

/// Bytes of one file that give way to others.
struct Splice {
    qsizetype file = 0;
    qsizetype offset = 0;
    QByteArray removed;
    QByteArray inserted;
};

/// What a setting of slurm.conf is for.
struct ConfigurationScope {
    enum class Type { Cluster, Partition, Nodes };

    Type type = Type::Cluster;
    QString name; ///< Of the partition, or a host list.
};

/// slurm.conf and the files that it includes, read as Slurm reads them. An edit changes only the bytes of its value.
class ConfigurationText {
public:
    /// By key in lower case.
    using Values = QMap<QString, QString>;

    /// The first is slurm.conf.
    explicit ConfigurationText(const QList<SourceFile>& files);

    /// The paths that are included, and were not given.
    QStringList missingFiles() const { return m_missing; }

    /// Those for the whole cluster, with their keys as they are written, in the order of the files.
    QList<Edit> settings() const;
    Values clusterValues() const;
    /// These have what they take from DEFAULT lines too.
    QMap<QString, Values> partitions() const { return objects("partitionname"); }
    QMap<QString, Values> nodes() const { return objects("nodename"); }
    QStringList nodeSets() const { return objects("nodeset").keys(); }
    /// By node, the state that its own line or a line of DownNodes gives it.
    QMap<QString, QString> nodeStates() const;
    /// The host list of each line of nodes.
    QStringList nodeLines() const;

    /// Without a value, it removes the key. A line that has other nodes too is split in two.
    Result<> set(const ConfigurationScope& scope, const QString& key, const std::optional<QString>& value);

    /// From the files that it was given to what they are now, in their order.
    QList<Splice> splices() const;

private:
    struct Line {
        QByteArray original; ///< Empty for a new line.
        QByteArray text;     ///< With its line end.
    };
    struct Position {
        qsizetype line = 0;
        qsizetype column = 0;
    };
    /// The numbers are indexes of Statement::positions.
    struct Pair {
        QString key;
        QString value;
        qsizetype start = 0;
        qsizetype valueStart = 0;
        qsizetype end = 0;

        /// In lower case. Slurm also takes Feature for Features.
        QString normalKey() const { return key.toLower() == "feature" ? "features" : key.toLower(); }
        bool is(const QString& name) const { return normalKey() == name.toLower(); }
    };
    /// A line with its continuations, and without comments.
    struct Statement {
        qsizetype file = 0;
        qsizetype firstLine = 0;
        qsizetype lastLine = 0;
        bool isComplete = false; ///< Another line could follow it.
        QByteArray text;
        QList<Position> positions; ///< Of each byte of the text.
        QList<Pair> pairs;
        qsizetype object =
            0; ///< The first pair that is of a node, a partition or the like, or else the number of pairs.

        bool defines(const QString& key) const { return object < pairs.size() && pairs[object].is(key); }
        /// With host lists expanded.
        QStringList names() const;
    };

    void parse();
    QList<Statement> statementsOf(qsizetype file) const;
    QMap<QString, Values> objects(const QString& key) const;

    void replace(const Statement& statement, qsizetype from, qsizetype to, const QString& text);
    void insertLine(qsizetype file, qsizetype before, const QString& text);
    Result<> setForCluster(const QString& key, const std::optional<QString>& value);
    Result<> setIn(const Statement& statement, const QString& key, const std::optional<QString>& value);
    Result<> setPair(const Statement& statement, const Pair& pair, const std::optional<QString>& value);
    Result<> splitOff(const Statement& statement, const QStringList& nodes);
    Result<> checkHasNoSecret(const Statement& statement) const;

    QStringList m_paths;
    QList<QList<Line>> m_files;
    QList<Statement> m_statements; ///< In the order in which Slurm meets them.
    QStringList m_missing;
};

/// Whether the value of that key may be a password or a token.
bool isSecretKey(const QString& key);

QList<SourceFile> spliced(QList<SourceFile> files, const QList<Splice>& splices);
/// The splices that undo these.
QList<Splice> reversed(QList<Splice> splices);
/// In the unified form, which `patch` takes. It has no context, since other lines may hold secrets.
QStringList diffOf(const QList<SourceFile>& files, const QList<Splice>& splices);

} // namespace deck::slurm
