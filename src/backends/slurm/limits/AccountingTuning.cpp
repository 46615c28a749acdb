#include "backends/slurm/limits/AccountingTuning.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmJobLimits.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmText.h"
#include "backends/slurm/limits/LimitTable.h"
#include "base/HostList.h"
#include "diagnosis/WaitingJobs.h"
#include "facts/Facts.h"
#include "schedulers/limits/Admission.h"
#include "schedulers/limits/Turns.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// What the list of jobs does not show.
struct JobCharge {
    QString uid;
    QString qos;
    QString resources;
    QDateTime eligible;
    QString sharing; ///< Its OverSubscribe.
};

/// All that decides which jobs the limits hold back.
struct LimitState {
    LimitTable table;
    Associations associations;
    QList<Job> jobs;
    QHash<QString, JobCharge> charges; ///< By job.
    QHash<QString, QString> qosOfPartitions;
    QString enforced;
    QStringList resources;
    QString blindSpot;
    QDateTime now;
    bool countsMemory = true;
    QHash<QString, int> tiersOfPartitions;

    /// The last overrides the first.
    QStringList qosOf(const Job& job) const
    {
        return {charges.value(job.id.text).qos, qosOfPartitions.value(job.queue)};
    }

    bool covers(const LimitOwner& owner, const Job& job) const
    {
        if (owner.isQos())
            return qosOf(job).contains(owner.qos);
        if (owner.user.isEmpty())
            return associations.lineageOf(job.account).contains(owner.account);
        return job.user == owner.user && job.account == owner.account &&
               (owner.partition.isEmpty() || job.queue == owner.partition);
    }
};

Result<LimitState> readLimitState(FactSet& facts)
{
    DECK_LET(table, facts.get(limitTable));
    DECK_LET(manager, facts.get(limitText));
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(partitions, facts.get(partitionText));
    DECK_LET(hidden, facts.get(fact::blindSpot));
    // As in requestsFormat(), a field of one digit stands in for separators.
    const QString format =
        "--Format=" +
        QStringList{"jobarrayid:0", "userid:0", "qos:0", "tres-alloc:0", "eligibletime:0", "oversubscribe:0"}.join(
            ",requeue:.2,");
    DECK_LET(charges, ask(facts, {"slurm/charges", query({"squeue", "--all", "--noheader", format})}));
    const QMap<QString, QString>& configuration = facts[runningConfiguration];
    LimitState state{.table = table,
                     .associations = parseAssociations(manager),
                     .jobs = jobs,
                     .enforced = configuration["AccountingStorageEnforce"],
                     .resources = configuration["AccountingStorageTRES"].toLower().split(','),
                     .blindSpot = hidden,
                     .now = facts.now(),
                     .countsMemory = countsMemory(configuration["SelectTypeParameters"])};
    for (const QString& line : charges.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        state.charges[words[0]] = {words.value(1).mid(1), words.value(2).mid(1), words.value(3).mid(1),
                                   parseTime(words.value(4).mid(1)), words.value(5).mid(1)};
    }
    for (const Record& partition : oneLineRecords(partitions, u"PartitionName=")) {
        const QString name = partition.text(u"PartitionName");
        state.qosOfPartitions[name] = partition.text(u"QoS");
        state.tiersOfPartitions[name] = partition[u"PriorityTier"].toInt();
    }
    return state;
}

/// In the controller's terms: minutes for a time.
double amountOfLimit(const LimitKey& key, const QString& value)
{
    return key.type == LimitKey::Type::Time ? static_cast<double>(parseTimeSpan(value).value_or(0s) / 1min)
                                            : value.toDouble();
}

/// The highest, where each user or account has a count of its own.
std::optional<double> useOfLimit(const Associations& associations, const LimitOwner& owner, const QString& attribute)
{
    const QString name = keyOfAttribute(attribute).inController;
    const bool isOfUser = !owner.user.isEmpty() && name.endsWith("Jobs");
    std::optional<double> highest;
    for (const LimitBlock& block : associations.blocks) {
        // Slurm shows no count for an unset MaxJobs. For one user, the count of GrpJobs is the same number.
        if (block.owner().target() == owner.target())
            highest = std::max(highest, block.useOf(isOfUser ? "Grp" + name.mid(3) : name, attribute.section(' ', 1)));
    }
    return highest;
}

