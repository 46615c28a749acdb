#include "backends/gridengine/GridEngineLimits.h"

#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineOffers.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineQuotas.h"
#include "base/HostList.h"
#include "facts/Facts.h"
#include "schedulers/limits/Admission.h"

namespace deck::gridengine {
namespace {

constexpr QLatin1String quotaPrefix("quota=");
constexpr QLatin1String hostPrefix("host=");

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

class QuotaTuning : public Tuning {
public:
    QuotaTuning(SiteLimits site, QList<thresholds::Resource> complexes, QList<Job> jobs)
        : m_site(std::move(site)), m_complexes{.resources = std::move(complexes)}, m_jobs(std::move(jobs))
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
            const thresholds::Resource* complex = m_complexes.findResource(limit.name);
            const QList<double> uses = complex ? usesOf(target, *complex).values() : QList<double>();
            shown.append(
                {.name = limit.name,
                 .value = limit.value,
                 .help = rule ? Tr::tr("For %1").arg(rule->filters.isEmpty() ? Tr::tr("all jobs") : rule->filterText())
                              : Tr::tr("For all queues on this host together"),
                 .inForce = limit.value,
                 .use = uses.isEmpty() ? QString() : complex->format(std::ranges::max(uses))});
        }
        return shown;
    }

    QStringList otherFields(const QString& /*target*/) const override
    {
        QStringList names;
        for (const thresholds::Resource& complex : m_complexes.resources) {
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
            const thresholds::Resource* complex = m_complexes.findResource(edit.name);
            if (!complex)
                return fail(ErrorKind::BadInput, Tr::tr("The cluster has no complex named “%1”.").arg(edit.name),
                            Tr::tr("Choose from: %1.").arg(otherFields(target).join(", ")));
            const bool removes = edit.value.compare(noValue, Qt::CaseInsensitive) == 0;
            DECK_LET(amount, removes ? 0.0 : complex->validate(edit.value));
            if (amount < 0)
                return fail(ErrorKind::BadInput, Tr::tr("A limit cannot be below zero."));
            const Change change{{kinds::limit, rule ? quotaPrefix + rule->id() : target, complex->name},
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

    /// Of a set, only the first rule that covers a job applies to it.
    QuotaRule::Match covers(const QString& target, const Job& job) const
    {
        using enum QuotaRule::Match;
        const QuotaRule* rule = m_site.ruleOf(target);
        if (!rule) {
            const QString host = target.sliced(hostPrefix.size());
            return job.isWaiting() || host == "global" || hostsNamedBy(job.nodes).contains(host) ? Yes : No;
        }
        QuotaRule::Match match = rule->covers(job);
        for (const QuotaRule& earlier : m_site.rules) {
            const QuotaRule::Match other =
                earlier.set == rule->set && earlier.number < rule->number ? earlier.covers(job) : No;
            if (other == Yes || match == No)
                return No;
            match = std::max(match, other);
        }
        return match;
    }

    QString counterOf(const QString& target, const Job& job) const
    {
        const QuotaRule* rule = m_site.ruleOf(target);
        return rule ? rule->counterOf(job) : target;
    }

    static double amountOf(const Job& job, const thresholds::Resource& complex)
    {
        if (complex.name == "slots")
            return job.cores;
        const QList<Request> requests = requestsOf(job, {complex});
        return requests.isEmpty() ? 0 : requests.first().amountFor(job.cores);
    }

    /// By counter. A job on several hosts is taken to be spread evenly.
    QHash<QString, double> usesOf(const QString& target, const thresholds::Resource& complex) const
    {
        const bool isOfOneHost = target.startsWith(hostPrefix) && target != hostPrefix + "global";
        QHash<QString, double> uses;
        for (const Job& job : m_jobs) {
            if (!job.isWaiting() && complex.consumption != thresholds::Resource::Consumption::None &&
                covers(target, job) == QuotaRule::Match::Yes)
                uses[counterOf(target, job)] +=
                    amountOf(job, complex) * job.taskCount() / (isOfOneHost ? std::max(job.nodeCount, 1) : 1);
        }
        return uses;
    }

    void addClaims(QList<limits::Applicant>& applicants, const QList<Job>& jobs, const Change& change) const
    {
        const QString& target = change.setting.object;
        const thresholds::Resource* complex = m_complexes.findResource(change.setting.attribute);
        if (!complex || complex->relation != "<=")
            return;
        const QHash<QString, double> uses = usesOf(target, *complex);
        const bool addsUp = complex->consumption != thresholds::Resource::Consumption::None;
        for (qsizetype index = 0; index < jobs.size(); ++index) {
            const QString counter = counterOf(target, jobs[index]);
            const auto claim = [&](QList<limits::Claim>& claims, const SettingValue& value) {
                if (const std::optional<double> allowed = complex->parse(value.value_or("$")))
                    claims.append({.limit = complex->name + '=' + *value,
                                   .counter = addsUp ? counter + '|' + complex->name : QString(),
                                   .room = *allowed - uses.value(counter),
                                   .wanted = amountOf(jobs[index], *complex)});
            };
            claim(applicants[index].before, change.before);
            claim(applicants[index].after, change.after);
        }
    }

    Forecast compare(const QString& target, const QList<Change>& changes) const
    {
        const QuotaRule* rule = m_site.ruleOf(target);
        Forecast result{.changes = changes};
        QList<Job> jobs = rule && !rule->isEnabled ? QList<Job>() : limits::inTurn(m_jobs);
        const auto unknown =
            std::ranges::count(jobs, QuotaRule::Match::Unknown, [&](const Job& job) { return covers(target, job); });
        jobs.removeIf([&](const Job& job) { return covers(target, job) != QuotaRule::Match::Yes; });
        QList<limits::Applicant> applicants;
        for (const Job& job : std::as_const(jobs))
            applicants.append({job.id.text, job.taskCount()});
        for (const Edit& limit : m_site.of(target)) {
            const auto isEdited = [&](const Change& change) { return change.setting.attribute == limit.name; };
            if (std::ranges::none_of(changes, isEdited))
                addClaims(applicants, jobs, Change::holding({kinds::limit, target, limit.name}, limit.value));
        }
        for (const Change& change : changes) {
            addClaims(applicants, jobs, change);
            if (!rule && !change.after && change.setting.attribute != "slots")
                result.warnings << Tr::tr(
                                       "Unless a load sensor reports %1, jobs that ask for it can no longer run there.")
                                       .arg(change.setting.attribute);
        }
        limits::forecastAdmission(result, applicants);
        if (unknown > 0)
            result.notes << Tr::tr(
                "%Ln waiting job(s) are not counted: whether this rule applies to them depends on a list of "
                "users, or on where they will run.",
                nullptr, static_cast<int>(unknown));
        if (rule && !rule->isEnabled)
            result.warnings << Tr::tr("The set %1 is not enabled, so its limits do nothing.").arg(rule->set);
        if (!rule && target != hostPrefix + "global")
            result.notes << Tr::tr("The count covers only this host. The jobs may run on other hosts too.");
        return result;
    }

    SiteLimits m_site;
    thresholds::Site m_complexes;
    QList<Job> m_jobs;
};

} // namespace

Result<std::shared_ptr<const Tuning>> readLimitTuning(FactSet& facts)
{
    DECK_LET(site, facts.get(siteLimits));
    DECK_LET(complexes, facts.get(complexList));
    DECK_LET(jobs, facts.get(fact::jobs));
    return std::make_shared<const QuotaTuning>(site, complexes, jobs);
}

Result<> observeLimits(Observations& observations, const QList<Setting>& settings, FactSet& facts)
{
    for (const Setting& setting : settings) {
        if (setting.kind != kinds::limit)
            continue;
        DECK_LET(site, facts.get(siteLimits));
        if (site.has(setting.object))
            observations[setting] = {site.valueOf(setting.object, setting.attribute)};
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
           QStringList{change.setting.attribute + '=' + value, target.section('=', 1)};
}

} // namespace deck::gridengine
