#pragma once

#include "base/Tr.h"

#include <QString>
#include <tl/expected.hpp>

namespace deck {

enum class ErrorKind {
    Failed,
    BadInput,
    CannotConnect,  ///< Nothing was sent. A later try may succeed.
    LoginRefused,   ///< Nothing was sent, and only a person can put it right.
    ConnectionLost, ///< The command may or may not have run.
    TimedOut,       ///< The command may or may not have run.
    SchedulerDown,
    Throttled,     ///< The request was turned away unread, and may be sent again.
    StillDraining, ///< The node can come back online only when its jobs have left.
    Cancelled,
    Refused, ///< By a safety rule.
    Stale,   ///< The cluster changed after the plan was made.
    Undecided,
    NotRecorded, ///< The cluster is a snapshot, which lacks the answer.
};

struct Error {
    ErrorKind kind = ErrorKind::Failed;
    QString message; ///< What failed, and why.
    QString advice;  ///< What to do next.
    QString details; ///< The command and its output.

    bool mayPass() const
    {
        return kind == ErrorKind::CannotConnect || kind == ErrorKind::ConnectionLost || kind == ErrorKind::TimedOut ||
               kind == ErrorKind::SchedulerDown || kind == ErrorKind::Throttled;
    }
    QString text() const { return advice.isEmpty() ? message : message + '\n' + advice; }
};

template <typename T = void>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;

    bool failedWith(ErrorKind kind) const { return !this->has_value() && this->error().kind == kind; }
};

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(ErrorKind kind, QString message, QString advice = {}, QString details = {})
{
    return fail(Error{kind, std::move(message), std::move(advice), std::move(details)});
}

inline tl::unexpected<Error> cancelled()
{
    return fail(ErrorKind::Cancelled, Tr::tr("Cancelled."));
}

} // namespace deck

#define DECK_JOIN(first, second) first##second
#define DECK_UNIQUE(line) DECK_JOIN(attempt, line)

/// Returns from the calling function if the expression gives an error.
#define DECK_TRY(...)                                                                                                  \
    do {                                                                                                               \
        if (auto DECK_UNIQUE(__LINE__) = (__VA_ARGS__); !DECK_UNIQUE(__LINE__))                                        \
            return ::deck::fail(std::move(DECK_UNIQUE(__LINE__).error()));                                             \
    } while (false)

/// Declares `name` as the value of the expression, or returns its error. If the expression is a reference,
/// so is `name`.
#define DECK_LET(name, ...)                                                                                            \
    auto&& name##Result = (__VA_ARGS__);                                                                               \
    if (!name##Result)                                                                                                 \
        return ::deck::fail(name##Result.error());                                                                     \
    auto& name = *name##Result // NOLINT(bugprone-macro-parentheses)
