#pragma once

#include "gui/Background.h"
#include "transport/Prompter.h"

#include <QWidget>

namespace deck::gui {

/// Asks a login's questions in dialogs.
class DialogPrompter : public Prompter {
public:
    explicit DialogPrompter(QWidget* window) : m_window(window), m_relay(window) {}

    bool trust(const HostKey& key, const Stop& stop) override;
    std::optional<QString> askSecret(const QString& prompt, const Stop& stop) override;

private:
    QWidget* m_window; ///< Only for use on the GUI thread, through the relay.
    Relay m_relay;
};

} // namespace deck::gui
