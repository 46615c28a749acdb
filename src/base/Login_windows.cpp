#include "base/Login.h"

namespace deck {

QString systemAccountName()
{
    return qEnvironmentVariable("USERNAME");
}

} // namespace deck
