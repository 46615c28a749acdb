#pragma once

#include "model/ClusterProfile.h"
#include "site/Site.h"

#include <QMap>

#include <mutex>

namespace deck {

/// What a query gave: its output, or why it gave none.
using Answer = Result<CommandOutput>;

/// The answers of one cluster at one time. A snapshot file holds one.
struct Recording {
    QString scheduler; ///< The key of its back end.
    QString version;   ///< Of the scheduler. Empty if it did not answer.
    QDateTime time;
    bool keepsNames = false;
    bool usesSudo = false;
    ScalingSettings scaling;
    QMap<QString, Answer> answers;

    Answer answerTo(const Query& query) const;
};

/// Collects the answers to all queries that have a Disclosure. Several threads may use it at once.
class Recorder : public std::enable_shared_from_this<Recorder> {
public:
    /// The same site, with its answers recorded here.
    std::shared_ptr<const Site> tap(std::shared_ptr<const Site> site);
    /// Of several answers to one query, the first is kept.
    void add(const Query& query, const Answer& answer);

    /// Without secrets, and with the names as they are.
    QMap<QString, Answer> answers() const;
    /// The same, with an alias for each name but the `kept` ones.
    QMap<QString, Answer> anonymousAnswers(const QStringList& kept) const;

private:
    mutable std::mutex m_mutex;
    QMap<QString, Answer> m_answers;
    QMap<QString, Disclosure> m_disclosures;
};

/// Answers from a recording, and reaches no cluster.
class Replay : public Site {
public:
    explicit Replay(std::shared_ptr<const Recording> recording) : m_recording(std::move(recording)) {}

    Answer ask(const Query& query, const Stop&) const override { return m_recording->answerTo(query); }

private:
    std::shared_ptr<const Recording> m_recording;
};

} // namespace deck
