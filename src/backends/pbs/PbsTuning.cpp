#include "backends/pbs/PbsTuning.h"

#include "base/HostList.h"
#include "schedulers/limits/Admission.h"
#include "schedulers/limits/LimitTuning.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

using limits::Limit;

bool isSwitch(const QString& field)
{
    return field == "started" || field == "enabled" || field == "scheduling";
}

QString switchOf(const QString& target)
{
    return target == serverTarget ? "scheduling" : "started";
}

/// PBS refuses to mix these with the limits that have entries.
bool isOldStyle(const QString& field)
{
    static const QRegularExpression form(R"(\Amax_(?:running|queuable|(?:user|group)_(?:run|res\.\w+))\z)");
    return field.contains(form);
}

bool isLimit(const QString& field)
{
    static const QRegularExpression form(
        R"(\A(?:(?:max_run|max_queued|queued_jobs_threshold)(?:_res)?(?:_soft)?(?:\.\w+)?:(?:o:PBS_ALL|[ugp]:[\w.$-]+))"
        R"(|resources_(?:max|min|default|available)\.\w+)\z)");
    return isOldStyle(field) || field.contains(form);
}

/// The spelling in which PBS will give the value back. Nothing if it is not of the field's type.
std::optional<QString> normalValue(const QString& field, const QString& text)
{
    const QString resource = field.section(':', 0, 0).section('.', 1);
    const bool isSize = !text.isEmpty() && text.back().isLetter() && pbsfamily::sizeIn(text);
    if (isSwitch(field))
        return Limit{.type = Limit::Type::Choice, .choices = {"True", "False"}}.normal(text);
    if (resource.endsWith("walltime") || resource.endsWith("cput"))
        return Limit{.type = Limit::Type::Duration}.normal(text);
    const bool isCounted = resource.isEmpty() || resource == "ncpus" || resource == "ngpus" || resource == "nodect";
    if (isSize && !isCounted)
        return text.toLower();
    return resource.endsWith("mem") ? std::nullopt : Limit().normal(text);
}

QString helpOn(const QString& field)
{
    const QString attribute = field.section(':', 0, 0);
    const QString resource = attribute.section('.', 1);
    const QMap<QString, QString> plain{{"started", Tr::tr("Whether the queue's jobs may start")},
                                       {"enabled", Tr::tr("Whether the queue accepts jobs")},
                                       {"scheduling", Tr::tr("Whether any job may start")}};
    if (plain.contains(field))
        return plain[field];
    QString help =
        resource.isEmpty() ? Tr::tr("Jobs that run at once") : Tr::tr("The %1 of running jobs").arg(resource);
    if (attribute.startsWith("resources_default"))
        help = Tr::tr("The %1 of a new job that asks for none").arg(resource);
    else if (attribute.startsWith("resources_m"))
        help = Tr::tr("The %1 that a new job may ask for").arg(resource);
    else if (attribute.contains("queu"))
        help = Tr::tr("What may be submitted before further jobs are refused");
    else if (attribute.contains("_soft"))
        help = Tr::tr("What may run before jobs can be preempted");
    if (field.endsWith(":PBS_GENERIC") || attribute.startsWith("max_user") || attribute.startsWith("max_group"))
        return field.contains(":u:") || attribute.startsWith("max_user")
                   ? Tr::tr("%1, for each user").arg(help)
                   : Tr::tr("%1, for each group or project").arg(help);
    const QString name = field.section(':', 2);
    return name.isEmpty() || name == "PBS_ALL" ? help : Tr::tr("%1, for %2").arg(help, name);
}

QList<limits::Claim> claimsOf(const ListedJob& job, const Fields& fields, Tally& tally)
{
    QList<limits::Claim> claims;
    if (fields[job.job.queue]["started"] == "False")
        claims.append({.limit = "started=False", .wanted = 1});
    if (fields[serverTarget]["scheduling"] == "False")
        claims.append({.limit = "scheduling=False", .wanted = 1});
    for (const Bound& bound : boundsOn(job, fields) + poolsOf(job, fields))
        claims.append({.limit = bound.field + '=' + fields[bound.target][bound.field],
                       .counter = Tally::counterOf(bound, job),
                       .allowed = bound.allowed,
                       .inUse = tally.useOf(bound, job).amount,
                       .wanted = demandOn(bound, job)});
    return claims;
}

