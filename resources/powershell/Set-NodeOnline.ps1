# One node that is still draining would fail the call for all.
param([string[]]$Name)

$nodes = @(Get-HpcNode -Name $Name)
$ready = @($nodes | Where-Object { [string]$_.NodeState -eq 'Offline' } | ForEach-Object { $_.NetBiosName })
$draining = @($nodes | Where-Object { [string]$_.NodeState -eq 'Draining' } | ForEach-Object { $_.NetBiosName })
if ($ready) { Set-HpcNodeState -Name $ready -State Online -Async | Out-Null }
if ($draining) { throw "Still draining: $($draining -join ',')" }
