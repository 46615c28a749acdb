#pragma once

#include "gui/Session.h"

#include <QMainWindow>
#include <QSettings>

namespace Ui {
class MainWindow;
}

namespace deck::gui {

class Section;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const std::shared_ptr<History>& history);
    ~MainWindow() override;

    /// Closes without asking, as soon as a running wizard has put its nodes back.
    void shutDown();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void connectActions();
    void addSections();
    void addSection(Section* section);
    void showSection(Section* section);
    void showClusterCommands();

    /// Shows `wanted`, or else the first real cluster, or else the welcome page.
    void loadClusters(const QString& wanted);
    void showCluster(int index);
    void addCluster();
    void removeCluster();
    void resetPractice();

    std::unique_ptr<Ui::MainWindow> m_ui;
    QSettings m_settings;
    Session m_session;
    QList<ClusterProfile> m_clusters;
    Task m_loadingClusters;
    Task m_editingClusters;
};

} // namespace deck::gui