bool isUnder(const QString& target, const ListedJob& job)
{
    return target == serverTarget || target == job.job.queue;
}

QList<limits::Turn> turnsOf(const QList<ListedJob>& listed, const Fields& fields, const limits::TurnOrder& order,
                            const Prospects& prospects)
{
    QList<Job> jobs;
    limits::Restraints restraints{.prospects = prospects};
    for (const auto& [job, record] : listed) {
        jobs << job;
        const bool isQueued = job.schedulerState == "Q" || job.schedulerState == "B";
        if (!isQueued || fields[job.queue]["queue_type"] == "Route")
            restraints.notDue << job.id.text;
        if (job.array && job.isWaiting())
            restraints.mostTasksAtOnce[job.array->text] = record["max_run_subjobs"].toInt();
    }
    return limits::turnsAmong(jobs, restraints, order);
}

} // namespace

PbsTuning::PbsTuning(Fields fields, QList<ListedJob> jobs, const limits::TurnOrder& order, const Prospects& prospects)
    : m_fields(std::move(fields)), m_jobs(std::move(jobs)), m_turns(turnsOf(m_jobs, m_fields, order, prospects)),
      m_order(order)
{
}

QStringList PbsTuning::targets() const
{
    QStringList names = without(m_fields.keys(), {serverTarget}) + QStringList{serverTarget};
    std::stable_partition(names.begin(), names.end(),
                          [this](const QString& name) { return isStopped(name) || firstRaise(name); });
    return names;
}

Result<> PbsTuning::checkTarget(const QString& target) const
{
    if (m_fields.contains(target))
        return {};
    return fail(ErrorKind::BadInput, Tr::tr("The cluster has no queue or group of settings named “%1”.").arg(target),
                Tr::tr("These exist: %1").arg(m_fields.keys().join(", ")));
}

QStringList PbsTuning::usualFields(const QString& target) const
{
    const bool usesOldStyle = std::ranges::any_of(
        m_fields, [](const Values& values) { return std::ranges::any_of(values.keys(), isOldStyle); });
    QStringList names = target == serverTarget ? QStringList{"scheduling"} : QStringList{"started", "enabled"};
    if (usesOldStyle)
        names += {"max_running", "max_user_run", "max_user_res.ncpus"};
    else
        names += {"max_run:o:PBS_ALL", "max_run:u:PBS_GENERIC", "max_run_res.ncpus:u:PBS_GENERIC",
                  "max_queued:u:PBS_GENERIC"};
    return names + QStringList{"resources_max.walltime", "resources_default.walltime", "resources_max.ncpus"};
}

Result<QList<TunableField>> PbsTuning::fields(const QString& target) const
{
    DECK_TRY(checkTarget(target));
    const Values values = m_fields[target];
    QStringList names = usualFields(target);
    for (const auto& [name, value] : values.asKeyValueRange()) {
        if (isLimit(name) && normalValue(name, value) && !names.contains(name))
            names << name;
    }
    QList<TunableField> listed;
    for (const QString& name : std::as_const(names))
        listed.append(
            {name, values[name], helpOn(name), isSwitch(name) ? QStringList{"True", "False"} : QStringList()});
    return listed;
}

QStringList PbsTuning::otherFields(const QString& target) const
{
    if (usualFields(target).contains("max_running"))
        return {"max_group_run", "max_user_res.mem", "resources_max.mem"};
    QStringList names{"max_run_res.ncpus:o:PBS_ALL", "max_run_res.mem:u:PBS_GENERIC", "max_run_res.ngpus:u:PBS_GENERIC",
                      "resources_max.mem"};
    for (const limits::Turn& turn : m_turns) {
        if (const ListedJob& job = m_jobs[turn.position]; isUnder(target, job))
            names += {"max_run:u:" + job.job.user, "max_run_res.ncpus:u:" + job.job.user};
    }
    names.removeDuplicates();
    return names;
}

