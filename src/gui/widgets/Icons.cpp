#include "gui/widgets/Icons.h"

#include <QPainter>

namespace deck::gui {
namespace {

/// On a white tile, because a selected row has nearly the colour of some icons.
QPixmap selectedLook(const QIcon& plain)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(pixmap.rect(), 18, 18);
    plain.paint(&painter, pixmap.rect());
    return pixmap;
}

} // namespace

QIcon icon(const char* name)
{
    static QHash<QByteArray, QIcon> loaded;
    QIcon& entry = loaded[name];
    if (entry.isNull()) {
        const QIcon plain(QString(":/icons/%1.svg").arg(name));
        for (const int side : {14, 16, 18, 20, 28, 32, 36, 40, 64})
            entry.addPixmap(plain.pixmap(side));
        if (qstrcmp(name, "blank") != 0)
            entry.addPixmap(selectedLook(plain), QIcon::Selected);
    }
    return entry;
}

QIcon icon(NodeState state)
{
    switch (state) {
    case NodeState::Idle: return icon("idle");
    case NodeState::Mixed: return icon("mixed");
    case NodeState::Busy: return icon("busy");
    case NodeState::Draining: return icon("draining");
    case NodeState::Offline: return icon("offline");
    case NodeState::Alarm: return icon("alarm");
    case NodeState::Error:
    case NodeState::Down: return icon("error");
    case NodeState::Maintenance: return icon("waiting");
    case NodeState::PoweredDown: return icon("inactive");
    case NodeState::Other: break;
    }
    return icon("warning");
}

QIcon icon(JobState state)
{
    switch (state) {
    case JobState::Running: return icon("resume");
    case JobState::Completing: return icon("draining");
    case JobState::Suspended: return icon("offline");
    case JobState::Pending: return icon("waiting");
    case JobState::Completed: return icon("done");
    case JobState::Error:
    case JobState::Failed: return icon("error");
    case JobState::Cancelled: return icon("inactive");
    case JobState::Other: break;
    }
    return icon("warning");
}

QIcon icon(Health health)
{
    if (health == Health::Good)
        return icon("done");
    return icon(health == Health::Error ? "error" : "warning");
}

QIcon icon(Severity severity)
{
    if (severity == Severity::Info)
        return icon("info");
    return icon(severity == Severity::Error ? "error" : "warning");
}

QIcon icon(OperationStatus status)
{
    switch (status) {
    case OperationStatus::Running: return icon("resume");
    case OperationStatus::Lost:
    case OperationStatus::Interrupted: return icon("warning");
    case OperationStatus::Done: return icon("done");
    case OperationStatus::Failed: return icon("error");
    case OperationStatus::Restored: return icon("undo");
    case OperationStatus::Refused:
    case OperationStatus::Cancelled: break;
    }
    return icon("inactive");
}

QIcon icon(health::Outcome outcome)
{
    switch (outcome) {
    case health::Outcome::Passed: return icon("done");
    case health::Outcome::Unknown: return icon("question");
    case health::Outcome::Note: return icon("info");
    case health::Outcome::Warning: return icon("warning");
    case health::Outcome::Fault: return icon("error");
    case health::Outcome::Absent: break;
    }
    return {};
}

} // namespace deck::gui
