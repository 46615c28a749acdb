#include "gui/widgets/Dialogs.h"

#include "core/Text.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace deck::gui {
namespace {

QMessageBox* openMessage(QWidget* parent, QMessageBox::Icon kind, const QString& title, const QString& text)
{
    auto* box = new QMessageBox(kind, title, printable(text), QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

QDialog* askToConfirm(QWidget* parent, const QString& title, const QString& question, const QString& acceptText,
                      const std::function<void()>& onAccept)
{
    QMessageBox* box = openMessage(parent, QMessageBox::Question, title, question);
    QPushButton* accept = box->addButton(acceptText, QMessageBox::AcceptRole);
    accept->setObjectName("confirm");
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(box, &QDialog::finished, box, [=] {
        if (box->clickedButton() == accept)
            onAccept();
    });
    box->open();
    return box;
}

QDialog* askForText(QWidget* parent, const QString& title, const QString& prompt, QLineEdit::EchoMode echo,
                    const std::function<void(QString)>& onAccept)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    // The label has a buddy, so "&" would mark a shortcut.
    dialog->setLabelText(printable(prompt).replace('&', "&&"));
    dialog->setTextEchoMode(echo);
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->resize(460, dialog->sizeHint().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, onAccept);
    dialog->open();
    return dialog;
}

void showError(QWidget* parent, const Error& error)
{
    QMessageBox* box = openMessage(parent, QMessageBox::Warning, "ClusterDeck",
                                   error.details.isEmpty() ? error.text() : error.text() + "\n\n" + error.details);
    box->addButton(QMessageBox::Close);
    box->open();
}

void prepareWizard(QWizard& wizard, const QString& title)
{
    wizard.setAttribute(Qt::WA_DeleteOnClose);
    wizard.setWindowTitle(title);
    wizard.setWizardStyle(QWizard::ModernStyle);
    wizard.setOption(QWizard::NoBackButtonOnStartPage);
}

void clickOnEnter(QLineEdit& field, QAbstractButton& button)
{
    struct Filter : QObject {
        using QObject::QObject;
        bool eventFilter(QObject*, QEvent* event) override
        {
            const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
            if (key != Qt::Key_Return && key != Qt::Key_Enter)
                return false;
            static_cast<QAbstractButton*>(parent())->click();
            return true;
        }
    };
    field.installEventFilter(new Filter(&button));
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + printable(text).toHtmlEscaped() + "</p>";
}

} // namespace deck::gui
