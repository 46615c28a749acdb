#include "gui/nodes/RunDialog.h"
#include "ui_RunDialog.h"

#include "base/HostList.h"
#include "gui/PlanDialog.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Document.h"

namespace deck::gui {
namespace {

Document documentOfAnswers(const RunRequest& request, const QList<fanout::Answer>& answers)
{
    constexpr qsizetype mostShown = 200;
    Document document;
    if (const QStringList leftOut = nodesLeftOut(request, answers); !leftOut.isEmpty())
        document.warning(Tr::tr("A batch failed, so the command was not run on %1.").arg(briefList(leftOut)));
    for (const fanout::Answer& answer : answers.mid(0, mostShown))
        (answer.exitStatus == 0 ? document.heading(headline(answer)) : document.warning(headline(answer)))
            .code(answer.output);
    if (answers.size() > mostShown)
        document.footnote(
            Tr::tr("%L1 more answers are not shown. The command line gives them all.").arg(answers.size() - mostShown));
    return document;
}

} // namespace

RunDialog::RunDialog(QWidget* parent, Session& session, const QStringList& nodes)
    : QDialog(parent), m_ui(std::make_unique<Ui::RunDialog>()), m_session(session), m_cluster(*session.cluster()),
      m_nodes(nodes)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->heading->setText(Tr::tr("Command to run on %1:").arg(nodes.size() == 1 ? nodes[0] : nodeCount(nodes.size())));
    m_ui->command->lineEdit()->setObjectName("line");
    // Completing would turn "reboot" into an earlier "reboot -f".
    m_ui->command->setCompleter(nullptr);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_loading.start(
        [cluster = m_cluster](const Stop&) { return earlierRuns(*cluster.history, cluster.profile.id); },
        [this](const Result<QList<RunRequest>>& runs) { offerEarlier(runs.value_or(QList<RunRequest>())); });
}

RunDialog::~RunDialog() = default;

void RunDialog::offerEarlier(const QList<RunRequest>& runs)
{
    const QString typed = m_ui->command->currentText();
    for (const RunRequest& run : runs)
        m_ui->command->addItem(run.line);
    m_ui->command->setCurrentIndex(-1);
    m_ui->command->setEditText(typed);
    // Typing an earlier command chooses it too, which must not replace what the user has set.
    const auto offer = [this](QSpinBox* field, const std::function<int(int)>& valueOfRun) {
        connect(m_ui->command, &QComboBox::currentIndexChanged, field,
                [field, valueOfRun, offered = field->value()](int index) mutable {
                    if (field->value() != offered)
                        return;
                    field->setValue(valueOfRun(index));
                    offered = field->value();
                });
    };
    offer(m_ui->timeout, [runs](int index) { return static_cast<int>(runs.value(index).timeout.count()); });
    offer(m_ui->batch, [runs](int index) { return runs.value(index).batch.value_or(0); });
}

void RunDialog::accept()
{
    const RunRequest request{.nodes = m_nodes,
                             .line = m_ui->command->currentText(),
                             .timeout = Seconds(m_ui->timeout->value()),
                             .batch = m_ui->batch->value() > 0 ? std::optional(m_ui->batch->value()) : std::nullopt};
    QDialog::accept();
    const auto answers = std::make_shared<Document>();
    QWidget* parent = parentWidget();
    QDialog* dialog = PlanDialog::propose(
        parent, m_session, m_cluster,
        [=](const Cluster& target, const Stop& stop) { return planRun(target, request, stop); },
        [=](const Cluster& target, const Plan& plan, const Stop& stop) -> Result<> {
            DECK_LET(given, applyRun(target, plan, request, stop));
            *answers = documentOfAnswers(request, given);
            return {};
        });
    connect(dialog, &QDialog::accepted, parent, [=] { showDocument(parent, oneLine(request.line), *answers); });
}

} // namespace deck::gui
