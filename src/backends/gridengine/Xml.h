#pragma once

#include "base/Result.h"

#include "schedulers/XmlElement.h"

namespace deck::gridengine {

/// Repairs what Grid Engine is known to get wrong. It is an error unless the root has this name; a reply that only
/// lists unknown jobs gives an empty root.
Result<Element> parseXml(QString text, QStringView root);

} // namespace deck::gridengine
