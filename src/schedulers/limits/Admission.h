#pragma once

#include "model/Tuning.h"

namespace deck::limits {

/// What one task of a waiting job would take of one limit.
struct Claim {
    QString limit;   ///< In words.
    QString counter; ///< The same for claims that add up. Empty for a limit on each job.
    double allowed = 0;
    double inUse = 0; ///< By the running jobs.
    double wanted = 0;
};

struct Admitted {
    int count = 0;
    QString limit; ///< What holds back the rest.
};

/// Lets tasks in, and keeps count of what they take.
class Gate {
public:
    enum class When { Now, Idle };

    explicit Gate(When when = When::Now) : m_when(when) {}

    Admitted admit(int tasks, const QList<Claim>& claims);

private:
    int tasksThatFit(const Claim& claim, int tasks) const;

    When m_when;
    QHash<QString, double> m_taken;
};

/// How many of a waiting job's due tasks the present limits let in, and how many the edited ones.
struct Admission {
    QString id;
    int tasks = 1;
    int dueTasks = 1;
    Admitted before;
    Admitted after;
    bool isShutOut = false; ///< On an idle cluster, only the present limits would let it in.
};

/// Gives the forecast its effects, its summary, and notes and warnings about the jobs.
void describeAdmissions(Forecast& forecast, const QList<Admission>& admissions);

/// A waiting job, under the present limits and under the edited ones.
struct Applicant {
    QString id;
    int tasks = 1;
    int dueTasks = 1;
    QList<Claim> before;
    QList<Claim> after;
};

/// For limits that do not depend on where a job runs. The jobs are let in one after the other, in the order given, so
/// room for one more job frees only one. `doubt` is that of the TurnOrder.
void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants, const QString& doubt = {});

} // namespace deck::limits
