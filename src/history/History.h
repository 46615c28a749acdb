#pragma once

#include "history/AlertStore.h"
#include "history/Annotations.h"
#include "history/ClusterStore.h"
#include "history/FindingStore.h"
#include "history/HealthStore.h"
#include "history/JobStore.h"
#include "history/Journal.h"
#include "history/LastSeen.h"
#include "history/ObservationStore.h"
#include "history/ScheduleStore.h"

namespace deck {

struct Recording;

/// Everything that ClusterDeck keeps in a data folder. Several threads and processes may use it at once.
class History {
public:
    static QString defaultFolder();
    static QString settingsFile(const QString& folder) { return folder + "/console.ini"; }
    static Result<std::shared_ptr<History>> open(const QString& folder);
    /// Unlike opening, it creates, migrates and repairs nothing.
    static QStringList clusterNamesIn(const QString& folder);

    History(const QDir& dataFolder, std::unique_ptr<Database> database);
    ~History();

    const QDir folder;
    std::shared_ptr<const Recording> recording; ///< In a temporary history: the snapshot that it is for.
    QString notice;                             ///< For the user, if opening it had to repair something.
    ClusterStore clusters;
    Journal journal;
    LastSeen lastSeen;
    JobStore jobs;
    FindingStore findings;
    HealthStore health;
    AnnotationStore annotations;
    ObservationStore observations;
    ScheduleStore schedules;
    AlertStore alerts;

private:
    std::unique_ptr<Database> m_database;
};

} // namespace deck
