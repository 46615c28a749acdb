# Stands in for the cmdlets of HPC Pack, with their documented traps. Its nodes run Linux, so a basic task really runs.
# While the bad node is online, a sweep gets one core.
#
# What a test can set on the cluster, besides its nodes, jobs, history and properties:
#   refusal          the error of every call
#   jobsError        the error of Get-HpcJob alone
#   noMatchError     the error of a Get-HpcJob that matches nothing, whose real text is unknown
#   transitSeconds   how late a hold reaches the scheduler
#   autoscaler       'grow' or 'shrink': the check of Microsoft's autoscale script that falls due with each submission
#   hasAzureLogin    whether Stop-HpcIaaSNode.ps1 can work
#   lacksPassword    whether clusrun would ask for the run-as password
# And on a node, for clusrun: stoppedService and freeBytes.

enum NodeState { Unknown; Provisioning; Offline; Starting; Online; Draining; Stopping; NotDeployed }
[Flags()] enum JobState {
    Configuring = 1; Submitted = 2; Validating = 4; ExternalValidation = 8; Queued = 16; Running = 32; Finishing = 64
    Finished = 128; Failed = 256; Canceled = 512; Canceling = 1024; All = 2047
}

$ErrorActionPreference = 'Stop'
$statePath = "$env:CCP_HOME/state.json"
$coresPerNode = 4
$me = 'LAB\' + [Environment]::UserName

function Use-State([scriptblock]$Use) {
    if (-not [IO.File]::Exists($statePath)) { throw "$statePath is missing. Call Reset-StandIn." }
    while (-not $lock) { try { $lock = [IO.File]::Open($statePath, 'Open', 'ReadWrite', 'None') } catch [IO.IOException] { Start-Sleep -Milliseconds 10 } }
    try {
        $cluster = ConvertFrom-Json -AsHashtable ([IO.StreamReader]::new($lock).ReadToEnd())
        if ($cluster.refusal) { throw $cluster.refusal }
        Update-Cluster $cluster
        & $Use $cluster
        Update-Cluster $cluster
        $lock.SetLength(0)
        $lock.Write([Text.Encoding]::UTF8.GetBytes((ConvertTo-Json $cluster -Depth 9 -Compress)))
    } finally { $lock.Dispose() }
}

function Get-Now { [DateTimeOffset]::Now.ToUnixTimeSeconds() }
function Get-Time($Seconds) { if ($Seconds) { [DateTimeOffset]::FromUnixTimeSeconds($Seconds).LocalDateTime } else { [datetime]::MinValue } }
function Get-Use($Cluster, $Node) { @(foreach ($job in $Cluster.jobs) { $job.tasks.Where{ $_.state -eq 'Running' -and $_.node -eq $Node } }).Count }

function Update-Cluster($Cluster) {
    $free = [Collections.Generic.List[string]]::new()
    foreach ($name in $Cluster.nodes.Keys) {
        $node = $Cluster.nodes[$name]
        $used = Get-Use $Cluster $name
        if ($node.state -eq 'Draining' -and $used -eq 0) { $node.state = 'Offline' }
        if ($node.state -eq 'Online' -and $node.health -eq 'OK') { for (; $used -lt $coresPerNode; $used++) { $free.Add($name) } }
    }
    $isStarved = $Cluster.badNode -and $Cluster.nodes[$Cluster.badNode].state -eq 'Online'
    foreach ($job in $Cluster.jobs.Where{ $_.state -in 'Queued', 'Running' -and [long]$_.heldUntil -le (Get-Now) }) {
        $room = $(if ($isStarved) { 1 } else { $job.maxCores }) - $job.tasks.Where{ $_.state -eq 'Running' }.Count
        foreach ($task in $job.tasks.Where{ $_.state -eq 'Queued' }) {
            if ($room-- -le 0 -or $free.Count -eq 0) { break }
            $task.state = $job.state = 'Running'
            $task.node = $free[0]
            $free.RemoveAt(0)
            if (-not $job.started) { $job.started = Get-Now }
        }
    }
}

function Stop-Machine($Node) { $Node.state = 'NotDeployed'; $Node.health = 'Unapproved' }

