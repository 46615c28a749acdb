#include "cli/Program.h"

#include "base/Logging.h"
#include "cli/Choice.h"
#include "cli/Findings.h"
#include "cli/Terminal.h"
#include "cli/Verbs.h"
#include "transport/Askpass.h"
#include "wiring/Fonts.h"
#include "wiring/Interrupt.h"
#include "wiring/Language.h"

#include <QApplication>

namespace deck::cli {
namespace {

const EnumKeys<ErrorKind> errorKindKeys{
    {ErrorKind::Failed, "failed"},
    {ErrorKind::BadInput, "bad-input"},
    {ErrorKind::CannotConnect, "cannot-connect"},
    {ErrorKind::LoginRefused, "login-refused"},
    {ErrorKind::ConnectionLost, "connection-lost"},
    {ErrorKind::TimedOut, "timed-out"},
    {ErrorKind::SchedulerDown, "scheduler-down"},
    {ErrorKind::Throttled, "throttled"},
    {ErrorKind::NotRecorded, "not-recorded"},
    {ErrorKind::StillDraining, "still-draining"},
    {ErrorKind::Cancelled, "cancelled"},
    {ErrorKind::Refused, "refused"},
    {ErrorKind::Stale, "stale"},
    {ErrorKind::Undecided, "undecided"},
};

int exitStatus(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::BadInput: return 2;
    case ErrorKind::CannotConnect:
    case ErrorKind::LoginRefused:
    case ErrorKind::ConnectionLost: return 3;
    case ErrorKind::Refused:
    case ErrorKind::Stale: return 4;
    default: return 1;
    }
}

/// A guess, since another option's value may look the same. The parser's own texts need the language before it runs.
QString valueAmong(const QStringList& arguments, const QString& option, QString value)
{
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == option)
            value = arguments.value(index + 1);
        else if (arguments[index].startsWith(option + '='))
            value = arguments[index].sliced(option.size() + 1);
    }
    return value;
}

Result<> parseAndRun(const QStringList& arguments, Context& context)
{
    QString dataFolder = History::defaultFolder();
    const QString likelyFolder = valueAmong(arguments, "--data-dir", dataFolder);
    const Language saved = savedLanguage(likelyFolder);
    QString language = languageKeys[saved];
    speak(choice(languageKeys, valueAmong(arguments, "--language", language)).value_or(saved));

    Syntax root("clusterdeck-cli", Tr::tr("Inspects and repairs HPC clusters over SSH. Try: nodes -c practice"));
    root.option("--data-dir", "DIR", dataFolder, Tr::tr("Where clusters and history are kept"));
    root.option("--language", "LANGUAGE", language, languageKeys.all().join(", "));
    root.flag("--json", context.console.json, Tr::tr("Print one JSON object; all other text goes to standard error"));
    root.flag("--verbose", context.verbose,
              Tr::tr("Show each command with its time and size, and the output of one that fails"));
    root.versionFlag("ClusterDeck " CLUSTERDECK_VERSION);
    for (const auto add :
         {addClusterVerb, addListVerbs,    addDiagnoseVerbs,   addFixVerb,     addHealthVerbs,   addLogVerb,
          addRulesVerb,   addSnapshotVerb, addNodeVerb,        addActionVerbs, addBisectVerb,    addThresholdsVerb,
          addLimitsVerb,  addConfigVerb,   addReservationVerb, addErrorsVerb,  addAutoscaleVerb, addDeferralVerb,
          addHistoryVerb, addUndoVerb,     addRecoverVerb,     addPastVerbs,   addReportVerb,    addUsageVerbs,
          addAlertVerb,   addCollectVerb,  addLanguageVerb})
        add(root);

    // For the shells' completion scripts, and for packaging.
    if (arguments.value(0) == "--complete" || arguments.value(0) == "--man-page") {
        context.console.json = false;
        const auto clusters = [&] { return History::clusterNamesIn(likelyFolder); };
        context.console.say(arguments[0] == "--man-page"
                                ? manPage(root.usage()).trimmed()
                                : completions(root.usage(), arguments.mid(1), clusters).join('\n'));
        return {};
    }

    DECK_LET(action, root.parse(arguments));
    if (!action) {
        context.console.json = false; // The help has been printed.
        return {};
    }
    DECK_TRY(choice(languageKeys, language));
    if (context.verbose)
        logCommands();
    DECK_LET(history, History::open(dataFolder));
    context.history = history;
    if (!history->notice.isEmpty())
        Console::warn(history->notice);
    DECK_TRY(action(context));
    context.tellOfOpenedCluster();
    return {};
}

} // namespace

int runProgram(int argc, char** argv)
{
    if (const std::optional<int> status = runAsAskpass(argc, argv))
        return *status;
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    // Charts and PDF need fonts and widgets, which the other verbs would pay for. Qt must not see our options.
    int nameOnly = 1;
    if (arguments.contains("report")) {
        application.reset();
        prepareForNoDisplay();
        provideFonts();
        application = std::make_unique<QApplication>(nameOnly, argv);
    }

    readInputAsBytes();
    std::stop_source stopSource;
    const InterruptWatcher watcher([&] { stopSource.request_stop(); });
    // Known before parsing, so that a usage error is JSON too.
    Context context{.console = {.json = arguments.contains("--json"), .stop = stopSource.get_token()}};
    const Result<> result = parseAndRun(arguments, context);
    // Nagios would take the status of a usage error for a critical state.
    if (!result && arguments.contains("--nagios"))
        answerAsNagios(context, fail(result.error()));

    if (!result) {
        const Error& error = result.error();
        context.reply["error"] = QJsonObject{{"kind", errorKindKeys[error.kind]},
                                             {"message", error.message},
                                             {"advice", error.advice},
                                             {"details", error.details}};
        Console::warn(context.verbose ? error.text() + '\n' + error.details : error.text());
    }
    context.remindOfLooseEnds();
    if (context.console.json)
        Console::printJson(context.reply, context.jobsJson);
    return context.exitStatus.value_or(result ? 0 : exitStatus(result.error().kind));
}

} // namespace deck::cli
