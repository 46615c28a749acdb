#include "diagnosis/health/Judge.h"

namespace deck::health {

Judge::Judge(QList<Check> checks, const QList<NodeHealth>& earlier, QDateTime listed)
    : m_checks(std::move(checks)), m_listed(std::move(listed))
{
    for (const NodeHealth& result : earlier)
        m_earlier.insert(result.node, result);
}

NodeHealth Judge::judge(const Sample& sample, const QDateTime& now)
{
    const auto earlier = m_earlier.constFind(sample.node.name);
    Look look(sample, earlier == m_earlier.cend() ? nullptr : &*earlier, m_listed, now);
    for (const Check& check : std::as_const(m_checks)) {
        if (!sample.readings.isEmpty() || check.key == unreachableKey || check.key == hungLoginKey)
            look.run(check.key, check.judge);
    }
    NodeHealth result = look.takeResult();
    if (earlier != m_earlier.cend())
        compareWithEarlier(result, *earlier, m_checks);
    result.passed = *m_lists.insert(result.passed);
    result.model = shared(result.model);
    for (QString& trait : result.traits)
        trait = shared(trait);
    return result;
}

QString Judge::shared(const QString& text)
{
    return *m_texts.insert(text);
}

} // namespace deck::health
