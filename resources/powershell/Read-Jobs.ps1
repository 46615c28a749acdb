# Without -State, Get-HpcJob would give only the caller's own jobs. A job's environment is never read.
param([string]$State, [string]$Name, [bool]$WithRequeueLimits)

# Only the minimum in a job's own unit means anything. Of nodes that differ, the smallest counts.
$coresPerUnit = @{ Core = 1 }
function Get-LeastCores($Job) {
    $unit = [string]$Job.UnitType
    if (-not $coresPerUnit.ContainsKey($unit)) {
        $sizes = @(foreach ($node in Get-HpcNode) {
                $cores = $node.SubscribedCores
                if (-not $cores) { $cores = $node.ProcessorCores }
                if ($cores) { @{ Node = $cores; Socket = $cores / [Math]::Max([int]$node.Sockets, 1) } }
            })
        foreach ($kind in 'Node', 'Socket') { $coresPerUnit[$kind] = ($sizes.$kind | Measure-Object -Minimum).Minimum }
        if (-not $coresPerUnit.ContainsKey($unit)) { $coresPerUnit[$unit] = 1 }
    }
    [Math]::Max([int]($Job."Min$($unit)s" * $coresPerUnit[$unit]), 1)
}

if ($WithRequeueLimits) {
    $jobLimit = Get-ClusterSetting JobRetryCount
    $taskLimit = Get-ClusterSetting TaskRetryCount
}

$filter = @{ State = $State }
if ($Name) { $filter.Name = $Name }
foreach ($job in Get-Matching { Get-HpcJob @filter } -State $(if (-not $Name) { $State })) {
    $obstacles = @()
    if ($WithRequeueLimits -and [string]$job.State -eq 'Failed') {
        $obstacles = @(Get-RequeueObstacle $job $jobLimit) + @(Get-LeafTask $job.Id |
                Where-Object { [string]$_.State -eq 'Failed' } | ForEach-Object { Get-RequeueObstacle $_ $taskLimit })
    }
    $limit = 0
    if ($job.RunTime -is [timespan]) { $limit = [long]$job.RunTime.TotalSeconds }
    @{
        id = [string]$job.Id; name = [string]$job.Name; state = [string]$job.State; owner = [string]$job.Owner
        project = [string]$job.Project; template = [string]$job.Template; priority = [string]$job.Priority
        allocation = [int]$job.CurrentAllocation; unit = [string]$job.UnitType; minCores = Get-LeastCores $job
        maxCores = [int]$job.MaxCores; minNodes = $(if ([string]$job.UnitType -eq 'Node') { [int]$job.MinNodes } else { 1 }); maxNodes = [int]$job.MaxNodes
        nodes = [string]$job.AllocatedNodes; requestedNodes = [string]$job.RequestedNodes
        reason = [string]$job.PendingReason; error = [string]$job.ErrorMessage; requeues = [int]$job.RequeueCount
        submitted = Get-UnixTime $job.SubmitTime; started = Get-UnixTime $job.StartTime; ended = Get-UnixTime $job.EndTime
        held = $job.HoldUntil -is [datetime] -and $job.HoldUntil -gt (Get-Date); limit = $limit
        parents = [string]$job.ParentJobIds; queuedTasks = [int]$job.QueuedTasksCount
        runningTasks = [int]$job.RunningTasksCount; finishedTasks = [int]$job.FinishedTasksCount
        progress = $job.Progress
        failedTasks = [int]$job.FailedTasksCount; canceledTasks = [int]$job.CanceledTasksCount
        runsOnce = $obstacles.runsOnce -contains $true; atRequeueLimit = $obstacles.atRequeueLimit -contains $true
    }
}
