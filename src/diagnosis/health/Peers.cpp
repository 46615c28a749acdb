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

/// What at least two thirds of similar nodes have for one subject.
struct Norm {
    QString value;
    qsizetype having = 0;
    qsizetype all = 0;
};

std::optional<Norm> normOf(const QMap<QString, qsizetype>& counts, Odd odd, qsizetype nodes)
{
    const qsizetype offering = std::accumulate(counts.begin(), counts.end(), qsizetype{0});
    if (odd == Odd::IfMissing)
        return isTwoThirds(offering, nodes) ? std::optional(Norm{{}, offering, nodes}) : std::nullopt;

    QList<std::pair<double, QString>> values;
    for (const QString& value : counts.keys())
        values.append({amountIn(value), value});
    std::ranges::sort(values, std::greater());
    qsizetype having = 0;
    for (const auto& [amount, value] : std::as_const(values)) {
        // Those with more count towards an amount.
        having = counts[value] + (odd == Odd::IfDifferent ? 0 : having);
        if (isTwoThirds(having, offering))
            return Norm{value, having, offering};
    }
    return std::nullopt;
}

bool isBelowNorm(const QString& value, const Norm& norm, Odd odd)
{
    // One module of 32 is 3%, and what the firmware keeps for itself differs by less than 1%.
    constexpr double much = 0.975;
    if (odd == Odd::IfDifferent)
        return value != norm.value;
    return amountIn(value) < amountIn(norm.value) * (odd == Odd::IfMuchLower ? much : 1);
}

QList<Problem> odditiesOf(const Offers& offers, const QMap<QString, Norm>& norms, const Check& check)
{
    QList<Problem> problems;
    for (const auto& [subject, norm] : norms.asKeyValueRange()) {
        if (check.odd == Odd::IfMissing) {
            if (!offers.contains(subject))
                problems.append({check.key, Severity::Warning, subject,
                                 Tr::tr("%L1 of %L2 similar nodes have it.").arg(norm.having).arg(norm.all)});
        } else if (offers.contains(subject) && isBelowNorm(offers[subject], norm, check.odd)) {
            const QString own = subject.isEmpty() ? offers[subject] : subject + ": " + offers[subject];
            problems.append({check.key,
                             Severity::Warning,
                             {},
                             Tr::tr("%1, while %L3 of %L4 similar nodes have %2.")
                                 .arg(own, norm.value)
                                 .arg(norm.having)
                                 .arg(norm.all)});
        }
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
    QMap<QString, Norm> norms;
    for (const auto& [subject, counts] : countsBySubject.asKeyValueRange()) {
        if (const std::optional<Norm> norm = normOf(counts, check.odd, nodes))
            norms.insert(subject, *norm);
    }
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
            return known.check == oddity.check && !known.subject.isEmpty() && known.subject == oddity.subject;
        };
        if (std::ranges::none_of(result.problems, isSame))
            result.problems << oddity;
        result.passed.removeOne(oddity.check);
    }
}

} // namespace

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

    const QString gap = Tr::tr("There are too few similar nodes to compare versions, sizes and links with.");
    for (const auto& [model, judged] : judgedByModel.asKeyValueRange()) {
        if (byModel[model].size() < fewestPeers) {
            for (NodeHealth* result : judged) {
                if (!result->traits.isEmpty())
                    result->gaps << gap;
            }
            continue;
        }
        for (const Check& check : checks) {
            const auto oddities =
                check.odd == Odd::Never ? QHash<QString, QList<Problem>>() : odditiesAmong(byModel[model], check);
            for (NodeHealth* result : oddities.isEmpty() ? QList<NodeHealth*>() : judged)
                addOddities(*result, oddities.value(result->traits.value(check.key)));
        }
    }
}

} // namespace deck::health
