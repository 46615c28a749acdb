#pragma once

#include <QStringList>

#include <functional>

namespace deck {

/// The entries of a log, each on one line again where a mail program or a terminal has wrapped it.
QStringList unwrapEntries(const QString& text, const std::function<bool(const QString&)>& startsEntry);

/// A sentence, if the lines seem to have been cut at a window's edge.
QStringList notesOnCutLines(const QString& text, const std::function<bool(const QString&)>& startsEntry);

} // namespace deck
