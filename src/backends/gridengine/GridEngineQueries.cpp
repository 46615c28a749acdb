#include "backends/gridengine/GridEngineQueries.h"

#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/gridengine/GridEngineCommands.h"

#include <QRegularExpression>

namespace deck::gridengine::queries {
namespace {

constexpr auto listHostGroups =
    R"sh(for group in $(qconf -shgrpl 2>/dev/null | grep ^@); do echo $group $(qconf -shgrp_resolved $group); done)sh";

// A job's error message does not name its host, but its failed start is in the accounting. It has no start time
// there, so qacct's options for a period would hide it.
constexpr auto listFailedStarts = R"(qacct -j | awk '$1 == "hostname" { host = $2 } $1 == "jobnumber" { job = $2 }
$1 == "taskid" { task = $2 == "undefined" ? "" : "." $2 } $1 == "failed" && $2 != 0 && $2 != 100 { print job task, host }')";

QString allMatchesOf(const QRegularExpression& expression, const QString& text)
{
    QString matches;
    for (const auto& match : expression.globalMatch(text))
        matches += match.captured() + '\n';
    return matches;
}

QString withoutAccessLists(const QString& queues)
{
    static const QRegularExpression list(R"(^(?:x?user_lists|x?projects|owner_list) (?:.*\\\n)*.*\n)",
                                         QRegularExpression::MultilineOption);
    return QString(queues).remove(list);
}

QString withoutPeopleOfReservations(const QString& xml)
{
    static const QRegularExpression list(R"((?s)<(x?acl_list|mail_list)>.*?</\1>)");
    return QString(xml).remove(list);
}

/// The rest holds the jobs' environments and arguments.
QString onlyErrorMessages(const QString& xml)
{
    static const QRegularExpression wanted(R"(<(JB_job_number|JAT_task_number|QIM_message)>[^<]*</\1>)");
    if (xml.left(2000).contains("<comunication_error"))
        return xml;
    return "<detailed_job_info>\n" + allMatchesOf(wanted, xml) + "</detailed_job_info>\n";
}

QString onlyRequestsOfJob(const QString& text)
{
    static const QRegularExpression wanted(
        R"(^(?:job_number|hard.resource_list|hard_queue_list|parallel.environment|jid_predecessor_list|execution_time):.*|^scheduling info:.*(?:\n .*)*)",
        QRegularExpression::MultilineOption);
    return allMatchesOf(wanted, text);
}

Disclosure accountingDisclosure()
{
    return {onlyFieldsInUse,
            {inJsonValues("owner", "user"), R"re("deleted_by":"(?!execd|qmaster)(?<user>[^"@]*))re",
             inJsonValues("job_name", "job"), inJsonValues("project", "account"),
             R"re("account":"(?!sge")(?<account>[^"]*))re", "^unreadable (?<path>.*)"}};
}

Disclosure xmlDisclosure()
{
    return {withoutPeopleOfReservations,
            {inXmlElements("JB_name|full_job_name", "job"), inXmlElements("JB_owner|owner", "user"),
             inXmlElements("JB_project|JB_department|account|group", "account"),
             inXmlElements("predecessor_jobs_req|ad_predecessor_jobs_req", "job"),
             inXmlElements("message|hard_request|soft_request|resource", "prose"),
             R"(<ar_summary>\s*<id>\d+</id>\s*<name>(?<prose>[^<]*))"}};
}

} // namespace

Query version()
{
    const auto firstLine = [](const QString& help) { return help.section('\n', 0, 0); };
    return {"gridengine/version", query({"qconf", "-help"}), Disclosure{firstLine}};
}

Query schedulerConfiguration()
{
    return {"gridengine/scheduler", query({"qconf", "-ssconf"}), Disclosure()};
}

Query queueConfigurations()
{
    return {"gridengine/queues", query({"qconf", "-sq", "*"}),
            Disclosure{withoutAccessLists, {R"(^(?:prolog|epilog|\w+_method|tmpdir|shell| ) +(?<prose>.*/.*))"}}};
}

Query complexes()
{
    return {"gridengine/complexes", query({"qconf", "-sc"}), Disclosure()};
}

Query hostGroups()
{
    return {"gridengine/host-groups", query({"sh", "-c", listHostGroups}), Disclosure()};
}

Query hosts()
{
    return {"gridengine/hosts", query({"qhost", "-xml"}), Disclosure()};
}

Query hostSlots()
{
    return {"gridengine/host-slots", query({"qhost", "-xml", "-F", "slots"}), Disclosure()};
}

Query status(const QString& key, const QStringList& options)
{
    return {key, query(QStringList{"qstat", "-xml"} + options), xmlDisclosure()};
}

Query reservations()
{
    return {"gridengine/reservations", query({"qrstat", "-xml", "-u", "*"}), xmlDisclosure()};
}

Query reservationDetails(const QStringList& ids)
{
    return {"gridengine/reservation-details", query({"qrstat", "-xml", "-ar", ids.join(',')}), xmlDisclosure()};
}

Query errorMessages(const QStringList& numbers, qsizetype part)
{
    return {"gridengine/error-messages/" + QString::number(part), query({"qstat", "-xml", "-j", numbers.join(',')}),
            Disclosure{onlyErrorMessages,
                       {inXmlElements("QIM_message", "prose"), R"(chdir to (?<path>/[^<]*): )",
                        R"re((?:"|&quot;)(?<path>/[^<]*?)(?:"|&quot;))re"}}};
}

Query failedStarts()
{
    Command command = query({"sh", "-c", listFailedStarts});
    command.timeout = 20s;
    return {"gridengine/failed-starts", command, Disclosure()};
}

Query finishedJobs(const QDateTime& since)
{
    return {"gridengine/finished-jobs", accountingQuery(since), accountingDisclosure()};
}

Query runsOfJob(const QString& number)
{
    return {"gridengine/runs/" + number, jobAccountingQuery(number), accountingDisclosure()};
}

Query job(const Job& job)
{
    // A value of the environment may have line breaks, so all is dropped from there to the script's name.
    constexpr auto script =
        R"(text=$(qstat -j "$0") && printf '%s\n' "$text" | sed '/^env_list:/,/^script_file:/{/^script_file:/!d;}')";
    const QString number = job.whole().text;
    return {"gridengine/job/" + number, query({"sh", "-c", script, number}),
            Disclosure{onlyRequestsOfJob, Disclosure::ofProse().names}};
}

Query verdict(const Job& job, bool onEmptyCluster)
{
    // With -w, qalter only asks. It works where schedd_job_info is off.
    const QString number = job.whole().text;
    return {(onEmptyCluster ? "gridengine/verdict-when-empty/" : "gridengine/verdict/") + number,
            query({"qalter", "-w", onEmptyCluster ? "v" : "p", number}), Disclosure::ofProse()};
}

Query quotas(const Job& job)
{
    // As text, qquota cuts a limit short after 20 characters.
    return {"gridengine/quotas/" + job.whole().text, query({"qquota", "-xml", "-u", job.user}),
            Disclosure{.names = {inXmlElements("x?users", "user"), inXmlElements("x?projects", "account"),
                                 "<qquota_rule name='(?<prose>[^']*)"}}};
}

Query globalHost()
{
    const auto onlyValues = [](const QString& text) {
        static const QRegularExpression values(R"(^complex_values (?:.*\\\n)*.*)", QRegularExpression::MultilineOption);
        return allMatchesOf(values, text);
    };
    return {"gridengine/global-host", query({"qconf", "-se", "global"}), Disclosure{onlyValues, {"=(?<prose>/.*)"}}};
}

Query parallelEnvironment(const QString& name)
{
    const auto onlySlots = [](const QString& text) {
        static const QRegularExpression wanted("^(?:slots|allocation_rule) .*", QRegularExpression::MultilineOption);
        return allMatchesOf(wanted, text);
    };
    return {"gridengine/parallel-environment/" + name, query({"qconf", "-sp", name}), Disclosure{onlySlots}};
}

} // namespace deck::gridengine::queries
