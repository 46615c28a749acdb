#pragma once

#include "backends/moab/MoabSettings.h"
#include "schedulers/limits/Admission.h"
#include "schedulers/limits/Turns.h"

namespace deck::moab {

/// A queue's limits work together: a job that one of them holds back takes no room under another.
class TorqueTuning : public limits::LimitTuning {
public:
    TorqueTuning(QList<limits::Target> targets, QList<Job> jobs, const limits::TurnOrder& order,
                 const Prospects& prospects = {}, Values server = {});

    std::optional<Suggestion> suggest(const QString& target) const override;

protected:
    void addEffects(Forecast& forecast, const limits::Target& target,
                    const limits::ValuesByLimit& after) const override;

private:
    QList<limits::Applicant> applicantsTo(const limits::Target& queue, const limits::ValuesByLimit& after) const;
    int jobsFreedIn(const limits::Target& queue, const limits::ValuesByLimit& after) const;

    QList<Job> m_jobs;
    QList<limits::Turn> m_turns;
    limits::TurnOrder m_order;
    Values m_server; ///< Its settings, where the scheduler obeys their limits.
};

} // namespace deck::moab
