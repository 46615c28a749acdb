#include "procedures/bisect/Covering.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace deck::bisect {
namespace {

// Pairs take 6 to 15 sets when half may be offline, and 120 at an eighth. Three or more culprits are rare, and get
// less.
constexpr qsizetype setsForPairs = 120;
constexpr qsizetype setsForMore = 20;

/// Cuts the nodes into groups of which `culprits` fit under the cap, and returns every choice of that many groups.
/// Empty if there would be more than `budget`.
QList<QStringList> chooseGroups(const QStringList& nodes, qsizetype cap, qsizetype culprits, qsizetype budget)
{
    const qsizetype groupSize = cap / culprits;
    std::vector<char> chosen((nodes.size() + groupSize - 1) / groupSize, 0);
    std::fill_n(chosen.begin(), culprits, 1);
    QList<QStringList> sets;
    do {
        if (sets.size() == budget)
            return {};
        QStringList set;
        for (qsizetype group = 0; group < std::ssize(chosen); ++group) {
            if (chosen[group])
                set += nodes.mid(group * groupSize, groupSize);
        }
        sets << set;
    } while (std::ranges::prev_permutation(chosen).found);
    return sets;
}

/// Eight groups are the corners of a cube over GF(2), and any three lie in one of its 14 planes, where choosing groups
/// would take 35 sets. Empty if four groups do not fit under the cap.
QList<QStringList> choosePlanes(const QStringList& nodes, qsizetype cap)
{
    const qsizetype groupSize = cap / 4;
    QList<QStringList> sets;
    for (unsigned normal = 1; normal < 8 && groupSize * 8 >= nodes.size(); ++normal) {
        sets.resize(sets.size() + 2);
        for (unsigned group = 0; group < 8; ++group)
            sets[sets.size() - 1 - std::popcount(group & normal) % 2] += nodes.mid(group * groupSize, groupSize);
    }
    return sets;
}

} // namespace

Covering cover(const QStringList& nodes, qsizetype cap)
{
    if (cap >= nodes.size())
        return {{nodes}, nodes.size()};
    Covering covering;
    qsizetype budget = setsForPairs;
    for (qsizetype culprits = 2; culprits <= cap; ++culprits) {
        QList<QStringList> sets = chooseGroups(nodes, cap, culprits, budget);
        if (sets.isEmpty() && culprits == 3)
            sets = choosePlanes(nodes, cap);
        if (sets.isEmpty())
            break;
        covering = {covering.sets + sets, culprits};
        budget = culprits == 2 ? setsForMore : budget - sets.size();
    }
    return covering;
}

} // namespace deck::bisect
