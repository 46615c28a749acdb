#include "cli/Findings.h"
#include "cli/Json.h"
#include "cli/LogSource.h"
#include "cli/autoscale/AutoscaleVerbs.h"
#include "procedures/autoscale/Explaining.h"

namespace deck::cli {
namespace {

struct ScalingExplainOptions {
    LogSource source;
    QStringList launches;
    std::optional<double> price;
};

Result<autoscale::Explanation> explanationOf(Context& context, const ScalingExplainOptions& options)
{
    DECK_TRY(options.source.check());
    if (options.source.cluster) {
        if (!options.launches.isEmpty())
            return fail(ErrorKind::BadInput,
                        Tr::tr("--launched goes with --log. A group reports its own launch times."));
        DECK_LET(cluster, context.open(*options.source.cluster));
        if (options.price)
            cluster.profile.scaling.price = options.price;
        return autoscale::explainCluster(cluster, context.console.stop);
    }
    DECK_LET(now, options.source.now());
    DECK_LET(text, options.source.read(context.console.stop));
    autoscale::LogRequest request{.text = text, .now = now, .price = options.price};
    for (const QString& launch : options.launches) {
        if (!launch.contains('='))
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not of the form NODE=TIME.").arg(launch));
        request.launches[launch.section('=', 0, 0).trimmed()] = launch.section('=', 1);
    }
    return autoscale::explainLog(request);
}

Result<> explainScaling(Context& context, const ScalingExplainOptions& options)
{
    DECK_LET(explanation, explanationOf(context, options));
    if (!explanation.undated.isEmpty() && options.source.file)
        explanation.notes << Tr::tr("To see when a node will be retired, add its launch time: --launched %1=HH:MM:SS")
                                 .arg(explanation.undated.first());
    context.reply["countdowns"] = toJson(explanation.countdowns);
    reportFindings(context, explanation.findings, explanation.notes, autoscale::allIsWell());
    return {};
}

} // namespace

void addScalingExplainVerb(Syntax& autoscale)
{
    auto [verb, options] = autoscale.verb("explain", Tr::tr("Say why a group does not shrink or grow"), explainScaling);
    options.source.addTo(verb);
    verb.option("--launched", "NODE=TIME", options.launches, Tr::tr("When a node of the log was launched"));
    verb.option("--price", options.price, Tr::tr("The price of one node for an hour"));
}

} // namespace deck::cli
