#include "backends/slurm/SlurmQueries.h"

#include "backends/slurm/SlurmAccounting.h"
#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmPriority.h"
#include "backends/slurm/SlurmRequests.h"

#include <QRegularExpression>

namespace deck::slurm::queries {
namespace {

QString withoutNodeComments(const QString& nodes)
{
    static const QRegularExpression comment(R"(^   (?:Comment|Extra)=.*\n(?:(?!NodeName=|   \w+=).+\n)*)",
                                            QRegularExpression::MultilineOption);
    return QString(nodes).remove(comment);
}

const Disclosure nodeDisclosure{withoutNodeComments,
                                {R"(\[(?<user>[^ @\[]*)@[^ @]*\]$)", R"(Owner=(?<user>[^\s(]+))",
                                 R"(^   Reason=(?<prose>.*?)(?: \[[^ ]*@[^ @]*\])?$)", R"(^ {10}(?<prose>.*))",
                                 R"((?:ReservationName|MCS_label)=(?<prose>\S+))"}};

/// Only the first job's ids and what it asks for, without its name, command, files, comments and mail address.
QString onlyRequestsOfJob(const QString& text)
{
    static const QRegularExpression resources(R"(\n   \w*Tres\w*=.*)");
    static const QRegularExpression secondLine(R"(\n   UserId=\S+\(\d+\) GroupId=)");
    const qsizetype start = text.indexOf(secondLine);
    if (start < 0)
        return {};
    const QString body = text.left(text.indexOf("\nJobId=", start)).mid(start);
    const qsizetype command = body.indexOf("\n   Command=");
    QString kept = text.left(text.indexOf(" JobName=")) + body.left(command);
    if (command >= 0) {
        for (const auto& match : resources.globalMatch(body.mid(command)))
            kept += match.captured();
    }
    return kept + '\n';
}

QString withoutAssociationComments(const QString& manager)
{
    static const QRegularExpression comment(R"( (?:Comment|Lineage)=.*?(?= \w+=|$))",
                                            QRegularExpression::MultilineOption);
    return QString(manager).remove(comment);
}

/// For the output of a `format` whose fields each end in the separator, or in its first character. `patterns` are for
/// the fields that hold names.
QString fieldsPattern(const QString& format, const QString& separator, const QMap<QString, QString>& patterns)
{
    const QRegularExpression field(R"(([^\x1F]+)\x1F()" + separator.mid(1) + ")?");
    QString pattern = R"((?s)[^\x1F]*(\x1F[a-z]{5}))";
    for (const auto& match : field.globalMatch(format, format.indexOf(separator) + separator.size())) {
        const QString name = match.captured(1);
        pattern += "(?>" + patterns.value(name, ".*?") + (match.hasCaptured(2) ? R"(\1))" : R"(\x1F))");
    }
    return pattern;
}

} // namespace

Query nodes()
{
    return {"slurm/nodes", query({"scontrol", "--all", "--details", "show", "node"}), nodeDisclosure};
}

Query nodesWithFuture()
{
    return {"slurm/nodes-with-future", query({"scontrol", "--all", "--future", "show", "node"}), nodeDisclosure};
}

Query node(const QString& name)
{
    return {"slurm/node/" + name, query({"scontrol", "--all", "show", "node", name})};
}

Query partitions()
{
    return {"slurm/partitions", query({"scontrol", "--all", "--oneliner", "show", "partition"}),
            Disclosure{.names = {R"((?:Allow|Deny)(?:Accounts|Groups)=(?<account>\S+))"}}};
}

Query reservations()
{
    const auto withoutComments = [](const QString& text) {
        static const QRegularExpression comment(" Comment=.*");
        return QString(text).remove(comment);
    };
    return {"slurm/reservations", query({"scontrol", "--oneliner", "show", "reservation"}),
            Disclosure{withoutComments,
                       {R"(ReservationName=(?<prose>\S+))", R"(Users=(?<user>\S+))",
                        R"((?:Accounts|Groups)=(?<account>\S+))"}}};
}

Query licences()
{
    return {"slurm/licences", query({"scontrol", "--oneliner", "show", "licenses"}), Disclosure()};
}

Query limits()
{
    return {"slurm/limits", query({"scontrol", "show", "assoc_mgr", "flags=assoc,qos"}),
            Disclosure{withoutAssociationComments,
                       {R"(Account=(?<account>[^\s(]+))", R"(UserName=(?<user>[^\s(]+))",
                        R"(^ +(?<user>[^\s=(]+)\(\d+\)$)", R"(^ +(?<account>[^\s=(]+)$)"}}};
}

Query administrators()
{
    return {"slurm/administrators",
            query({"sacctmgr", "--noheader", "--parsable2", "show", "user", "format=user,adminlevel"})};
}

Query jobs(const QString& key, const QStringList& options, JobDetail detail)
{
    const QString separator = randomSeparator();
    const QString format = jobFormat(separator);
    // A reason is Slurm's own words, and has names only in brackets.
    const QString names = fieldsPattern(format, separator,
                                        {{"%r", R"([^\x1F(]*+(?<prose>.*?))"},
                                         {"%u", "(?<user>.*?)"},
                                         {"%a", "(?<account>.*?)"},
                                         {"%j", "(?<job>.*?)"},
                                         {"%Z", "(?<path>.*?)"}});
    const QString option =
        detail == JobDetail::Plain ? "--format=" + format : "--Format=" + jobFormatWithResources(separator);
    return {key, query(QStringList{"squeue", "--all", "--noheader", option} + options), Disclosure{.names = {names}}};
}

Query job(const JobId& id)
{
    return {"slurm/job/" + id.text, query({"scontrol", "show", "job", id.text}),
            Disclosure{onlyRequestsOfJob,
                       {R"(UserId=(?<user>[^\s(]+))", R"((?:GroupId|Account)=(?<account>[^\s(]+))",
                        R"((?:Reservation|WCKey|MCS_label)=(?<prose>\S+))", R"(Reason=[^\s(]*(?<prose>\S*))"}}};
}

Query requests(const SqueueDialect& dialect)
{
    return {"slurm/requests", query({"squeue", "--all", "--noheader", dialect.waitingStates, requestsFormat(dialect)}),
            Disclosure{withOpaqueRequests}};
}

Query priorities()
{
    return {"slurm/priorities", query({"sprio", "--noheader", sprioFormat}), Disclosure()};
}

Query finishedJobs(const QDateTime& since)
{
    const QString separator = randomSeparator();
    const Command command = accountingQuery(since, separator);
    const QString format = command.words.last().section('=', 1).replace(',', separator) + separator;
    const QString names = fieldsPattern(
        format, separator, {{"User", "(?<user>.*?)"}, {"Account", "(?<account>.*?)"}, {"JobName", "(?<job>.*?)"}});
    return {"slurm/finished-jobs", command, Disclosure{.names = {names}}};
}

} // namespace deck::slurm::queries
