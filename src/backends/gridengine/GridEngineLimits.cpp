#include "backends/gridengine/GridEngineLimits.h"

#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineDemand.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineQuotas.h"
#include "base/HostList.h"
#include "facts/Facts.h"
#include "schedulers/limits/Admission.h"

namespace deck::gridengine {
namespace {

constexpr QLatin1String quotaPrefix("quota=");
constexpr QLatin1String hostPrefix("host=");

/// A rule's number changes when another is put above it, so a setting also has the filters of a rule without a name.
QString attributeOf(const QString& complex, const QuotaRule* rule)
{
    const bool isUnnamed = rule && rule->name == QString::number(rule->number);
    return isUnnamed ? complex + '\n' + rule->filterText() : complex;
}

QString complexOf(const Setting& setting)
{
    return setting.attribute.section('\n', 0, 0);
}

/// The limits that are set, by target.
struct SiteLimits {
    QList<QuotaRule> rules;
    QMap<QString, QList<Edit>> ofHosts;

    /// Null for a host. A rule that has a name may be given by its number too.
    const QuotaRule* ruleOf(const QString& target) const
    {
        const auto found = std::ranges::find_if(rules, [&](const QuotaRule& rule) {
            return target == quotaPrefix + rule.id() ||
                   target == quotaPrefix + rule.set + '/' + QString::number(rule.number);
        });
        return found == rules.end() ? nullptr : &*found;
    }

    /// The rule that a setting was made for, if that rule has another number by now.
    const QuotaRule* movedRuleOf(const Setting& setting) const
    {
        const QString set = setting.object.section('=', 1).section('/', 0, 0);
        const auto isMeant = [&](const QuotaRule& rule) {
            return rule.set == set && setting.attribute == complexOf(setting) + '\n' + rule.filterText();
        };
        if (const QuotaRule* rule = ruleOf(setting.object); rule && isMeant(*rule))
            return nullptr;
        const auto found = std::ranges::find_if(rules, isMeant);
        return found == rules.end() ? nullptr : &*found;
    }

    bool has(const QString& target) const { return ruleOf(target) || ofHosts.contains(target); }
    QList<Edit> of(const QString& target) const
    {
        return ruleOf(target) ? ruleOf(target)->limits : ofHosts.value(target);
    }

    SettingValue valueOf(const QString& target, const QString& name) const
    {
        const QList<Edit> set = of(target);
        const auto found = std::ranges::find(set, name, &Edit::name);
        return found == set.end() ? std::nullopt : SettingValue(found->value);
    }
};

Result<SiteLimits> readSiteLimits(FactSet& facts)
{
    DECK_LET(rules, facts.get(quotaRules));
    DECK_LET(hosts, facts.text(queries::hostLimits()));
    SiteLimits site{.rules = rules};
    QString target;
    for (const Edit& line : parseAttributes(hosts)) {
        if (line.name == "hostname")
            target = hostPrefix + line.value;
        else
            site.ofHosts[target] = thresholds::splitThresholds(line.value);
    }
    return site;
}

constexpr Fact<SiteLimits> siteLimits{{"site-limits", Cost::Controller}, readSiteLimits};

bool isOfOneHost(const QString& target)
{
    return target.startsWith(hostPrefix) && target != hostPrefix + "global";
}

bool appliesAt(const QString& target, const JobKind::Place& place)
{
    const auto isOfTarget = [&](const JobKind::Counter& counter) { return quotaPrefix + counter.rule == target; };
    return target.startsWith(hostPrefix) || std::ranges::any_of(place.counters, isOfTarget);
}

bool addsUp(const thresholds::Resource& complex)
{
    return complex.consumption != thresholds::Resource::Consumption::None;
}

/// One limit of a rule or a host.
struct Ceiling {
    const thresholds::Resource* complex = nullptr;
    QString text;
    double allowed = 0;
    QString formula; ///< If it has one, `allowed` depends on the place.
};

limits::Claim claimOf(const JobKind& kind, const Ceiling& ceiling, const QString& counter, double used)
{
    const double amount = amountOf(kind.job, *ceiling.complex);
    if (!addsUp(*ceiling.complex))
        return {.limit = ceiling.text, .allowed = ceiling.allowed, .wanted = amount};
    return {.limit = ceiling.text,
            .counter = counter + '|' + ceiling.complex->name,
            .allowed = ceiling.allowed,
            .inUse = used,
            .wanted = amount / kind.parts()};
}

class QuotaTuning : public Tuning {
public:
    QuotaTuning(SiteLimits site, QList<thresholds::Resource> complexes, QList<Job> running, Demand demand)
        : m_site(std::move(site)), m_complexes(std::move(complexes)), m_running(std::move(running)),
          m_demand(std::move(demand))
    {
    }

