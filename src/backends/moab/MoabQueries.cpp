#include "backends/moab/MoabQueries.h"

#include <QRegularExpression>

namespace deck::moab::queries {
namespace {

/// Of jobs and reservations. The other attributes hold environments, arguments and whole scripts.
QString onlyAttributesInUse(const QString& xml)
{
    static const QRegularExpression other(
        R"re( (?!(?:AWDuration|Account|AllocNodeList|BlockReason|CTIME|Class|DATA|DRMJID|Depend|Description|EState|GRes|)re"
        R"re(Hold|HostList|IWD|JobID|JobName|MasterHost|Name|QOS|Req\w+|RsvStartTime|Start\w+|State|SubType|)re"
        R"re(SubmissionTime|TCReqMin|TPN|TYPE|Type|User|count|endtime|flags|name|option|starttime|type)=)[\w.-]+="[^"]*")re");
    static const QRegularExpression content(R"(>\K[^<]*[^<\s][^<]*(?=<))");
    return QString(xml).remove(other).remove(content);
}

/// Of Torque's jobs.
QString onlyElementsInUse(const QString& xml)
{
    static const QRegularExpression other(
        "<(?!(?:Data|Job_(?:Id|Name|Owner)|job_state|queue|Account_Name|depend|exec_host|Hold_Types|Priority|qtime|"
        "start_time|Execution_Time|comment|init_work_dir|nodes|procs|ncpus|mem|walltime)>)([\\w.]+)>[^<]*</\\1>");
    return QString(xml).remove(other);
}

Disclosure recordsDisclosure()
{
    return {onlyAttributesInUse,
            {inXmlAttributes("User|name", "user"), inXmlAttributes("Account", "account"),
             inXmlAttributes("JobName", "job"), inXmlAttributes("IWD", "path"),
             inXmlAttributes("DATA|Description|Depend|BlockReason|Name", "prose")}};
}

/// Of Moab's configuration, and of Torque's server and queues.
QString withoutPeopleAndKeys(const QString& settings)
{
    static const QRegularExpression line(
        R"(^ *(?:(?:USER|GROUP|ACCOUNT|ADMIN|CLIENT|AM|ID)CFG|ADMIN\d|FSTREE|MAIL|.*(?:KEY|PASS|USERLIST|USERS=)|acl_\w+ =|managers|operators|mail_).*\n(?:\t.*\n)*)",
        QRegularExpression::MultilineOption);
    return QString(settings).remove(line);
}

Disclosure settingsDisclosure()
{
    return {withoutPeopleAndKeys, {R"((?<![\w/])(?<prose>/.*))"}};
}

} // namespace

Query installation()
{
    return {"moab/installation", {{"sh", "-c", "command -v mdiag >/dev/null"}}, Disclosure()};
}

Query maui()
{
    return {"torque/maui", {{"sh", "-c", "command -v showq >/dev/null"}}, Disclosure()};
}

Query configuration()
{
    return {"moab/configuration", {.words = {"showconfig", "-v"}, .privileged = true}, settingsDisclosure()};
}

Query homeFolder()
{
    return {"moab/home", {{"sh", "-c", R"(echo "${MOABHOMEDIR:-/opt/moab}")"}}, Disclosure::ofProse()};
}

Query server()
{
    return {"torque/server", {{"qstat", "-Bf"}}, settingsDisclosure()};
}

Query queues()
{
    return {"torque/queues", {{"qstat", "-Qf"}}, settingsDisclosure()};
}

Query moabNodes()
{
    return {"moab/nodes",
            {{"mdiag", "-n", "--xml"}},
            Disclosure{.names = {inXmlAttributes("OWNER", "user"),
                                 inXmlAttributes("DATA|RSVLIST|MESSAGE|VARIABLE\\w*", "prose")}}};
}

Query torqueNodes()
{
    return {"torque/nodes",
            {{"pbsnodes", "-x"}},
            Disclosure{.names = {inXmlElements("note", "prose"), "message=(?<prose>[^,<]*)"}}};
}

Query torqueJobs()
{
    return {"torque/jobs",
            {{"qstat", "-f", "-t", "-x"}},
            Disclosure{onlyElementsInUse,
                       {inXmlElements("Job_Name", "job"), "<Job_Owner>(?<user>[^@<]*)",
                        inXmlElements("Account_Name", "account"), inXmlElements("init_work_dir", "path"),
                        inXmlElements("comment", "prose")}}};
}

Query torqueJob(const QString& id)
{
    Query query = torqueJobs();
    query.key += '/' + id;
    query.command.words << id;
    return query;
}

Query reservations()
{
    return {"moab/reservations", {{"mrsvctl", "-q", "ALL", "--xml"}}, recordsDisclosure()};
}

Query listedJobs(bool fresh)
{
    if (fresh)
        return {"moab/fresh-jobs", {{"showq", "--xml", "--blocking"}}, recordsDisclosure()};
    return {"moab/jobs", {{"showq", "--xml"}}, recordsDisclosure()};
}

Query detailedJobs()
{
    return {"moab/job-details",
            {.words = {"mjobctl", "-q", "diag", "ALL", "--xml"}, .privileged = true},
            recordsDisclosure()};
}

Query priorities()
{
    return {"moab/priorities", {{"mdiag", "-p"}}, Disclosure()};
}

} // namespace deck::moab::queries
