#pragma once

#include "gui/sections/Section.h"

namespace Ui {
class SymptomsPage;
}

namespace deck::gui {

/// Leads from a symptom to the wizard that deals with it.
class SymptomsPage : public Section {
    Q_OBJECT

public:
    explicit SymptomsPage(Session& session);
    ~SymptomsPage() override;

Q_SIGNALS:
    void diagnosisWanted();

private:
    void addSymptom(const ToolEntry& tool);
    void showExercises();

    std::unique_ptr<Ui::SymptomsPage> m_ui;
};

} // namespace deck::gui
