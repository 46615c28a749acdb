#include "backends/gridengine/GridEngineQuotaEvidence.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineQuotaUse.h"
#include "backends/gridengine/GridEngineWaiting.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

Result<QuotaSets> readSetsWithoutLists(FactSet& facts)
{
    DECK_LET(rules, facts.get(quotaRules));
    QuotaSets sets{.rules = rules};
    if (sets.namesHostGroups()) {
        DECK_LET(groups, facts.get(groupsByHost));
        sets.groupsByHost = groups;
    }
    return sets;
}

/// A snapshot may have this, since it tells nothing of the lists' other members.
Result<QuotaSets> readSetsOfOwner(FactSet& facts, const Job& job)
{
    DECK_LET(sets, readSetsWithoutLists(facts));
    if (const QStringList lists = sets.namedLists(); !lists.isEmpty()) {
        DECK_LET(own, facts.text(queries::listsOfOwner(job, lists)));
        sets.listsByUser[job.user] = own.split('\n', Qt::SkipEmptyParts);
    }
    return sets;
}

/// From the answer to queries::listsOfUsers(). An entry of a list is a user, or a user's primary group.
QHash<QString, QStringList> parseListsByUser(const QString& text)
{
    QMultiHash<QString, QString> usersByEntry;
    QHash<QString, QStringList> lists;
    QString list;
    for (const Edit& line : parseAttributes(text)) {
        const QStringList words = QString(line.value).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
        for (const QString& word : words) {
            if (line.name == "user") {
                usersByEntry.insert(word, words.first());
            } else if (line.name == "name") {
                list = '@' + word;
            } else if (line.name == "entries") {
                for (const QString& user : usersByEntry.values(word))
                    lists[user] << list;
            }
        }
    }
    return lists;
}

} // namespace

bool namesQuota(const QString& verdict)
{
    return isRefusal(verdict) && verdict.contains("exceeds limit");
}

std::optional<int> slotsOfferedIn(const QString& verdict)
{
    static const QRegularExpression offer(R"(because it only offers (\d+) slots)");
    const auto match = offer.match(verdict);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

Result<QuotaEvidence> readQuotaEvidence(FactSet& facts, const Job& job, const QString& verdict)
{
    QuotaEvidence evidence{.job = job, .verdict = verdict};
    if (!namesQuota(verdict) && !slotsOfferedIn(verdict))
        return evidence;
    const Result<QuotaSets> sets = readSetsOfOwner(facts, job);
    if (!sets && !sets.failedWith(ErrorKind::NotRecorded))
        facts.addGap(Tr::tr("Not checked: the resource quotas. %1").arg(sets.error().message.simplified()));
    evidence.sets = sets.value_or(QuotaSets());
    if (!namesQuota(verdict) && evidence.sets.rules.isEmpty())
        return evidence;
    DECK_LET(text, facts.text(queries::quotas(job)));
    DECK_LET(qquota, parseXml(text, u"qquota_result"));
    DECK_LET(complexes, facts.get(complexList));
    evidence.qquota = qquota;
    evidence.complexes = complexes;
    evidence.running = runningJobsIn(facts);
    evidence.used = useByCounter(evidence.sets, qquota, evidence.running, complexes);
    return evidence;
}

Result<QuotaSets> readQuotaSets(FactSet& facts, const QStringList& users)
{
    DECK_LET(sets, readSetsWithoutLists(facts));
    if (const QStringList lists = sets.namedLists(); !lists.isEmpty() && !users.isEmpty()) {
        DECK_LET(text, facts.text(queries::listsOfUsers(users, lists)));
        sets.listsByUser = parseListsByUser(text);
    }
    return sets;
}

} // namespace deck::gridengine
