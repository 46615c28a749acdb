#include "base/Tr.h"
#include "diagnosis/health/Judge.h"

namespace deck::health {
namespace {

// Two nodes that differ do not show which one is odd.
constexpr qsizetype fewestPeers = 3;

using Offers = QMap<QString, QString>; ///< The values by their subjects.

Offers offersIn(const QString& trait)
{
    Offers offers;
    for (const QString& line : trait.split('\n', Qt::SkipEmptyParts))
        offers.insert(line.section('\t', 0, 0), line.section('\t', 1));
    return offers;
}

double amountIn(const QString& value)
{
    static const QRegularExpression number(R"(^[\d.]+)");
    return number.match(value).capturedView().toDouble();
}

bool isTwoThirds(qsizetype part, qsizetype whole)
{
    return whole >= fewestPeers && part * 3 >= whole * 2;
}

/// What similar nodes have for one subject.
struct Norm {
    QString value;
    qsizetype having = 0;
    qsizetype all = 0;
    bool isClear = true; ///< Otherwise the nodes are split, and none is blamed.
};

/// What two thirds have, and what a quarter have that is better or, failing a majority, more common.
QList<Norm> normsOf(const QMap<QString, qsizetype>& counts, Odd odd, qsizetype nodes)
{
    const qsizetype offering = std::accumulate(counts.begin(), counts.end(), qsizetype{0});
    if (odd == Odd::IfMissing)
        return isTwoThirds(offering, nodes) ? QList{Norm{{}, offering, nodes}} : QList<Norm>();
    if (offering < fewestPeers)
        return {};
    if (odd == Odd::IfDifferent) {
        const auto usual = std::max_element(counts.begin(), counts.end());
        return {{usual.key(), *usual, offering, isTwoThirds(*usual, offering)}};
    }

    QList<std::pair<double, QString>> values;
    for (const QString& value : counts.keys())
        values.append({amountIn(value), value});
    std::ranges::sort(values, std::greater());
    QList<Norm> norms;
    qsizetype having = 0;
    for (const auto& [amount, value] : std::as_const(values)) {
        // Those with more count towards an amount.
        having += counts[value];
        if (isTwoThirds(having, offering))
            return QList{Norm{value, having, offering}} + norms;
        if (norms.isEmpty() && having > 1 && having * 4 >= offering)
            norms.append({value, having, offering, false});
    }
    return norms;
}

bool isWorse(const QString& value, const QString& other, Odd odd)
{
    // One module of 32 is 3%, and what the firmware keeps for itself differs by less than 1%.
    constexpr double much = 0.975;
    if (odd == Odd::IfDifferent)
        return value != other;
    return amountIn(value) < amountIn(other) * (odd == Odd::IfMuchLower ? much : 1);
}

QString withSubject(const QString& subject, const QString& value)
{
    return subject.isEmpty() ? value : subject + ": " + value;
}

QList<Problem> odditiesOf(const Offers& offers, const QMap<QString, QList<Norm>>& normsBySubject, const Check& check)
{
    QList<Problem> problems;
    for (const auto& [subject, norms] : normsBySubject.asKeyValueRange()) {
        const QString own = offers.value(subject);
        const auto isMissed = [&](const Norm& norm) {
            return check.odd == Odd::IfMissing ? own.isEmpty() : !own.isEmpty() && isWorse(own, norm.value, check.odd);
        };
        const auto norm = std::ranges::find_if(norms, isMissed);
        if (norm == norms.end())
            continue;
        if (check.odd == Odd::IfMissing)
            problems.append({check.key, Severity::Warning, subject,
                             Tr::tr("%L1 of %L2 similar nodes have it.").arg(norm->having).arg(norm->all)});
        else
            problems.append({check.key,
                             norm->isClear ? Severity::Warning : Severity::Info,
                             {},
                             Tr::tr("%1, while %L3 of %L4 similar nodes have %2.")
                                 .arg(withSubject(subject, own), norm->value)
                                 .arg(norm->having)
                                 .arg(norm->all)});
    }
    return problems;
}

/// By the text of a trait, of which similar nodes have only a few.
QHash<QString, QList<Problem>> odditiesAmong(const QList<const NodeHealth*>& similar, const Check& check)
{
    QHash<QString, qsizetype> nodesWithTrait;
    qsizetype nodes = 0;
    for (const NodeHealth* result : similar) {
        if (const auto trait = result->traits.constFind(check.key); trait != result->traits.cend()) {
            ++nodesWithTrait[*trait];
            ++nodes;
        }
    }
    QMap<QString, QMap<QString, qsizetype>> countsBySubject;
    for (const auto& [trait, count] : nodesWithTrait.asKeyValueRange()) {
        const Offers offers = offersIn(trait);
        for (const auto& [subject, value] : offers.asKeyValueRange())
            countsBySubject[subject][value] += count;
    }
    QMap<QString, QList<Norm>> norms;
    for (const auto& [subject, counts] : countsBySubject.asKeyValueRange())
        norms.insert(subject, normsOf(counts, check.odd, nodes));
    QHash<QString, QList<Problem>> oddities;
    for (const QString& trait : nodesWithTrait.keys()) {
        if (const QList<Problem> problems = odditiesOf(offersIn(trait), norms, check); !problems.isEmpty())
            oddities.insert(trait, problems);
    }
    return oddities;
}

void addOddities(NodeHealth& result, const QList<Problem>& oddities)
{
    for (const Problem& oddity : oddities) {
        const auto isSame = [&](const Problem& known) {
            return known.check == oddity.check && known.subject == oddity.subject &&
                   (!known.subject.isEmpty() || known.severity < oddity.severity);
        };
        if (std::ranges::none_of(result.problems, isSame))
            result.problems << oddity;
        result.passed.removeOne(oddity.check);
    }
}

void leaveUncompared(NodeHealth& result, const QList<Check>& checks)
{
    for (const Check& check : checks) {
        if (check.needsPeers() && result.passed.removeOne(check.key))
            result.unknown << check.key;
    }
    if (!result.traits.isEmpty())
        result.gaps << Tr::tr("There are too few similar nodes to compare versions, sizes and links with.");
}

} // namespace

void compareWithEarlier(NodeHealth& result, const NodeHealth& earlier, const QList<Check>& checks)
{
    constexpr Seconds remembered = 7 * 24h;
    for (const Check& check : checks) {
        if ((check.odd != Odd::IfLower && check.odd != Odd::IfMuchLower) || !result.traits.contains(check.key))
            continue;
        const QString counter = check.key + " fell";
        const qint64 now = result.time.toSecsSinceEpoch();
        const qint64 fell = earlier.counters.value(counter, now);
        const QString former = earlier.formerTraits.value(check.key, earlier.traits.value(check.key));
        if (former == result.traits[check.key] || Seconds(now - fell) > remembered)
            continue;
        const Offers before = offersIn(former);
        const Offers offers = offersIn(result.traits[check.key]);
        for (const auto& [subject, value] : offers.asKeyValueRange()) {
            if (!isWorse(value, before.value(subject), check.odd))
                continue;
            result.problems.append(
                {check.key,
                 Severity::Warning,
                 {},
                 Tr::tr("%1, while an earlier check found %2.").arg(withSubject(subject, value), before[subject])});
            result.passed.removeOne(check.key);
            result.formerTraits[check.key] = former;
            result.counters[counter] = fell;
        }
    }
}

void compareWithPeers(QList<NodeHealth>& results, const QList<NodeHealth>& others, const QList<Check>& checks)
{
    QHash<QString, QList<NodeHealth*>> judgedByModel;
    QHash<QString, QList<const NodeHealth*>> byModel;
    for (NodeHealth& result : results) {
        judgedByModel[result.model] << &result;
        byModel[result.model] << &result;
    }
    for (const NodeHealth& other : others)
        byModel[other.model] << &other;

    for (const auto& [model, judged] : judgedByModel.asKeyValueRange()) {
        if (byModel[model].size() < fewestPeers) {
            for (NodeHealth* result : judged)
                leaveUncompared(*result, checks);
            continue;
        }
        for (const Check& check : checks) {
            if (check.odd == Odd::Never)
                continue;
            const auto oddities = odditiesAmong(byModel[model], check);
            if (oddities.isEmpty())
                continue;
            for (NodeHealth* result : judged)
                addOddities(*result, oddities.value(result->traits.value(check.key)));
        }
    }
}

} // namespace deck::health
