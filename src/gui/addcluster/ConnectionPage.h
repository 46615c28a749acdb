#pragma once

#include "core/ClusterProfile.h"

#include <QWizardPage>

#include <memory>

namespace Ui {
class ConnectionPage;
}

namespace deck::gui {

class ConnectionPage : public QWizardPage {
    Q_OBJECT

public:
    ConnectionPage();
    ~ConnectionPage() override;

    ClusterProfile profile() const;
    bool isComplete() const override;
    bool validatePage() override;

private:
    std::unique_ptr<Ui::ConnectionPage> m_ui;
};

} // namespace deck::gui
