#include "transport/Secrets.h"

#include <QRegularExpression>

namespace deck {

std::optional<QString> Secrets::obtain(const QString& key, const QString& prompt, const Stop& stop)
{
    // Being asked for it twice in one login means that it was wrong, or that this is another question.
    const bool mayRecall = !key.isEmpty() && !m_offered.contains(key);
    if (mayRecall && !m_known.contains(key) && m_keychain) {
        if (const std::optional<QString> kept = m_keychain->read(key))
            m_known[key] = *kept;
    }
    std::optional<QString> secret =
        mayRecall && m_known.contains(key) ? m_known[key] : m_prompter->askSecret(prompt, stop);
    if (secret && !key.isEmpty())
        m_offered[key] = *secret;
    return secret;
}

Result<> Secrets::accept()
{
    const QHash<QString, QString> offered = std::exchange(m_offered, {});
    for (const auto& [key, secret] : offered.asKeyValueRange()) {
        if (m_keychain && m_known.value(key) != secret)
            DECK_TRY(m_keychain->write(key, secret));
        m_known[key] = secret;
    }
    return {};
}

void Secrets::refuse()
{
    for (const QString& key : std::exchange(m_offered, {}).keys()) {
        if (m_known.remove(key) && m_keychain)
            m_keychain->remove(key);
    }
}

bool asksForPassword(const QString& prompt)
{
    static const QRegularExpression form(R"(^(\(\S+\) |\S+'s )?password( for \S+)?:$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return form.match(prompt.trimmed()).hasMatch();
}

} // namespace deck