/// As the controller would have them under that table.
Associations withLimitsOf(Associations associations, const LimitTable& table, const QList<Change>& changes)
{
    for (const Change& change : changes) {
        const QString& attribute = change.setting.attribute;
        const LimitKey key = keyOfAttribute(attribute);
        for (LimitBlock& block : associations.blocks) {
            const SettingValue value = table.valueInForce(block.owner(), attribute);
            if (block.qos == LimitOwner::named(change.setting.object).qos && !key.inController.isEmpty())
                block.setLimit(key.inController, attribute.section(' ', 1),
                               value ? std::optional(amountOfLimit(key, *value)) : std::nullopt);
        }
    }
    return associations;
}

QList<limits::Claim> claimsOfJob(const Job& job, const LimitState& state, const Associations& associations)
{
    const JobCharge charge = state.charges.value(job.id.text);
    const QString user = '(' + charge.uid + ')';
    Record details;
    details.add(u"ReqTRES", charge.resources);
    details.add(u"UserId", user);
    details.add(u"OverSubscribe", charge.sharing);
    const LimitedJob limited{.job = job,
                             .details = details,
                             .qosNames = state.qosOf(job),
                             .otherParts = otherPartsOf(job, state.jobs),
                             .countsMemory = state.countsMemory};
    QList<limits::Claim> claims;
    for (const JobLimit& limit : limitsOfJob(limited, associations)) {
        const Shortage& figures = limit.figures;
        const LimitBlock& block = limit.block;
        if (limit.addsUp())
            claims.append({.limit = figures.setting,
                           .counter = QStringList{block.qos, block.account, block.user, block.partition, limit.name,
                                                  limit.resource}
                                          .join('|'),
                           .allowed = figures.allowed,
                           .inUse = figures.inUse,
                           .wanted = figures.wanted});
        else if (limit.stopsJob(state.enforced.contains("safe")))
            claims.append({.limit = figures.setting, .wanted = 1});
    }
    return claims;
}

/// A job's reason lags behind, or names a limit instead, so it does not tell all.
bool isDue(const Job& job, const LimitState& state)
{
    static const QRegularExpression otherReason(
        "^(?:BeginTime|JobArrayTaskLimit|Reservation|Partition|BadConstraints|Invalid|ReqNodeNotAvail)");
    // Slurm puts a new job's time a moment ahead.
    const QDateTime soon = std::max(state.now, job.submitted).addSecs(10);
    // It drops a dependency once that is met.
    return !job.reason.contains(otherReason) && job.spec->dependency.isEmpty() &&
           state.charges.value(job.id.text).eligible <= soon;
}

QList<limits::Turn> turnsIn(const LimitState& state, FactSet& facts)
{
    if (!state.enforced.contains("limits"))
        return {};
    limits::Restraints restraints{.notDue = jobsWithNowhereToRun(facts)};
    for (const Job& job : state.jobs) {
        if (job.isWaiting() && !isDue(job, state))
            restraints.notDue << job.id.text;
        // As in 12_[3-50%2].
        if (job.array && job.id.text.contains('%'))
            restraints.mostTasksAtOnce[job.array->text] = job.id.text.section('%', 1).remove(']').toInt();
    }
    QList<limits::Turn> turns = limits::turnsAmong(state.jobs, restraints, {.ranksOfQueues = state.tiersOfPartitions});
    // The first part of a heterogeneous job stands for all.
    turns.removeIf(
        [&](const limits::Turn& turn) { return state.jobs[turn.position].id.text.section('+', 1).toInt() > 0; });
    return turns;
}

class AccountingTuning : public Tuning {
public:
    AccountingTuning(LimitState state, QList<limits::Turn> turns) : m_state(std::move(state)), m_turns(std::move(turns))
    {
    }

    QStringList targets() const override
    {
        QStringList names = m_state.table.own.keys();
        std::stable_partition(names.begin(), names.end(), [](const QString& name) { return name.startsWith("qos="); });
        return names;
    }