# The script cannot tell why a node is offline. It takes that node for spare capacity, or for an idle machine.
function Invoke-Autoscaler($Cluster) {
    foreach ($node in $Cluster.nodes.Values.Where{ $_.groups -eq 'AzureNodes' -and $_.state -eq 'Offline' }) {
        if ($Cluster.autoscaler -eq 'grow' -and $node.health -eq 'OK') { $node.state = 'Online' }
        if ($Cluster.autoscaler -eq 'shrink') { Stop-Machine $node }
    }
}

# For tests. The script block may change the fresh cluster, which is its argument.
function Reset-StandIn([scriptblock]$Change = {}) {
    $nodes = [ordered]@{ HEAD = @{ state = 'Offline'; health = 'OK'; groups = 'HeadNodes' } }
    1..6 | ForEach-Object { $nodes["CN0$_"] = @{ state = 'Online'; health = 'OK'; groups = 'ComputeNodes,Zürich' } }
    1..2 | ForEach-Object { $nodes["AZ0$_"] = @{ state = 'NotDeployed'; health = 'Unapproved'; groups = 'AzureNodes' } }
    $template = '<JobTemplate xmlns="http://schemas.microsoft.com/HPCS2008/scheduler/"><TemplateItem PropertyName="MaxCores" ' +
        'Default="1" MinVal="1" MaxVal="256" /><TemplateItem PropertyName="NodeGroups" Default="" /></JobTemplate>'
    $cluster = @{
        nodes = $nodes; jobs = @(); history = @(); noMatchError = 'There is no matching job.'
        templates = @{ Default = @{ xml = $template; sddl = 'all' }; "Risk's (EU)" = @{ xml = $template; sddl = 'risk' } }
        properties = @{ SchedulingMode = 'Balanced'; PreemptionType = 'Graceful'; PreemptionBalancedMode = 'Graceful'
            AutomaticGrowthEnabled = $true; JobRetryCount = 3; TaskRetryCount = 3; InstallCredential = 'LAB\secret' }
        growShrink = @{ EnableGrowShrink = $true; ShrinkInterval = 5; ShrinkIdleTimes = 3 }
    }
    & $Change $cluster
    [IO.File]::WriteAllText($statePath, (ConvertTo-Json $cluster -Depth 9))
    [IO.File]::SetUnixFileMode($statePath, 438)
}

function Add-StandInJob($Cluster, [hashtable]$Values) {
    $job = @{ id = 100 + $Cluster.jobs.Count; name = 'job'; owner = $me; template = 'Default'; state = 'Queued'; maxCores = 1
        unit = 'Core'; minimum = 1; submitted = Get-Now; requeues = 0; tasks = @(@{ id = 1; state = 'Queued' }) }
    foreach ($key in $Values.Keys) { $job[$key] = $Values[$key] }
    $Cluster.jobs += $job
}

function ConvertTo-Node($Name, $Node) {
    [pscustomobject]@{
        NetBiosName = $Name; NodeState = [NodeState]$Node.state; HealthState = $Node.health; Groups = $Node.groups
        NodeHealth = $(if ($Node.health -eq 'OK') { 'OK' } else { 'Unreachable' }); ProcessorCores = 8; SubscribedCores = $coresPerNode
        Sockets = 2; Memory = 16384; Version = [version]'5.2.6277.0'; NodeRole = 'ComputeNode'; ProductKey = 'secret'
    }
}

function Get-HpcNode([string[]]$Name) {
    Use-State { param($c) foreach ($key in $(if ($Name) { $Name } else { $c.nodes.Keys })) { ConvertTo-Node $key $c.nodes[$key] } }
}

function Set-HpcNodeState([string[]]$Name, [ValidateSet('Online', 'Offline')][string]$State, [switch]$Async, [switch]$Force) {
    if (-not $Async -or $Force) { throw 'This would block until the jobs end, or cancel them.' }
    Use-State {
        param($c)
        foreach ($key in $Name) {
            $node = $c.nodes[$key]
            if ($node.state -notin 'Online', 'Offline' -or $node.state -eq $State) { throw "$key is $($node.state)." }
            $node.state = $(if ($State -eq 'Online') { 'Online' } else { 'Draining' })
        }
    }
}

