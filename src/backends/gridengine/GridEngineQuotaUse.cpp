#include "backends/gridengine/GridEngineQuotaUse.h"

#include "backends/gridengine/GridEngineRefusals.h"
#include "base/HostList.h"
#include "diagnosis/waiting/Causes.h"

namespace deck::gridengine {
namespace {

double amountOfResource(const Job& job, const QString& name, const QList<thresholds::Resource>& complexes)
{
    const thresholds::Resource* complex = thresholds::findResource(complexes, name);
    return complex ? amountOf(job, *complex) : 0;
}

/// A job on several hosts is taken to be spread evenly.
void addCountedUse(UseByCounter& used, const QuotaRule& rule, const QuotaSets& sets, const QList<Job>& running,
                   const QList<thresholds::Resource>& complexes)
{
    for (const Job& job : running) {
        const QStringList hosts = hostsNamedBy(job.nodes);
        for (const QString& host : hosts) {
            const Placement placement = Placement::of(job, job.queue, host);
            if (!sets.rulesAt(placement).contains(&rule))
                continue;
            for (const Edit& limit : rule.limits) {
                QString& sum = used[rule.counterAt(placement)][limit.name];
                const double share = amountOfResource(job, limit.name, complexes) / static_cast<double>(hosts.size());
                sum = QString::number(sum.toDouble() + share, 'g', 15);
            }
        }
    }
}

} // namespace

QList<QuotaUse> usesOf(const QString& rule, const Element& qquota, const Job& job)
{
    QList<QuotaUse> uses;
    for (const Element* row : qquota.find({u"qquota_rule"})) {
        if (row->attribute("name") != rule)
            continue;
        const auto namesOne = [row](QStringView filter) {
            return row->find({filter}).size() == 1 && !(*row)[filter].contains('*');
        };
        const bool isOfOtherJobs = (namesOne(u"queues") && !mayRunIn(job, (*row)[u"queues"])) ||
                                   (namesOne(u"projects") && (*row)[u"projects"] != job.account) ||
                                   (namesOne(u"pes") && !waiting::namesAnyOf(environmentOf(job), {(*row)[u"pes"]}));
        if (isOfOtherJobs)
            continue;
        for (const Element* limit : row->find({u"limit"}))
            uses.append({.resource = limit->attribute("resource"),
                         .allowed = limit->attribute("limit"),
                         .used = limit->attribute("value"),
                         .host = (*row)[u"hosts"],
                         .queue = (*row)[u"queues"],
                         .isOfUser = row->find({u"users"}).size() == 1 && (*row)[u"users"] == job.user});
    }
    return uses;
}

UseByCounter useByCounter(const QuotaSets& sets, const Element& qquota, const QList<Job>& running,
                          const QList<thresholds::Resource>& complexes)
{
    UseByCounter used;
    for (const QuotaRule& rule : sets.rules) {
        if (rule.filters.value("projects").contains("!*") || rule.filters.value("pes").contains("!*"))
            addCountedUse(used, rule, sets, running, complexes);
    }
    for (const Element* row : qquota.find({u"qquota_rule"})) {
        const QuotaRule* rule = sets.find(row->attribute("name"));
        if (!rule)
            continue;
        const QString counter = rule->counterAt({.user = (*row)[u"users"],
                                                 .project = (*row)[u"projects"],
                                                 .environment = (*row)[u"pes"],
                                                 .queue = (*row)[u"queues"],
                                                 .host = (*row)[u"hosts"]});
        for (const Element* limit : row->find({u"limit"}))
            used[counter][limit->attribute("resource")] = limit->attribute("value");
    }
    return used;
}

Shortage shortageOf(const QString& rule, const QuotaUse& use, const QuotaEvidence& evidence)
{
    const bool isSize = !use.allowed.isEmpty() && use.allowed.back().isLetter();
    const double scale = isSize ? 1 << 20 : 1;
    const auto amount = [&](const QString& text) {
        return thresholds::Resource{.type = thresholds::Resource::Type::Memory}.parse(text).value_or(0) / scale;
    };
    const QString set = rule.section('/', 0, 0);
    Shortage shortage{.source = use.host.isEmpty() ? Tr::tr("the quota “%1”").arg(set)
                                                   : Tr::tr("the quota “%1” on %2").arg(set, use.host),
                      .setting =
                          Tr::tr("%1 in rule %2 of the resource quotas").arg(use.resource + '=' + use.allowed, rule),
                      .unit = isSize ? Shortage::Unit::Memory : Shortage::Unit::Other,
                      .resource = use.resource,
                      .allowed = amount(use.allowed),
                      .wanted = amountOfResource(evidence.job, use.resource, evidence.complexes) / scale,
                      .inUse = amount(use.used)};
    if (use.resource == "slots")
        shortage.unit = Shortage::Unit::Slots;
    if (use.isOfUser)
        shortage.scope = Shortage::Scope::User;
    const QuotaRule* own = evidence.sets.find(rule);
    if (own && own->filters.value("users") == evidence.job.user)
        shortage.user = evidence.job.user;
    // One number in its place would be too much for small hosts, and too little for large ones.
    if (own && own->hasFormulaFor(use.resource)) {
        const QString formula = use.resource + '=' + own->limitOn(use.resource);
        shortage.setting = Tr::tr("%1 in rule %2 of the resource quotas").arg(formula, rule);
        shortage.note = Tr::tr("ClusterDeck does not edit a formula. You can do that with “qconf -mrqs %1”.").arg(set);
        return shortage;
    }
    const Raise raise{use.resource, isSize ? "%1M" : "%1", qRound64(std::ceil(shortage.inUse + shortage.wanted))};
    shortage.remedies = {Remedy::raising(Remedy::Action::EditLimits, "quota=" + rule, raise)};
    return shortage;
}

QStringList holdersOf(const QString& id, const QuotaUse& use, const QuotaEvidence& evidence)
{
    const QuotaRule* rule = evidence.sets.find(id);
    if (!use.isOfUser && (!rule || !evidence.sets.namedLists().isEmpty()))
        return {};
    const auto countsOn = [&](const Job& other, const QString& host) {
        if (!rule)
            return use.host.isEmpty() || shortHostName(use.host) == shortHostName(host);
        const Placement theirs = Placement::of(other, other.queue, host);
        const Placement own = Placement::of(evidence.job, use.queue.isEmpty() ? other.queue : use.queue,
                                            use.host.isEmpty() ? host : use.host);
        return evidence.sets.rulesAt(theirs).contains(rule) && rule->counterAt(theirs) == rule->counterAt(own);
    };
    QStringList ids;
    for (const Job& other : evidence.running) {
        if ((!use.isOfUser || other.user == evidence.job.user) &&
            amountOfResource(other, use.resource, evidence.complexes) > 0 &&
            std::ranges::any_of(hostsNamedBy(other.nodes), [&](const QString& host) { return countsOn(other, host); }))
            ids << other.id.text;
    }
    return ids;
}

} // namespace deck::gridengine
