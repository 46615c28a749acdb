#include "gui/start/SymptomsPage.h"
#include "ui_SymptomsPage.h"

#include "gui/widgets/Icons.h"

namespace deck::gui {

SymptomsPage::SymptomsPage(Session& session)
    : Section(session, tr("What are you seeing?"), icon("question")), m_ui(std::make_unique<Ui::SymptomsPage>())
{
    m_ui->setupUi(this);
    for (const ToolEntry& tool : toolTable()) {
        if (!tool.symptom.isEmpty())
            addSymptom(tool);
    }
    connect(m_ui->diagnose, &QAbstractButton::clicked, this, &SymptomsPage::diagnosisWanted);
    connect(&session, &Session::statusChanged, this, [this] {
        m_ui->diagnose->setEnabled(this->session().cluster().has_value());
        showExercises();
    });
}

SymptomsPage::~SymptomsPage() = default;

void SymptomsPage::addSymptom(const ToolEntry& tool)
{
    auto* button = new QCommandLinkButton(tool.symptom, tool.help);
    button->setIcon(icon(tool.iconName));
    const int position = m_ui->symptoms->count();
    m_ui->symptoms->addWidget(button, position / 2, position % 2);
    connect(button, &QAbstractButton::clicked, this, [this, tool] { openTool(window(), session(), tool); });
    connect(&session(), &Session::statusChanged, button, [this, button, tool] {
        const QString obstacle = tool.obstacle(session());
        button->setEnabled(obstacle.isEmpty());
        button->setDescription(obstacle.isEmpty() ? tool.help : obstacle);
    });
}

void SymptomsPage::showExercises()
{
    if (!session().profile() || session().profile()->access != Access::Simulated)
        return m_ui->exercises->hide();
    m_ui->exercises->showMessage(Banner::Tone::Information,
                                 tr("This cluster is simulated, so try anything. Job 4200 gets only one core, 1,000 "
                                    "tasks wait in the queue “cloud”, idle nodes of the group “elastic” do not stop, "
                                    "job 5102 has overtaken job 5101, and job 70412 is deferred."));
}

} // namespace deck::gui
