#include "backends/gridengine/GridEngineQuotas.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineRefusals.h"
#include "schedulers/thresholds/QueueConfig.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

using Match = QuotaRule::Match;

/// The job's value for this filter, or nothing while its queue or host is undecided.
std::optional<QString> filteredValueOf(const Job& job, const QString& filter)
{
    if (filter == "users")
        return job.user;
    if (filter == "projects")
        return job.account;
    if (filter == "pes")
        return environmentOf(job);
    const QString place = filter == "queues" ? job.queue : job.nodes;
    static const QRegularExpression several(R"([,*\[])");
    return place.isEmpty() || place.contains(several) ? std::nullopt : std::optional(place);
}

/// Most entries are plain names, which are compared with every queue instance.
bool fitsPattern(const QString& name, const QString& pattern)
{
    if (pattern == "*" || pattern == name)
        return true;
    const bool isPlain = std::ranges::none_of(pattern, [](QChar sign) { return QStringView(u"*?[").contains(sign); });
    return !isPlain && QRegularExpression::fromWildcard(pattern, Qt::CaseSensitive).match(name).hasMatch();
}

/// `groups` are the lists of users or groups of hosts that the value is in, if that is known.
Match matchOfList(QString list, const std::optional<QString>& value, const std::optional<QStringList>& groups = {})
{
    if (!value)
        return list == "*" ? Match::Yes : Match::Unknown;
    const QStringList entries = list.remove('{').remove('}').split(',');
    const bool onlyExcludes = std::ranges::all_of(entries, [](const QString& entry) { return entry.startsWith('!'); });
    Match match = onlyExcludes ? Match::Yes : Match::No;
    bool hasUnknownGroup = false;
    for (const QString& entry : entries) {
        const bool excludes = entry.startsWith('!');
        const QString pattern = entry.mid(excludes ? 1 : 0);
        const bool isGroup = pattern.startsWith('@');
        hasUnknownGroup |= isGroup && !groups;
        const bool matches =
            isGroup ? groups && groups->contains(pattern) : !value->isEmpty() && fitsPattern(*value, pattern);
        if (!matches)
            continue;
        if (excludes)
            return Match::No;
        match = Match::Yes;
    }
    return hasUnknownGroup ? Match::Unknown : match;
}

} // namespace

QString QuotaRule::filterText() const
{
    QStringList words;
    for (const auto& [filter, list] : filters.asKeyValueRange())
        words << filter << list;
    return words.join(' ');
}

Match QuotaRule::covers(const Job& job) const
{
    Match all = Match::Yes;
    for (const auto& [filter, list] : filters.asKeyValueRange()) {
        const Match one = matchOfList(list, filteredValueOf(job, filter));
        if (one == Match::No)
            return Match::No;
        all = std::max(all, one);
    }
    return all;
}

bool QuotaRule::coversPlacement(const Job& job, const Placement& placement) const
{
    const auto passes = [this](const char* filter, const QString& value, const QStringList& groups) {
        return !filters.contains(filter) || matchOfList(filters[filter], value, groups) == Match::Yes;
    };
    return passes("users", job.user, placement.listsOfOwner) && passes("projects", job.account, {}) &&
           passes("pes", environmentOf(job), {}) && passes("queues", placement.queue, {}) &&
           passes("hosts", placement.host, placement.groupsOfHost);
}

QString QuotaRule::counterOf(const Job& job) const
{
    QStringList parts{id()};
    for (const auto& [filter, list] : filters.asKeyValueRange()) {
        if (list.startsWith('{'))
            parts << filteredValueOf(job, filter).value_or(QString());
    }
    return parts.join('|');
}

QList<QuotaRule> parseQuotaRules(QString text)
{
    static const QRegularExpression continuedList(R"(, *\\\n *)");
    QList<QuotaRule> rules;
    QuotaRule ofSet;
    for (const Edit& line : parseAttributes(text.replace(continuedList, ","))) {
        if (line.name == "name")
            ofSet = {.set = line.value};
        else if (line.name == "enabled")
            ofSet.isEnabled = line.value.compare("TRUE", Qt::CaseInsensitive) == 0;
        if (line.name != "limit")
            continue;
        ofSet.name = QString::number(++ofSet.number);
        QuotaRule rule = ofSet;
        const QStringList words = QString(line.value).replace(", ", ",").split(' ');
        for (qsizetype index = 0; index + 1 < words.size(); index += 2) {
            if (words[index] == "name")
                rule.name = words[index + 1];
            else if (words[index] == "to")
                rule.limits = thresholds::splitThresholds(words[index + 1]);
            else
                rule.filters[words[index]] = words[index + 1];
        }
        rules << rule;
    }
    return rules;
}

} // namespace deck::gridengine