function Restart-HpcNode {
    [CmdletBinding(SupportsShouldProcess, ConfirmImpact = 'High')] param([string[]]$Name)
    if (-not $PSCmdlet.ShouldProcess($Name -join ',')) { return }
    Use-State { param($c) foreach ($key in $Name) { $c.nodes[$key].booted = Get-Now } }
}

function Stop-HpcAzureNode($Node, [bool]$Force, [bool]$Async) { Use-State { param($c) Stop-Machine $c.nodes[$Node.NetBiosName] } }

# Of the classic Azure module, whose login Stop-HpcIaaSNode.ps1 uses. The cluster's own credentials do not count.
function Get-AzureSubscription {
    [CmdletBinding()] param([switch]$Current)
    if (-not (Use-State { param($c) $c.hasAzureLogin })) { throw 'No Azure subscription is selected.' }
    [pscustomobject]@{ SubscriptionName = 'lab'; IsCurrent = $true }
}

function Get-HpcMetricValue([string[]]$Name) {
    Use-State {
        param($c)
        if ($c.metricsAreDown) { throw 'The monitoring service does not answer.' }
        foreach ($key in $c.nodes.Keys.Where{ $c.nodes[$_].health -eq 'OK' }) {
            $used = Get-Use $c $key
            $values = @{ HPCCoresInUse = $used; HPCCpuUsage = 100 * $used / $coresPerNode; HPCPhysicalMem = 12288 }
            foreach ($metric in $Name) { [pscustomobject]@{ NodeName = $key; Metric = $metric; Value = [single]$values[$metric] } }
        }
    }
}

function Get-HpcClusterOverview {
    Use-State {
        param($c)
        $overview = @{ ClusterName = 'HEAD'; Version = [version]'5.2.6277.0'; TotalJobCount = $c.jobs.Count }
        foreach ($state in 'Configuring', 'Submitted', 'Validating', 'Queued', 'Running', 'Finishing', 'Finished', 'Canceling', 'Canceled', 'Failed') {
            $overview[$state.Replace('Configuring', 'Config') + 'JobCount'] = $c.jobs.Where{ $_.state -eq $state }.Count
        }
        [pscustomobject]$overview
    }
}

function Get-HpcClusterProperty([switch]$Parameter, [switch]$AutoGrowShrink) {
    Use-State { param($c) $(if ($AutoGrowShrink) { $c.growShrink } else { $c.properties }).GetEnumerator() | Select-Object Name, Value }
}

function Set-HpcClusterProperty([string]$SchedulingMode, [bool]$AutomaticGrowthEnabled, [int]$JobRetryCount, [int]$TaskRetryCount,
    [bool]$EnableGrowShrink, [int]$ShrinkIdleTimes) {
    $given = $PSBoundParameters
    Use-State { param($c) foreach ($key in $given.Keys) { $(if ($c.growShrink.Contains($key)) { $c.growShrink } else { $c.properties })[$key] = $given[$key] } }
}

function Get-HpcJobTemplate { Use-State { param($c) $c.templates.Keys | Sort-Object | ForEach-Object { [pscustomobject]@{ Name = $_ } } } }
function Get-HpcJobTemplateAcl([string]$Name) { Use-State { param($c) [pscustomobject]@{ Sddl = $c.templates[$Name].sddl } } }
function Set-HpcJobTemplateAcl([string]$Name, $Acl) {
    Use-State {
        param($c)
        if ($c.accessIsFrozen -and $c.templates[$Name].sddl -ne $Acl.Sddl) { throw 'The list is frozen.' }
        $c.templates[$Name].sddl = $Acl.Sddl
    }
}

function Export-HpcJobTemplate($Template, [string]$Path, [switch]$Force) { Use-State { param($c) [IO.File]::WriteAllText($Path, $c.templates[$Template.Name].xml) } }

function Import-HpcJobTemplate([string]$Name, [string]$Path, [switch]$Force) {
    if ($Name -eq 'default') { throw 'The name "default" is reserved.' }
    Use-State { param($c) $c.templates[$Name] = @{ xml = [IO.File]::ReadAllText($Path); sddl = 'all' } }
}

