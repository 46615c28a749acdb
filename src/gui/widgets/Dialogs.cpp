#include "gui/widgets/Dialogs.h"

#include "base/Text.h"
#include "gui/widgets/DocumentView.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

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

void tell(QWidget* parent, QMessageBox::Icon kind, const QString& text)
{
    QMessageBox* box = openMessage(parent, kind, "ClusterDeck", text);
    box->addButton(QMessageBox::Close);
    box->open();
}

/// `prepare` sets the kind of input.
QInputDialog* openInput(QWidget* parent, const QString& title, const QString& prompt,
                        const std::function<void(QInputDialog&)>& prepare)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    // The label has a buddy, so "&" would mark a shortcut.
    dialog->setLabelText(printable(prompt).replace('&', "&&"));
    prepare(*dialog);
    auto* label = dialog->findChild<QLabel*>();
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(440);
    dialog->open();
    return dialog;
}

bool isPressOfEnter(const QEvent& event)
{
    const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// An Enter that was meant for the page before must not apply a plan.
void ignoreEnterOnCommitPages(QWizard& wizard)
{
    struct Filter : QObject {
        using QObject::QObject;
        bool eventFilter(QObject*, QEvent* event) override
        {
            if (!isPressOfEnter(*event))
                return false;
            const QWizardPage* page = static_cast<QWizard*>(parent())->currentPage();
            return page && page->isCommitPage();
        }
    };
    auto* filter = new Filter(&wizard);
    wizard.installEventFilter(filter);
    wizard.button(QWizard::CommitButton)->installEventFilter(filter);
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
    QInputDialog* dialog = openInput(parent, title, prompt, [&](QInputDialog& input) { input.setTextEchoMode(echo); });
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, onAccept);
    return dialog;
}

void askForParagraph(QWidget* parent, const QString& title, const QString& prompt, const QString& text,
                     const std::function<void(QString)>& onAccept)
{
    QInputDialog* dialog = openInput(parent, title, prompt, [&](QInputDialog& input) {
        input.setOption(QInputDialog::UsePlainTextEditForTextInput);
        input.setTextValue(text);
    });
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, onAccept);
}

void askForChoice(QWidget* parent, const QString& title, const QString& prompt, const QStringList& choices,
                  const std::function<void(QString)>& onAccept)
{
    QInputDialog* dialog = openInput(parent, title, prompt, [&](QInputDialog& input) {
        input.setComboBoxEditable(true);
        input.setComboBoxItems(choices);
    });
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, onAccept);
}

void askForNumber(QWidget* parent, const QString& title, const QString& prompt, int least, int most,
                  const std::function<void(int)>& onAccept)
{
    QInputDialog* dialog = openInput(parent, title, prompt, [&](QInputDialog& input) {
        input.setInputMode(QInputDialog::IntInput);
        input.setIntRange(least, most);
    });
    QObject::connect(dialog, &QInputDialog::intValueSelected, dialog, onAccept);
}

void showDocument(QWidget* parent, const QString& title, const Document& document)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* view = new DocumentView;
    view->setAccessibleName(title);
    view->display(document);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(view);
    column->addWidget(buttons);
    dialog->resize(760, 480);
    dialog->show();
}

void showNote(QWidget* parent, const QString& text)
{
    tell(parent, QMessageBox::Information, text);
}

void showError(QWidget* parent, const Error& error)
{
    tell(parent, QMessageBox::Warning, error.details.isEmpty() ? error.text() : error.text() + "\n\n" + error.details);
}

void prepareWizard(QWizard& wizard, const QString& title, const QString& topic)
{
    Manual::offerIn(wizard, topic);
    wizard.setOption(QWizard::HaveHelpButton);
    wizard.setOption(QWizard::HelpButtonOnRight, false);
    QObject::connect(&wizard, &QWizard::helpRequested, &wizard, [&wizard, topic] { Manual::showFor(wizard, topic); });
    wizard.setAttribute(Qt::WA_DeleteOnClose);
    wizard.setWindowTitle(title);
    wizard.setWizardStyle(QWizard::ModernStyle);
    wizard.setOption(QWizard::NoBackButtonOnStartPage);
    ignoreEnterOnCommitPages(wizard);
    // Help has F1, and pages use Alt+H for their own fields. Chinese writes the key as "(&H)".
    static const QRegularExpression accessKey(R"(\(&.\)|&)");
    wizard.setButtonText(QWizard::HelpButton, wizard.buttonText(QWizard::HelpButton).remove(accessKey));
}

void clickOnEnter(QLineEdit& field, QAbstractButton& button)
{
    struct Filter : QObject {
        using QObject::QObject;
        bool eventFilter(QObject*, QEvent* event) override
        {
            if (!isPressOfEnter(*event))
                return false;
            static_cast<QAbstractButton*>(parent())->click();
            return true;
        }
    };
    field.installEventFilter(new Filter(&button));
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mark(R"(\(&\w\)|&)");
    return text.remove(mark);
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + printable(text).toHtmlEscaped() + "</p>";
}

} // namespace deck::gui
