#pragma once

#include "gui/Session.h"

#include <QWidget>

namespace deck::gui {

class Banner;

/// The banners above the console: a failing poll, an interrupted operation, and the practice cluster's exercise.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(Session& session);

Q_SIGNALS:
    void restoreWanted(const deck::OperationId& id);
    void resumeWanted(const deck::OperationId& id);
    void searchWanted();

private:
    void showError();
    void showInterrupted();
    void showExercise();

    Session& m_session;
    Banner* m_error;
    Banner* m_interrupted;
    Banner* m_exercise;
};

} // namespace deck::gui