function ConvertTo-Job($Job) {
    $count = { param($state) $Job.tasks.Where{ $_.state -eq $state }.Count }
    # Only the minimum in the job's own unit means anything.
    $minimum = @{ Core = 1; Socket = 1; Node = 1 }
    $minimum[$Job.unit] = $Job.minimum
    [pscustomobject]@{
        Id = $Job.id; Name = $Job.name; State = [JobState]$Job.state; Owner = $Job.owner; Template = $Job.template
        Priority = $(if ($Job.priority) { $Job.priority } else { 'Normal+100' }); HoldUntil = Get-Time $Job.heldUntil
        CurrentAllocation = & $count 'Running'; MaxCores = $Job.maxCores
        UnitType = $Job.unit; MinCores = $minimum.Core; MinSockets = $minimum.Socket; MinNodes = $minimum.Node
        AllocatedNodes = ($Job.tasks.node | Where-Object { $_ } | Select-Object -Unique) -join ','; ErrorMessage = $Job.error
        SubmitTime = Get-Time $Job.submitted; StartTime = Get-Time $Job.started; EndTime = Get-Time $Job.ended
        Project = $Job.project
        RunTime = [timespan]::FromMinutes($(if ($Job.minutes) { $Job.minutes } else { 60 })); RequeueCount = $Job.requeues; JobEnv = 'TOKEN=secret'
        QueuedTasksCount = & $count 'Queued'; RunningTasksCount = & $count 'Running'; FailedTasksCount = & $count 'Failed'
        FinishedTasksCount = & $count 'Finished'; Progress = [int](100 * (& $count 'Finished') / [Math]::Max(@($Job.tasks).Count, 1))
    }
}

function Get-HpcJob {
    [CmdletBinding()] param([int]$Id, [JobState]$State = 'Queued, Running', [string]$Name, [string]$NodeName)
    $isOwnOnly = -not ($Id -or $NodeName -or $PSBoundParameters.ContainsKey('State'))
    $answer = Use-State {
        param($c)
        if ($c.jobsError) { return @{ error = $c.jobsError } }
        $matching = $c.jobs.Where{
            $(if ($Id) { $_.id -eq $Id } else { [JobState]$_.state -band $State }) -and (-not $Name -or $_.name -eq $Name) -and
            (-not $isOwnOnly -or $_.owner -eq $me) -and (-not $NodeName -or $_.tasks.Where{ $_.state -eq 'Running' -and $_.node -eq $NodeName })
        } | ForEach-Object { ConvertTo-Job $_ }
        @{ jobs = $matching; error = $c.noMatchError }
    }
    if ($answer.jobs) { $answer.jobs } else { Write-Error $answer.error }
}

function Get-HpcTask([int]$JobId) {
    Use-State {
        param($c)
        $tasks = $c.jobs.Where{ $_.id -eq $JobId }[0].tasks
        if ($tasks[0].sub) { [pscustomobject]@{ Id = 1; SubTaskId = 0; TotalSubTaskCount = $tasks.Count; State = 'Running' } }
        foreach ($task in $tasks) {
            [pscustomobject]@{ Id = $task.id; SubTaskId = [int]$task.sub; JobId = $JobId; State = $task.state; ExitCode = $task.status
                Output = $task.output; ErrorMessage = $task.error; AllocatedNodes = $task.node
                Rerunnable = -not $task.runsOnce; RequeueCount = [int]$task.requeues } |
                Add-Member ScriptMethod Requeue { Restart-StandInTask $this } -PassThru
        }
    }
}

function Assert-Requeueable($Item, [int]$Limit) {
    if ($Item.runsOnce) { throw 'The task is not marked as rerunnable.' }
    if ([int]$Item.requeues -ge $Limit) { throw "The job has reached the requeue limit of $Limit." }
}

function Restart-Task($Cluster, $Task) {
    Assert-Requeueable $Task $Cluster.properties.TaskRetryCount
    $Task.requeues++
    $Task.state = 'Queued'
}

function Restart-StandInTask($Task) {
    Use-State {
        param($c)
        $job = $c.jobs.Where{ $_.id -eq $Task.JobId }[0]
        if ($job.state -ne 'Running') { throw 'The job is not running.' }
        Restart-Task $c $job.tasks.Where{ $_.id -eq $Task.Id -and [int]$_.sub -eq $Task.SubTaskId }[0]
    }
}

