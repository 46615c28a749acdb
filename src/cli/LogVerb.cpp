#include "base/Text.h"
#include "cli/Context.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "procedures/diagnose/Logs.h"

namespace deck::cli {
namespace {

struct LogOptions {
    QString cluster;
    std::optional<QString> node;
    std::optional<QString> job;
};

QJsonObject excerptToJson(const hosts::LogExcerpt& excerpt)
{
    QJsonArray lines;
    for (const hosts::LogGroup& group : excerpt.log.groups())
        lines << QJsonObject{{"time", toJson(group.last.time)},
                             {"text", group.last.text},
                             {"count", group.count},
                             {"meaning", group.meaning()}};
    return {{"daemon", excerpt.log.daemon},
            {"host", excerpt.host},
            {"source", excerpt.log.source},
            {"obstacle", excerpt.log.obstacle},
            {"lines", lines}};
}

Result<> showLogs(Context& context, const LogOptions& options)
{
    if (options.node.has_value() == options.job.has_value())
        return fail(ErrorKind::BadInput, Tr::tr("Give either --node or --job."));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(excerpts, options.node ? logsOfNode(cluster, *options.node, context.console.stop)
                                    : logsOfJob(cluster, {options.job.value_or(QString())}, context.console.stop));
    QJsonArray items;
    QStringList paragraphs;
    for (const hosts::LogExcerpt& excerpt : std::as_const(excerpts)) {
        items << excerptToJson(excerpt);
        paragraphs << excerpt.title() + '\n' + excerpt.text();
    }
    context.reply["logs"] = items;
    if (!context.console.json)
        context.console.say(printable(paragraphs.join("\n\n")));
    return {};
}

} // namespace

void addLogVerb(Syntax& root)
{
    auto [verb, options] =
        root.clusterVerb("log", Tr::tr("Show what the daemons have logged about a node or a job"), showLogs);
    verb.option("--node", "NODE", options.node,
                Tr::tr("Show the controller's log lines about this node, and the end of the node's own log"));
    verb.option("--job", "JOB", options.job,
                Tr::tr("Show the log lines about this job, from the controller and from the job's first node"));
}

} // namespace deck::cli
