#include "diagnosis/LogFile.h"

#include "base/Gzip.h"
#include "base/Units.h"
#include "diagnosis/autoscale/AutoscalerLog.h"
#include "diagnosis/deferral/MoabLog.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace deck {
namespace {

constexpr qsizetype chunkSize = 1 << 20;

const QRegularExpression& logKeyword()
{
    static const QRegularExpression keyword(QString(autoscale::logKeywords) + '|' + deferral::logKeywords);
    return keyword;
}

/// Decodes the pieces of a log, and thins the text out once there is too much of it.
class LogSieve {
public:
    void add(QByteArrayView bytes)
    {
        if (!m_decoder)
            m_decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
        m_size += bytes.size();
        QString text = (*m_decoder)(bytes);
        m_unsifted += text.contains('\n') || text.count('\r') < 2 ? text : text.replace('\r', '\n');
        if (m_unsifted.size() > (m_isLong ? 2 * chunkSize : maxLogCharactersKept))
            sift();
    }

    qint64 size() const { return m_size; }

    LogFile finish() const
    {
        LogFile log{m_kept + m_unsifted};
        if (m_hasDropped)
            log.notes << Tr::tr("The log is so long that only the latest %L1 relevant lines are used.")
                             .arg(log.text.count('\n'));
        if (!log.text.isEmpty() && !log.text.endsWith('\n') && !log.text.endsWith('\r'))
            log.notes << Tr::tr("The last line does not end with a line break, so it may be incomplete.");
        return log;
    }

private:
    /// It leaves the last lines, of which one may be incomplete.
    void sift()
    {
        const qsizetype lineEnd = m_unsifted.indexOf('\n', m_unsifted.size() - chunkSize / 16);
        const QString lines = m_unsifted.left(lineEnd < 0 ? m_unsifted.size() : lineEnd + 1);
        m_unsifted = m_unsifted.mid(lines.size());
        qsizetype done = 0;
        for (const auto& match : logKeyword().globalMatch(lines)) {
            if (match.capturedStart() < done)
                continue;
            const qsizetype start = lines.lastIndexOf('\n', match.capturedStart()) + 1;
            const qsizetype end = lines.indexOf('\n', start);
            done = end < 0 ? lines.size() : end + 1;
            m_kept += QStringView(lines).sliced(start, done - start);
        }
        m_isLong = true;
        if (m_kept.size() > maxLogCharactersKept) {
            const qsizetype cut = m_kept.size() - maxLogCharactersKept * 3 / 4;
            m_kept = m_kept.mid(std::max(m_kept.indexOf('\n', cut) + 1, cut));
            m_hasDropped = true;
        }
    }

    std::optional<QStringDecoder> m_decoder;
    qint64 m_size = 0;
    QString m_kept;
    QString m_unsifted;
    bool m_isLong = false;
    bool m_hasDropped = false;
};

bool isOtherArchive(const QByteArray& start)
{
    const QByteArrayList marks{"PK\x03\x04", "BZh", "\xfd\x37zXZ", "\x28\xb5\x2f\xfd"};
    return std::ranges::any_of(marks, [&](const QByteArray& mark) { return start.startsWith(mark); });
}

} // namespace

Result<LogFile> readLogFile(const QString& path, const std::function<void(int)>& showProgress, const Stop& stop)
{
    const auto unreadable = [&](const QString& why, const QString& advice = {}) {
        return fail(ErrorKind::BadInput, Tr::tr("%1 cannot be read: %2").arg(QDir::toNativeSeparators(path), why),
                    advice);
    };
    QFile file(path);
    if (!(path == "-" ? file.open(0, QFile::ReadOnly) : file.open(QFile::ReadOnly)))
        return unreadable(file.errorString());
    QByteArray bytes = file.read(chunkSize);
    if (isOtherArchive(bytes))
        return unreadable(Tr::tr("it is compressed, and not with gzip."), Tr::tr("Unpack it first."));

    const bool isPacked = Gunzip::isPacked(bytes);
    Gunzip gunzip;
    LogSieve sieve;
    const auto sift = [&](QByteArrayView plain) {
        sieve.add(plain);
        return sieve.size() <= maxLogBytes;
    };
    for (qint64 shown = 0; !bytes.isEmpty(); bytes = file.read(chunkSize)) {
        if (stop.stop_requested())
            return cancelled();
        if (!isPacked)
            sieve.add(bytes);
        else if (!gunzip.unpack(bytes, sift))
            return unreadable(Tr::tr("its compressed data is damaged."));
        if (std::max(file.size(), sieve.size()) > maxLogBytes)
            return unreadable(Tr::tr("it holds more than %1.").arg(formatSize({maxLogBytes >> 20})),
                              Tr::tr("Copy only the days that you need into a smaller file."));
        if (const qint64 percent = 100 * file.pos() / std::max<qint64>(file.size(), 1);
            sieve.size() > maxLogCharactersKept && std::exchange(shown, percent) != percent)
            showProgress(static_cast<int>(percent));
    }
    if (file.error() != QFile::NoError)
        return unreadable(file.errorString());
    LogFile log = sieve.finish();
    if (isPacked && !gunzip.isComplete())
        log.notes << Tr::tr("The compressed file ends early, so the latest lines are missing.");
    return log;
}

Disclosure logDisclosure()
{
    const auto onlyLinesInUse = [](const QString& log) {
        // A syslog has this word in lines of every kind.
        static const QRegularExpression otherExcess("^(?!.*(?:[Jj]ob|utoscal)).*exceeded");
        QStringList lines = log.split('\n');
        const QString time = lines.takeFirst();
        lines.removeIf([](const QString& line) { return !line.contains(logKeyword()) || line.contains(otherExcess); });
        return time + '\n' + lines.join('\n') + '\n';
    };
    return {onlyLinesInUse, Disclosure::ofProse().names};
}

} // namespace deck
