#pragma once

#include "gui/Session.h"

#include <QWidget>

class QSystemTrayIcon;

namespace deck::gui {

class Banner;

/// The banners below the list, where a new one moves nothing under the pointer: a snapshot's origin or a failing poll,
/// an interrupted operation, a temporary change that is due, and a new fault on any connected cluster, which the
/// desktop announces too.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(Session& session);

Q_SIGNALS:
    void diagnosisWanted(const deck::ClusterProfile& cluster);

private:
    void hideIfEmpty();
    void showFault(const ClusterProfile& cluster, const Finding& fault);
    void showSnapshot();
    void showError();
    void showInterrupted();
    void showDue();
    void showBlindSpot();
    void keep(const OperationId& id);

    Session& m_session;
    Banner* m_error;
    Banner* m_interrupted;
    Banner* m_partial;
    Banner* m_due;
    Banner* m_fault;
    QSystemTrayIcon* m_tray = nullptr;
    Task m_keeping;
};

} // namespace deck::gui