    Result<QList<TunableField>> fields(const QString& target) const override
    {
        // The keys that most sites use come first in the table.
        constexpr qsizetype usualKeys = 10;
        DECK_LET(owner, ownerNamed(target));
        const QList<LimitKey> usual = limitKeys().first(usualKeys);
        QList<TunableField> shown;
        for (const QString& attribute : otherFields(target)) {
            const LimitKey key = keyOfAttribute(attribute);
            const std::optional<LimitOwner> source = m_state.table.sourceOf(owner, attribute);
            const bool isUsual = std::ranges::count(usual, key.name, &LimitKey::name) > 0 &&
                                 (!attribute.contains(' ') || attribute.endsWith(" cpu"));
            if (!source && !isUsual)
                continue;
            const std::optional<double> use = useOfLimit(m_state.associations, owner, attribute);
            shown.append({.name = attribute,
                          .value = m_state.table.own[owner.target()].value(attribute),
                          .help = key.help,
                          .inForce = m_state.table.valueInForce(owner, attribute).value_or(QString()),
                          .source = source && source->target() != owner.target() ? source->title() : QString(),
                          .use = use ? QString::number(qRound64(*use)) : QString()});
        }
        return shown;
    }

    QStringList otherFields(const QString& target) const override
    {
        QStringList attributes;
        for (const LimitKey& key : limitKeys()) {
            if (!key.isOf(LimitOwner::named(target)))
                continue;
            const QStringList resources =
                key.type == LimitKey::Type::Resources ? m_state.resources : QStringList{QString()};
            for (const QString& resource : resources)
                attributes << (key.name + ' ' + resource).trimmed();
        }
        return attributes;
    }

    Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const override
    {
        DECK_LET(owner, ownerNamed(target));
        const LimitValues before = m_state.table.own[owner.target()];
        LimitValues after = before;
        for (const Edit& edit : edits)
            DECK_TRY(applyLimitEdit(after, owner, edit, m_state.resources));
        const auto valueIn = [](const LimitValues& values, const QString& attribute) {
            return values.contains(attribute) ? SettingValue(values[attribute]) : std::nullopt;
        };
        QList<Change> changes;
        for (const QString& attribute : sortedNaturally(before.keys() + without(after.keys(), before.keys()))) {
            if (valueIn(before, attribute) != valueIn(after, attribute))
                changes << Change{{kinds::limit, m_state.table.objectOf(owner), attribute},
                                  valueIn(before, attribute),
                                  valueIn(after, attribute)};
        }
        return compare(owner, changes);
    }

    Forecast forecastOf(const QList<Change>& changes) const override
    {
        return compare(LimitOwner::named(changes.first().setting.object), changes);
    }

    Result<Forecast> forecastAdding(const QString& target, const QString& parent) const override
    {
        static const QRegularExpression name(R"(\A\w[\w.@-]{0,63}\z)");
        const LimitOwner owner = LimitOwner::named(target);
        if (owner.isQos() || !owner.partition.isEmpty() ||
            !(owner.user.isEmpty() ? owner.account : owner.user).contains(name))
            return fail(ErrorKind::BadInput, Tr::tr("Name an account, or an account and a user."),
                        Tr::tr("Use letters, digits, dots, hyphens and underscores."));
        if (m_state.table.own.contains(owner.target()))
            return fail(ErrorKind::BadInput, Tr::tr("The accounting has %1 already.").arg(owner.title()));
        const QString parentOrRoot = parent.isEmpty() ? "root" : parent;
        DECK_LET(above, ownerNamed("account=" + (owner.user.isEmpty() ? parentOrRoot : owner.account)));
        Forecast result{
            .changes = {{{association, m_state.table.objectOf(owner)}, std::nullopt, above.account}},
            .summary =
                Tr::tr("The new association gets 1 share, and inherits the limits and QOS of %1.").arg(above.title())};
        if (owner.user.isEmpty())
            result.notes << Tr::tr(
                "An undo takes the account out of this cluster. Its name stays in sacctmgr's list of accounts.");
        return result;
    }

private:
    Result<LimitOwner> ownerNamed(const QString& target) const
    {
        const LimitOwner owner = LimitOwner::named(target);
        if (m_state.table.own.contains(owner.target()))
            return owner;
        QStringList known = m_state.table.own.keys().filter(owner.isQos() ? "qos=" : "account=");
        known.removeIf([&](const QString& name) {
            return owner.user.isEmpty() ? name.contains(" user=") : LimitOwner::named(name).user != owner.user;
        });
        return fail(ErrorKind::BadInput, Tr::tr("The accounting shows no %1 on this cluster.").arg(owner.title()),
                    known.isEmpty() ? QString() : Tr::tr("These exist: %1").arg(firstOf(known, 20).join(", ")));
    }

