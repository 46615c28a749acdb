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

struct Admitted {
    int count = 0;
    QString limit; ///< What holds back the rest.
};

/// Lets tasks in, and keeps count of what they take.
class Gate {
public:
    Admitted admit(int tasks, const QList<Claim>& claims);

private:
    int tasksThatFit(const Claim& claim, int tasks) const;

    QHash<QString, double> m_taken;
};

/// How many tasks of a waiting job the present limits let in, and how many the edited ones.
struct Admission {
    QString id;
    int tasks = 1;
    Admitted before;
    Admitted after;
};

/// Gives the forecast its effects and its summary.
void describeAdmissions(Forecast& forecast, const QList<Admission>& admissions);

/// A waiting job, under the present limits and under the edited ones.
struct Applicant {
    QString id;
    int tasks = 1;
    QList<Claim> before;
    QList<Claim> after;
};

/// For limits that do not depend on where a job runs. The jobs are let in one after the other, in the order given, so
/// room for one more job frees only one.
void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants);

/// Those that wait their turn, in the scheduler's order.
QList<Job> inTurn(QList<Job> jobs);

} // namespace deck::limits
