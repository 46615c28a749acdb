# A sweep of one-core tasks, or one task for each of the nodes, or else one task anywhere.
param([string]$Name, [string]$Template, [string]$CommandLine, [int]$Minutes, [int]$Sweep, [string[]]$Nodes, [bool]$OnEach)

$options = @{ Name = $Name; RunTime = [string]$Minutes }
if ($Template) { $options.TemplateName = $Template }
if ($Sweep) { $options.NumCores = "1-$Sweep" }
if ($Nodes) { $options += @{ NumNodes = "$($Nodes.Count)-$($Nodes.Count)"; RequestedNodes = $Nodes } }
$job = New-HpcJob @options
try {
    $task = @{ JobId = $job.Id; CommandLine = $CommandLine }
    if ($Sweep) {
        Add-HpcTask @task -Type ParametricSweep -Start 1 -End ([Math]::Max($Sweep, 2)) -Increment 1 | Out-Null
    } elseif ($OnEach) {
        foreach ($node in $Nodes) { Add-HpcTask @task -RequiredNodes $node -NumNodes '1-1' | Out-Null }
    } elseif ($Nodes) {
        Add-HpcTask @task -RequiredNodes $Nodes -NumNodes $options.NumNodes | Out-Null
    } else {
        Add-HpcTask @task | Out-Null
    }
    Submit-HpcJob -Id $job.Id | Out-Null
} catch {
    Stop-HpcJob -Id $job.Id -Confirm:$false -ErrorAction SilentlyContinue | Out-Null
    throw
}
