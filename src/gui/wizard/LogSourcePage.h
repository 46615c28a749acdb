#pragma once

#include "changes/Cluster.h"
#include "gui/Background.h"

#include <QWizardPage>

namespace Ui {
class LogSourcePage;
}

namespace deck::gui {

/// Chooses between the live cluster and a log that is pasted, opened or fetched.
class LogSourcePage : public QWizardPage {
    Q_OBJECT

public:
    /// Without a cluster, only a log is offered.
    LogSourcePage(const std::optional<Cluster>& cluster, const QString& usualPath, const QString& sampleLine);
    ~LogSourcePage() override;

    bool isLive() const;
    /// The path on the head node, if the user has changed it.
    QString editedPath() const;
    QString logText() const;
    /// The present, in the zone in which the log was written.
    QDateTime now() const;

    bool isComplete() const override;

private:
    void open(const QString& path);
    void fetch();
    void showLog(const QString& text, QStringList notes = {});

    std::unique_ptr<Ui::LogSourcePage> m_ui;
    std::optional<Cluster> m_cluster;
    QString m_hiddenStart; ///< Of a log that is too long for the editor.
    Task m_loading;
};

} // namespace deck::gui
