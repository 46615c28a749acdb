#pragma once

#include "changes/Plan.h"
#include "diagnosis/hosts/LogReading.h"
#include "gui/widgets/Document.h"
#include "model/Finding.h"
#include "procedures/Clusters.h"

namespace deck::gui {

Document documentOf(const Plan& plan, Wrappers wrappers = Wrappers::Hidden);
/// `otherwise` is said if there are none.
Document documentOf(const QList<Finding>& findings, const QStringList& notes, const QString& otherwise);
Document documentOf(const ClusterOverview& overview);

Result<Document> logDocument(const Result<QList<hosts::LogExcerpt>>& excerpts);
/// What a command printed, cut short if it is very long.
Result<Document> rawDocument(const Result<QString>& text);

} // namespace deck::gui
