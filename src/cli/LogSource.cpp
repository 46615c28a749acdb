#include "cli/LogSource.h"

#include "base/Period.h"
#include "cli/Interruptible.h"
#include "diagnosis/LogFile.h"

#include <QTimeZone>

namespace deck::cli {

void LogSource::addTo(Syntax& verb)
{
    verb.option("-c,--cluster", "NAME", cluster, Tr::tr("Read this cluster, and the log on its head node"));
    verb.option("--log", "FILE", file, Tr::tr("Read this log instead; - is standard input"));
    verb.option("--time-zone", "ZONE", timeZone,
                Tr::tr("The time zone of the log file, such as Europe/London (default: this computer's)"));
}

Result<> LogSource::check() const
{
    if (cluster.has_value() == file.has_value())
        return fail(ErrorKind::BadInput, Tr::tr("Give either -c NAME or --log FILE."));
    if (cluster && timeZone)
        return fail(ErrorKind::BadInput, Tr::tr("--time-zone goes with --log. A head node reports its own time zone."));
    return {};
}

Result<QDateTime> LogSource::now() const
{
    if (!timeZone)
        return QDateTime::currentDateTime();
    DECK_LET(zone, parseZone(*timeZone));
    return QDateTime::currentDateTimeUtc().toTimeZone(zone);
}

Result<QString> LogSource::read(const Stop& stop) const
{
    const auto showProgress = [tenths = 0](int percent) mutable {
        if (std::exchange(tenths, percent / 10) != percent / 10)
            Console::warn(Tr::tr("Reading the log: %1%").arg(percent));
    };
    const QString path = file.value_or(QString());
    DECK_LET(log, interruptibly([=] { return readLogFile(path, showProgress, stop); }, stop));
    for (const QString& note : log.notes)
        Console::warn(note);
    return log.text;
}

} // namespace deck::cli