function New-HpcJob([string]$Name, [string]$RunTime, [string]$TemplateName = 'Default', [string]$NumCores = '1-1', [string]$NumNodes, [string[]]$RequestedNodes) {
    $unit, $range = $(if ($NumNodes) { 'Node', $NumNodes } else { 'Core', $NumCores })
    Use-State {
        param($c)
        Add-StandInJob $c @{ name = $Name; template = $TemplateName; state = 'Configuring'; maxCores = [int]$NumCores.Split('-')[1]; tasks = @()
            unit = $unit; minimum = [int]$range.Split('-')[0]; requested = $RequestedNodes }
        ConvertTo-Job $c.jobs[-1]
    }
}

function Add-HpcTask([int]$JobId, [string]$CommandLine, [string]$Type, [int]$Start, [int]$End, [int]$Increment, [string[]]$RequiredNodes, [string]$NumNodes, [string]$NumCores) {
    Use-State {
        param($c)
        $job = $c.jobs.Where{ $_.id -eq $JobId }[0]
        $node = @($RequiredNodes; $job.requested; 'CN01').Where{ $_ }[0]
        if ($Type -ne 'ParametricSweep') { $job.tasks += @{ id = $job.tasks.Count + 1; state = 'Queued'; command = $CommandLine; node = $node; required = $RequiredNodes } }
        elseif ($End -le $Start) { throw 'End must exceed Start.' }
        else { $job.tasks += $Start..$End | ForEach-Object { @{ id = 1; sub = $_; state = 'Queued' } } }
    }
}

function Complete-Job($Cluster, $Job, [string]$State) {
    $Job.state = $State
    $Job.ended = Get-Now
    $Cluster.history += @{ id = $Job.id; name = $Job.name; owner = $Job.owner; template = $Job.template; state = $State
        submitted = $Job.submitted; started = $Job.started; ended = $Job.ended }
}

function Assert-Valid($Cluster, $Job) {
    if ($Cluster.properties.SchedulingMode -eq 'FastBalanced') {
        if ($Job.unit -ne 'Core') { throw 'Fast Balanced scheduling mode allows only the core type for jobs.' }
        if ($Job.minimum -gt 1) { throw 'Fast Balanced scheduling mode allows only a minimum of auto or 1.' }
    }
    $required = @($Job.tasks.required | Where-Object { $_ } | Select-Object -Unique).Count
    if ($required -gt $Job.minimum) { throw "A job with a minimum of $($Job.minimum) cannot have $required required nodes." }
}

function Submit-HpcJob([int]$Id) {
    Use-State {
        param($c)
        $job = $c.jobs.Where{ $_.id -eq $Id }[0]
        Assert-Valid $c $job
        if ($job.state -eq 'Failed') {
            Assert-Requeueable $job $c.properties.JobRetryCount
            foreach ($task in $job.tasks.Where{ $_.state -eq 'Failed' }) { Restart-Task $c $task }
            $job.requeues++
            $job.ended = 0
        }
        $job.state = 'Queued'
        Invoke-Autoscaler $c
        if (-not $job.tasks[0].command) { return }
        $job.started = Get-Now
        foreach ($task in $job.tasks) {
            $env:COMPUTERNAME = $task.node
            /bin/sh -c "PATH=/usr/bin; $($task.command)" | Out-Null
            $task.status = $LASTEXITCODE
            $task.state = $(if ($LASTEXITCODE) { 'Failed' } else { 'Finished' })
        }
        Complete-Job $c $job $(if ($job.tasks.state -contains 'Failed') { 'Failed' } else { 'Finished' })
    }
}

function Set-HpcJob([int]$Id, [Nullable[datetime]]$HoldUntil, [string]$Priority, [string]$RunTime, [string]$Project) {
    $setsProject = $PSBoundParameters.ContainsKey('Project')
    Use-State {
        param($c)
        $job = $c.jobs.Where{ $_.id -eq $Id }[0]
        if ($Priority) { $job.priority = $Priority; return }
        if ($RunTime) { $job.minutes = [int]$RunTime; return }
        if ($setsProject) { $job.project = $Project; return }
        $until = ([DateTimeOffset]$HoldUntil).ToUnixTimeSeconds()
        $arrival = (Get-Now) + $c.transitSeconds
        if ($until -lt $arrival) { throw 'The HoldUntil time cannot be in the past.' }
        # Whether the scheduler's year has a leap day is unknown.
        if ($until -gt $arrival + 365 * 86400) { throw 'A job cannot be held for more than 1 year.' }
        $job.heldUntil = $until
    }
}

