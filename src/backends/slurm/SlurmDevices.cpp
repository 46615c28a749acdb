#include "backends/slurm/SlurmDevices.h"

#include <QRegularExpression>

namespace deck::slurm {

QList<Device> parseDevices(const QString& text)
{
    static const QRegularExpression remarks(R"(:\(null\)|:no_consume|\([^)]*\))");
    static const QRegularExpression item(
        R"((?:^|,)(?:gres[:/]|(?![^,]*[=/]))([^:,=]+)(?::([^:,=]+))??(?:[:=](\d{1,9})([KMG]?))?(?=,|$))");
    if (text.isEmpty())
        return {};
    QList<Device> devices;
    for (const auto& match : item.globalMatch(QString(text).remove(remarks))) {
        const qsizetype power =
            match.capturedLength(4) == 0 ? 0 : QStringView(u"KMG").indexOf(match.capturedView(4)) + 1;
        const qint64 count = match.hasCaptured(3) ? match.capturedView(3).toLongLong() << (10 * power) : 1;
        if (count > 0)
            devices.append({.name = match.captured(1), .type = match.captured(2), .count = count});
    }
    return devices;
}

QStringView resourceIn(QStringView resources, QStringView name)
{
    for (const QStringView entry : resources.tokenize(u',')) {
        if (entry.startsWith(name) && entry.sliced(name.size()).startsWith(u'='))
            return entry.sliced(name.size() + 1);
    }
    return {};
}

std::optional<Mebibytes> memoryIn(QStringView resources)
{
    return parseSize(resourceIn(resources, u"mem").toString());
}

} // namespace deck::slurm
