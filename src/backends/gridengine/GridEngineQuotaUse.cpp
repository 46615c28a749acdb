#include "backends/gridengine/GridEngineQuotaUse.h"

#include "backends/gridengine/GridEngineRefusals.h"
#include "base/HostList.h"
#include "diagnosis/waiting/Causes.h"

namespace deck::gridengine {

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

Shortage shortageOf(const QString& rule, const QuotaUse& use, double wanted)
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
                      .wanted = wanted / scale,
                      .inUse = amount(use.used)};
    if (use.resource == "slots")
        shortage.unit = Shortage::Unit::Slots;
    if (use.isOfUser)
        shortage.scope = Shortage::Scope::User;
    const QString needed = QString::number(qRound64(std::ceil(shortage.inUse + shortage.wanted))) + (isSize ? "M" : "");
    shortage.remedies = {{Remedy::Action::EditLimits, {"quota=" + rule}, {{use.resource, needed}}}};
    return shortage;
}

QStringList jobsOfUser(const QList<Job>& running, const QString& user, const QString& host)
{
    QStringList ids;
    for (const Job& job : running) {
        if (job.user == user && (host.isEmpty() || hostsNamedBy(job.nodes).contains(host)))
            ids << job.id.text;
    }
    return ids;
}

} // namespace deck::gridengine
