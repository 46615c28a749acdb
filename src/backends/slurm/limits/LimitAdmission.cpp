#include "backends/slurm/limits/LimitAdmission.h"

#include "backends/slurm/SlurmJobLimits.h"
#include "diagnosis/Prospects.h"
#include "schedulers/limits/Admission.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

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

QString counterOf(const JobLimit& limit)
{
    const LimitBlock& block = limit.block;
    return QStringList{block.qos, block.account, block.user, block.partition, limit.name, limit.resource}.join('|');
}

limits::Claim claimOn(const JobLimit& limit)
{
    const Shortage& figures = limit.figures;
    limits::Claim claim{.limit = figures.setting,
                        .counter = counterOf(limit),
                        .allowed = figures.allowed,
                        .inUse = figures.inUse,
                        .wanted = figures.wanted};
    if (limit.sharing)
        claim.ifShared = {.inUse = limit.sharing->inUse, .wanted = limit.sharing->wanted};
    return claim;
}

QString kindOf(const Job& job, const JobCharge& charge)
{
    return QStringList{job.user,
                       job.account,
                       job.queue,
                       job.reason,
                       charge.qos,
                       charge.resources,
                       QString::number(static_cast<int>(charge.wantsWholeNodes)),
                       QString::number(job.timeLimit.value_or(0s).count()),
                       job.id.text.contains('+') ? job.id.text : QString()}
        .join(' ');
}

/// A job's reason lags behind, or names a limit instead, so it does not tell all.
bool isDue(const Job& job, const LimitState& state)
{
    static const QRegularExpression otherReason(
        "^(?:BeginTime|JobArrayTaskLimit|Reservation|Partition(?!TimeLimit)|BadConstraints|Invalid|ReqNodeNotAvail)");
    // Slurm puts a new job's time a moment ahead.
    const QDateTime soon = std::max(state.now, job.submitted).addSecs(10);
    // It drops a dependency once that is met.
    return !job.reason.contains(otherReason) && job.spec->dependency.isEmpty() &&
           state.charges.value(job.id.text).eligible <= soon;
}

QList<limits::Turn> turnsIn(const LimitState& state, const Prospects& prospects)
{
    limits::Restraints restraints{.prospects = prospects};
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

} // namespace

Result<LimitAdmission> LimitAdmission::read(const LimitState& state, FactSet& facts)
{
    // Each kind costs a pass over all associations.
    constexpr qsizetype mostKinds = 3000;
    LimitAdmission admission;
    admission.m_state = state;
    if (!state.enforced.contains("limits"))
        return admission;
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(prospects, readProspects(facts));
    admission.m_nodes = nodes;
    QHash<QString, qsizetype> places;
    QHash<QString, CoresOfNodes> sizes;
    NodesByCounter counted;
    for (const limits::Turn& turn : turnsIn(state, prospects)) {
        const Job& job = state.jobs[turn.position];
        const QString key = kindOf(job, state.charges.value(job.id.text));
        if (!places.contains(key)) {
            admission.m_hasMoreKinds = places.size() == mostKinds;
            if (admission.m_hasMoreKinds)
                break;
            if (!sizes.contains(job.queue))
                sizes[job.queue] = nodeSizesFor(job, nodes);
            Kind kind{.firstJob = turn.position, .nodeSizes = sizes[job.queue]};
            kind.claims = admission.claimsOf(kind, state.associations, counted);
            places[key] = admission.m_kinds.size();
            admission.m_kinds << kind;
        }
        admission.m_turns.append({turn, places[key]});
    }
    return admission;
}

