#include "backends/pbs/PbsLimits.h"

#include "backends/pbs/PbsNodes.h"
#include "schedulers/pbsfamily/Queues.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

using Of = Bound::Of;

Values withEntriesApart(const Values& attributes)
{
    static const QRegularExpression entry(R"(\[([ugpo]:[^=\]]+)=([^\]]*)\])");
    Values fields;
    for (const auto& [name, value] : attributes.asKeyValueRange()) {
        if (!value.startsWith('['))
            fields[name] = value;
        for (const auto& match : entry.globalMatch(value))
            fields[name + ':' + match.captured(1)] = match.captured(2);
    }
    return fields;
}

double amountIn(const QString& value, Shortage::Unit unit)
{
    if (unit == Shortage::Unit::Memory)
        return pbsfamily::mebibytesIn(value).value_or(0);
    if (value.contains(':'))
        return static_cast<double>(pbsfamily::timeSpan(value).value_or(0s).count());
    return value.toDouble();
}

QString requestOf(const ListedJob& job, const QString& resource)
{
    return job.record[qPrintable("Resource_List." + resource)];
}

/// A site's own resource is a size if one of its `values` has the unit of a size.
Shortage::Unit unitOf(const QString& resource, const QStringList& values)
{
    using Unit = Shortage::Unit;
    static const QHash<QString, Unit> units{{"", Unit::Jobs},         {"ncpus", Unit::Cpus}, {"nodect", Unit::Nodes},
                                            {"ngpus", Unit::Gpus},    {"mem", Unit::Memory}, {"vmem", Unit::Memory},
                                            {"walltime", Unit::Time}, {"cput", Unit::Time}};
    static const QRegularExpression size(R"(\A\d+[kmgtp]?[bw]\z)", QRegularExpression::CaseInsensitiveOption);
    return units.value(resource, values.filter(size).isEmpty() ? Unit::Other : Unit::Memory);
}

/// Only managers and operators see a job's group.
QString entityOf(const ListedJob& job, Of of)
{
    switch (of) {
    case Of::User: return job.job.user;
    case Of::Group: return job.record["egroup"];
    case Of::Project: return job.record["project"];
    case Of::All: break;
    }
    return "PBS_ALL";
}

/// Nothing unless the field limits this job while it runs.
std::optional<Bound> boundIn(const QString& field, const Values& values, const ListedJob& job)
{
    static const QRegularExpression entry(R"(\A(max_run(?:_res\.(\w+))?:([ugpo]):)(.+))");
    static const QRegularExpression oldStyle(R"(\Amax_(?:running|(?:(u)ser|(g)roup)_(?:run|res\.(\w+)))\z)");
    static const QHash<QString, Of> kinds{{"u", Of::User}, {"g", Of::Group}, {"p", Of::Project}};
    Bound bound{.field = field};
    if (const auto match = oldStyle.match(field); match.hasMatch()) {
        bound.of = kinds.value(match.captured(1) + match.captured(2), Of::All);
        bound.resource = match.captured(3);
        return entityOf(job, bound.of).isEmpty() ? std::nullopt : std::optional(bound);
    }
    const auto match = entry.match(field);
    bound.of = kinds.value(match.captured(3), Of::All);
    bound.resource = match.captured(2);
    // An entry for one name replaces the generic one.
    const QString entity = entityOf(job, bound.of);
    const bool applies = match.captured(4) == (values.contains(match.captured(1) + entity) ? entity : "PBS_GENERIC");
    return match.hasMatch() && applies && !entity.isEmpty() ? std::optional(bound) : std::nullopt;
}

QString sourceOf(const Bound& bound, const ListedJob& job)
{
    const QString place = bound.target == serverTarget ? Tr::tr("the cluster") : Tr::tr("queue %1").arg(bound.target);
    if (bound.of == Of::Group)
        return Tr::tr("the limit of group %1 in %2").arg(entityOf(job, bound.of), place);
    return bound.of == Of::Project ? Tr::tr("the limit of project %1 in %2").arg(entityOf(job, bound.of), place)
                                   : place;
}

QList<Shortage> shortagesOfArray(const Record& record)
{
    static const QRegularExpression running(R"(Running:(\d+))");
    const double allowed = record["max_run_subjobs"].toDouble();
    const double inUse = running.match(record["array_state_count"]).captured(1).toDouble();
    if (allowed == 0 || inUse < allowed)
        return {};
    return {{.source = Tr::tr("the array's own limit"),
             .setting = "max_run_subjobs=" + record["max_run_subjobs"],
             .unit = Shortage::Unit::Jobs,
             .allowed = allowed,
             .wanted = 1,
             .inUse = inUse,
             .isOwnChoice = true}};
}

} // namespace

Fields fieldsOf(const Values& server, const QMap<QString, Values>& queues)
{
    Fields fields{{serverTarget, withEntriesApart(server)}};
    for (const auto& [name, values] : queues.asKeyValueRange()) {
        if (!isQueueOfReservation(name))
            fields[name] = withEntriesApart(values);
    }
    return fields;
}

