#include "schedulers/BracketedTasks.h"

#include "base/HostList.h"
#include "model/Job.h"

#include <QRegularExpression>

namespace deck {

QStringList idsOfBracketedTasks(const QString& id)
{
    constexpr qsizetype mostTasks = 4'000'000;
    static const QRegularExpression form(R"(\A(\d+)_\[([\d,:-]+)(%\d+)?\]\z)");
    QStringList ids{id};
    const auto match = form.match(id);
    if (!match.hasMatch())
        return id.contains("_[") ? ids + hostsNamedBy(id) : ids;
    for (const TaskRange& range : parseTaskRanges(match.capturedView(2))) {
        for (int task = range.first; task <= range.last && ids.size() <= mostTasks; task += range.step)
            ids << match.captured(1) + '_' + QString::number(task);
    }
    return ids;
}

} // namespace deck
