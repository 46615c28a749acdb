#include "support/Suite.h"
#include "transport/Askpass.h"

int main(int argc, char** argv)
{
    if (const std::optional<int> status = deck::runAsAskpass(argc, argv))
        return *status;
    const QCoreApplication application(argc, argv);
    return deck::test::runSuite(QCoreApplication::arguments());
}
