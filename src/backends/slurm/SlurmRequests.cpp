#include "backends/slurm/SlurmRequests.h"

#include "backends/slurm/SlurmDevices.h"
#include <QCryptographicHash>
#include <QStringList>

namespace deck::slurm {
namespace {

struct RequestLine {
    QStringView number;
    QStringView id;
    QStringView resources;
    QStringView rest;
};

RequestLine splitRequestLine(QStringView line)
{
    const auto takeWord = [&line] {
        const QStringView word = line.left(line.indexOf(u' '));
        // After the space comes the digit that requestsFormat() puts there.
        line = line.mid(word.size() + 2);
        return word;
    };
    return {takeWord(), takeWord(), takeWord(), line};
}

} // namespace

QString requestsFormat(const SqueueDialect& dialect)
{
    // With a width of 0, a field is neither cut nor padded. Slurm 19.05 prints no separators, so a field of one digit,
    // padded on its left, stands in for them.
    const QStringList fields{"jobid:0", "jobarrayid:0", "tres-alloc:0",
                             "tres-per-node:0,tres-per-job:0,tres-per-task:0,qos:0,feature:0,reservation:0,licenses:0,"
                             "mincpus:0," +
                                 dialect.sharingFields + dialect.exclusionField};
    return "--Format=" + fields.join(",requeue:.2,");
}

Requests parseRequests(QStringView text)
{
    Requests requests;
    for (const QStringView line : text.tokenize(u'\n', Qt::SkipEmptyParts)) {
        const auto [number, id, resources, rest] = splitRequestLine(line);
        requests.insert(id.toString(), {number.toLongLong(), resourceIn(resources, u"node").toInt(),
                                        memoryPerNodeIn(resources), qHashMulti(0, resources, rest)});
    }
    return requests;
}

QString withOpaqueRequests(const QString& text)
{
    QString opaque;
    for (const QStringView line : QStringView(text).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const QStringView rest = splitRequestLine(line).rest;
        opaque += line.chopped(rest.size());
        opaque += QCryptographicHash::hash(rest.toUtf8(), QCryptographicHash::Sha256).toHex().left(8) + '\n';
    }
    return opaque;
}

Mebibytes memoryPerNodeIn(QStringView resources)
{
    const QStringView memory = resourceIn(resources, u"mem");
    const int nodes = resourceIn(resources, u"node").toInt();
    const qsizetype power = memory.isEmpty() ? -1 : QStringView(u"MGTP").indexOf(memory.last());
    if (power < 0 || nodes <= 0)
        return {};
    const double total = memory.chopped(1).toDouble() * static_cast<double>(qint64{1} << (10 * power));
    return {total > 0 && total < 1e15 ? qRound64(total / nodes) : 0};
}

} // namespace deck::slurm
