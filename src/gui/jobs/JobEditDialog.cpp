#include "gui/jobs/JobEditDialog.h"
#include "ui_JobEditDialog.h"

#include "base/HostList.h"
#include "gui/PlanDialog.h"
#include "gui/widgets/Manual.h"
#include "procedures/JobEditing.h"

namespace deck::gui {

void askToEditJobs(QWidget* parent, Session& session, const QStringList& ids)
{
    const Cluster cluster = *session.cluster();
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::JobEditDialog ui{};
    ui.setupUi(dialog);
    Manual::offerIn(*dialog, "fixing.md");
    ui.heading->setText(Tr::tr("Edit job %1").arg(briefList(ids)));
    const QList<Job>& jobs = session.snapshot().jobs;
    if (const auto job = std::ranges::find(jobs, JobId{ids.join(',')}, &Job::id); job != jobs.end() && job->timeLimit)
        ui.time->setPlaceholderText(Tr::tr("Now %1. Enter 12h, or +2h to extend").arg(formatDuration(*job->timeLimit)));
    for (const Queue& queue : session.snapshot().queues)
        ui.queue->addItem(queue.name);
    ui.queue->setCurrentIndex(-1);
    const QMap<JobField, QWidget*> editors{{JobField::Time, ui.time},
                                           {JobField::Memory, ui.memory},
                                           {JobField::Queue, ui.queue},
                                           {JobField::Qos, ui.qos},
                                           {JobField::Account, ui.account}};
    for (const auto& [field, editor] : editors.asKeyValueRange())
        ui.form->setRowVisible(editor, cluster.scheduler->traits().jobs.editable.contains(field));
    for (QLineEdit* editor : dialog->findChildren<QLineEdit*>())
        QObject::connect(editor, &QLineEdit::textChanged, ui.problem, &QWidget::hide);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, dialog, [=, &session] {
        const Result<JobEdit> edit = parseJobEdit({.time = ui.time->text(),
                                                   .memory = ui.memory->text(),
                                                   .queue = ui.queue->currentText(),
                                                   .qos = ui.qos->text(),
                                                   .account = ui.account->text()},
                                                  cluster.scheduler->traits());
        if (!edit)
            return ui.problem->showError(edit.error());
        dialog->accept();
        PlanDialog::propose(parent, session, cluster, [ids, wanted = *edit](const Cluster& target, const Stop& stop) {
            return planJobEdit(target, ids, wanted, stop);
        });
    });
    dialog->open();
}

} // namespace deck::gui
