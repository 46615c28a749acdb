#include "schedulers/limits/Admission.h"
#include "base/HostList.h"
#include "base/Text.h"

namespace deck::limits {
namespace {

using Direction = Effect::Direction;

QString textOf(const Admitted& one, const Admitted& other, const Admission& job)
{
    const auto& [least, most] =
        std::minmax(one, other, [](const Admitted& left, const Admitted& right) { return left.count < right.count; });
    if (least.count == job.tasks)
        return Tr::tr("within the limits");
    const QString limit = least.count == job.turn.dueTasks ? Tr::tr("the array's own limit") : least.limit;
    if (most.count == 0)
        return Tr::tr("held back by %1").arg(limit);
    if (least.count == 0)
        return Tr::tr("may be held back by %1").arg(limit);
    if (least.count < most.count)
        return Tr::tr("at least %1 of %2 tasks fit into %3").arg(least.count).arg(job.tasks).arg(limit);
    return Tr::tr("%1 of %2 tasks fit into %3").arg(least.count).arg(job.tasks).arg(limit);
}

Direction directionOf(const Admission::Outcome& outcome, int dueTasks)
{
    if (outcome.after.count != outcome.before.count)
        return outcome.after.count > outcome.before.count ? Direction::Freed : Direction::Blocked;
    return outcome.after.count < dueTasks ? Direction::StaysBlocked : Direction::Unchanged;
}

bool isChange(Direction direction)
{
    return direction == Direction::Freed || direction == Direction::Blocked;
}

Direction directionOf(const Admission& job)
{
    const Direction lenient = directionOf(job.lenient, job.turn.dueTasks);
    const Direction strict = directionOf(job.strict, job.turn.dueTasks);
    if (lenient == strict)
        return lenient;
    return isChange(lenient) || isChange(strict) ? Direction::Uncertain : Direction::StaysBlocked;
}

/// In tasks.
struct Totals {
    int freed = 0;
    int blocked = 0;
    int heldBack = 0;

