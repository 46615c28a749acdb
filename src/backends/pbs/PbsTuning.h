#pragma once

#include "backends/pbs/PbsLimits.h"
#include "model/Tuning.h"
#include "schedulers/limits/Turns.h"

namespace deck::pbs {

/// The limits of the queues and of the server, with those for single users, groups and projects.
class PbsTuning : public Tuning {
public:
    PbsTuning(Fields fields, QList<ListedJob> jobs, const limits::TurnOrder& order = {},
              const Prospects& prospects = {});

    QStringList targets() const override;
    Result<QList<TunableField>> fields(const QString& target) const override;
    QStringList otherFields(const QString& target) const override;
    std::optional<Suggestion> suggest(const QString& target) const override;
    Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const override;
    Forecast forecastOf(const QList<Change>& changes) const override;

private:
    Result<> checkTarget(const QString& target) const;
    QStringList usualFields(const QString& target) const;
    /// For the first job that the running jobs leave no room for.
    std::optional<Raise> firstRaise(const QString& target) const;
    bool isStopped(const QString& target) const;
    Forecast compare(const QString& target, const QList<Change>& changes) const;

    Fields m_fields;
    QList<ListedJob> m_jobs;
    QList<limits::Turn> m_turns;
    limits::TurnOrder m_order;
};

} // namespace deck::pbs