bool PbsTuning::isStopped(const QString& target) const
{
    return m_fields[target][switchOf(target)] == "False" && std::ranges::any_of(m_turns, [&](const limits::Turn& turn) {
               return turn.dueTasks > 0 && isUnder(target, m_jobs[turn.position]);
           });
}

std::optional<Raise> PbsTuning::firstRaise(const QString& target) const
{
    Tally tally(m_jobs);
    for (const limits::Turn& turn : m_turns) {
        const ListedJob& job = m_jobs[turn.position];
        if (turn.dueTasks == 0 || !isUnder(target, job))
            continue;
        for (const Bound& bound : boundsOn(job, m_fields) + poolsOf(job, m_fields)) {
            const double needed = tally.useOf(bound, job).amount + demandOn(bound, job);
            if (bound.target != target || demandOn(bound, job) <= 0 || needed <= bound.allowed)
                continue;
            Raise raise = raiseOf(bound, needed);
            raise.job = job.job.id;
            return raise;
        }
    }
    return std::nullopt;
}

std::optional<Suggestion> PbsTuning::suggest(const QString& target) const
{
    if (isStopped(target))
        return Suggestion{{switchOf(target), "True"},
                          Tr::tr("No job starts while %1 is %2.").arg(switchOf(target), "False")};
    const std::optional<Raise> raise = firstRaise(target);
    if (!raise)
        return std::nullopt;
    const Edit edit = editThatFrees(target, *raise);
    return Suggestion{edit, Tr::tr("%1 holds back job %2. With a value of %3, this limit has room for that job.")
                                .arg(edit.name, raise->job.text, edit.value)};
}

Result<Forecast> PbsTuning::forecast(const QString& target, const QList<Edit>& edits) const
{
    DECK_TRY(checkTarget(target));
    const Values values = m_fields[target];
    QList<Change> changes;
    for (const auto& [name, text] : edits) {
        const SettingValue before = values.contains(name) ? SettingValue(values[name]) : std::nullopt;
        // A value in a form that is not known here could not be put back.
        if ((!isLimit(name) && !usualFields(target).contains(name)) || (before && !normalValue(name, *before)))
            return fail(
                ErrorKind::BadInput, Tr::tr("%1 has no “%2” that can be set here.").arg(target, name),
                Tr::tr("Choose from: %1.").arg((usualFields(target) + QStringList{"max_run:u:NAME"}).join(", ")));
        const bool removes = text.compare("none", Qt::CaseInsensitive) == 0 && !isSwitch(name);
        const SettingValue after = removes ? std::nullopt : normalValue(name, text);
        if (!after && !removes)
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a value for %2.").arg(text, name),
                        Tr::tr("Write a count like 8, a size like 4gb, a time like 24:00:00, or a switch like True."));
        if (after != before)
            changes << Change{{kinds::queueSetting, target, name}, before, after};
    }
    return compare(target, changes);
}

Forecast PbsTuning::forecastOf(const QList<Change>& changes) const
{
    return compare(changes.first().setting.object, changes);
}

Forecast PbsTuning::compare(const QString& target, const QList<Change>& changes) const
{
    Forecast result{.changes = changes};
    Fields edited = m_fields;
    for (const auto& [setting, before, after] : changes) {
        if (after)
            edited[target][setting.attribute] = *after;
        else
            edited[target].remove(setting.attribute);
        if (setting.attribute.startsWith("resources_max") && after)
            result.notes << Tr::tr("%1 applies to new jobs. Unless there is a default, a job that asks for none gets "
                                   "this maximum.")
                                .arg(setting.attribute);
    }
    Tally tally(m_jobs);
    QList<limits::Applicant> applicants;
    for (const limits::Turn& turn : m_turns) {
        const ListedJob& job = m_jobs[turn.position];
        const QList<limits::Claim> before = claimsOf(job, m_fields, tally);
        const bool isOfTarget = isUnder(target, job);
        applicants.append({job.job.id.text, job.job.taskCount(), turn, before,
                           isOfTarget && !changes.isEmpty() ? claimsOf(job, edited, tally) : before, isOfTarget});
    }
    limits::forecastAdmission(result, applicants, m_order);
    return result;
}

} // namespace deck::pbs
