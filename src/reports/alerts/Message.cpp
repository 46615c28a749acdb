#include "reports/alerts/Message.h"

#include "base/HostList.h"
#include "base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace deck::alerts {
namespace {

/// Chat services refuse long messages.
constexpr qsizetype mostItemsInText = 15;

QString shortened(const QString& text, qsizetype longest = 600)
{
    return oneLine(text.size() > longest ? text.left(longest) + "…" : text);
}

QJsonArray itemsJson(const QList<AlertItem>& items, bool areRaised)
{
    QJsonArray array;
    for (const AlertItem& item : items) {
        QJsonObject object{
            {"rule", item.rule.text}, {"summary", item.summary}, {"nodes", QJsonArray::fromStringList(item.nodes)}};
        if (areRaised) {
            object["severity"] = severityKeys[item.severity];
            object["advice"] = item.advice;
            object["flapping"] = item.flaps;
        }
        array << object;
    }
    return array;
}

QString raisedText(const AlertItem& item)
{
    QStringList lines{shortened(Finding{.severity = item.severity, .summary = item.summary}.headline())};
    if (!item.advice.isEmpty())
        lines << shortened(item.advice);
    if (item.flaps)
        lines << Tr::tr("This fault comes and goes. Its end is reported once it has stayed away for 30 minutes.");
    return lines.join('\n');
}

QString clearedText(const AlertItem& item)
{
    if (item.nodes.isEmpty())
        return Tr::tr("Ended: %1").arg(shortened(item.summary));
    return Tr::tr("Ended on %1. The alert was: %2").arg(briefList(item.nodes), shortened(item.summary));
}

QString subjectOf(const QString& cluster, const News& news)
{
    if (news.raised.size() == 1)
        return QString("%1: %2").arg(cluster, shortened(news.raised.first().summary, 120));
    if (!news.raised.isEmpty())
        return Tr::tr("%1: %2 new faults").arg(cluster).arg(news.raised.size());
    return (news.isAllClear ? Tr::tr("%1: all clear") : Tr::tr("%1: a fault has ended")).arg(cluster);
}

QJsonObject envelope(const char* event, const QString& cluster, const QString& subject, const QString& text,
                     const QDateTime& now)
{
    return {{"event", event},         {"cluster", cluster}, {"time", now.toUTC().toString(Qt::ISODate)},
            {"subject", subject},     {"text", text},       {"raised", QJsonArray()},
            {"cleared", QJsonArray()}};
}

QJsonObject slackMessage(const QString& subject, const QString& text)
{
    QString plain = subject + "\n\n" + text;
    return {{"text", plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")},
            {"mrkdwn", false},
            {"unfurl_links", false}};
}

/// Unlike a TextBlock, a TextRun reads no Markdown.
QJsonObject teamsMessage(const QString& subject, const QString& text)
{
    QJsonArray body;
    for (const QString& line : QStringList{subject} + text.split('\n', Qt::SkipEmptyParts)) {
        const QJsonObject run{{"type", "TextRun"}, {"text", line}, {"weight", body.isEmpty() ? "Bolder" : "Default"}};
        body << QJsonObject{{"type", "RichTextBlock"}, {"inlines", QJsonArray{run}}};
    }
    const QJsonObject card{{"type", "AdaptiveCard"}, {"version", "1.2"}, {"body", body}};
    const QJsonObject attachment{{"contentType", "application/vnd.microsoft.card.adaptive"}, {"content", card}};
    return {{"type", "message"}, {"attachments", QJsonArray{attachment}}};
}

} // namespace

QJsonObject messageOf(const QString& cluster, const News& news, const QDateTime& now)
{
    QStringList paragraphs;
    std::ranges::transform(news.raised, std::back_inserter(paragraphs), raisedText);
    std::ranges::transform(news.cleared, std::back_inserter(paragraphs), clearedText);
    paragraphs = firstOf(paragraphs, mostItemsInText);
    if (news.stillOpen > 0)
        paragraphs << Tr::tr("Earlier faults that have not ended: %1.").arg(news.stillOpen);
    paragraphs << Tr::tr("Seen by ClusterDeck at %1.").arg(formatTime(now));

    QJsonObject message = envelope(news.raised.isEmpty() ? "clear" : "alert", cluster, subjectOf(cluster, news),
                                   paragraphs.join("\n\n"), now);
    message["raised"] = itemsJson(news.raised, true);
    message["cleared"] = itemsJson(news.cleared, false);
    message["still_open"] = news.stillOpen;
    return message;
}

QJsonObject testMessage(const QString& cluster, const QDateTime& now)
{
    return envelope("test", cluster, Tr::tr("%1: a test from ClusterDeck").arg(cluster),
                    Tr::tr("Alerts about this cluster can reach you this way."), now);
}

QByteArray bodyOf(const QJsonObject& message, AlertForm form)
{
    const QString subject = message["subject"].toString();
    const QString text = message["text"].toString();
    QJsonObject body = message;
    if (form == AlertForm::Slack)
        body = slackMessage(subject, text);
    else if (form == AlertForm::Teams)
        body = teamsMessage(subject, text);
    return QJsonDocument(body).toJson(QJsonDocument::Compact);
}

} // namespace deck::alerts
