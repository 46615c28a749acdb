#pragma once

#include "core/ClusterProfile.h"
#include "support/Suite.h"

/// The lab that ctest starts. These helpers reach it with the system's ssh, so they share no code with the product.
namespace deck::test::lab {

bool isUp();
QString file(const QString& name);
QString read(const QString& name);

SshTarget target();
/// For `cluster add`.
QStringList addArguments(const QString& name, const QString& user = "root");

/// Runs a line as root on the head node. The test fails if the line does.
QString shell(const QString& line);
/// For `controller stop` and `controller start`.
void control(const QStringList& arguments);

/// No jobs, no reservations, and every node idle.
void reset();
/// Every node's state, reason, and who set that when.
QString sinfo();

QString randomNode(const QStringList& except = {});
/// A probe that shows the symptom while any of these nodes is online.
QString probeFor(const QStringList& culprits);

/// A fault on n05 that ClusterDeck must leave exactly as it is.
void drainAsSomebodyElse();

} // namespace deck::test::lab

#define REQUIRE_LAB()                                                                                                  \
    do {                                                                                                               \
        if (!deck::test::lab::isUp()) {                                                                                \
            deck::test::noteSkipped();                                                                                 \
            QSKIP("The lab is not up. Start it with: tests/lab/lab --name test up");                                   \
        }                                                                                                              \
    } while (false)
