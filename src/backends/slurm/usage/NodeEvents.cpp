#include "backends/slurm/usage/NodeEvents.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmText.h"
#include "facts/Facts.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// Before this time, slurmdbd may have purged events.
Result<QDateTime> startOfRecord(FactSet& facts, const QDateTime& since)
{
    static const QRegularExpression span(R"(^(\d+) *(hour|day|month))");
    DECK_LET(text, facts.text({"slurm/accounting-configuration", query({"sacctmgr", "show", "config"}),
                               configurationDisclosure()}));
    const auto match = span.match(parseConfiguration(text)["PurgeEventAfter"]);
    const int count = match.capturedView(1).toInt();
    if (!match.hasMatch())
        return since;
    if (match.captured(2) == "month")
        return std::max(since, facts.now().addMonths(-count));
    return std::max(since, facts.now().addSecs(-qint64{count} * (match.captured(2) == "day" ? 86'400 : 3600)));
}

NodeState stateOfEvent(const QString& state, const QString& reason)
{
    if (state.startsWith("DOWN") || state.startsWith("FAIL"))
        return reason.startsWith("Powered down") ? NodeState::PoweredDown : NodeState::Down;
    if (state.startsWith("DRAIN") || state.startsWith("DRNG") || state.startsWith("INVAL"))
        return NodeState::Offline;
    return state.startsWith("MAINT") || state.contains("BOOT") ? NodeState::Maintenance : NodeState::PoweredDown;
}

} // namespace

Result<QList<AccountedEvent>> readAccountedEvents(FactSet& facts, const QDateTime& since)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (!usesSlurmdbd(configuration))
        return QList<AccountedEvent>();
    DECK_LET(from, startOfRecord(facts, since));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(text, facts.text({"slurm/events", query({"sacctmgr", "--noheader", "--parsable2", "show", "event",
                                                      "Start=" + utcArgument(from),
                                                      "format=NodeName,TimeStart,TimeEnd,State,TRES,Reason"})}));

    QList<AccountedEvent> events;
    for (const QString& line : text.split('\n')) {
        // A reason may have further lines, and bars.
        const QStringList cells = line.split('|');
        if (cells.size() < 6 || !parseTime(cells[1]).isValid())
            continue;
        const QDateTime end = parseTime(cells[2]);
        AccountedEvent event{.node = cells[0],
                             .period = {std::max(parseTime(cells[1]), from), end.isValid() ? end : facts.now()},
                             .cores = resourceIn(cells[4], u"cpu").toInt(),
                             .nodes = 1,
                             .gpus = resourceIn(cells[4], u"gres/gpu").toInt()};
        if (event.node.isEmpty()) {
            const int counted = resourceIn(cells[4], u"node").toInt();
            event.nodes = counted > 0 ? counted : static_cast<int>(nodes.size());
        } else {
            event.reason = cells.mid(5).join('|');
            event.state = stateOfEvent(cells[3], event.reason);
        }
        if (event.period.length() > 0ms)
            events << event;
    }
    return events;
}

} // namespace deck::slurm