void LimitAdmission::addTo(Forecast& forecast, const LimitOwner& owner, const LimitTable& table) const
{
    const Associations edited = withLimitsOf(m_state.associations, table, forecast.changes);
    NodesByCounter counted;
    QList<limits::Applicant> byKind;
    for (const Kind& kind : m_kinds) {
        const bool isOfTarget = m_state.covers(owner, m_state.jobs[kind.firstJob]);
        byKind.append(
            {.before = kind.claims,
             .after = isOfTarget && !forecast.changes.isEmpty() ? claimsOf(kind, edited, counted) : kind.claims,
             .isOfTarget = isOfTarget});
    }
    QList<limits::Applicant> applicants;
    for (const auto& [turn, place] : m_turns) {
        const Job& job = m_state.jobs[turn.position];
        const limits::Applicant& kind = byKind.at(place);
        applicants.append({job.id.text, job.taskCount(), turn, kind.before, kind.after, kind.isOfTarget});
    }
    limits::forecastAdmission(forecast, applicants);
    if (const QString note = noteOnKeptNodes(forecast); !note.isEmpty())
        forecast.notes << note;
    if (m_hasMoreKinds)
        forecast.notes << Tr::tr("Only the first %L1 waiting jobs were looked at.").arg(applicants.size());
}

QList<limits::Claim> LimitAdmission::claimsOf(const Kind& kind, const Associations& associations,
                                              NodesByCounter& counted) const
{
    const Job& job = m_state.jobs[kind.firstJob];
    const JobCharge charge = m_state.charges.value(job.id.text);
    const QString user = '(' + charge.uid + ')';
    Record details;
    details.add(u"ReqTRES", charge.resources);
    details.add(u"UserId", user);
    const auto countedNodes = [&](const JobLimit& limit) {
        const QString counter = counterOf(limit);
        if (!counted.contains(counter))
            counted[counter] = nodesCountedBy(limit.block, job);
        return counted[counter];
    };
    const LimitedJob limited{.job = job,
                             .details = details,
                             .qosNames = m_state.qosOf(job),
                             .otherParts = otherPartsOf(job, m_state.jobs),
                             .countsMemory = m_state.countsMemory,
                             .wantsWholeNodes = charge.wantsWholeNodes,
                             .nodeSizes = kind.nodeSizes,
                             .countedNodes = countedNodes};
    QList<limits::Claim> claims;
    for (const JobLimit& limit : limitsOfJob(limited, associations)) {
        if (limit.addsUp())
            claims << claimOn(limit);
        else if (limit.stopsJob(m_state.enforced.contains("safe")))
            claims.append({.limit = limit.figures.setting, .wanted = 1});
    }
    return claims;
}

QString LimitAdmission::noteOnKeptNodes(const Forecast& forecast) const
{
    QSet<QString> starting;
    for (const Effect& effect : forecast.effects) {
        if (effect.direction == Effect::Direction::Freed && effect.tasksStarting > 0)
            starting << effect.subject;
    }
    QHash<QString, QString> firstWithoutNodes;
    for (const auto& [turn, place] : m_turns) {
        const Job& job = m_state.jobs[turn.position];
        if (starting.contains(job.id.text) && firstWithoutNodes.contains(job.queue))
            return Tr::tr("Job %1 ranks higher and waits for nodes. If Slurm keeps the free nodes for it, job %2 must "
                          "wait too.")
                .arg(firstWithoutNodes[job.queue], job.id.text);
        if (turn.prospect.kind == Prospect::Kind::NodesAreBusy && job.reason != "Licenses" &&
            !firstWithoutNodes.contains(job.queue))
            firstWithoutNodes[job.queue] = job.id.text;
    }
    return {};
}

QList<Node> LimitAdmission::nodesCountedBy(const LimitBlock& block, const Job& job) const
{
    const LimitOwner owner = block.owner();
    QList<const Job*> holders;
    for (const Job& other : m_state.jobs) {
        const bool isOfSameShare = block.isAssociation() || ((block.user.isEmpty() || other.user == job.user) &&
                                                             (block.account.isEmpty() || other.account == job.account));
        if (other.state == JobState::Running && isOfSameShare && m_state.covers(owner, other))
            holders << &other;
    }
    return nodesOfJobs(holders, m_nodes);
}

} // namespace deck::slurm
