#pragma once

#include "gui/Session.h"

#include <QWidget>

namespace deck::gui {

class Banner;

/// The banners above the console: a failing poll, an interrupted operation, and a temporary change that is due.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(Session& session);

private:
    void showError();
    void showInterrupted();
    void showDue();
    void keep(const OperationId& id);

    Session& m_session;
    Banner* m_error;
    Banner* m_interrupted;
    Banner* m_due;
    Task m_keeping;
};

} // namespace deck::gui
