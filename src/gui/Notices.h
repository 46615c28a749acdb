#pragma once

#include "gui/Session.h"

#include <QWidget>

namespace deck::gui {

class Banner;

/// The banners above the console: a failing poll, an interrupted operation, a temporary change that is due, and the
/// practice cluster's exercises.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(Session& session);

Q_SIGNALS:
    void restoreWanted(const deck::OperationId& id);
    void resumeWanted(const deck::OperationId& id);
    void undoWanted(const deck::OperationId& id);
    void searchWanted();
    void thresholdsWanted();
    void scalingWanted();
    void deferralsWanted();

private:
    void showError();
    void showInterrupted();
    void showDue();
    void keep(const OperationId& id);
    void showExercise();

    Session& m_session;
    Banner* m_error;
    Banner* m_interrupted;
    Banner* m_due;
    Banner* m_exercise;
    Task m_keeping;
};

} // namespace deck::gui