    QStringList targets() const override
    {
        QStringList names;
        for (const QuotaRule& rule : m_site.rules)
            names << quotaPrefix + rule.id();
        return names + sortedNaturally(m_site.ofHosts.keys());
    }

    Result<QList<TunableField>> fields(const QString& target) const override
    {
        DECK_TRY(checkTarget(target));
        QList<Edit> set = m_site.of(target);
        if (!m_site.valueOf(target, "slots"))
            set.prepend({"slots"});
        const QuotaRule* rule = m_site.ruleOf(target);
        QList<TunableField> shown;
        for (const Edit& limit : std::as_const(set)) {
            const thresholds::Resource* complex = findResource(m_complexes, limit.name);
            const double use = complex ? highestUseOf(target, *complex) : 0;
            shown.append(
                {.name = limit.name,
                 .value = limit.value,
                 .help = rule ? Tr::tr("For %1").arg(rule->filters.isEmpty() ? Tr::tr("all jobs") : rule->filterText())
                              : Tr::tr("For all queues on this host together"),
                 .inForce = limit.value,
                 .use = use > 0 ? complex->format(use) : QString()});
        }
        return shown;
    }

    QStringList otherFields(const QString& /*target*/) const override
    {
        QStringList names;
        for (const thresholds::Resource& complex : m_complexes) {
            if (complex.consumption != thresholds::Resource::Consumption::None)
                names << complex.name;
        }
        return names;
    }

    Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const override
    {
        DECK_TRY(checkTarget(target));
        const QuotaRule* rule = m_site.ruleOf(target);
        QList<Change> changes;
        qsizetype left = m_site.of(target).size();
        for (const Edit& edit : edits) {
            const thresholds::Resource* complex = findResource(m_complexes, edit.name);
            if (!complex)
                return fail(ErrorKind::BadInput, Tr::tr("The cluster has no complex named “%1”.").arg(edit.name),
                            Tr::tr("Choose from: %1.").arg(otherFields(target).join(", ")));
            const bool removes = edit.value.compare(noValue, Qt::CaseInsensitive) == 0;
            DECK_LET(amount, removes ? 0.0 : complex->validate(edit.value));
            if (amount < 0)
                return fail(ErrorKind::BadInput, Tr::tr("A limit cannot be below zero."));
            const Change change{
                {kinds::limit, rule ? quotaPrefix + rule->id() : target, attributeOf(complex->name, rule)},
                m_site.valueOf(target, complex->name),
                removes ? std::nullopt : SettingValue(edit.value)};
            left += (change.after ? 1 : 0) - (change.before ? 1 : 0);
            // Removals come last, so that a rule is never without a limit.
            if (change.before != change.after)
                changes.insert(removes ? changes.size() : 0, change);
        }
        if (rule && left == 0)
            return fail(ErrorKind::BadInput, Tr::tr("A rule of a resource quota set needs at least one limit."),
                        Tr::tr("Give it a high limit instead."));
        return compare(target, changes);
    }

    Forecast forecastOf(const QList<Change>& changes) const override
    {
        return compare(changes.first().setting.object, changes);
    }

private:
    Result<> checkTarget(const QString& target) const
    {
        if (m_site.has(target))
            return {};
        return fail(ErrorKind::BadInput, Tr::tr("The cluster has no rule or host “%1”.").arg(target),
                    Tr::tr("These exist: %1").arg(firstOf(targets(), 20).join(", ")));
    }

