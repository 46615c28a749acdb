#pragma once

#include "base/Field.h"
#include "model/Node.h"
#include "model/Vocabulary.h"

#include <QMap>

namespace deck {

/// What a filter can ask of a node. `notes` are the administrator's own, by node.
QList<Field<Node>> nodeFields(const QMap<QString, QString>& notes = {}, const Vocabulary& words = {});

/// With commas between.
QString queuesText(const Node& node);
QString featuresText(const Node& node);

/// "3 / 8", or nothing where there is none.
QString shareText(int used, int total);

} // namespace deck
