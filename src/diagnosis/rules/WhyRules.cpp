#include "diagnosis/FaultGroups.h"
#include "diagnosis/WaitingJobs.h"
#include "diagnosis/rules/Rules.h"

namespace deck {

QList<Rule> whyRules()
{
    const auto answer = [](const RuleId& id, const QString& description) {
        return Rule{.id = id, .description = description, .needs = {fact::poll, fact::waitingJobs}};
    };
    QList<Rule> rules{
        answer(rule::whyLimit, Tr::tr("A limit or quota is used up, or the job asks for more than it allows")),
        answer(rule::whyLicence, Tr::tr("Too few licences are free")),
        answer(rule::whyQueueLimit, Tr::tr("The job is over a limit of its queue")),
        answer(rule::whyNeverFits, Tr::tr("No nodes of its queue can hold the job")),
        answer(rule::whyRefused, Tr::tr("The scheduler says that it will never run the job")),
        answer(rule::whyNodesUnavailable, Tr::tr("Nodes that the job needs take no jobs")),
        answer(rule::whyReservation, Tr::tr("A reservation is in the job's way")),
        answer(rule::whyDependency, Tr::tr("The job depends on another job")),
        answer(rule::whyBeginTime, Tr::tr("The job may not start yet")),
        answer(rule::whyQueueStopped, Tr::tr("The job's queue starts no jobs")),
        answer(rule::whyJobsAhead, Tr::tr("Jobs of higher priority are ahead")),
        answer(rule::whyResources, Tr::tr("The nodes that suit the job are too busy")),
        answer(rule::whyDefaultMemory, Tr::tr("Jobs without a memory request get all of a node's memory")),
        answer(rule::whyHeldByFew, Tr::tr("A few users occupy the job's nodes with long jobs")),
        answer(rule::whyHeld, Tr::tr("The job is held")),
        answer(rule::whyUnexplained, Tr::tr("No cause was found")),
    };
    for (const Cause cause : causeKeys.values()) {
        // That one is of a queue, and never of a job.
        if (cause != Cause::QueueError)
            rules << Rule{.id = rule::whyOf(cause),
                          .description = errors::FaultGroup{{Fault{.cause = cause}}}.summary(),
                          .needs = {fact::poll, fact::faultGroups}};
    }
    return rules;
}

} // namespace deck
