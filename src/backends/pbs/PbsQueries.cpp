#include "backends/pbs/PbsQueries.h"

#include <QDateTime>
#include <QRegularExpression>

namespace deck::pbs {
namespace {

// `list COMMAND...` keeps the attributes that are in use, and has the command's exit status.
constexpr auto defineList = R"sh(list() {
    { "$@"; echo "status $?"; } | awk -v skipped="$skipped" '
        function flush() { if (!skips) printf "%s", job; job = ""; skips = 0 }
        /^status [0-9]+$/ { status = $2; next }
        /^Job Id: / { flush(); is_subjob = $3 ~ /\[[0-9]/; job = $0 "\n" }
        $1 == "job_state" && is_subjob && index(skipped, $3) { skips = 1 }
        /^    (Job_Name|Job_Owner|job_state|substate|queue|Account_Name|depend|exec_host|exec_vnode|Execution_Time|Hold_Types|Priority|Rerunable|[qsem]time|obittime|schedselect|egroup|project|comment|run_count|Exit_status|array_indices_remaining|array_state_count|max_run_subjobs|estimated.start_time|resources_used.(cput|mem|walltime)|Resource_List.[^ ]*) = / { job = job $0 "\n" }
        END { flush(); exit status }'
}
)sh";

// qselect names jobs that may be gone by the time that qstat asks for them.
constexpr auto listSelected = R"sh(ids=$(qselect "$@") || exit
[ -z "$ids" ] || echo "$ids" | list xargs qstat $options -f -w 2>/dev/null; true)sh";

constexpr auto readRecentLogs = R"sh(cd "$home/server_logs" || exit
ls | grep -x '[0-9]\{8\}' | tail -n 2 | xargs tail -q -c 67108864 | )sh";

Command listing(const QString& skippedStates, const QString& script, const QStringList& arguments)
{
    return pbsCommand(QStringList{"sh", "-c", "set -f; skipped=" + skippedStates + '\n' + defineList + script, "sh"} +
                      arguments);
}

Command logSearch(const QString& program, const QString& wanted)
{
    const QString script = "home=" + configuredValue("PBS_HOME") + '\n' + readRecentLogs;
    return {{"sh", "-c", script + R"(awk -F ';' -v wanted="$1" "$0")", program, wanted}};
}

Disclosure jobsDisclosure()
{
    return {
        .names = {
            "^    Job_Name = (?<job>.*)", "^    Job_Owner = (?<user>[^@\n]*)",
            "^    (?:Account_Name|egroup|project) = (?!_pbs_)(?<account>.*)",
            R"(^    comment = Job held by (?<user>\S+))", R"(^    comment = .*\b(?:group|project) (?<account>[\w.-]+))",
            "^    comment = (?<prose>.*)",
            // A site's own text resources may name anything.
            R"(^    Resource_List\.(?!(?:select|place|nodes|host|vnode) )\w+ = (?![\d:.]+[kmgtp]?[bw]?$|True$|False$)(?<job>.*))"}};
}

QString withoutAddresses(const QString& settings)
{
    static const QRegularExpression line(
        R"(^ *(?:acl_\w+|mail_\w+|Mail_\w+|pbs_license_info|default_q\w+_arguments|Variable_List) = .*\n(?:\t.*\n)*)",
        QRegularExpression::MultilineOption);
    return QString(settings).remove(line);
}

Disclosure settingsDisclosure()
{
    return {
        withoutAddresses,
        {R"(\[u:(?!PBS_)(?<user>[^=\]]+))", R"(\[[gp]:(?!PBS_)(?<account>[^=\]]+))",
         R"((?:^ *(?:managers|operators|Authorized_Users|Reserve_Owner|euser) = |\G(?!\A)(?:@[^,\n]*)?,)(?<user>[^@,\n]+))",
         "^ *(?:egroup|Authorized_Groups) = (?<account>.*)", "^ *(?:comment|Reserve_Name) = (?<prose>.*)",
         R"((?<![\w/])(?<prose>/.*))"}};
}

} // namespace

QString configuredValue(const char* name)
{
    return QString(R"sh("${%1:-$(. "${PBS_CONF_FILE:-/etc/pbs.conf}" && echo "$%1")}")sh").arg(name);
}

Command pbsCommand(const QStringList& words)
{
    return {.words = words, .environment = {.set = {{"TZ", "UTC"}}}};
}

namespace queries {

Query server()
{
    return {"pbs/server", {{"qstat", "-B", "-f", "-w"}}, settingsDisclosure()};
}

Query queues()
{
    return {"pbs/queues", {{"qstat", "-Q", "-f", "-w"}}, settingsDisclosure()};
}

Query schedulers()
{
    return {"pbs/schedulers", {{"qmgr", "-c", "list sched"}}, settingsDisclosure()};
}

Query vnodes()
{
    return {"pbs/vnodes", pbsCommand({"pbsnodes", "-a", "-v"}),
            Disclosure{.names = {"^ +comment = (?<prose>.*(?:\n\\S.*)*)"}}};
}

Query reservations()
{
    return {"pbs/reservations", pbsCommand({"pbs_rstat", "-f"}), settingsDisclosure()};
}

Query jobs(bool throughSudo)
{
    const QString program = throughSudo ? R"sh(sudo -n "$(command -v qstat)")sh" : "qstat";
    return {"pbs/jobs", listing("QX", "list " + program + " -f -w -t", {}), jobsDisclosure()};
}

Query jobsEndedSince(const QDateTime& time)
{
    Command command = listing({}, QString("options=-x\n") + listSelected,
                              {"-H", "-T", "-tm.ge." + time.toUTC().toString("yyyyMMddHHmm.ss")});
    command.timeout = 10min;
    return {"pbs/history", command, jobsDisclosure()};
}

Query pastJob(const QString& id)
{
    return {"pbs/history/" + id, listing({}, R"(list qstat -x -f -w -t "$1" || list qstat -x -f -w -t "$1[]")", {id}),
            jobsDisclosure()};
}

Query probeJob(const QString& name, bool withHistory)
{
    const QString history = withHistory ? "-x" : "";
    const QString script = QString(R"sh(options="%1 -t"; set -- %1 -u "$(id -un)" -N "$1")sh").arg(history);
    return {"pbs/probe-job", listing({}, script + '\n' + listSelected, {name})};
}

Query logOfProbeJob(const QString& name)
{
    return {
        "pbs/probe-job-log",
        logSearch(R"(index($0, "job name = " wanted ",") { id = $5; print } $5 == id && $6 ~ /^Exit_status=/)", name)};
}

Query lastStarts(const QStringList& ids)
{
    constexpr auto program = R"($6 ~ /^Job Run at/ { id = $5; sub(/\..*/, "", id); array = id; sub(/\[.*/, "[]", array)
    if (index(wanted, " " array " ")) { sub(/.* exec_vnode /, "", $6); last[array] = $6 } }
END { for (id in last) print id, last[id] })";
    return {"pbs/last-starts", logSearch(program, ' ' + ids.join(' ') + ' '), Disclosure()};
}

} // namespace queries
} // namespace deck::pbs
