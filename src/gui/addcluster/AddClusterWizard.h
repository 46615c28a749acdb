#pragma once

#include "changes/Cluster.h"
#include "gui/Background.h"
#include "transport/Prompter.h"

#include <QWizard>

namespace deck::gui {

class ConnectionTestPage;

/// Saves a cluster only after the connection has worked. It deletes itself when closed.
class AddClusterWizard : public QWizard {
    Q_OBJECT

public:
    AddClusterWizard(QWidget* parent, const std::shared_ptr<History>& history,
                     const std::shared_ptr<Prompter>& prompter);

    void accept() override;

Q_SIGNALS:
    /// The cluster is still logged in.
    void added(const deck::Cluster& cluster);

private:
    ConnectionTestPage* m_test;
    Task m_saving;
};

} // namespace deck::gui
