#include "base/Text.h"
#include "cli/Findings.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "diagnosis/PriorityRules.h"
#include "procedures/diagnose/Diagnosing.h"
#include "procedures/diagnose/Prioritizing.h"

#include "cli/JobsJson.h"
#include "procedures/Thresholds.h"
#include "wiring/BackEnds.h"
#include "wiring/OpenSnapshot.h"

#include <QRegularExpression>

namespace deck::cli {
namespace {

/// A cluster or a snapshot of one.
struct Source {
    std::optional<QString> cluster;
    std::optional<QString> snapshot;

    void addTo(Syntax& verb)
    {
        verb.option("-c,--cluster", "NAME", cluster, Tr::tr("The cluster"));
        verb.option("--snapshot", "FILE", snapshot, Tr::tr("A saved snapshot, in place of a cluster"));
    }

    Result<> check() const
    {
        if (cluster.has_value() == snapshot.has_value())
            return fail(ErrorKind::BadInput, Tr::tr("Give either --cluster or --snapshot."));
        return {};
    }

    Result<Cluster> open(const Context& context) const
    {
        DECK_TRY(check());
        return snapshot ? openSnapshot(*snapshot) : context.open(*cluster);
    }
};

struct DiagnoseOptions {
    Source source;
    bool last = false;
    bool all = false;
    bool asNagios = false;
    QStringList mute;
    QStringList unmute;
};

struct WhyOptions {
    Source source;
    JobId job;
    bool asReply = false;
};

struct PriorityOptions {
    QString cluster;
    QStringList jobs;
    QStringList weights;
    bool byCpus = false;
    bool isPermanent = false;
    std::optional<int> nice;
    Consent consent;
};

QString snapshotNote(const Cluster& cluster)
{
    return Tr::tr("This snapshot was taken at %1.").arg(formatTime(cluster.recording->time));
}

Result<Diagnosis> diagnosisOfSnapshot(const Context& context, const DiagnoseOptions& options)
{
    if (options.last || !options.mute.isEmpty() || !options.unmute.isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("--last, --mute and --unmute are for a cluster, and not for a snapshot."));
    DECK_LET(cluster, options.source.open(context));
    DECK_LET(diagnosis, diagnose(cluster, context.console.stop));
    diagnosis.notes << snapshotNote(cluster);
    return diagnosis;
}

Result<Diagnosis> diagnosisFor(Context& context, const DiagnoseOptions& options)
{
    DECK_TRY(options.source.check());
    if (options.source.snapshot)
        return diagnosisOfSnapshot(context, options);
    DECK_LET(profile, context.history->clusters.find(*options.source.cluster));
    FindingStore& store = context.history->findings;
    static const QRegularExpression findingPart("/[0-9a-f]{6}$");
    const QList<Rule> rules = allRules();
    for (const QString& key : options.mute + options.unmute) {
        if (std::ranges::count(rules, RuleId{QString(key).remove(findingPart)}, &Rule::id) == 0)
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is neither a rule nor the id of a finding.").arg(key),
                        Tr::tr("A diagnosis prints the id after each finding. Its rule is the part before the slash."));
    }
    for (const QString& key : options.mute + options.unmute)
        DECK_TRY(store.setMuted(profile.id, key, options.mute.contains(key)));
    if (options.last) {
        DECK_LET(kept, store.latest(profile.id));
        if (!kept.time.isValid())
            return fail(ErrorKind::Failed, Tr::tr("%1 has not been diagnosed yet.").arg(profile.name));
        return kept;
    }
    DECK_LET(cluster, context.open(profile));
    return diagnose(cluster, context.console.stop);
}

Result<> runDiagnosis(Context& context, const DiagnoseOptions& options)
{
    DECK_LET(diagnosis, diagnosisFor(context, options));
    if (options.asNagios) {
        answerAsNagios(context, diagnosis);
        return {};
    }
    const qsizetype muted =
        options.all ? 0 : diagnosis.findings.removeIf([](const Finding& finding) { return finding.isMuted; });
    if (muted > 0)
        diagnosis.notes << Tr::tr("Muted, and shown with --all: %1.").arg(muted);
    if (options.last)
        diagnosis.notes << Tr::tr("This diagnosis was made at %1.").arg(formatTime(diagnosis.time));
    context.reply["time"] = toJson(diagnosis.time);
    context.reply["complete"] = diagnosis.isComplete;
    QJsonArray unchecked;
    for (const auto& [rule, reason] : std::as_const(diagnosis.unchecked))
        unchecked << QJsonObject{{"rule", rule.text}, {"reason", reason}};
    context.reply["not_checked"] = unchecked;
    reportFindings(context, diagnosis.findings, diagnosis.notes, diagnosis.allClear(),
                   options.source.cluster.value_or(QString()));
    return diagnosis.outage ? fail(*diagnosis.outage) : Result<>();
}

void reportOutput(Context& context, const QList<OutputEnd>& output)
{
    QJsonArray streams;
    for (const OutputEnd& end : output) {
        const QString text = end.text.value_or(QString());
        streams << QJsonObject{{"path", end.path}, {"node", end.node}, {"text", text}};
        context.console.say('\n' + oneLine(end.heading()));
        if (!text.trimmed().isEmpty())
            context.console.say("    " + printable(text.trimmed()).replace('\n', "\n    "));
    }
    context.reply["output"] = streams;
}

Result<> runWhy(Context& context, const WhyOptions& options)
{
    DECK_LET(cluster, options.source.open(context));
    DECK_LET(answer, why(cluster, options.job, context.console.stop));
    if (cluster.recording)
        answer.gaps << snapshotNote(cluster);
    context.reply["job"] = toJson(answer.job);
    context.reply["expected_start"] = toJson(answer.expectedStart);
    context.reply["ended"] = toJson(answer.ended);
    context.reply["reply"] = answer.reply();
    if (!context.console.json && options.asReply) {
        context.console.say(answer.reply());
        return {};
    }
    context.console.say(answer.headline() + '\n');
    reportFindings(context, answer.causes, answer.notes(), {}, options.source.cluster.value_or(QString()), options.job);
    reportOutput(context, answer.output);
    return {};
}

void printFactors(const Console& console, const QList<JobPriority>& jobs, PriorityUnit unit)
{
    QList<QStringList> rows{{Tr::tr("FACTOR")}};
    for (const QString& factor : factorsOf(jobs))
        rows.append(QStringList{factorLabel(factor)});
    rows.append(QStringList{Tr::tr("Priority")});
    for (const JobPriority& job : jobs) {
        qsizetype row = 0;
        rows[row++] << job.id.text;
        for (const QString& factor : factorsOf(jobs))
            rows[row++] << unit.text(job.points.value(factor), QLocale::c());
        rows[row] << unit.text(job.total, QLocale::c());
    }
    console.table(rows << QStringList(jobs.size() + 1));
}

void reportOrder(Context& context, const Priorities& priorities, const QMap<QString, double>& weights)
{
    const QList<JobPriority> order = reweighed(priorities, weights);
    const QStringList lines = weightLines(priorities, weights);
    context.reply["order"] = toJson(order);
    context.reply["file_lines"] = toJson(lines);
    QList<QStringList> rows{QStringList(5),
                            {Tr::tr("PLACE"), Tr::tr("WAS"), Tr::tr("JOB"), Tr::tr("USER"), Tr::tr("PRIORITY")}};
    for (const JobPriority& job : order.mid(0, 30))
        rows.append({QString::number(rows.size() - 1), QString::number(placeOf(priorities.jobs, job.id)), job.id.text,
                     job.user, QString::number(job.total)});
    context.console.table(rows << QStringList(5));
    context.console.say(lines.join('\n'));
}

Result<> runPriority(Context& context, const PriorityOptions& options)
{
    if (options.jobs.size() > (options.nice ? 1 : 2))
        return fail(ErrorKind::BadInput, Tr::tr("Give one or two jobs. With --nice, give only one job."));
    DECK_LET(cluster, context.open(options.cluster));
    if (options.nice) {
        DECK_LET(plan, planNice(cluster, options.jobs.first(), *options.nice, context.console.stop));
        return context.carryOut(cluster, plan, options.consent);
    }
    DECK_LET(priorities, cluster.scheduler->read(fact::priorities, context.console.stop));
    DECK_LET(jobs, pickPriorities(priorities, options.jobs));
    DECK_LET(given, parseWeights(priorities, options.weights));
    if (options.byCpus && priorities.weights.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("This scheduler has no weights to try."));
    context.reply["jobs"] = toJson(jobs);
    context.reply["gainers"] = toJson(gainersFromNodeCount(priorities));
    printFactors(context.console, jobs, priorities.unit);
    reportFindings(context, priorityFindings(priorities, jobs), {}, {});
    QMap<QString, double> weights = options.byCpus ? weightsByCpus(priorities, jobs.first()) : QMap<QString, double>();
    weights.insert(given);
    if (!weights.isEmpty())
        reportOrder(context, priorities, weights);
    if (!options.isPermanent)
        return {};
    if (weights.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("--permanent needs --weight or --by-cpus."));
    DECK_LET(plan, planFileLines(cluster, weightLines(priorities, weights), context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

} // namespace

void addDiagnoseVerbs(Syntax& root)
{
    auto [diagnosis, options] = root.verb("diagnose", Tr::tr("Run every rule, and rank what is wrong"), runDiagnosis);
    options.source.addTo(diagnosis);
    diagnosis.flag("--last", options.last, Tr::tr("Show the diagnosis that was kept, without asking the cluster"));
    diagnosis.flag("--all", options.all, Tr::tr("Show muted findings too"));
    diagnosis.flag("--nagios", options.asNagios,
                   Tr::tr("Print and exit as a Nagios plug-in: 0 OK, 1 warning, 2 critical, 3 unknown"));
    diagnosis.option("--mute", "ID", options.mute, Tr::tr("Hide a finding, or all findings of a rule, from now on"));
    diagnosis.option("--unmute", "ID", options.unmute, Tr::tr("Show a muted finding or rule again"));

    auto [waiting, whyOptions] = root.verb("why", Tr::tr("Say why a job waits, is stuck or ended"), runWhy);
    whyOptions.source.addTo(waiting);
    waiting.required("JOB", "", whyOptions.job.text, Tr::tr("A job, array or task"));
    waiting.flag("--reply", whyOptions.asReply, Tr::tr("Word it as a reply to the job's owner"));

    auto [priority, priorityOptions] =
        root.clusterVerb("priority", Tr::tr("Compare priorities factor by factor"), runPriority);
    priority.required("JOB", priorityOptions.jobs, Tr::tr("One waiting job, or two"));
    priority.option("--weight", "FACTOR=N", priorityOptions.weights,
                    Tr::tr("Show the queue's order under this weight"));
    priority.flag("--by-cpus", priorityOptions.byCpus,
                  Tr::tr("Show the queue's order with CPUs counted instead of job size"));
    priority.option("--nice", priorityOptions.nice, -2'000'000'000, 2'000'000'000,
                    Tr::tr("Set the job's nice value; a higher one lowers its priority"));
    priority.flag("--permanent", priorityOptions.isPermanent, Tr::tr("Write those weights to slurm.conf"));
    priorityOptions.consent.addTo(priority);
}

} // namespace deck::cli
