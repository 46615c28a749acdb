#pragma once

#include "backends/pbs/PbsLimits.h"
#include "model/Tuning.h"

namespace deck::pbs {

/// The limits of the queues and of the server, with those for single users, groups and projects.
class PbsTuning : public Tuning {
public:
    PbsTuning(Fields fields, QList<ListedJob> jobs);

    QStringList targets() const override;
    Result<QList<TunableField>> fields(const QString& target) const override;
    QStringList otherFields(const QString& target) const override;
    std::optional<Suggestion> suggest(const QString& target) const override;
    Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const override;
    Forecast forecastOf(const QList<Change>& changes) const override;

private:
    Result<> checkTarget(const QString& target) const;
    QStringList usualFields(const QString& target) const;
    Forecast compare(const QString& target, const QList<Change>& changes) const;

    Fields m_fields;
    QList<ListedJob> m_jobs;
    QList<ListedJob> m_waiting; ///< Those that are neither held nor deferred, in the order of their submission.
};

} // namespace deck::pbs