    Forecast compare(const LimitOwner& owner, const QList<Change>& changes) const
    {
        // Each kind costs a pass over all associations.
        constexpr qsizetype mostKinds = 500;
        LimitTable table = m_state.table;
        for (const Change& change : changes) {
            if (change.after)
                table.own[owner.target()][change.setting.attribute] = *change.after;
            else
                table.own[owner.target()].remove(change.setting.attribute);
        }
        Forecast result{.changes = changes, .notes = notesOn(owner, changes, table)};
        const Associations edited = withLimitsOf(m_state.associations, table, changes);
        QHash<QString, limits::Applicant> byKind;
        QList<limits::Applicant> applicants;
        for (const auto& [position, dueTasks] : m_turns) {
            const Job& job = m_state.jobs[position];
            if (!m_state.covers(owner, job))
                continue;
            const JobCharge charge = m_state.charges.value(job.id.text);
            const QString kind = QStringList{job.user,
                                             job.account,
                                             job.queue,
                                             job.reason,
                                             charge.qos,
                                             charge.resources,
                                             charge.sharing,
                                             QString::number(job.timeLimit.value_or(0s).count()),
                                             job.id.text.contains('+') ? job.id.text : QString()}
                                     .join(' ');
            if (!byKind.contains(kind) && byKind.size() == mostKinds) {
                result.notes << Tr::tr("Only the first %L1 waiting jobs were looked at.").arg(applicants.size());
                break;
            }
            if (!byKind.contains(kind))
                byKind[kind] = {.before = claimsOfJob(job, m_state, m_state.associations),
                                .after = claimsOfJob(job, m_state, edited)};
            applicants.append({job.id.text, job.taskCount(), dueTasks, byKind[kind].before, byKind[kind].after});
        }
        limits::forecastAdmission(result, applicants);
        if (!m_state.enforced.contains("limits"))
            result.warnings << Tr::tr(
                "No limit is enforced on this cluster, because AccountingStorageEnforce lacks “limits”.");
        if (!m_state.blindSpot.isEmpty())
            result.warnings << m_state.blindSpot;
        return result;
    }

    /// What else decides the limit in force.
    static QStringList notesOn(const LimitOwner& owner, const QList<Change>& changes, const LimitTable& table)
    {
        QStringList notes;
        for (const Change& change : changes) {
            const QString& attribute = change.setting.attribute;
            if (const std::optional<LimitOwner> source = table.sourceOf(owner, attribute); source && !change.after)
                notes << Tr::tr("%1 will be %2, inherited from %3.")
                             .arg(attribute, table.own[source->target()][attribute], source->title());
            if (owner.isQos())
                continue;
            QStringList overriding;
            for (const QString& qos : table.own.keys().filter("qos=")) {
                if (table.own[qos].contains(attribute) || table.own[qos].contains(attribute + "PU"))
                    overriding << qos.section('=', 1);
            }
            if (!overriding.isEmpty())
                notes << Tr::tr("These QOS have a limit of their own: %2. For their jobs, that limit overrides %1.")
                             .arg(attribute, overriding.join(", "));
        }
        const QStringList ofNodes{"GrpTRES node", "MaxTRESPU node", "MaxTRESPA node"};
        if (!intersection(table.own[owner.target()].keys(), ofNodes).isEmpty())
            notes << Tr::tr("Slurm counts a node once, however many jobs share it. ClusterDeck cannot tell which jobs "
                            "will share a node, so the forecast for a limit on nodes is rough.");
        if (owner.isQos() && !changes.isEmpty())
            notes << Tr::tr("A QOS is the same on all clusters that share this accounting database.");
        return notes;
    }

    LimitState m_state;
    QList<limits::Turn> m_turns; ///< Empty unless the limits are enforced.
};

