#include "gui/diagnose/WhyDialog.h"
#include "ui_WhyDialog.h"

#include "base/Text.h"
#include "gui/Tools.h"
#include "gui/widgets/Documents.h"
#include "gui/widgets/Icons.h"
#include "gui/widgets/Manual.h"
#include "procedures/JobHistory.h"

#include <QClipboard>
#include <QLineEdit>

namespace deck::gui {
namespace {

constexpr qsizetype mostOffered = 200;

QStringList longestWaiting(QList<Job> jobs)
{
    jobs.removeIf([](const Job& job) { return !job.isWaiting(); });
    std::ranges::stable_sort(jobs, {}, &Job::submitted);
    return idsOfWholeJobs(jobs).mid(0, mostOffered);
}

Result<QStringList> lastFailed(const Cluster& cluster, const Stop& stop)
{
    DECK_LET(history, jobHistory(cluster, 24h, stop));
    QStringList ids;
    for (const FinishedJob& job : std::as_const(history.jobs)) {
        if (job.state == JobState::Failed)
            ids.prepend(job.id.text);
    }
    ids.removeDuplicates();
    return ids.mid(0, mostOffered);
}

Document documentOfAnswer(const WhyAnswer& answer)
{
    Document document = Document().paragraph(answer.headline()).append(documentOf(answer.causes, answer.notes(), {}));
    for (const OutputEnd& end : answer.output) {
        document.paragraph(end.heading());
        if (const QString text = end.text.value_or(QString()).trimmed(); !text.isEmpty())
            document.code(printable(text));
    }
    return document;
}

} // namespace

WhyDialog::WhyDialog(QWidget* parent, Session& session, Cluster cluster, Offer offer, const QString& job)
    : QDialog(parent), m_ui(std::make_unique<Ui::WhyDialog>()), m_session(session), m_cluster(std::move(cluster)),
      m_remedies(new RemedyBar(session))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->layout->insertWidget(m_ui->layout->indexOf(m_ui->answer) + 1, m_remedies);
    connect(m_remedies, &RemedyBar::applied, this, &WhyDialog::ask);
    setWindowTitle(tr("Explain a Job – %1").arg(m_cluster.profile.title()));
    if (offer == Offer::Waiting) {
        Manual::offerIn(*this, "waiting.md");
        m_ui->job->addItems(longestWaiting(session.snapshot().jobs));
    } else {
        Manual::offerIn(*this, "ended-jobs.md");
        offerFailedJobs();
    }
    if (!job.isEmpty())
        m_ui->job->setCurrentText(job);
    // The box also sends this when it loses the focus. Asking again then would disable the button under the pointer.
    connect(m_ui->job, &QComboBox::activated, this, [this] {
        if (m_ui->job->currentText().trimmed() != m_asked.text)
            ask();
    });
    connect(m_ui->ask, &QPushButton::clicked, this, &WhyDialog::ask);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_reply);
        m_ui->problem->showMessage(Banner::Tone::Information, tr("The reply is on the clipboard."));
    });
    connect(m_ui->next, &QPushButton::clicked, this, [this] {
        if (showsItsCluster())
            return openTool(parentWidget(), m_session, m_next);
        m_ui->problem->showMessage(Banner::Tone::Warning,
                                   tr("Choose %1 in the console first.").arg(m_cluster.profile.name));
    });
    ask();
}

WhyDialog::~WhyDialog() = default;

bool WhyDialog::showsItsCluster() const
{
    return m_session.profile() && m_session.profile()->id == m_cluster.profile.id;
}

void WhyDialog::offerFailedJobs()
{
    m_listing.start([cluster = m_cluster](const Stop& stop) { return lastFailed(cluster, stop); },
                    [this](const Result<QStringList>& ids) {
                        // The list is only a convenience, and must not replace what has been typed.
                        const QString typed = m_ui->job->currentText();
                        m_ui->job->addItems(ids.value_or(QStringList()));
                        if (typed.isEmpty())
                            ask();
                        else
                            m_ui->job->setCurrentText(typed);
                    });
}

void WhyDialog::ask()
{
    const JobId id{m_ui->job->currentText().trimmed()};
    m_asked = id;
    m_ui->problem->hide();
    m_ui->next->hide();
    m_remedies->hide();
    m_ui->copy->setEnabled(false);
    m_ui->busy->setVisible(!id.text.isEmpty());
    m_ui->answer->display(
        id.text.isEmpty()
            ? Document().paragraph(tr("Enter a job id. The job may be waiting or running, or may have ended long ago."))
            : Document());
    if (!id.text.isEmpty())
        m_asking.start([cluster = m_cluster, id](const Stop& stop) { return why(cluster, id, stop); },
                       [this](const Result<WhyAnswer>& answer) { showAnswer(answer); });
}

void WhyDialog::showAnswer(const Result<WhyAnswer>& answer)
{
    m_ui->busy->hide();
    if (!answer)
        return m_ui->problem->showError(answer.error());
    m_ui->answer->display(documentOfAnswer(*answer));
    m_reply = answer->reply();
    m_remedies->offer(m_cluster, answer->causes, m_asked, showsItsCluster() ? obstacleToChanges(m_session) : QString());
    m_ui->copy->setEnabled(true);
    const auto actionable =
        std::ranges::find_if(answer->causes, [](const Finding& cause) { return cause.next.tool != Tool::None; });
    if (actionable == answer->causes.end())
        return;
    m_next = actionable->next;
    const ToolEntry tool = entryOf(m_next.tool);
    m_ui->next->setText(tool.label);
    m_ui->next->setIcon(icon(tool.iconName));
    const QString obstacle = showsItsCluster() ? tool.obstacle(m_session) : QString();
    m_ui->next->setEnabled(obstacle.isEmpty());
    m_ui->next->setToolTip(obstacle);
    m_ui->next->show();
}

} // namespace deck::gui
