#pragma once

#include "gui/Session.h"

#include <QLabel>
#include <QStatusBar>

namespace deck::gui {

/// Keeps a status bar showing the connection, the cluster's totals and the age of the data.
class StatusBar : public QObject {
    Q_OBJECT

public:
    StatusBar(QStatusBar* bar, const Session& session);

private:
    void showConnection();
    void showTotals();

    const Session& m_session;
    QLabel* m_icon = new QLabel;
    QLabel* m_connection = new QLabel;
    QLabel* m_totals = new QLabel;
    QLabel* m_age = new QLabel;
};

} // namespace deck::gui
