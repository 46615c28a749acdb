#pragma once

#include "schedulers/pbsfamily/Text.h"

namespace deck::pbs {

using pbsfamily::Values;

/// What `qstat -f -w` prints of one job, or `pbsnodes -v` of one vnode. PBS's JSON is not used, because up to version
/// 23.06 one user's environment can make all of it invalid.
class Record {
public:
    Record() = default;
    Record(QString name, QByteArray lines) : m_name(std::move(name)), m_lines(std::move(lines)) {}

    const QString& name() const { return m_name; }
    /// Empty if the attribute is not set.
    QString operator[](const char* attribute) const;
    /// Such as those of "Resource_List", by the name after the dot.
    Values resources(const char* attribute) const;
    QDateTime time(const char* attribute) const;

private:
    QString m_name;
    QByteArray m_lines;
};

/// Each is named by its job's short id.
QList<Record> parseJobRecords(const QByteArray& text);
QList<Record> parseVnodeRecords(const QByteArray& text);

/// Undoes what the commands do to bytes outside ASCII: they write a caret, and then the byte plus 64.
QString decodeValue(const QByteArray& bytes);
/// From "Thu Dec 31 21:38:28 2026", printed with TZ=UTC.
QDateTime parseTime(const QString& text);

/// Resources that must all come from one host.
struct Chunk {
    QString vnode; ///< Only in what a job was given.
    Values resources;
};
/// From a request such as "2:ncpus=4:mem=1gb+ncpus=1".
QList<Chunk> parseSelect(const QString& text);
/// From "(n1:ncpus=4)+(n2[0]:ncpus=2+n2[1]:ncpus=2)", one for each vnode.
QList<Chunk> parseExecVnode(const QString& text);

} // namespace deck::pbs
