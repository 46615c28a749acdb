#include "backends/slurm/SlurmAssociations.h"

#include <QRegularExpression>

namespace deck::slurm {

std::optional<double> LimitBlock::useOf(const QString& name, const QString& resource) const
{
    const QString key = resource.isEmpty() ? QString() : "(?:.*,)?" + QRegularExpression::escape(resource) + '=';
    const QRegularExpression use('^' + name + '=' + key + R"(\w+\(([\d.]+)\))");
    for (const QString& word : words) {
        if (const auto match = use.match(word); match.hasMatch())
            return match.capturedView(1).toDouble();
    }
    return std::nullopt;
}

void LimitBlock::setLimit(const QString& name, const QString& resource, std::optional<double> amount)
{
    const auto word = std::ranges::find_if(words, [&](const QString& one) { return one.startsWith(name + '='); });
    if (word == words.end())
        return;
    const QString key = resource.isEmpty() ? QString() : resource + '=';
    // MaxJobs has a count only while it is set.
    const std::optional<double> use = useOf(name == "MaxJobs" ? "GrpJobs" : name, resource);
    QStringList entries = word->section('=', 1).split(',', Qt::SkipEmptyParts);
    entries.removeIf([&](const QString& entry) { return entry.startsWith(key); });
    entries << key + (amount ? QString::number(qRound64(*amount)) : "N") +
                   (use ? QString("(%1)").arg(qRound64(*use)) : QString());
    *word = name + '=' + entries.join(',');
}

QStringList Associations::lineageOf(QString account) const
{
    QStringList accounts;
    for (; !account.isEmpty() && !accounts.contains(account); account = parents.value(account))
        accounts << account;
    return accounts;
}

Associations parseAssociations(const QString& manager)
{
    static const QRegularExpression association(
        R"(^ClusterName=\S* Account=(\S*) UserName=([^\s(]*)\S*(?: Partition=(\S*))?)");
    static const QRegularExpression parent(R"(ParentAccount=([^\s(]+))");
    Associations all{.blocks = {{}}};
    QList<LimitBlock>& blocks = all.blocks;
    bool isOfUsers = false;
    for (const QString& line : manager.split('\n', Qt::SkipEmptyParts)) {
        const QString text = line.trimmed();
        if (const auto match = association.match(line); match.hasMatch())
            blocks.append({.account = match.captured(1), .user = match.captured(2), .partition = match.captured(3)});
        else if (line.startsWith("QOS="))
            blocks.append({.qos = line.mid(4).section('(', 0, 0)});
        else if (text.endsWith(" Limits"))
            isOfUsers = text.startsWith("User");
        else if (line.startsWith(' ') && !text.contains('=') && isOfUsers)
            blocks.append({.qos = blocks.last().qos, .user = text.section('(', 0, 0)});
        else if (line.startsWith(' ') && !text.contains('='))
            blocks.append({.qos = blocks.last().qos, .account = text});
        else
            blocks.last().words += text.split(' ');
        if (const auto match = parent.match(line); match.hasMatch() && blocks.last().user.isEmpty())
            all.parents[blocks.last().account] = match.captured(1);
    }
    return all;
}

} // namespace deck::slurm
