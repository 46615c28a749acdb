#include "gui/sections/StartSection.h"
#include "ui_StartSection.h"

#include "gui/widgets/Icons.h"

namespace deck::gui {

StartSection::StartSection(Session& session)
    : Section(session, label(SectionId::Start), icon(SectionId::Start)), m_ui(std::make_unique<Ui::StartSection>())
{
    m_ui->setupUi(this);
    setObjectName("startSection");
    tree()->setEntries({{{}, tr("What are you seeing?"), [] { return icon("question"); }, -1}});
    addSymptom(Tool::Why, tr("A job waits, and nobody knows why"), tr("Get its causes, and a reply for its owner."));
    addSymptom(Tool::Priority, tr("Another user's job is ahead"), tr("Compare the two, factor by factor."));
    addSymptom(Tool::Bisect, tr("Jobs get one core, fail or run slowly"), tr("Find the bad node by bisection."));
    addSymptom(Tool::Thresholds, tr("A queue is in alarm, or its limits are tight"),
               tr("See what other thresholds would do."));
    addSymptom(Tool::Errors, tr("Jobs are in error or held"), tr("Check that the cause is gone, and clear them."));
    addSymptom(Tool::Deferral, tr("A job is deferred, and another is blamed"),
               tr("Read the reservations from the log."));
    addSymptom(Tool::Scaling, tr("Cloud nodes do not stop, or do not start"),
               tr("See what the autoscaler is waiting for."));
    addSymptom(Tool::Sizing, tr("The cloud costs too much, or is too slow"),
               tr("Replay past jobs against other sizes."));
    addSymptom(Tool::Strays, tr("A node is busy, but has no job"), tr("List its processes, and end the stray one."));
    connect(m_ui->diagnose, &QAbstractButton::clicked, this, &StartSection::diagnosisWanted);
    connect(&session, &Session::statusChanged, this, [this] {
        m_ui->diagnose->setEnabled(this->session().cluster().has_value());
        showExercises();
    });
}

StartSection::~StartSection() = default;

void StartSection::addSymptom(Tool tool, const QString& symptom, const QString& help)
{
    auto* button = new QCommandLinkButton(symptom, help);
    button->setIcon(icon(tool));
    const int position = m_ui->symptoms->count();
    m_ui->symptoms->addWidget(button, position / 2, position % 2);
    connect(button, &QAbstractButton::clicked, this, [this, tool] { openTool(window(), session(), {tool}); });
    connect(&session(), &Session::statusChanged, button, [this, button, tool, help] {
        const QString obstacle = obstacleTo(tool, session());
        button->setEnabled(obstacle.isEmpty());
        button->setDescription(obstacle.isEmpty() ? help : obstacle);
    });
}

void StartSection::showExercises()
{
    if (!session().profile() || session().profile()->access != Access::Simulated)
        return m_ui->exercises->hide();
    m_ui->exercises->showMessage(
        Banner::Tone::Information,
        tr("This cluster is simulated, so try anything. Job 4200 gets one core, 1,000 tasks wait in the queue “cloud”, "
           "idle nodes of “elastic” do not stop, job 5102 has overtaken 5101, and job 70412 is deferred."));
}

} // namespace deck::gui