Command fieldCommand(const Change& change)
{
    const auto& [setting, before, after] = change;
    const QString object = setting.object == serverTarget ? "server" : "queue " + setting.object;
    const QString entity = setting.attribute.section(':', 1);
    if (entity.isEmpty())
        return pbsfamily::qmgrCommand(object, setting.attribute, after);
    // A plain "=" would replace the entries of all other users.
    const QString edit = after ? QString(R"(+= "[%1=%2]")").arg(entity, *after) : QString(R"(-= "[%1]")").arg(entity);
    return {.words = {"qmgr", "-c", QString("set %1 %2 %3").arg(object, setting.attribute.section(':', 0, 0), edit)},
            .privileged = true};
}

QList<Bound> boundsOn(const ListedJob& job, const Fields& fields)
{
    QList<Bound> bounds;
    for (const QString& target : {job.job.queue, QString(serverTarget)}) {
        const Values values = fields[target];
        for (auto field = values.lowerBound("max_"); field != values.end() && field.key().startsWith("max_"); ++field) {
            if (std::optional<Bound> bound = boundIn(field.key(), values, job)) {
                bound->target = target;
                bound->unit = unitOf(bound->resource, {field.value(), requestOf(job, bound->resource)});
                bound->allowed = amountIn(field.value(), bound->unit);
                bounds << *bound;
            }
        }
    }
    return bounds;
}

QList<Bound> poolsOf(const ListedJob& job, const Fields& fields)
{
    static const QRegularExpression lacking(R"(Insufficient amount of (?:queue|server) resource: (\w+))");
    QStringList resources{"ncpus", "mem", lacking.match(job.job.reason).captured(1)};
    resources.removeDuplicates();
    QList<Bound> pools;
    for (const QString& target : {job.job.queue, QString(serverTarget)}) {
        for (const QString& resource : std::as_const(resources)) {
            const QString field = "resources_available." + resource;
            const QString value = fields[target][field];
            if (value.isEmpty())
                continue;
            const Shortage::Unit unit = unitOf(resource, {value, requestOf(job, resource)});
            pools.append({.target = target,
                          .field = field,
                          .resource = resource,
                          .unit = unit,
                          .allowed = amountIn(value, unit)});
        }
    }
    return pools;
}

bool usesSiteResource(const ListedJob& job, const Fields& fields)
{
    return std::ranges::any_of(fields[serverTarget].keys(), [&](const QString& field) {
        const QString resource = field.section('.', 1);
        return field.startsWith("resources_available.") && resource != "ncpus" && resource != "mem" &&
               !requestOf(job, resource).isEmpty();
    });
}

double demandOn(const Bound& bound, const ListedJob& job)
{
    return bound.resource.isEmpty() ? 1 : amountIn(requestOf(job, bound.resource), bound.unit);
}

Tally::Use Tally::useOf(const Bound& bound, const ListedJob& job)
{
    const QString kind = QString("%1 %2 %3").arg(bound.target, bound.resource).arg(qToUnderlying(bound.of));
    if (m_counted.contains(kind))
        return m_uses.value(counterOf(bound, job));
    m_counted << kind;
    for (const ListedJob& other : m_jobs) {
        if (other.job.state == JobState::Running && (bound.target == serverTarget || bound.target == other.job.queue)) {
            Use& use = m_uses[counterOf(bound, other)];
            use.amount += demandOn(bound, other);
            use.holders << other.job.id.text;
        }
    }
    return m_uses.value(counterOf(bound, job));
}

QString Tally::counterOf(const Bound& bound, const ListedJob& job)
{
    return QStringList{bound.target, bound.resource, QString::number(qToUnderlying(bound.of)), entityOf(job, bound.of)}
        .join(' ');
}

Raise raiseOf(const Bound& bound, double least)
{
    return {bound.field, bound.unit == Shortage::Unit::Memory ? "%1mb" : "%1", qRound64(std::ceil(least))};
}

QList<Shortage> shortagesOf(const ListedJob& job, const Fields& fields, Tally& tally)
{
    QList<Shortage> shortages = shortagesOfArray(job.record);
    for (const Bound& bound : boundsOn(job, fields)) {
        const auto [inUse, holders] = tally.useOf(bound, job);
        const double wanted = demandOn(bound, job);
        if (wanted == 0 || inUse + wanted <= bound.allowed)
            continue;
        Raise raise = raiseOf(bound, inUse + wanted);
        // To help one user, the limit of all others stays as it is.
        raise.name.replace("PBS_GENERIC", entityOf(job, bound.of));
        shortages.append(
            {.scope = bound.of == Of::User ? Shortage::Scope::User : Shortage::Scope::All,
             .user = bound.of == Of::User && bound.field.endsWith(":u:" + job.job.user) ? job.job.user : QString(),
             .source = sourceOf(bound, job),
             .setting = bound.field + '=' + fields[bound.target][bound.field],
             .unit = bound.unit,
             .resource = bound.resource,
             .allowed = bound.allowed,
             .wanted = wanted,
             .inUse = inUse,
             .holders = holders,
             .remedies = {Remedy::raising(Remedy::Action::EditQueue, bound.target, raise)}});
    }
    return shortages;
}

} // namespace deck::pbs
