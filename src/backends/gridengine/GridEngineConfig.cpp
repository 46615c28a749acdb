#include "backends/gridengine/GridEngineConfig.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

/// From "1,[host=36],[@group=8]".
thresholds::ScopedValues parseScopes(const QString& value)
{
    static const QRegularExpression override(R"(\[([^=\]]+)=([^\]]*)\])");
    static const QRegularExpression spacedComma(", +");
    const QString text = QString(value).replace(spacedComma, ",");
    thresholds::ScopedValues values{{QString(), text.section(",[", 0, 0).trimmed()}};
    for (const auto& match : override.globalMatch(text))
        values[match.captured(1)] = match.captured(2).trimmed();
    return values;
}

} // namespace

QList<Edit> parseAttributes(QString text)
{
    static const QRegularExpression continuation(R"( *\\\n *)");
    QList<Edit> attributes;
    for (const QString& line : text.replace(continuation, " ").split('\n', Qt::SkipEmptyParts))
        attributes << Edit{line.simplified().section(' ', 0, 0), line.simplified().section(' ', 1)};
    return attributes;
}

QMap<QString, QString> attributesIn(const QString& text)
{
    QMap<QString, QString> attributes;
    for (const Edit& attribute : parseAttributes(text))
        attributes[attribute.name] = attribute.value;
    return attributes;
}

QString fieldIn(const QString& text, const char* key)
{
    return QRegularExpression(QString("^%1[: ] *(.*)$").arg(key), QRegularExpression::MultilineOption)
        .match(text)
        .captured(1)
        .trimmed();
}

QList<thresholds::QueueConfig> parseQueueConfigs(const QString& text)
{
    QList<thresholds::QueueConfig> queues;
    for (const Edit& attribute : parseAttributes(text)) {
        if (attribute.name == "qname")
            queues.append({attribute.value});
        else if (!queues.isEmpty())
            queues.last().attributes[attribute.name] = parseScopes(attribute.value);
    }
    return queues;
}

QList<thresholds::Resource> parseComplexes(const QString& text)
{
    using Type = thresholds::Resource::Type;
    static const EnumKeys<Type> types{{Type::Integer, "INT"},   {Type::Integer, "RSMAP"}, {Type::Real, "DOUBLE"},
                                      {Type::Memory, "MEMORY"}, {Type::Time, "TIME"},     {Type::Boolean, "BOOL"}};
    using Consumption = thresholds::Resource::Consumption;
    static const QHash<QString, Consumption> consumptions{
        {"YES", Consumption::PerSlot}, {"JOB", Consumption::PerJob}, {"HOST", Consumption::PerJob}};
    QList<thresholds::Resource> resources;
    for (const QString& line : text.split('\n')) {
        const QStringList words = line.simplified().split(' ');
        if (words.size() >= 4 && !line.startsWith('#'))
            resources.append({.name = words[0],
                              .shortcut = words[1],
                              .type = types.find(words[2]).value_or(Type::Text),
                              .relation = words[3],
                              .consumption = consumptions.value(words.value(5), Consumption::None),
                              .defaultRequest = words.value(6)});
    }
    return resources;
}

} // namespace deck::gridengine
