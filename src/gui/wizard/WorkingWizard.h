#pragma once

#include <QWizard>

namespace deck::gui {

/// A wizard whose work holds nodes for a long time. The console does not quit before that work has stopped.
class WorkingWizard : public QWizard {
    Q_OBJECT

public:
    explicit WorkingWizard(QWidget* parent);

    virtual bool isWorking() const = 0;
    /// It stays open if stopping leaves an error to read.
    virtual void stopAndClose() = 0;
    /// Asks whether to stop the work and quit.
    virtual QString questionAtQuitting() const = 0;
};

} // namespace deck::gui
