#include "backends/gridengine/GridEngineJobErrors.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

/// Reads the cause, and the path that it is about, from the shepherd's message.
void classify(Fault& fault)
{
    static const QRegularExpression folder("can't chdir to (.+): ([^:]+)$");
    static const QRegularExpression output(
        R"re(can't (?:open output file|stat\(\)) "(.+?)"(?: as std\w+_path)?: (.+)$)re");
    static const QRegularExpression program(R"re((?:unable to find shell|can't find) "(.+)")re");
    static const QRegularExpression execution(R"re(exec\w+\(([^,]+), .*\) failed: (.+)$)re");
    QString why;
    if (const auto match = folder.match(fault.message); match.hasMatch()) {
        fault.need = {match.captured(1), PathNeed::Use::Enter, fault.user};
        why = match.captured(2);
    } else if (const auto file = output.match(fault.message); file.hasMatch()) {
        const QString path = file.captured(1);
        fault.need = {path.left(std::max<qsizetype>(path.lastIndexOf('/'), 1)), PathNeed::Use::Write, fault.user};
        why = file.captured(2);
    } else if (const auto shell = program.match(fault.message); shell.hasMatch()) {
        fault.need = {shell.captured(1), PathNeed::Use::Run, fault.user};
        fault.cause = Cause::MissingProgram;
    } else if (const auto run = execution.match(fault.message); run.hasMatch()) {
        fault.need = {run.captured(1), PathNeed::Use::Run, fault.user};
        if (run.captured(2).startsWith("No such file"))
            fault.cause = Cause::MissingProgram;
        else
            why = run.captured(2);
    }
    if (why.startsWith("No such file"))
        fault.cause = Cause::MissingFolder;
    else if (why.startsWith("Permission denied"))
        fault.cause = Cause::NoPermission;
    if (fault.cause == Cause::Other || !fault.need.path.startsWith('/'))
        fault.need = {};
}

} // namespace

QHash<QString, QString> parseErrorMessages(const Element& details)
{
    QHash<QString, QString> messages;
    QString job;
    QString task;
    for (const Element* element : details.find({u"JB_job_number", u"JAT_task_number", u"QIM_message"})) {
        if (element->name == u"JB_job_number")
            job = element->text;
        else if (element->name == u"JAT_task_number")
            task = element->text;
        else
            messages[job + '.' + task] = element->text.simplified();
    }
    return messages;
}

Fault faultOf(const Job& job, const QHash<QString, QString>& messages)
{
    // The time and the process id before the message tell one failure from the next, but only clutter a list.
    static const QRegularExpression stamp(R"(^[\d/:. -]+\[\d+:\d+\]: (?:error: )?)");
    const QString message = messages.value(job.array ? job.id.text : job.id.text + ".1");
    Fault fault{.clearing = {{kinds::jobError, job.id.text}, message, std::nullopt},
                .message = QString(message).remove(stamp),
                .jobName = job.name,
                .user = job.user};
    classify(fault);
    return fault;
}

} // namespace deck::gridengine
