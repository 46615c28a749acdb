#include "backends/gridengine/GridEngineQuotaCauses.h"

#include "diagnosis/RuleIds.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

double amountWanted(const Job& job, const QList<Request>& requests, const QString& name)
{
    if (name == "slots")
        return job.cores;
    for (const Request& request : requests) {
        if (request.complex.name == name || request.complex.shortcut == name)
            return request.amountFor(job.cores);
    }
    return 0;
}

/// From one qquota_rule, which is for one limit, and one user, host or queue.
Shortage shortageOf(const Element& use, const Element& limit, const Job& job, const QList<Request>& requests)
{
    const QString rule = use.attribute("name");
    const QString name = limit.attribute("resource");
    const QString allowed = limit.attribute("limit");
    const bool isSize = !allowed.isEmpty() && allowed.back().isLetter();
    const double scale = isSize ? 1 << 20 : 1;
    const auto amount = [&](const QString& text) {
        return thresholds::Resource{.type = thresholds::Resource::Type::Memory}.parse(text).value_or(0) / scale;
    };
    Shortage shortage{.source = Tr::tr("the quota “%1”").arg(rule.section('/', 0, 0)),
                      .setting = Tr::tr("%1 in rule %2 of the resource quotas").arg(name + '=' + allowed, rule),
                      .unit = isSize ? Shortage::Unit::Memory : Shortage::Unit::Other,
                      .resource = name,
                      .allowed = amount(allowed),
                      .wanted = amountWanted(job, requests, name) / scale,
                      .inUse = amount(limit.attribute("value"))};
    if (name == "slots")
        shortage.unit = Shortage::Unit::Slots;
    if (use.find({u"users"}).size() == 1 && use[u"users"] == job.user)
        shortage.scope = Shortage::Scope::User;
    const QString needed = QString::number(qRound64(std::ceil(shortage.inUse + shortage.wanted))) + (isSize ? "M" : "");
    shortage.remedies = {{Remedy::Action::EditLimits, {"quota=" + rule}, {{name, needed}}}};
    return shortage;
}

/// The rule's first limit that the job would exceed, where the least of it is used. `qquota` lists a limit only while
/// some of it is used.
std::optional<Shortage> exceededLimitOf(const QString& rule, const Element& qquota, const Job& job,
                                        const QList<Request>& requests)
{
    std::optional<Shortage> nearest;
    for (const Element* use : qquota.find({u"qquota_rule"})) {
        if (use->attribute("name") != rule)
            continue;
        for (const Element* limit : use->find({u"limit"})) {
            const Shortage shortage = shortageOf(*use, *limit, job, requests);
            const bool isNearer =
                !nearest || (nearest->resource == shortage.resource && shortage.inUse < nearest->inUse);
            if (isNearer && shortage.wanted > 0 && shortage.inUse + shortage.wanted > shortage.allowed)
                nearest = shortage;
        }
    }
    return nearest;
}

/// The verdict does not say where a quota applies, but it names every place that refuses the job for another reason.
void closeUnnamedInstances(QList<InstanceOffers>& instances, const QString& verdict, const QString& rule)
{
    static const QRegularExpression place(R"re(cannot run (?:in queue|at host) "([^"]+)")re");
    QSet<QString> named;
    for (const auto& match : place.globalMatch(verdict))
        named << match.captured(1);
    for (InstanceOffers& one : instances) {
        if (!named.intersects({one.instance.name(), one.instance.host, one.instance.queue}))
            one.barrier = Tr::tr("rule %1 of the resource quotas allows too little there").arg(rule);
    }
}

Finding quotaTooSmall(const Job& job, const QString& quota)
{
    const QString name = quota.section('/', 0, 0);
    return {
        .rule = rule::whyLimit,
        .severity = Severity::Warning,
        .summary = Tr::tr("Job %1 by itself asks for more than rule %2 of the resource quotas allows.")
                       .arg(job.id.text, quota),
        .advice =
            Tr::tr(
                "“qconf -srqs %1” shows the rule. The owner can ask for less, or an administrator can raise the quota.")
                .arg(name),
        .forOwner =
            Tr::tr(
                "Job %1 asks for more than your quota allows. You can ask for less, or ask an administrator for more.")
                .arg(job.id.text)};
}

} // namespace

void addQuota(JobNeeds& needs, QList<InstanceOffers>& instances, const Job& job, const QList<Request>& requests,
              const QString& verdict, const Element& qquota)
{
    static const QRegularExpression refusal(R"re(exceeds limit .* in rule "([^"]+)")re");
    static const QRegularExpression usedUp("offers only [qhg]c:");
    QStringList rules;
    for (const auto& match : refusal.globalMatch(verdict))
        rules << match.captured(1);
    rules.removeDuplicates();
    for (const QString& rule : std::as_const(rules)) {
        if (const std::optional<Shortage> shortage = exceededLimitOf(rule, qquota, job, requests)) {
            needs.shortages << *shortage;
            return;
        }
    }
    if (rules.isEmpty())
        return;
    if (verdict.contains(usedUp))
        closeUnnamedInstances(instances, verdict, rules.first());
    else
        needs.obstacles << quotaTooSmall(job, rules.first());
}

} // namespace deck::gridengine
