#include "backends/gridengine/GridEngineQuotas.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineRefusals.h"
#include "base/HostList.h"
#include "schedulers/thresholds/QueueConfig.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

/// Most entries are plain names, which are compared with every queue instance.
bool fitsPattern(const QString& name, const QString& pattern)
{
    if (pattern == "*" || pattern == name)
        return true;
    const bool isPlain = std::ranges::none_of(pattern, [](QChar sign) { return QStringView(u"*?[").contains(sign); });
    return !isPlain && QRegularExpression::fromWildcard(pattern, Qt::CaseSensitive).match(name).hasMatch();
}

/// `groups` are the lists of users or groups of hosts that the value is in.
bool passes(const QuotaRule& rule, const QString& filter, const QString& value, const QStringList& groups = {})
{
    if (!rule.filters.contains(filter))
        return true;
    const QStringList entries = rule.filters.value(filter).remove('{').remove('}').split(',');
    bool isIncluded = std::ranges::all_of(entries, [](const QString& entry) { return entry.startsWith('!'); });
    for (const QString& entry : entries) {
        const bool excludes = entry.startsWith('!');
        const QString pattern = entry.mid(excludes ? 1 : 0);
        const bool matches =
            pattern.startsWith('@') ? groups.contains(pattern) : !value.isEmpty() && fitsPattern(value, pattern);
        if (matches && excludes)
            return false;
        isIncluded |= matches;
    }
    return isIncluded;
}

} // namespace

Placement Placement::of(const Job& job, const QString& queue, const QString& host)
{
    return {.user = job.user, .project = job.account, .environment = environmentOf(job), .queue = queue, .host = host};
}

QString QuotaRule::filterText() const
{
    QStringList words;
    for (const auto& [filter, list] : filters.asKeyValueRange())
        words << filter << list;
    return words.join(' ');
}

QString QuotaRule::limitOn(const QString& complex) const
{
    const auto limit = std::ranges::find(limits, complex, &Edit::name);
    return limit == limits.end() ? QString() : limit->value;
}

QString QuotaRule::counterAt(const Placement& placement) const
{
    const auto part = [this](const QString& filter, const QString& value) {
        return countsEach(filter) ? value : QString();
    };
    return QStringList{id(),
                       part("users", placement.user),
                       part("projects", placement.project),
                       part("pes", placement.environment),
                       part("queues", placement.queue),
                       part("hosts", shortHostName(placement.host))}
        .join('|');
}

const QuotaRule* QuotaSets::find(const QString& id) const
{
    const auto found = std::ranges::find(rules, id, &QuotaRule::id);
    return found == rules.end() ? nullptr : &*found;
}

QList<const QuotaRule*> QuotaSets::rulesAt(const Placement& placement) const
{
    const auto covers = [&](const QuotaRule& rule) {
        return passes(rule, "users", placement.user, listsByUser[placement.user]) &&
               passes(rule, "projects", placement.project) && passes(rule, "pes", placement.environment) &&
               passes(rule, "queues", placement.queue) &&
               passes(rule, "hosts", placement.host, groupsByHost[placement.host]);
    };
    QList<const QuotaRule*> found;
    for (const QuotaRule& rule : rules) {
        const bool isSettled = !found.isEmpty() && found.last()->set == rule.set;
        if (rule.isEnabled && !isSettled && covers(rule))
            found << &rule;
    }
    return found;
}

QStringList QuotaSets::namedLists() const
{
    static const QRegularExpression list("@([^,}]+)");
    QStringList lists;
    for (const QuotaRule& rule : rules) {
        for (const auto& match : list.globalMatch(rule.filters.value("users")))
            lists << match.captured(1);
    }
    lists.removeDuplicates();
    return lists;
}

bool QuotaSets::namesHostGroups() const
{
    return std::ranges::any_of(rules, [](const QuotaRule& rule) { return rule.filters.value("hosts").contains('@'); });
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
