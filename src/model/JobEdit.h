#pragma once

#include "base/EnumKeys.h"
#include "base/Units.h"

#include <optional>

namespace deck {

enum class JobField { Time, Memory, Queue, Qos, Account };

/// The attributes of kinds::jobField.
inline const EnumKeys<JobField> jobFieldKeys{{JobField::Time, "time"},
                                             {JobField::Memory, "memory"},
                                             {JobField::Queue, "queue"},
                                             {JobField::Qos, "qos"},
                                             {JobField::Account, "account"}};

/// What is left out or empty stays as it is.
struct JobEdit {
    std::optional<Seconds> time;
    bool addsTime = false; ///< To each job's present limit.
    std::optional<Mebibytes> memory;
    QString queue;
    QString qos;
    QString account;

    /// Those that it changes.
    QList<JobField> fields() const;
    /// As kinds::jobField has it: memory is like "2048M". The time is in seconds, and not yet added to a job's.
    QString valueOf(JobField field) const;
};

QString label(JobField field);

} // namespace deck
