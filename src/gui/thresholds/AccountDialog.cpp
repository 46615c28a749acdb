#include "gui/thresholds/AccountDialog.h"
#include "ui_AccountDialog.h"

#include "gui/PlanDialog.h"
#include "procedures/Thresholds.h"

namespace deck::gui {

void askToAddAccount(QWidget* parent, Session& session, const Cluster& cluster, const std::function<void()>& onAdded)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::AccountDialog ui{};
    ui.setupUi(dialog);
    QObject::connect(ui.user, &QLineEdit::textChanged, dialog,
                     [ui](const QString& user) { ui.parentAccount->setEnabled(user.isEmpty()); });
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, dialog, [=, &session] {
        const QString user = ui.user->text().trimmed();
        const QString target =
            "account=" + ui.account->text().trimmed() + (user.isEmpty() ? QString() : " user=" + user);
        const auto plan = [target, above = ui.parentAccount->text().trimmed()](const Cluster& same, const Stop& stop) {
            return planAdding(same, target, above, stop);
        };
        dialog->accept();
        QObject::connect(PlanDialog::propose(parent, session, cluster, plan), &QDialog::accepted, parent, onAdded);
    });
    dialog->open();
}

} // namespace deck::gui
