#pragma once

#include "backends/gridengine/GridEngineOffers.h"
#include "backends/gridengine/GridEngineQuotaUse.h"
#include "schedulers/limits/Admission.h"

namespace deck::gridengine {

/// Waiting jobs that ask for the same, and where they would start.
struct JobKind {
    struct Counter {
        QString rule;
        QString key; ///< QuotaRule::counterAt().
    };

    struct Place {
        QString host;
        int room = 0; ///< In slots, apart from quotas.
        QList<Counter> counters;
        QHash<QString, Offer> offers;
    };

    Job job;
    int slotsPerPart = 1;       ///< So many of its slots must be in one place.
    int mostSlots = 1;          ///< With a range of slots, a job takes as many as it can get.
    bool needsOnePlace = false; ///< For all its parts.
    /// The queue instances in service that suit the job, with the room that they have when they are empty.
    QList<Place> suitablePlaces;
    /// Those that have room for the job now. If they are too few, all that suit it.
    QList<Place> places;
    Prospect prospect{Prospect::Kind::NodesAreBusy};
    /// Every queue instance in service that the job may use, whatever its host has.
    QList<Place> allowedPlaces;

    int parts() const { return std::max(job.cores / slotsPerPart, 1); }
    int mostParts() const { return std::max(mostSlots / slotsPerPart, parts()); }
};

/// The waiting jobs, as the resource quotas see them.
struct Demand {
    struct Waiting {
        QString id;
        int tasks = 1;
        limits::Turn turn;
        qsizetype kind = 0;
    };

    QList<JobKind> kinds;
    QList<Waiting> waiting;    ///< In turn.
    bool hasMoreKinds = false; ///< Then the list ends before the first job of a further kind.
    UseByCounter used;
    int mostReservations = 0;
    int mostJobsOfUser = 0; ///< maxujobs. 0 is no limit.
    QHash<QString, int> runningByUser;

    /// As if the cluster had only this host, and the host had no limits of its own.
    Demand narrowedTo(const QString& host) const;
};

Result<Demand> readDemand(FactSet& facts);

/// What one part of a task would take in a place.
using ClaimsAt = std::function<QList<limits::Claim>(const JobKind&, const JobKind::Place&)>;

/// Lets the waiting jobs in one after the other, and gives an answer for each.
QList<limits::Admitted> admitInTurn(const Demand& demand, const ClaimsAt& claimsAt, limits::Assumption assumption);
/// Whether one such job could start on an idle cluster.
bool fitsWhenIdle(const JobKind& kind, const ClaimsAt& claimsAt);

} // namespace deck::gridengine
