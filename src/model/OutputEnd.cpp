#include "model/OutputEnd.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace deck {
namespace {

QList<KnownMessage> messagesOfResources()
{
    return {
        {outOfMemoryMessage,
         R"(oom[-_]kill|exceeded (job |step )?memory limit|task \d+: Out Of Memory|PBS: job killed: \w*mem )",
         Tr::tr("A process was killed for using too much memory."), Tr::tr("Ask for more memory.")},
        {"quota", "disk quota exceeded", Tr::tr("A disk quota is used up."),
         Tr::tr("Delete files that you no longer need, or ask for a larger quota. The number of files counts too.")},
        {"no-space", "no space left on device", Tr::tr("A disk was full."),
         Tr::tr("Free some space where the job writes, including its temporary folder, or let it write elsewhere.")},
        {"read-only", "read-only file system", Tr::tr("The job tried to write to a read-only file system."),
         Tr::tr(
             "Let the job write elsewhere, or ask an administrator whether the node should be able to write there.")},
        {"file-server", "stale (NFS )?file handle|transport endpoint is not connected|input/output error",
         Tr::tr("A disk or a file server failed to answer."),
         Tr::tr("Ask an administrator to check the node's file systems, and submit the job again.")},
        {"locked-memory", R"(RLIMIT_MEMLOCK|max locked memory|memlock limit|ulimit -l\b)",
         Tr::tr("The limit on locked memory was too low. MPI over a fast network needs a lot of locked memory."),
         Tr::tr("An administrator must raise the memlock limit for jobs, and stop jobs from inheriting the login "
                "node's lower limit.")},
        {"open-files", "too many open files", Tr::tr("The job reached the limit on open files."),
         Tr::tr("Open fewer files at once, or raise the limit with “ulimit -n”.")},
        {"processes", "fork: (retry: )?resource temporarily unavailable|pthread_create failed|can't start new thread",
         Tr::tr("The job reached the limit on processes and threads."),
         Tr::tr("Start fewer processes or threads, or ask an administrator to raise the limit.")},
        {"gpu-memory", "(CUDA|HIP)( error:)? out of memory|CUDA_ERROR_OUT_OF_MEMORY",
         Tr::tr("A GPU's memory was full."),
         Tr::tr("Use a GPU with more memory, or a smaller batch. Asking for more main memory will not help.")},
        {"no-gpu", "no CUDA(-capable device| GPUs)|CUDA_ERROR_NO_DEVICE", Tr::tr("The job found no GPU."),
         Tr::tr("Check that the job asks the scheduler for a GPU.")},
        {"allocation",
         R"(cannot allocate (memory|vector|\d+ bytes)|std::bad_alloc|\bMemoryError|OutOfMemoryError|memory exhausted|could not reserve enough space)",
         Tr::tr("The program was refused the memory that it asked for."), Tr::tr("Ask for more memory.")}};
}

QList<KnownMessage> messagesOfPrograms()
{
    return {{"dos-line-ends",
             R"((\r|\^M|\\r'?): (bad interpreter|command not found|not found|no such file)|DOS line breaks)",
             Tr::tr("The script has DOS line ends."), Tr::tr("Convert the script with dos2unix.")},
            {"chdir", "(couldn't|could not|can't|unable to) (chdir|change directory)",
             Tr::tr("The job could not enter its working folder on the node."),
             Tr::tr("Submit the job from a folder that the nodes have, and that you may enter.")},
            {"bad-interpreter", R"(bad interpreter|execve\(\): .*slurm_script: no such file)",
             Tr::tr("The program named in the script's first line does not exist on the node."),
             Tr::tr("Correct the line that starts with #!.")},
            {"missing-library",
             R"(error while loading shared libraries|cannot open shared object file|version `\w+_[\d.]+' not found)",
             Tr::tr("A shared library is missing on the node, or is too old."),
             Tr::tr("Load the same modules in the job as when the program was built, or build the program on the kind "
                    "of node where it runs.")},
            {"missing-module",
             R"(ModuleNotFoundError|Unable to locate a modulefile|module\(s\) are unknown|there is no package called)",
             Tr::tr("A module or package was not found."),
             Tr::tr("Check its name, and load or activate the right environment in the job's script.")},
            {"wrong-processor", "illegal instruction|exec format error",
             Tr::tr("The program was built for a different processor than the node has."),
             Tr::tr("Build the program for the oldest nodes that it may run on, or ask for nodes of the right kind.")},
            {"command-not-found", R"(command not found|: \d+: .*: not found$|execve\(\): .*no such file)",
             Tr::tr("A command was not found on the node."),
             Tr::tr("Check the command's name, and give its full path or load its module in the job's script. If the "
                    "command is a script that does exist, check its #! line, and that it has no DOS line ends.")},
            {"spool-closed", R"(execve\(\): .*slurm_script: permission denied)",
             Tr::tr("The job's owner has no permission to run the node's copy of the script. This means that "
                    "SlurmdSpoolDir is in a folder that users cannot enter, or that is mounted with noexec."),
             Tr::tr("An administrator must let all users enter that folder and its parent folders. This error also "
                    "occurs if the program on the script's #! line is not executable.")},
            {"no-submit-host", R"(is not? (a )?submit host|neither submit nor admin host)",
             Tr::tr("The job tried to submit another job, and its node is not a submit host."),
             Tr::tr("An administrator can make the execution hosts submit hosts, with “qconf -as”.")},
            {"permission-denied", "permission denied", Tr::tr("A permission was missing."),
             Tr::tr("Check that you may use the file that the message names. A program must be marked as executable.")},
            {"step-outside-job", "unable to create step.*node configuration is not available",
             Tr::tr("srun asked for node names that are not among the job's nodes, or for more resources than the job "
                    "has on those nodes."),
             Tr::tr("Give srun the names in SLURM_JOB_NODELIST exactly as they are, with no domain added. Do not let "
                    "srun ask for more resources than the job asks for.")},
            {"step-too-large",
             "more processors requested than permitted|not enough slots available|unable to create step.*(memory "
             "required|more nodes|node count)",
             Tr::tr("The script tried to use more resources than the job was given."),
             Tr::tr("Make the options of srun or mpirun agree with what the job asks for.")},
            {"segmentation-fault", "segmentation fault", Tr::tr("A program crashed with a segmentation fault."),
             Tr::tr("Look for a fault in the program or its input. A stack limit that is too low can cause this too.")},
            {"missing-file", "no such file or directory", Tr::tr("A file or folder was not found on the node."),
             Tr::tr("Check the path, and that it is on a file system that the nodes have.")}};
}

} // namespace

QString OutputEnd::heading() const
{
    return (text.value_or(QString()).trimmed().isEmpty() ? Tr::tr("%1 is empty.") : Tr::tr("The end of %1:")).arg(path);
}

QList<KnownMessage> knownMessages()
{
    return messagesOfResources() + messagesOfPrograms();
}

QString lineWith(const KnownMessage& message, const QString& text)
{
    const QStringList lines =
        text.split('\n').filter(QRegularExpression(message.pattern, QRegularExpression::CaseInsensitiveOption));
    return lines.isEmpty() ? QString() : lines.last();
}

QStringList knownMessagesIn(const QString& text)
{
    // Scripts print these and carry on, so they count only as the job's last words.
    static const QStringList everyday{"permission-denied", "missing-file", "command-not-found"};
    static const QRegularExpression lastWords(R"(.*(?:\n(?:srun|slurmstepd|mpirun|Exiting).*)*\z)");
    const QString ending = lastWords.match(text.trimmed()).captured();
    QStringList keys;
    for (const KnownMessage& message : knownMessages()) {
        if (!lineWith(message, everyday.contains(message.key) ? ending : text).isEmpty())
            keys << message.key;
    }
    return keys;
}

} // namespace deck
