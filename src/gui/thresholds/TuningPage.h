#pragma once

#include "gui/Background.h"
#include "procedures/Thresholds.h"

#include <QWizardPage>

namespace Ui {
class TuningPage;
}

namespace deck::gui {

/// Edits a target's thresholds, and shows at each keystroke what they would do.
class TuningPage : public QWizardPage {
    Q_OBJECT

public:
    TuningPage(Cluster cluster, TuningArea area, QString firstTarget);
    ~TuningPage() override;

    TuningRequest request() const;

    void initializePage() override;
    bool isComplete() const override;

Q_SIGNALS:
    void accountWanted();

private:
    void nameArea();
    void showTuning(const std::shared_ptr<const Tuning>& tuning);
    void showTarget();
    void updateForecast();
    void showForecast(const Result<Forecast>& forecast);
    void showObstacles(const QList<Obstacle>& obstacles);
    void showEffects(const QList<Effect>& effects);

    std::unique_ptr<Ui::TuningPage> m_ui;
    Cluster m_cluster;
    TuningArea m_area;
    QString m_firstTarget;
    std::shared_ptr<const Tuning> m_tuning;
    QString m_chartedField;
    bool m_isValid = false;
    Task m_loading;
    Task m_forecasting;
};

} // namespace deck::gui
