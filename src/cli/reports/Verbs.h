#pragma once

#include "cli/Context.h"

namespace deck::cli {

void addScheduleVerbs(Syntax& report);
void addMailVerb(Syntax& report);

template <typename Enum>
Result<Enum> choice(const EnumKeys<Enum>& keys, const QString& text)
{
    if (const std::optional<Enum> found = keys.find(text.toLower()))
        return *found;
    return fail(ErrorKind::BadInput, Tr::tr("“%1” is not one of: %2").arg(text, keys.all().join(", ")));
}

} // namespace deck::cli
