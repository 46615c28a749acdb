#include "gui/DialogPrompter.h"

#include "gui/widgets/Dialogs.h"

#include <QApplication>
#include <QPointer>

namespace deck::gui {
namespace {

QWidget* frontWindow(QWidget* fallback)
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : fallback;
}

/// Opens a dialog and waits for its answer. The dialog closes if the login is given up meanwhile.
template <typename Answer>
std::optional<Answer> askInDialog(const Relay& relay, const Stop& stop,
                                  const std::function<QDialog*(std::function<void(Answer)>)>& open)
{
    const auto dialog = std::make_shared<QPointer<QDialog>>();
    std::optional<Answer> answer = relay.await<Answer>(
        [=](const std::function<void(Answer)>& reply) {
            *dialog = open(reply);
            QObject::connect(*dialog, &QObject::destroyed, [reply] { reply({}); });
        },
        stop);
    relay.post([dialog] {
        if (*dialog)
            (*dialog)->close();
    });
    return answer;
}

} // namespace

bool DialogPrompter::trust(const HostKey& key, const Stop& stop)
{
    const QString question = Tr::tr("%1 is not known yet. Its %2 key has this fingerprint:\n\n%3\n\nTrust the key only "
                                    "if this matches the fingerprint that the site publishes.")
                                 .arg(key.host, key.type, key.fingerprint);
    const auto open = [window = m_window, question](const std::function<void(bool)>& reply) {
        return askToConfirm(frontWindow(window), Tr::tr("Unknown Host"), question, Tr::tr("&Trust This Key"),
                            [reply] { reply(true); });
    };
    return askInDialog<bool>(m_relay, stop, open).value_or(false);
}

std::optional<QString> DialogPrompter::askSecret(const QString& prompt, const Stop& stop)
{
    using Secret = std::optional<QString>;
    const auto open = [window = m_window, prompt](const std::function<void(Secret)>& reply) {
        return askForText(frontWindow(window), Tr::tr("Log In"), prompt, QLineEdit::Password, reply);
    };
    return askInDialog<Secret>(m_relay, stop, open).value_or(std::nullopt);
}

} // namespace deck::gui
