#pragma once

#include "changes/Cluster.h"
#include "gui/Background.h"

#include <QDialog>

namespace Ui {
class ScalingSettingsDialog;
}

namespace deck::gui {

/// It deletes itself when closed.
class ScalingSettingsDialog : public QDialog {
    Q_OBJECT

public:
    ScalingSettingsDialog(QWidget* parent, Cluster cluster);
    ~ScalingSettingsDialog() override;

    void accept() override;

Q_SIGNALS:
    void saved(const deck::Cluster& cluster);

private:
    Result<ScalingSettings> settings() const;

    std::unique_ptr<Ui::ScalingSettingsDialog> m_ui;
    Cluster m_cluster;
    Task m_saving;
};

} // namespace deck::gui
