#pragma once

#include "gui/diagnose/FactorsPage.h"

class QSpinBox;

namespace Ui {
class WeightsPage;
}

namespace deck::gui {

/// The queue's order under other weights, with the lines that set them. It is complete once a nice value is asked for.
class WeightsPage : public QWizardPage {
    Q_OBJECT

public:
    WeightsPage(const FactorsPage& factors, const QString& obstacleToNice);
    ~WeightsPage() override;

    QString niceJob() const;
    int nice() const;

    void initializePage() override;
    bool isComplete() const override;

Q_SIGNALS:
    void writingWanted(const QStringList& lines);

private:
    void setWeights(const QMap<QString, double>& weights);
    void showOrder();

    std::unique_ptr<Ui::WeightsPage> m_ui;
    const FactorsPage& m_factors;
    QMap<QString, QSpinBox*> m_fields;
};

} // namespace deck::gui
