#pragma once

#include "model/Tuning.h"
#include "schedulers/limits/Gate.h"

namespace deck::limits {

/// How many of a waiting job's due tasks the present limits let in, and how many the edited ones.
struct Admission {
    struct Outcome {
        Admitted before;
        Admitted after;
    };

    QString id;
    int tasks = 1;
    Turn turn;
    Outcome lenient;
    Outcome strict;
    bool isShutOut = false; ///< On an idle cluster, only the present limits would let it in.
    bool isOfTarget = true; ///< Any other job is named only if the edit matters to it.
};

/// From the answers of admitInTurn().
void setOutcomes(QList<Admission>& admissions, Assumption assumption, const QList<Admitted>& before,
                 const QList<Admitted>& after);

/// Gives the forecast its effects, its summary, and notes and warnings about the jobs.
void describeAdmissions(Forecast& forecast, const QList<Admission>& admissions);

/// A waiting job, under the present limits and under the edited ones.
struct Applicant {
    QString id;
    int tasks = 1;
    Turn turn;
    QList<Claim> before;
    QList<Claim> after;
    bool isOfTarget = true;
};

/// For limits that do not depend on where a job runs. The jobs are let in one after the other, so room for one more job
/// frees only one. They must include the jobs that share a limit with the target's.
void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants, const TurnOrder& order = {});

} // namespace deck::limits
