#include "site/Recording.h"

#include "site/Aliases.h"

namespace deck {
namespace {

/// A query that is refused may be asked again through sudo.
QString answerKey(const Query& query)
{
    return query.command.privileged ? query.key + " (privileged)" : query.key;
}

class TappedSite : public Site {
public:
    TappedSite(std::shared_ptr<const Site> site, std::shared_ptr<Recorder> recorder)
        : m_site(std::move(site)), m_recorder(std::move(recorder))
    {
    }

    Answer ask(const Query& query, const Stop& stop) const override
    {
        Answer answer = m_site->ask(query, stop);
        m_recorder->add(query, answer);
        return answer;
    }

private:
    std::shared_ptr<const Site> m_site;
    std::shared_ptr<Recorder> m_recorder;
};

} // namespace

Answer Recording::answerTo(const Query& query) const
{
    const auto found = answers.constFind(answerKey(query));
    if (found == answers.cend())
        return fail(ErrorKind::NotRecorded, Tr::tr("The snapshot does not contain this information."),
                    Tr::tr("A snapshot holds only what a diagnosis reads. The rest needs a connection to the cluster."),
                    query.key);
    return *found;
}

std::shared_ptr<const Site> Recorder::tap(std::shared_ptr<const Site> site)
{
    return std::make_shared<TappedSite>(std::move(site), shared_from_this());
}

void Recorder::add(const Query& query, const Answer& answer)
{
    if (!query.disclosure)
        return;
    Answer kept = answer;
    if (!kept) {
        kept.error().details.clear();
    } else {
        kept->err = withoutCredentials(QString::fromUtf8(kept->err)).toUtf8();
        if (query.disclosure->withoutSecrets)
            kept->out = query.disclosure->withoutSecrets(QString::fromUtf8(kept->out)).toUtf8();
        kept->out = withoutCredentials(QString::fromUtf8(kept->out)).toUtf8();
    }
    const std::scoped_lock lock(m_mutex);
    if (!m_answers.contains(answerKey(query))) {
        m_answers.insert(answerKey(query), kept);
        m_disclosures.insert(answerKey(query), *query.disclosure);
    }
}

QMap<QString, Answer> Recorder::answers() const
{
    const std::scoped_lock lock(m_mutex);
    return m_answers;
}

QMap<QString, Answer> Recorder::anonymousAnswers(const QStringList& kept) const
{
    const std::scoped_lock lock(m_mutex);
    Aliases aliases(kept);
    QMap<QString, Answer> anonymous = m_answers;
    for (auto&& [key, answer] : anonymous.asKeyValueRange()) {
        if (!answer)
            continue;
        const Disclosure disclosure = m_disclosures[key];
        aliases.learn(QString::fromUtf8(answer->out), disclosure.names);
        if (disclosure.withoutFreeText)
            answer->out = disclosure.withoutFreeText(QString::fromUtf8(answer->out)).toUtf8();
    }
    for (auto&& [key, answer] : anonymous.asKeyValueRange()) {
        if (answer) {
            answer->out = aliases.replace(QString::fromUtf8(answer->out), m_disclosures[key].names).toUtf8();
            answer->err = aliases.replaceInProse(QString::fromUtf8(answer->err)).toUtf8();
        } else {
            answer.error().message = aliases.replaceInProse(answer.error().message);
            answer.error().advice = aliases.replaceInProse(answer.error().advice);
        }
    }
    return anonymous;
}

} // namespace deck
