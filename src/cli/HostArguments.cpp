#include "cli/HostArguments.h"

#include "core/HostList.h"
#include "diagnosis/LogText.h"

#include <QFile>

namespace deck::cli {

Result<QStringList> hostsFrom(const QStringList& arguments)
{
    constexpr qint64 mostBytes = 64 * maxHostListSize;
    QStringList lists = arguments;
    for (QString& list : lists) {
        if (!list.startsWith('@'))
            continue;
        QFile file(list.mid(1));
        if (!(list == "@-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly)))
            return fail(ErrorKind::BadInput, Tr::tr("%1 cannot be read: %2").arg(list.mid(1), file.errorString()));
        const QByteArray bytes = file.read(mostBytes);
        // An empty list would stand for every node in some verbs.
        if (bytes.size() == mostBytes || decodeText(bytes).trimmed().isEmpty())
            return fail(ErrorKind::BadInput, Tr::tr("%1 is empty, or too large for a host list.").arg(list.mid(1)));
        list = decodeText(bytes);
    }
    return expandHostList(lists.join('\n'));
}

} // namespace deck::cli
