#include "backends/practice/PracticeBackEnd.h"

#include "backends/practice/PracticeScaling.h"
#include "backends/practice/PracticeScheduler.h"

namespace deck::practice {

BackEnd backEnd()
{
    return {.key = "practice",
            .create = createScheduler<PracticeScheduler>,
            .scaling = [](std::shared_ptr<Scheduler> scheduler) {
                return std::make_shared<PracticeScaling>(std::move(scheduler));
            }};
}

} // namespace deck::practice
