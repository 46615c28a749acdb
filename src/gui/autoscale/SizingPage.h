#pragma once

#include "gui/autoscale/GroupPage.h"
#include "procedures/autoscale/GroupChanges.h"

namespace Ui {
class SizingPage;
}

namespace deck::gui {

/// Replays the history against many sizes, and against the one being typed. A size can be set without any history.
class SizingPage : public QWizardPage {
    Q_OBJECT

public:
    explicit SizingPage(const GroupPage& groupPage);
    ~SizingPage() override;

    autoscale::SizeRequest request() const;

    void initializePage() override;
    bool isComplete() const override;

private:
    Result<sizing::Question> question() const;
    ScalingPolicy chosenPolicy() const;
    void choose(const ScalingPolicy& policy);
    void showStudy(const Result<autoscale::Study>& study);
    void advise();
    void showAdvice(const Result<sizing::Advice>& advice);
    void predict();

    std::unique_ptr<Ui::SizingPage> m_ui;
    const GroupPage& m_groupPage;
    ScalingGroup m_group;
    std::optional<Seconds> m_idleTimeToday;
    std::optional<autoscale::Study> m_study;
    std::optional<sizing::Advice> m_advice;
    Task m_advising;
    Task m_predicting;
};

} // namespace deck::gui
