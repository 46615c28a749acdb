#pragma once

#include <QMap>
#include <QString>

#include <functional>

namespace deck::test {

/// Each passes any bytes through a family of parsers. The fuzzer and the replay of its findings share them.
const QMap<QString, std::function<void(const QByteArray&)>>& parserFamilies();

} // namespace deck::test
