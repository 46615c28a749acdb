#pragma once

#include "gui/Background.h"
#include "procedures/maintenance/Maintenance.h"

#include <QWizardPage>

namespace Ui {
class WindowPage;
}

namespace deck::gui {

/// Chooses nodes and a window, and shows at each keystroke what the running jobs mean for it.
class WindowPage : public QWizardPage {
    Q_OBJECT

public:
    WindowPage(Cluster cluster, const QStringList& nodes);
    ~WindowPage() override;

    /// It creates, moves or deletes the reservation, and owns all that it uses.
    std::function<Result<Plan>(const Stop&)> planner() const;
    bool isComplete() const override;

private:
    void readLists();
    /// Null for a new one.
    const Reservation* chosen() const;
    Result<maintenance::Window> typedWindow() const;
    void showChosen();
    void updateOutlook();
    void showOutlook(const maintenance::Window& wanted, const maintenance::Outlook& outlook);

    std::unique_ptr<Ui::WindowPage> m_ui;
    Cluster m_cluster;
    std::shared_ptr<const Snapshot> m_snapshot; ///< Null until it has been read.
    QString m_notice;
    QDateTime m_cleanStart;
    Task m_reading;
    Task m_looking;
};

} // namespace deck::gui
