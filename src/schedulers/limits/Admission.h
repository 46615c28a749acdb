#pragma once

#include "model/Tuning.h"

namespace deck::limits {

/// What one task of a waiting job would take of one limit.
struct Claim {
    QString limit;   ///< In words.
    QString counter; ///< The same for claims that add up. Empty for a limit on each job.
    double room = 0; ///< What the running jobs leave.
    double wanted = 0;
};

/// A waiting job, under the present limits and under the edited ones.
struct Applicant {
    QString id;
    int tasks = 1;
    QList<Claim> before;
    QList<Claim> after;
};

/// Gives the forecast its effects and its summary. The jobs are let in one after the other, in the order given, so room
/// for one more job frees only one.
void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants);

/// Those that wait their turn, in the scheduler's order.
QList<Job> inTurn(QList<Job> jobs);

} // namespace deck::limits
