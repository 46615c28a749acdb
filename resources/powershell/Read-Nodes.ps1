param()

$metrics = @{}
foreach ($row in Get-Matching { Get-HpcMetricValue -Name HPCCpuUsage, HPCPhysicalMem, HPCCoresInUse }) {
    $metrics["$($row.NodeName) $($row.Metric)"] = [double]$row.Value
}
$templates = @(Get-HpcJobTemplate | ForEach-Object { [string]$_.Name }) -join "`n"
foreach ($node in Get-HpcNode) {
    $name = [string]$node.NetBiosName
    $cores = $node.SubscribedCores
    if (-not $cores) { $cores = $node.ProcessorCores }
    @{
        name = $name; state = [string]$node.NodeState; health = [string]$node.HealthState
        detail = [string]$node.NodeHealth; cores = [int]$cores; memory = [long]$node.Memory
        groups = [string]$node.Groups; version = [string]$node.Version; role = [string]$node.NodeRole
        templates = $templates; cpu = $metrics["$name HPCCpuUsage"]; freeMemory = $metrics["$name HPCPhysicalMem"]
        coresInUse = $metrics["$name HPCCoresInUse"]
    }
}
