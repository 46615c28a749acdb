#pragma once

#include "backends/gridengine/Xml.h"
#include "model/Job.h"
#include "model/JobNeeds.h"
#include "model/Prospect.h"
#include "model/QueueInstance.h"
#include "schedulers/thresholds/Resource.h"

namespace deck::gridengine {

/// What one queue instance has of a complex.
struct Offer {
    QString origin; ///< "hl" is what a host reports, "gc" a consumable of the cluster, "qf" a fixed value of a queue.
    QString value;

    bool isGlobal() const { return origin.startsWith('g'); }
};

struct InstanceOffers {
    QueueInstance instance;
    QHash<QString, Offer> offers; ///< By the complex's full name.
    QString barrier;              ///< Why it takes no part of one job, whatever it has free.
    int slotsReserved = 0;        ///< By advance reservations that have begun.
};

/// By what the job asks for with -q.
bool mayRunIn(const Job& job, const QString& queue);

/// From `qstat -f -F -xml`.
QList<InstanceOffers> parseOffers(const Element& qstat);

/// A job's hard request for one complex.
struct Request {
    thresholds::Resource complex;
    QString value; ///< For each slot, if the complex is consumed by the slot.
    bool isDefault = false;

    /// What a job of that many slots takes.
    double amountFor(int slotCount) const;
};

/// With the default of each consumable that the job does not name.
QList<Request> requestsOf(const Job& job, const QList<thresholds::Resource>& complexes);

/// What the job takes of a complex, with all its slots.
double amountOf(const Job& job, const thresholds::Resource& complex);

/// Without its shape: what the job takes of the hosts' consumables, and what these instances have free.
Footprint footprintIn(const QList<const InstanceOffers*>& instances, const QList<Request>& requests);

/// Of a quota's limit such as "$num_proc*2-1".
double valueOfFormula(const QString& formula, const QHash<QString, Offer>& offers,
                      const QList<thresholds::Resource>& complexes);

/// What each host has for a job with these requests, through the queues that the job may use. What the whole cluster
/// shares is left out.
QHash<QString, NodeOffer> offersByHost(const Job& job, const QList<Request>& requests,
                                       const QList<InstanceOffers>& instances);

/// A limit of the job's queues, such as h_rt, if the request is over it in all of them.
std::optional<Shortage> queueLimitOver(const Job& job, const Request& request, const QList<InstanceOffers>& instances);

} // namespace deck::gridengine
