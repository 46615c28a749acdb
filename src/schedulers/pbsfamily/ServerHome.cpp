#include "schedulers/pbsfamily/ServerHome.h"

namespace deck::pbsfamily {
namespace {

Query withHome(Query query, const QString& home)
{
    const QString denial = QString(R"(denied() { echo "$home"; exit %1; })").arg(accessIsDenied);
    query.command.words[2].prepend("home=" + home + '\n' + denial);
    return query;
}

} // namespace

Result<CommandOutput> runInHome(FactSet& facts, const QString& home, const Query& query)
{
    DECK_LET(output, facts.run(withHome(query, home)));
    if (output.exitStatus != accessIsDenied || !facts.usesSudo())
        return output;
    // Under sudo, the environment that names the folder may be gone.
    Query throughSudo = withHome(query, quoteForPosix(QString::fromUtf8(output.out).trimmed()));
    throughSudo.command.privileged = true;
    return facts.run(throughSudo);
}

} // namespace deck::pbsfamily
