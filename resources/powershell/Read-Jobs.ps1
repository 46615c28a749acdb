# Without -State, Get-HpcJob would give only the caller's own jobs. A job's environment is never read.
param([string]$State, [string]$Name)

$filter = @{ State = $State }
if ($Name) { $filter.Name = $Name }
foreach ($job in Get-Matching { Get-HpcJob @filter }) {
    $limit = 0
    if ($job.RunTime -is [timespan]) { $limit = [long]$job.RunTime.TotalSeconds }
    @{
        id = [string]$job.Id; name = [string]$job.Name; state = [string]$job.State; owner = [string]$job.Owner
        project = [string]$job.Project; template = [string]$job.Template; priority = [string]$job.Priority
        allocation = [int]$job.CurrentAllocation; unit = [string]$job.UnitType; minCores = [int]$job.MinCores
        maxCores = [int]$job.MaxCores; minNodes = [int]$job.MinNodes; maxNodes = [int]$job.MaxNodes
        nodes = [string]$job.AllocatedNodes; requestedNodes = [string]$job.RequestedNodes
        reason = [string]$job.PendingReason; error = [string]$job.ErrorMessage; requeues = [int]$job.RequeueCount
        submitted = Get-UnixTime $job.SubmitTime; started = Get-UnixTime $job.StartTime; ended = Get-UnixTime $job.EndTime
        held = $job.HoldUntil -is [datetime] -and $job.HoldUntil -gt (Get-Date); limit = $limit
        parents = [string]$job.ParentJobIds; queuedTasks = [int]$job.QueuedTasksCount
        runningTasks = [int]$job.RunningTasksCount; finishedTasks = [int]$job.FinishedTasksCount
        failedTasks = [int]$job.FailedTasksCount; canceledTasks = [int]$job.CanceledTasksCount
    }
}
