#include "backends/slurm/SlurmPrivacy.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmText.h"
#include "facts/Remembered.h"
#include "schedulers/UnixFacts.h"

namespace deck::slurm {
namespace {

constexpr Seconds viewLifetime = 1min;

/// What of a cluster an account may be kept from seeing.
enum class Sight { Present, Accounting };

struct View {
    QStringList hidden; ///< PrivateData's words.
    QStringList sudoPrograms;
};

constexpr Fact<View> presentView{{"private-data", Cost::Cheap}};
constexpr Fact<View> accountingView{{"private-accounting", Cost::Accounting}};

const Fact<View>& viewOf(Sight sight)
{
    return sight == Sight::Present ? presentView : accountingView;
}

/// The programs through which ClusterDeck reads what a word of PrivateData hides.
QStringList readersOf(const QString& word, Sight sight)
{
    if (sight == Sight::Accounting)
        return word == "jobs" ? QStringList{"sacct"} : QStringList();
    if (word == "jobs")
        return {"squeue", "scontrol", "sprio"};
    return word == "nodes" || word == "partitions" || word == "reservations" ? QStringList{"scontrol"} : QStringList();
}

Result<bool> readIsOperator(FactSet& facts)
{
    DECK_LET(login, facts.get(unixLogin));
    // It fails where there is no accounting, and then there are no operators.
    DECK_LET(level, facts.run({"slurm/admin-level",
                               query({"sacctmgr", "--noheader", "--parsable2", "show", "user", "name=" + login.user,
                                      "format=adminlevel"}),
                               Disclosure()}));
    return level.out.trimmed() == "Operator" || level.out.trimmed() == "Administrator";
}

constexpr Fact<bool> isOperator{{"operator", Cost::Accounting}, readIsOperator};

Result<bool> maySudo(FactSet& facts, const QString& program)
{
    // A refused command is logged as an incident, so the rule is looked up first. That does not tell whether it asks
    // for a password.
    constexpr auto script = R"(path=$(command -v "$0") && sudo -n -l "$path" && sudo -n "$path" --version)";
    DECK_LET(tried, facts.run({"slurm/sudo/" + program,
                               {.words = {"sh", "-c", script, program}, .timeout = 20s},
                               Disclosure::ofProse()}));
    return tried.exitStatus == 0;
}

/// The words of PrivateData that apply to this account.
Result<QStringList> hiddenWords(FactSet& facts, Sight sight)
{
    DECK_LET(login, facts.get(unixLogin));
    if (login.user == "root")
        return QStringList();
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (configuration["SlurmUser"].section('(', 0, 0) == login.user)
        return QStringList();
    QStringList hidden = configuration["PrivateData"].split(',');
    if (sight == Sight::Accounting && usesSlurmdbd(configuration)) {
        // slurmdbd has a setting of its own, which is printed last.
        DECK_LET(ofDatabase, facts.text({"slurm/accounting-configuration", query({"sacctmgr", "show", "config"}),
                                         configurationDisclosure()}));
        hidden += parseConfiguration(ofDatabase)["PrivateData"].split(',');
    }
    hidden.removeIf([&](const QString& word) { return readersOf(word, sight).isEmpty(); });
    hidden.removeDuplicates();
    DECK_LET(seesAll, hidden.isEmpty() ? Result<bool>(true) : facts.get(isOperator));
    return seesAll ? QStringList() : hidden;
}

Result<View> readView(FactSet& facts, Sight sight)
{
    DECK_LET(hidden, hiddenWords(facts, sight));
    View view{hidden};
    if (!facts.usesSudo())
        return view;
    QStringList programs;
    for (const QString& word : hidden)
        programs += readersOf(word, sight);
    programs.removeDuplicates();
    for (const QString& program : programs) {
        DECK_LET(isAllowed, maySudo(facts, program));
        if (isAllowed)
            view.sudoPrograms << program;
    }
    return view;
}

Result<QString> readBlindSpot(FactSet& facts, Sight sight)
{
    DECK_LET(view, facts.get(viewOf(sight)));
    QStringList words;
    QStringList programs;
    for (const QString& word : view.hidden) {
        const QStringList readers = readersOf(word, sight);
        // The first gives the list. The others give only details, and fail aloud.
        if (!view.sudoPrograms.contains(readers.first())) {
            words << word;
            programs += readers;
        }
    }
    if (words.isEmpty())
        return QString();
    programs.removeDuplicates();
    QString what =
        Tr::tr("Some data is missing: with PrivateData=%1, Slurm hides a part of the cluster from this account.");
    if (sight == Sight::Accounting)
        what = Tr::tr(
            "Some data is missing: with PrivateData=%1, Slurm hides other users' finished jobs from this account.");
    else if (words == QStringList{"jobs"})
        what = Tr::tr("Some data is missing: with PrivateData=%1, Slurm hides other users' jobs from this account.");
    return what.arg(words.join(',')) + ' ' +
           Tr::tr("To see all, connect as a Slurm operator, or set the cluster up with sudo, and a sudo rule for %1.")
               .arg(programs.join(", "));
}

} // namespace

void addPrivacyReaders(Readers& readers)
{
    for (const Sight sight : {Sight::Present, Sight::Accounting}) {
        readers.add(viewOf(sight),
                    remembered<View>(viewLifetime, [sight](FactSet& facts) { return readView(facts, sight); }));
        readers.add(sight == Sight::Present ? fact::blindSpot : fact::accountingBlindSpot,
                    [sight](FactSet& facts) { return readBlindSpot(facts, sight); });
    }
}

Result<Query> widened(FactSet& facts, Query question)
{
    if (facts.usesSudo()) {
        const QString program = question.command.words.first();
        DECK_LET(view, facts.get(viewOf(program == "sacct" ? Sight::Accounting : Sight::Present)));
        question.command.privileged = view.sudoPrograms.contains(program);
    }
    return question;
}

Result<QString> ask(FactSet& facts, const Query& question)
{
    DECK_LET(wide, widened(facts, question));
    return facts.text(wide);
}

} // namespace deck::slurm
