#include "backends/gridengine/GridEngineQueries.h"

#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/gridengine/GridEngineCommands.h"

#include <QRegularExpression>

namespace deck::gridengine::queries {
namespace {

// qconf fails for a list that is empty.
constexpr auto defineList = R"sh(list() {
    if names=$(qconf "$1" 2>&1); then echo "$names"; return; fi
    case $names in "no "*" defined") ;; *) echo "$names" >&2; return 1 ;; esac
}
)sh";

constexpr auto listHostGroups = R"sh(groups=$(list -shgrpl) || exit
for group in $groups; do hosts=$(qconf -shgrp_resolved "$group") || exit; echo "$group" $hosts; done)sh";

constexpr auto listHostLimits = R"sh(hosts=$(list -sel) &&
text=$(printf -- '-se %s\n' global $hosts | xargs -n 1000 qconf) &&
printf '%s\n' "$text" | awk '/^[a-z]/ { kept = /^(hostname|complex_values) / } kept')sh";

Command withList(const char* script)
{
    return query({"sh", "-c", QString(defineList) + script});
}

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
        R"(^(?:job_number|hard.resource_list|hard_queue_list|parallel.environment|(?:jid|ja_ad)_predecessor_list|execution_time|reserve|(?:task_|maximum )concurrency):.*|^scheduling info:.*(?:\n .*)*)",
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
    return {"gridengine/host-groups", withList(listHostGroups), Disclosure()};
}

Query hostLimits()
{
    return {"gridengine/host-limits", withList(listHostLimits)};
}

Query parallelEnvironments()
{
    return {"gridengine/parallel-environments", withList("list -spl"), Disclosure()};
}

Query quotaSets()
{
    const auto withoutDescriptions = [](const QString& text) {
        static const QRegularExpression continuedList(R"(, *\\\n *)");
        static const QRegularExpression continued(R"( *\\\n *)");
        static const QRegularExpression description(R"(^ *description .*\n)", QRegularExpression::MultilineOption);
        return QString(text).replace(continuedList, ",").replace(continued, " ").remove(description);
    };
    // Each name by itself, since the braces, patterns and marks around the names have a meaning.
    const QString inList = R"((?:(?<! name) %1 |\G(?!\A))[{}!@*,]*+(?<%2>[^\s,{}*]+))";
    return {"gridengine/quota-sets", query({"qconf", "-srqs"}),
            Disclosure{withoutDescriptions,
                       {inList.arg("users", "user"), inList.arg("projects", "account"), R"( name +(?<prose>\S+))"}}};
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

Query quotasOfAll()
{
    return {"gridengine/quotas-of-all", query({"qquota", "-xml", "-u", "*"})};
}

Query listsOfOwner(const Job& job, const QStringList& lists)
{
    constexpr auto script = R"sh(text=$(qconf -su "$1") && printf '%s\n' "$text" |
awk -F '[ ,\t]+' -v user="$0" -v group="@$(id -gn -- "$0" 2>/dev/null)" '/^name / { name = $2 }
    /^(entries)? / { for (n = 2; n <= NF; n++) if ($n == user || $n == group) print "@" name }')sh";
    return {"gridengine/lists-of-owner/" + job.whole().text, query({"sh", "-c", script, job.user, lists.join(',')}),
            Disclosure{.names = {"^@(?<user>.+)"}}};
}

Query listsOfUsers(const QStringList& users, const QStringList& lists)
{
    constexpr auto script =
        R"sh(for user; do echo "user $user @$(id -gn -- "$user" 2>/dev/null)"; done; qconf -su "$0")sh";
    return {"gridengine/lists-of-users", query(QStringList{"sh", "-c", script, lists.join(',')} + users)};
}

Query fieldOfJobs(const QString& key, const QString& pattern, const QStringList& numbers)
{
    // Only these two lines leave the head node, since the rest holds the jobs' environments.
    constexpr auto script = R"sh(qstat -j "$0" | awk -v field="^$1: +" '
    /^job_number: +[0-9]+$/ { printf "\n%s", $2 } sub(field, "") { printf " %s", $0 }')sh";
    return {"gridengine/" + key, query({"sh", "-c", script, numbers.join(','), pattern}), Disclosure()};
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