function Clear-StandInHold([int]$Id) { Use-State { param($c) $c.jobs.Where{ $_.id -eq $Id }[0].heldUntil = 0 } }

# Of the .NET API, only what ends a hold, which no cmdlet does. A class cannot have a namespace, but an accelerator can.
class StandInScheduler {
    hidden [bool]$IsConnected
    [void] Connect([string]$HeadNode) { $this.IsConnected = $true }
    [void] Dispose() { $this.IsConnected = $false }
    [object] OpenJob([int]$Id) {
        if (-not $this.IsConnected) { throw 'The scheduler is not connected.' }
        return [pscustomobject]@{ Id = $Id } | Add-Member ScriptMethod ClearHold { Clear-StandInHold $this.Id } -PassThru
    }
}
[psobject].Assembly.GetType('System.Management.Automation.TypeAccelerators')::Add('Microsoft.Hpc.Scheduler.Scheduler', [StandInScheduler])

function Stop-HpcJob {
    [CmdletBinding(SupportsShouldProcess)] param([int]$Id, [switch]$Force)
    Use-State {
        param($c)
        $job = $c.jobs.Where{ $_.id -eq $Id }[0]
        $job.tasks.ForEach{ $_.state = 'Canceled' }
        Complete-Job $c $job 'Canceled'
    }
}

function Get-HpcJobHistory([Parameter(Mandatory)][datetime]$StartDate, [Parameter(Mandatory)][datetime]$EndDate) {
    Use-State {
        param($c)
        foreach ($row in $c.history.Where{ (Get-Time $_.ended) -ge $StartDate -and (Get-Time $_.ended) -lt $EndDate }) {
            # In microseconds, summed over the tasks.
            $runtime = $(if ($row.runtime) { $row.runtime } else { 1000000 * ($row.ended - $row.started) })
            [pscustomobject]@{ JobId = $row.id; Name = $row.name; Event = $row.state; Owner = $row.owner; Template = $row.template
                SubmitTime = Get-Time $row.submitted; StartTime = Get-Time $row.started; EndTime = Get-Time $row.ended
                Runtime = $runtime }
        }
    }
}

# A PowerShell script runs here, with what it asks of Windows prepared. Any other line goes to sh.
function clusrun([string]$Option, [string]$Line) {
    $cluster = Use-State { param($c) $c }
    if ($cluster.lacksPassword) { return "Enter the password for '$me' to connect to 'HEAD':" }
    function Get-Service { 'HpcManagement', 'HpcNodeManager' | ForEach-Object {
        [pscustomobject]@{ Name = $_; StartType = 'Automatic'; Status = $(if ($_ -eq $node.stoppedService) { 'Stopped' } else { 'Running' }) } } }
    function Get-CimInstance($Class, $Filter) {
        if ($Filter) { return [pscustomobject]@{ DeviceID = 'C:'; FileSystem = 'NTFS'; Size = 100GB; FreeSpace = $(if ($node.freeBytes) { $node.freeBytes } else { 60GB }) } }
        [pscustomobject]@{ LastBootUpTime = Get-Time $(if ($node.booted) { $node.booted } else { 1700000000 }); Version = '10.0.20348'; TotalVisibleMemorySize = 16MB; FreePhysicalMemory = 12MB }
    }
    $names = $Option.Substring('/nodes:'.Length).Split(',')
    $dashes = '-' * 26
    foreach ($name in $names) {
        $node = $cluster.nodes[$name]
        $global:LASTEXITCODE = 0
        $output = if ($Line -match '-EncodedCommand (\S+)') {
            & ([scriptblock]::Create([Text.Encoding]::Unicode.GetString([Convert]::FromBase64String($Matches[1]))))
        } else { /bin/sh -c "PATH=/usr/bin; $Line" }
        "$dashes $name returns $LASTEXITCODE $dashes"
        $output
    }
    "$dashes Summary $dashes"
    "$($names.Count) Nodes succeeded"
}
