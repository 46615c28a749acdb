#pragma once

#include "base/Units.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

/// What Torque and PBS still have in common with their ancestor, the first OpenPBS.
namespace deck::pbsfamily {

using Values = QMap<QString, QString>;

/// From `qstat -Qf` or `qstat -Bf`, by the name that follows the `heading`, such as "Queue: ". The values of an
/// attribute that is listed several times are joined by commas.
QMap<QString, Values> parseSettings(QString text, QStringView heading);

/// The accounts among a server's managers and operators, without their hosts.
QStringList managersOf(const Values& server);

/// "70412" for "70412.head.example.org".
QString shortJobId(const QString& id);
/// From seconds since 1970. Invalid for 0.
QDateTime epochTime(const QString& text);
/// From [[[DD:]HH:]MM:]SS. Nothing for INFINITY and the like.
std::optional<Seconds> timeSpan(const QString& text);
/// From "2048kb" or "4GB". A bare number is of bytes.
std::optional<double> mebibytesIn(const QString& text);
std::optional<Mebibytes> sizeIn(const QString& text);

struct Allocation {
    QStringList hosts;
    int cores = 0;
};
/// From exec_host: "a/0+a/1" or "a/0-1+b/0,4-15" in Torque, and "a/0*2+b/1*8" in PBS.
Allocation allocationIn(const QString& execHost);

} // namespace deck::pbsfamily
