<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>deck::Tr</name>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln probe(s)</source>
        <translation>
            <numerusform>%Ln probe</numerusform>
            <numerusform>%Ln probes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n bad node(s): %1</source>
        <translation>
            <numerusform>Found %n bad node: %1</numerusform>
            <numerusform>Found %n bad nodes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in error will not start until cleared.</source>
        <translation>
            <numerusform>%Ln job in error will not start until cleared.</numerusform>
            <numerusform>%Ln jobs in error will not start until cleared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting job(s)</source>
        <translation>
            <numerusform>%Ln waiting job</numerusform>
            <numerusform>%Ln waiting jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot(s)</source>
        <translation>
            <numerusform>%Ln slot</numerusform>
            <numerusform>%Ln slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) wait(s) only for nodes.</source>
        <translation>
            <numerusform>%Ln job waits only for nodes.</numerusform>
            <numerusform>%Ln jobs wait only for nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rests on %Ln job(s) of %1 in the accounting, over %2.</source>
        <translation>
            <numerusform>This rests on %Ln job of %1 in the accounting, over %2.</numerusform>
            <numerusform>This rests on %Ln jobs of %1 in the accounting, over %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rests on %Ln job(s) of %1 seen by polling, over %2.</source>
        <translation>
            <numerusform>This rests on %Ln job of %1 seen by polling, over %2.</numerusform>
            <numerusform>This rests on %Ln jobs of %1 seen by polling, over %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Define %n more node(s), and add them to the partition&apos;s Nodes.</source>
        <translation>
            <numerusform>Define %n more node, and add it to the partition&apos;s Nodes.</numerusform>
            <numerusform>Define %n more nodes, and add them to the partition&apos;s Nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) never ran, and count(s) as no demand.</source>
        <translation>
            <numerusform>%Ln job never ran, and counts as no demand.</numerusform>
            <numerusform>%Ln jobs never ran, and count as no demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) ran on nodes outside the group, and count(s) as no demand.</source>
        <translation>
            <numerusform>%Ln job ran on nodes outside the group, and counts as no demand.</numerusform>
            <numerusform>%Ln jobs ran on nodes outside the group, and count as no demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of %1.</source>
        <translation>
            <numerusform>%Ln job of %1.</numerusform>
            <numerusform>%Ln jobs of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ends %Ln running job(s), with %L1 core-hours of work so far.</source>
        <translation>
            <numerusform>This ends %Ln running job, with %L1 core-hours of work so far.</numerusform>
            <numerusform>This ends %Ln running jobs, with %L1 core-hours of work so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a load of %L2 on %Ln core(s).</source>
        <translation>
            <numerusform>%1 has a load of %L2 on %Ln core.</numerusform>
            <numerusform>%1 has a load of %L2 on %Ln cores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) idle while job %1 waits, and no limit, hold or reservation explains it.</source>
        <translation>
            <numerusform>%Ln core is idle while job %1 waits, and no limit, hold or reservation explains it.</numerusform>
            <numerusform>%Ln cores are idle while job %1 waits, and no limit, hold or reservation explains it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n rule</numerusform>
            <numerusform>%n rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the last hour, %Ln submission(s) were refused with “%1”.</source>
        <translation>
            <numerusform>In the last hour, %Ln submission was refused with “%1”.</numerusform>
            <numerusform>In the last hour, %Ln submissions were refused with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) timed out after %1, which is %2.</source>
        <translation>
            <numerusform>In the last day, %Ln job timed out after %1, which is %2.</numerusform>
            <numerusform>In the last day, %Ln jobs timed out after %1, which is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) ran out of memory under the default, which is %1.</source>
        <translation>
            <numerusform>In the last day, %Ln job ran out of memory under the default, which is %1.</numerusform>
            <numerusform>In the last day, %Ln jobs ran out of memory under the default, which is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) could not be started on %1.</source>
        <translation>
            <numerusform>In the last day, %Ln job could not be started on %1.</numerusform>
            <numerusform>In the last day, %Ln jobs could not be started on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The accounting shows %Ln job(s) as still running or waiting, which the controller no longer has: %1.</source>
        <translation>
            <numerusform>The accounting shows %Ln job as still running or waiting, which the controller no longer has: %1.</numerusform>
            <numerusform>The accounting shows %Ln jobs as still running or waiting, which the controller no longer has: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of lower priority, with a longer time limit than that, started while it waited.</source>
        <translation>
            <numerusform>%Ln job of lower priority, with a longer time limit than that, started while it waited.</numerusform>
            <numerusform>%Ln jobs of lower priority, with a longer time limit than that, started while it waited.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln srun command(s) in it wait to start, because step %1 holds the CPUs, memory or GPUs that they need. If they were started from within that step, they wait for ever: they need --overlap. Steps that should run side by side need --exact, and a share of the memory each.</source>
        <translation>
            <numerusform>%Ln srun command in it waits to start, because step %1 holds the CPUs, memory or GPUs that it needs. If it was started from within that step, it waits for ever: it needs --overlap. Steps that should run side by side need --exact, and a share of the memory each.</numerusform>
            <numerusform>%Ln srun commands in it wait to start, because step %1 holds the CPUs, memory or GPUs that they need. If they were started from within that step, they wait for ever: they need --overlap. Steps that should run side by side need --exact, and a share of the memory each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) ended in the same way: %1.</source>
        <translation>
            <numerusform>%Ln task ended in the same way: %1.</numerusform>
            <numerusform>%Ln tasks ended in the same way: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) cannot finish ending on %1: job %2.</source>
        <translation>
            <numerusform>%Ln job cannot finish ending on %1: job %2.</numerusform>
            <numerusform>%Ln jobs cannot finish ending on %1: jobs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) take long to finish ending on %1: job %2.</source>
        <translation>
            <numerusform>%Ln job takes long to finish ending on %1: job %2.</numerusform>
            <numerusform>%Ln jobs take long to finish ending on %1: jobs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) sent to %1 did not start there for up to %2: job %3.</source>
        <translation>
            <numerusform>%Ln job sent to %1 did not start there for up to %2: job %3.</numerusform>
            <numerusform>%Ln jobs sent to %1 did not start there for up to %2: jobs %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) orphaned on %1, which the scheduler cannot reach: job %2.</source>
        <translation>
            <numerusform>%Ln job orphaned on %1, which the scheduler cannot reach: job %2.</numerusform>
            <numerusform>%Ln jobs orphaned on %1, which the scheduler cannot reach: jobs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln time(s))</source>
        <translation>
            <numerusform>%1 (%Ln time)</numerusform>
            <numerusform>%1 (%Ln times)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln file(s).</source>
        <translation>
            <numerusform>%1 holds %Ln file.</numerusform>
            <numerusform>%1 holds %Ln files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln uncorrected error(s) since the driver was loaded.</source>
        <translation>
            <numerusform>%Ln uncorrected error since the driver was loaded.</numerusform>
            <numerusform>%Ln uncorrected errors since the driver was loaded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln uncorrected error(s) in its lifetime.</source>
        <translation>
            <numerusform>%Ln uncorrected error in its lifetime.</numerusform>
            <numerusform>%Ln uncorrected errors in its lifetime.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Memory controller %1 counts %Ln error(s) since the boot.</source>
        <translation>
            <numerusform>Memory controller %1 counts %Ln error since the boot.</numerusform>
            <numerusform>Memory controller %1 counts %Ln errors since the boot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln socket(s) on each node</source>
        <translation>
            <numerusform>%Ln socket on each node</numerusform>
            <numerusform>%Ln sockets on each node</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln task(s) on each socket</source>
        <translation>
            <numerusform>at most %Ln task on each socket</numerusform>
            <numerusform>at most %Ln tasks on each socket</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln socket(s) of %1</source>
        <translation>
            <numerusform>%Ln socket of %1</numerusform>
            <numerusform>%Ln sockets of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n bad link(s)</source>
        <translation>
            <numerusform>Found %n bad link</numerusform>
            <numerusform>Found %n bad links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) test all nodes at once. The commands shown are those of the first.</source>
        <translation>
            <numerusform>%Ln job tests all nodes at once. The commands shown are those of the first.</numerusform>
            <numerusform>%Ln jobs test all nodes at once. The commands shown are those of the first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln setting(s).</source>
        <translation>
            <numerusform>This changes %Ln setting.</numerusform>
            <numerusform>This changes %Ln settings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This finding has only %Ln remedy(s).</source>
        <translation>
            <numerusform>This finding has only %Ln remedy.</numerusform>
            <numerusform>This finding has only %Ln remedies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln running job(s) may reach into this window, and a reservation does not end them: job(s) %1.</source>
        <translation>
            <numerusform>%Ln running job may reach into this window, and a reservation does not end it: job %1.</numerusform>
            <numerusform>%Ln running jobs may reach into this window, and a reservation does not end them: jobs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) at a time are taken out of service. Their jobs finish undisturbed. The commands shown are those for the first nodes.</source>
        <translation>
            <numerusform>%Ln node at a time is taken out of service. Its jobs finish undisturbed. The commands shown are those for the first node.</numerusform>
            <numerusform>%Ln nodes at a time are taken out of service. Their jobs finish undisturbed. The commands shown are those for the first nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln failed node(s), no further node is begun. A node that fails stays out of service.</source>
        <translation>
            <numerusform>After %Ln failed node, no further node is begun. A node that fails stays out of service.</numerusform>
            <numerusform>After %Ln failed nodes, no further node is begun. A node that fails stays out of service.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It runs on %Ln node(s) at a time, and stops after a batch in which it fails.</source>
        <translation>
            <numerusform>It runs on %Ln node at a time, and stops after a batch in which it fails.</numerusform>
            <numerusform>It runs on %Ln nodes at a time, and stops after a batch in which it fails.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not checked: whether %Ln of the job(s) that rank above job %1 can start at all.</source>
        <translation>
            <numerusform>Not checked: whether %Ln of the jobs that rank above job %1 can start at all.</numerusform>
            <numerusform>Not checked: whether %Ln of the jobs that rank above job %1 can start at all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more job(s) rank higher, and may also start first.</source>
        <translation>
            <numerusform>%Ln more job ranks higher, and may also start first.</numerusform>
            <numerusform>%Ln more jobs rank higher, and may also start first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Job %1 needs %2, and that would free %Ln waiting job(s).</source>
        <translation>
            <numerusform>Job %1 needs %2, and that would free %Ln waiting job.</numerusform>
            <numerusform>Job %1 needs %2, and that would free %Ln waiting jobs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>deck::gui::HealthDialog</name>
    <message numerus="yes">
        <source>It has passed %Ln check(s).</source>
        <translation>
            <numerusform>It has passed %Ln check.</numerusform>
            <numerusform>It has passed %Ln checks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>deck::gui::JobsSection</name>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>deck::gui::RunPage</name>
    <message numerus="yes">
        <source>About %n step(s) left</source>
        <translation>
            <numerusform>About %n step left</numerusform>
            <numerusform>About %n steps left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>deck::gui::SizingPage</name>
    <message numerus="yes">
        <source>%Ln job(s) would not fit.</source>
        <translation>
            <numerusform>%Ln job would not fit.</numerusform>
            <numerusform>%Ln jobs would not fit.</numerusform>
        </translation>
    </message>
</context>
</TS>
