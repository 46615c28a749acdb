#pragma once

#include "diagnosis/health/Sample.h"
#include "model/NodeHealth.h"

#include <QRegularExpression>

namespace deck::health {

/// The words of one line.
struct Row {
    QList<QStringView> words;

    QStringView operator[](qsizetype index) const { return words.value(index); }
    QString name() const { return words.value(0).toString(); }
    /// Of the word "key=value".
    QStringView field(QStringView key) const;
};

/// A line of the kernel's log, which has only those since the last boot.
struct Event {
    Seconds age{};
    QString message;
    QRegularExpressionMatch match;
    bool isOfBoot = false; ///< It was logged as the node started.

    bool isRecent() const { return age < 24h; }
    /// The message, with its age.
    QString text() const;
};

/// What a check sees of one node, and where it says what it has found. A check that finds nothing has passed if it
/// was given something to look at, and otherwise does not apply.
class Look {
public:
    /// `earlier` is the node's last result, or null. `listed` is when the scheduler's list of nodes was read.
    Look(const Sample& sample, const NodeHealth* earlier, const QDateTime& listed, const QDateTime& now);

    const Sample& sample() const { return m_sample; }
    const Node& node() const { return m_sample.node; }
    /// How long ago the scheduler told of the node.
    Seconds ageOfListing() const { return m_ageOfListing; }

    /// Unlike the next three, this does not make the check apply.
    const Reading& reading(const QString& key) const;
    /// Split at spaces, or at commas for nvidia-smi. A reading that hangs leaves the check unknown.
    const QList<Row>& rows(const QString& key);
    /// One of the basics, such as "kernel".
    QString value(const QString& name);
    QList<Event> events(const QRegularExpression& pattern);

    /// How far a counter has risen since the node's last result. One that was not seen then leaves the check unknown.
    qint64 rise(const QString& counter, qint64 value);
    /// The rise within `period`, on average if the last result is older.
    qint64 riseWithin(Seconds period, const QString& counter, qint64 value);
    /// How long a counter has stood at this value, at least.
    Seconds standstill(const QString& counter, qint64 value);
    /// A value that similar nodes should share.
    void offer(const QString& value, const QString& subject = {});

    void pass() { m_applies = true; }
    /// `gap` names what is missing, and why.
    void leaveUnknown(const QString& gap);
    void report(Severity severity, const QString& evidence, const QString& subject = {});
    /// Reports the last of some events, if there is any. One that is not recent is only a note.
    void reportLast(Severity severity, const QList<Event>& events, const QString& subject = {});

    /// For the judge.
    void run(const QString& key, void (*check)(Look&));
    NodeHealth takeResult();

private:
    bool isSameBoot() const;

    const Sample& m_sample;
    const NodeHealth* m_earlier;
    Seconds m_ageOfListing;
    QHash<QString, QString> m_basics;
    std::map<QString, QList<Row>> m_rows;
    QList<Event> m_events;
    NodeHealth m_result;
    QString m_check;
    bool m_applies = false;
    bool m_isUnknown = false;
};

} // namespace deck::health