    void add(const Admission::Outcome& outcome, int dueTasks)
    {
        freed += std::max(outcome.after.count - outcome.before.count, 0);
        blocked += std::max(outcome.before.count - outcome.after.count, 0);
        heldBack += dueTasks - std::max(outcome.before.count, outcome.after.count);
    }
};

QString waitingJobs(int one, int other)
{
    const QString most = Tr::tr("%Ln waiting job(s)", nullptr, std::max(one, other));
    if (one == other)
        return most;
    const int least = std::min(one, other);
    return least == 0 ? Tr::tr("up to %1").arg(most) : Tr::tr("between %L1 and %2").arg(least).arg(most);
}

QString summaryOf(const Totals& lenient, const Totals& strict, bool hasChanges)
{
    const QString heldBack = waitingJobs(lenient.heldBack, strict.heldBack);
    if (!hasChanges)
        return Tr::tr("The limits hold back %1.").arg(heldBack);
    return Tr::tr("This frees %1 and blocks %2. The limits still hold back %3.")
        .arg(waitingJobs(lenient.freed, strict.freed), waitingJobs(lenient.blocked, strict.blocked), heldBack);
}

QStringList subjectsOf(const Forecast& forecast, Direction direction)
{
    QStringList ids;
    for (const Effect& effect : forecast.effects) {
        if (effect.direction == direction)
            ids << effect.subject;
    }
    return ids;
}

bool fitsWhenIdle(const QList<Claim>& claims)
{
    return Gate(Gate::When::Idle).admit(1, claims).count == 1;
}

} // namespace

void setOutcomes(QList<Admission>& admissions, Assumption assumption, const QList<Admitted>& before,
                 const QList<Admitted>& after)
{
    for (qsizetype index = 0; index < admissions.size(); ++index) {
        Admission& job = admissions[index];
        Admission::Outcome& outcome = assumption == Assumption::Lenient ? job.lenient : job.strict;
        outcome.before = before[index];
        outcome.after = after[index];
    }
}

void describeAdmissions(Forecast& forecast, const QList<Admission>& admissions)
{
    Totals lenient;
    Totals strict;
    int notDue = 0;
    int notChecked = 0;
    QStringList freedIds;
    QStringList shutOutIds;
    for (const Admission& job : admissions) {
        const Direction direction = directionOf(job);
        const int dueTasks = job.turn.dueTasks;
        if (!job.isOfTarget && !job.isShutOut && !isChange(direction) && direction != Direction::Uncertain)
            continue;
        lenient.add(job.lenient, dueTasks);
        strict.add(job.strict, dueTasks);
        notDue += job.tasks - dueTasks;
        notChecked += job.turn.prospect.kind == Prospect::Kind::NotChecked ? dueTasks : 0;
        if (job.isShutOut)
            shutOutIds << job.id;
        if (direction != Direction::Unchanged)
            forecast.effects << Effect{.subject = job.id,
                                       .now = textOf(job.lenient.before, job.strict.before, job),
                                       .after = textOf(job.lenient.after, job.strict.after, job),
                                       .direction = direction,
                                       .tasksDue = dueTasks,
                                       .tasksAdmitted = job.strict.after.count,
                                       .tasksStarting =
                                           std::max(job.lenient.after.starting(), job.strict.after.starting())};
        if (direction == Direction::Freed)
            freedIds << (std::min(job.lenient.after.count, job.strict.after.count) < job.tasks
                             ? Tr::tr("%1 (in part)").arg(job.id)
                             : job.id);
    }
    std::ranges::stable_sort(forecast.effects, {}, &Effect::direction);
    forecast.summary = summaryOf(lenient, strict, !forecast.changes.isEmpty());
    forecast.tasksFreed = std::max(lenient.freed, strict.freed);
    if (!freedIds.isEmpty())
        forecast.notes << Tr::tr("This makes room for %1.").arg(namedJobs(freedIds));
    if (const QStringList ids = subjectsOf(forecast, Direction::Uncertain); !ids.isEmpty())
        forecast.notes
            << Tr::tr("What this does to %1 depends on which jobs find nodes, or on what the scheduler reserves.")
                   .arg(namedJobs(ids));
    if (notChecked > 0 && forecast.tasksFreed > 0)
        forecast.notes << Tr::tr(
                              "Not checked: whether nodes and licences are free for %1. A job that finds none leaves "
                              "its place to a job behind it.")
                              .arg(waitingJobs(notChecked, notChecked));
    if (notDue > 0)
        forecast.notes << Tr::tr("Not counted: %1 that cannot start now for another reason, such as a hold, a "
                                 "dependency or an array's own limit.")
                              .arg(waitingJobs(notDue, notDue));
    if (!shutOutIds.isEmpty())
        forecast.warnings
            << Tr::tr("After this change, %1 cannot start even on an idle cluster.").arg(namedJobs(shutOutIds));
}

void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants, const TurnOrder& order)
{
    QList<Turn> turns;
    for (const Applicant& job : applicants)
        turns << job.turn;
    const auto answersUnder = [&](QList<Claim> Applicant::*claims, Assumption assumption) {
        const auto admit = [&](Gate& gate, qsizetype index, int tasks) {
            return gate.admit(tasks, applicants[index].*claims);
        };
        const auto reserve = [&](Gate& gate, qsizetype index) {
            const Applicant& job = applicants[index];
            if (!fitsWhenIdle(job.*claims))
                return false;
            gate.keepFor(job.id, job.*claims);
            return true;
        };
        return admitInTurn(turns, order.mostReservations, assumption, {admit, reserve});
    };
    QList<Admission> admissions;
    for (const Applicant& job : applicants)
        admissions.append({.id = job.id,
                           .tasks = job.tasks,
                           .turn = job.turn,
                           .isShutOut = job.isOfTarget && !fitsWhenIdle(job.after) && fitsWhenIdle(job.before),
                           .isOfTarget = job.isOfTarget});
    for (const Assumption assumption : {Assumption::Lenient, Assumption::Strict})
        setOutcomes(admissions, assumption, answersUnder(&Applicant::before, assumption),
                    answersUnder(&Applicant::after, assumption));
    describeAdmissions(forecast, admissions);
    if (!order.doubt.isEmpty() && forecast.tasksFreed > 0)
        forecast.notes << order.doubt;
}

} // namespace deck::limits
