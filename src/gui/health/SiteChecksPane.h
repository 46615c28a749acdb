#pragma once

#include "gui/Background.h"
#include "gui/Session.h"
#include "model/NodeHealth.h"

#include <QWidget>

namespace Ui {
class SiteChecksPane;
}

namespace deck::gui {

/// Lists, adds, removes and runs the site's own checks.
class SiteChecksPane : public QWidget {
    Q_OBJECT

public:
    /// `nodes` gives those to run a check on. None means all.
    SiteChecksPane(Session& session, Cluster cluster, std::function<Result<QStringList>()> nodes);
    ~SiteChecksPane() override;

Q_SIGNALS:
    void resultsChanged();
    void ran();

private:
    /// Makes the change in the background, and lists the checks again.
    void store(const std::function<Result<>(History&, ClusterId)>& change);
    void showChecks(const QList<health::SiteCheck>& checks);
    void enableButtons();
    health::SiteCheck current() const;
    void add();
    void askToRemove();
    void run();

    std::unique_ptr<Ui::SiteChecksPane> m_ui;
    Session& m_session;
    Cluster m_cluster;
    std::function<Result<QStringList>()> m_nodes;
    QList<health::SiteCheck> m_checks;
    Task m_storing;
};

} // namespace deck::gui