    /// A job on several hosts is taken to be spread evenly.
    double useOfHost(const QString& target, const thresholds::Resource& complex) const
    {
        double use = 0;
        for (const Job& job : m_running) {
            if (!isOfOneHost(target))
                use += amountOf(job, complex) * job.taskCount();
            else if (hostsNamedBy(job.nodes).contains(target.sliced(hostPrefix.size())))
                use += amountOf(job, complex) * job.taskCount() / std::max(job.nodeCount, 1);
        }
        return use;
    }

    double useOfCounter(const QString& counter, const thresholds::Resource& complex) const
    {
        const QHash<QString, QString> used = m_demand.used[counter];
        return complex.parse(used.value(complex.name, used[complex.shortcut])).value_or(0);
    }

    double highestUseOf(const QString& target, const thresholds::Resource& complex) const
    {
        const QuotaRule* rule = m_site.ruleOf(target);
        if (!addsUp(complex))
            return 0;
        if (!rule)
            return useOfHost(target, complex);
        double highest = 0;
        for (const QString& counter : m_demand.used.keys()) {
            if (counter.startsWith(rule->id() + '|'))
                highest = std::max(highest, useOfCounter(counter, complex));
        }
        return highest;
    }

    QList<Ceiling> ceilingsOf(const QString& owner, const QString& target, const QList<Change>& changes) const
    {
        QMap<QString, SettingValue> values;
        for (const Edit& limit : m_site.of(owner))
            values[limit.name] = limit.value;
        for (const Change& change : changes) {
            if (owner == target)
                values[complexOf(change.setting)] = change.after;
        }
        QList<Ceiling> ceilings;
        for (const auto& [name, value] : values.asKeyValueRange()) {
            const thresholds::Resource* complex = findResource(m_complexes, name);
            const std::optional<double> allowed = complex && value ? complex->parse(*value) : std::nullopt;
            const QString formula = complex && value && isFormula(*value) ? *value : QString();
            if ((!allowed && formula.isEmpty()) || complex->relation != "<=")
                continue;
            const QString text = complex->name + '=' + *value;
            ceilings.append(
                {.complex = complex,
                 .text = owner == target
                             ? text
                             : Tr::tr("%1 in rule %2 of the resource quotas").arg(text, owner.section('=', 1)),
                 .allowed = allowed.value_or(0),
                 .formula = formula});
        }
        return ceilings;
    }

    /// Under all quotas, and the target if that is a host.
    ClaimsAt claimsUnder(const QString& target, const QList<Change>& changes) const
    {
        QHash<QString, QList<Ceiling>> ofRules;
        for (const QuotaRule& rule : m_site.rules)
            ofRules[rule.id()] = ceilingsOf(quotaPrefix + rule.id(), target, changes);
        QList<std::pair<Ceiling, double>> ofHost;
        if (!m_site.ruleOf(target)) {
            for (const Ceiling& ceiling : ceilingsOf(target, target, changes))
                ofHost.append({ceiling, highestUseOf(target, *ceiling.complex)});
        }
        return [this, target, ofRules, ofHost](const JobKind& kind, const JobKind::Place& place) {
            QList<limits::Claim> claims;
            for (const auto& [ceiling, used] : ofHost)
                claims << claimOf(kind, ceiling, target, used);
            for (const auto& [rule, counter] : place.counters) {
                for (Ceiling ceiling : ofRules.value(rule)) {
                    if (!ceiling.formula.isEmpty())
                        ceiling.allowed = valueOfFormula(ceiling.formula, place.offers, m_complexes);
                    claims << claimOf(kind, ceiling, counter, useOfCounter(counter, *ceiling.complex));
                }
            }
            return claims;
        };
    }

