#include "model/JobFields.h"

#include "base/Tr.h"

namespace deck {
namespace {

/// A held job is also found by the state that it is held in.
QString stateAliasesOf(const Job& job)
{
    return job.held ? jobStateKeys[job.state] + ",held" : jobStateKeys[job.state];
}

QString ownStateText(const Job& job)
{
    return job.schedulerState.isEmpty() ? stateText(job) : job.schedulerState;
}

QString progressText(const Job& job)
{
    return job.progress ? (formatPercent(*job.progress) + ' ' + tasksText(job)).trimmed() : tasksText(job);
}

std::optional<Seconds> runTimeOf(const Job& job)
{
    return job.started.isValid() ? std::optional(job.runTime) : std::nullopt;
}

/// A filter gives durations in hours.
Field<Job> durationField(const char* key, const QString& title, std::optional<Seconds> (*read)(const Job&))
{
    const auto text = [read](const Job& job) {
        const std::optional<Seconds> duration = read(job);
        return duration ? formatDuration(*duration) : QString();
    };
    const auto hours = [read](const Job& job) {
        const std::optional<Seconds> duration = read(job);
        return duration ? static_cast<double>(duration->count()) / 3600 : noNumber;
    };
    return {.key = key, .title = title, .width = 11, .text = text, .number = hours};
}

} // namespace

QList<Field<Job>> jobFields(const Vocabulary& words)
{
    const Field<Job> priority =
        optionalField(Field<Job>{.key = "priority",
                                 .title = Tr::tr("Priority"),
                                 .width = 8,
                                 .text = [words](const Job& job) { return words.priorityText(job.priority); },
                                 .number = [scale = words.priorityUnit.scale()](
                                               const Job& job) { return static_cast<double>(job.priority) / scale; }});
    return {
        {.key = "job",
         .title = Tr::tr("Job"),
         .width = 11,
         .text = [](const Job& job) { return job.id.text; },
         .aliases = [](const Job& job) { return job.array ? job.array->text : QString(); },
         .includesAny = foldsAnyTask,
         .hasTasksInBrackets = words.writesTasksInBrackets},
        {.key = "name", .title = Tr::tr("Name"), .width = 13, .text = &Job::name},
        {.key = "state",
         .title = Tr::tr("State"),
         .width = 11,
         .text = words.showsOwnStates ? ownStateText : qOverload<const Job&>(stateText),
         .aliases = stateAliasesOf},
        {.key = "user", .title = Tr::tr("User"), .width = 7, .text = &Job::user},
        {.key = "account",
         .title = words.account,
         .width = 9,
         .text = &Job::account,
         .isOptional = true,
         .synonyms = {"project"}},
        {.key = "queue",
         .title = words.queue,
         .width = 6,
         .text = &Job::queue,
         .isList = true,
         .synonyms = {"partition", "template", "class"}},
        withSynonyms(Field<Job>{.key = "cores",
                                .title = Tr::tr("Cores"),
                                .width = 6,
                                .text = [](const Job& job) { return QLocale().toString(job.cores); },
                                .number = [](const Job& job) { return static_cast<double>(job.cores); }},
                     {"cpus", "slots"}),
        withSynonyms(sizeField<Job>("memory", Tr::tr("Memory"), [](const Job& job) { return job.spec->memory; }),
                     {"mem"}),
        {.key = "gpus",
         .title = Tr::tr("GPUs"),
         .width = 6,
         .text = gpusText,
         .number = [](const Job& job) { return job.spec->gpus; },
         .synonyms = {"gpu", "gres"}},
        {.key = "qos", .title = Tr::tr("QOS"), .width = 6, .text = [](const Job& job) { return job.spec->qos; }},
        priority,
        optionalField(timeField<Job>("submitted", Tr::tr("Submitted"), &Job::submitted)),
        optionalField(timeField<Job>("started", Tr::tr("Started"), &Job::started)),
        optionalField(timeField<Job>("ended", Tr::tr("Ended"), &Job::ended)),
        durationField("time", Tr::tr("Run time"), runTimeOf),
        optionalField(durationField("limit", Tr::tr("Time limit"), [](const Job& job) { return job.timeLimit; })),
        {.key = "nodes", .title = Tr::tr("Nodes"), .text = &Job::nodes, .isList = true},
        {.key = "folder",
         .title = Tr::tr("Folder"),
         .width = 18,
         .text = [](const Job& job) { return job.spec->directory; },
         .isOptional = true},
        {.key = "tasks",
         .title = words.showsOwnStates ? Tr::tr("Progress") : Tr::tr("Array tasks"),
         .text = progressText,
         .aliases = [](const Job& job) { return job.array ? jobStateKeys[job.state] : QString(); }},
        {.key = "reason", .title = Tr::tr("Reason"), .text = &Job::reason},
    };
}

} // namespace deck
