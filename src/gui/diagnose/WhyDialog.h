#pragma once

#include "gui/Session.h"
#include "gui/diagnose/RemedyBar.h"
#include "procedures/diagnose/Diagnosing.h"

#include <QDialog>

namespace Ui {
class WhyDialog;
}

namespace deck::gui {

/// Why a job waits, is stuck or ended. It deletes itself when closed.
class WhyDialog : public QDialog {
    Q_OBJECT

public:
    /// Which jobs it lists. Any id can be typed.
    enum class Offer { Waiting, Failed };

    /// Without a job, it starts with the one that has waited longest, or that failed last.
    WhyDialog(QWidget* parent, Session& session, Cluster cluster, Offer offer, const QString& job);
    ~WhyDialog() override;

private:
    /// The console may show another cluster by now.
    bool showsItsCluster() const;
    void offerFailedJobs();
    void ask();
    void showAnswer(const Result<WhyAnswer>& answer);

    std::unique_ptr<Ui::WhyDialog> m_ui;
    Session& m_session;
    Cluster m_cluster;
    RemedyBar* m_remedies;
    JobId m_asked;
    QString m_reply;
    NextStep m_next;
    Task m_asking;
    Task m_listing;
};

} // namespace deck::gui