    QList<limits::Admission> admissionsUnder(const QString& target, const QList<Change>& changes) const
    {
        const Demand demand = isOfOneHost(target) ? m_demand.narrowedTo(target.sliced(hostPrefix.size())) : m_demand;
        const ClaimsAt present = claimsUnder(target, {});
        const ClaimsAt edited = claimsUnder(target, changes);
        QList<bool> isConcerned;
        QList<bool> isShutOut;
        for (const JobKind& kind : demand.kinds) {
            isConcerned << std::ranges::any_of(kind.places,
                                               [&](const JobKind::Place& place) { return appliesAt(target, place); });
            isShutOut << (!fitsWhenIdle(kind, edited) && fitsWhenIdle(kind, present));
        }
        QList<limits::Admission> admissions;
        for (const Demand::Waiting& job : demand.waiting)
            admissions.append({.id = job.id,
                               .tasks = job.tasks,
                               .turn = job.turn,
                               .isShutOut = isShutOut[job.kind],
                               .isOfTarget = isConcerned[job.kind]});
        for (const limits::Assumption assumption : {limits::Assumption::Lenient, limits::Assumption::Strict})
            setOutcomes(admissions, assumption, admitInTurn(demand, present, assumption),
                        admitInTurn(demand, edited, assumption));
        // A job that is too large for the cluster stops at no limit.
        admissions.removeIf([](const limits::Admission& job) {
            return std::ranges::any_of(QList{job.lenient.before, job.lenient.after}, [&](const limits::Admitted& one) {
                return one.count < job.turn.dueTasks && one.limit.isEmpty();
            });
        });
        return admissions;
    }

    Forecast compare(const QString& target, const QList<Change>& changes) const
    {
        const QuotaRule* rule = m_site.ruleOf(target);
        Forecast result{.changes = changes};
        limits::describeAdmissions(result, admissionsUnder(rule ? quotaPrefix + rule->id() : target, changes));
        for (const Change& change : changes) {
            if (!rule && !change.after && change.setting.attribute != "slots")
                result.warnings << Tr::tr(
                                       "Unless a load sensor reports %1, jobs that ask for it can no longer run there.")
                                       .arg(change.setting.attribute);
        }
        if (rule && !rule->filters.isEmpty())
            result.notes << Tr::tr("Rule %1 is for %2.").arg(rule->id(), rule->filterText());
        if (m_demand.hasMoreKinds)
            result.notes << Tr::tr("Only the first %L1 waiting jobs were looked at.").arg(m_demand.waiting.size());
        if (isOfOneHost(target))
            result.notes << Tr::tr(
                "The count covers only this host. Jobs that are not bound to it may run on other hosts too.");
        if (rule && !rule->isEnabled)
            result.warnings << Tr::tr("The set %1 is not enabled, so its limits do nothing.").arg(rule->set);
        return result;
    }

    SiteLimits m_site;
    QList<thresholds::Resource> m_complexes;
    QList<Job> m_running;
    Demand m_demand;
};

} // namespace

Result<std::shared_ptr<const Tuning>> readLimitTuning(FactSet& facts)
{
    DECK_LET(site, facts.get(siteLimits));
    DECK_LET(complexes, facts.get(complexList));
    DECK_LET(demand, readDemand(facts));
    return std::make_shared<const QuotaTuning>(site, complexes, runningJobsIn(facts), demand);
}

Result<> observeLimits(Observations& observations, const QList<Setting>& settings, FactSet& facts)
{
    for (const Setting& setting : settings) {
        if (setting.kind != kinds::limit)
            continue;
        DECK_LET(site, facts.get(siteLimits));
        const QuotaRule* rule = site.ruleOf(setting.object);
        const bool isOfOtherRule =
            rule && setting.attribute.contains('\n') && setting.attribute.section('\n', 1) != rule->filterText();
        if (const QuotaRule* moved = site.movedRuleOf(setting))
            observations[setting] = {Tr::tr("moved to rule %1").arg(moved->id())};
        else if (isOfOtherRule)
            observations[setting] = {Tr::tr("a rule for %1").arg(rule->filterText())};
        else if (site.has(setting.object))
            observations[setting] = {site.valueOf(setting.object, complexOf(setting))};
    }
    return {};
}

QStringList limitArguments(const Change& change)
{
    const QString& target = change.setting.object;
    const QStringList list = target.startsWith(quotaPrefix) ? QStringList{"resource_quota", "limit"}
                                                            : QStringList{"exechost", "complex_values"};
    const QString value = (change.after ? change.after : change.before).value_or(QString());
    return QStringList{change.after ? "-mattr" : "-dattr"} + list +
           QStringList{complexOf(change.setting) + '=' + value, target.section('=', 1)};
}

} // namespace deck::gridengine