/// Unless AccountingStorageEnforce has "safe", Slurm ends the jobs that reach a budget.
Result<> weighBudget(const Change& change, const LimitState& state)
{
    const QString& attribute = change.setting.attribute;
    const LimitKey key = keyOfAttribute(attribute);
    const LimitOwner owner = LimitOwner::named(change.setting.object);
    LimitTable table = state.table;
    table.own[owner.target()].remove(attribute);
    const SettingValue after = change.after ? change.after : table.valueInForce(owner, attribute);
    const SettingValue before = state.table.valueInForce(owner, attribute);
    if (!after || !state.enforced.contains("limits") || state.enforced.contains("safe") ||
        (before && amountOfLimit(key, *after) >= amountOfLimit(key, *before)))
        return {};
    QList<Job> running = state.jobs;
    running.removeIf([&](const Job& job) { return job.isWaiting() || !state.covers(owner, job); });
    if (running.isEmpty() && state.blindSpot.isEmpty())
        return {};
    const auto use = [&](const QString& name) {
        return useOfLimit(state.associations, owner, (name + ' ' + attribute.section(' ', 1)).trimmed()).value_or(0);
    };
    double promised = use("GrpTRESRunMins");
    if (key.name == "GrpWall") {
        for (const Job& job : std::as_const(running))
            promised += static_cast<double>((job.timeLimit.value_or(365 * 24h) - job.runTime) / 1min);
    }
    if (key.name != "MaxTRESMins" && use(key.name) + promised < amountOfLimit(key, *after))
        return {};

    return fail(ErrorKind::Refused,
                Tr::tr("With %1=%2, Slurm could end running jobs of %3, because AccountingStorageEnforce lacks “safe”.")
                    .arg(attribute, *after, owner.title()),
                Tr::tr("Nothing was changed. Choose a higher limit, or wait until those jobs have ended."));
}

QStringList warningsOnUser(const QString& user, FactSet& facts)
{
    if (user.isEmpty())
        return {};
    const Result<CommandOutput> lookup = facts.run({"slurm/user-id", query({"id", "-u", "--", user})});
    if (!lookup || lookup->exitStatus == 0)
        return {};
    return {Tr::tr("The head node knows no user named %1. Check the spelling.").arg(user)};
}

/// Slurm would take the users and limits of an account along.
Result<> weighRemoval(const Change& change, const LimitState& state)
{
    const LimitOwner owner = LimitOwner::named(change.setting.object);
    const auto isBelow = [&](const QString& target) {
        const LimitOwner other = LimitOwner::named(target);
        return owner.user.isEmpty() && target != owner.target() &&
               (other.account == owner.account || state.table.parents.value(other.account) == owner.account);
    };
    const bool hasLimits = state.table.own[owner.target()] != LimitValues{{"Fairshare", "1"}};
    const bool hasJobs = std::ranges::any_of(state.jobs, [&](const Job& job) { return state.covers(owner, job); });
    if (hasLimits || hasJobs || !state.blindSpot.isEmpty() || std::ranges::any_of(state.table.own.keys(), isBelow))
        return fail(ErrorKind::Refused,
                    Tr::tr("ClusterDeck does not remove %1, which may have jobs, limits, users or accounts of its own.")
                        .arg(owner.title()),
                    Tr::tr("Undo the later changes first, and let its jobs end."));
    return {};
}

} // namespace

Result<std::shared_ptr<const Tuning>> readAccountingTuning(FactSet& facts)
{
    DECK_LET(state, readLimitState(facts));
    return std::make_shared<const AccountingTuning>(state, turnsIn(state, facts));
}

Result<Cautions> weighLimits(const QList<Change>& changes, FactSet& facts)
{
    static const QStringList budgets{"GrpTRESMins", "GrpWall", "MaxTRESMins"};
    Cautions cautions;
    for (const Change& change : changes) {
        if (change.setting.kind == association && change.after)
            cautions.warnings += warningsOnUser(LimitOwner::named(change.setting.object).user, facts);
        const bool removes = change.setting.kind == association && !change.after;
        if (!removes &&
            !(change.setting.kind == kinds::limit && budgets.contains(change.setting.attribute.section(' ', 0, 0))))
            continue;
        DECK_LET(state, readLimitState(facts));
        DECK_TRY(removes ? weighRemoval(change, state) : weighBudget(change, state));
    }
    return cautions;
}

} // namespace deck::slurm
