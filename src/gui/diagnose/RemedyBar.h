#pragma once

#include "gui/Session.h"
#include "procedures/diagnose/Fixing.h"

#include <QWidget>

namespace deck::gui {

/// A button for each remedy of some findings. It is hidden while they have none.
class RemedyBar : public QWidget {
    Q_OBJECT

public:
    explicit RemedyBar(Session& session);

    /// With an `obstacle`, the buttons are disabled.
    void offer(const Cluster& cluster, const QList<Finding>& findings, const FindingSource& source,
               const QString& obstacle);

Q_SIGNALS:
    /// A remedy has been applied, and its finding checked again.
    void applied();

private:
    void propose(const Cluster& cluster, const Finding& finding, const Remedy& remedy, const FindingSource& source);

    Session& m_session;
};

} // namespace deck::gui
