# Runs a line for cmd.exe on nodes. It returns the head node's time, clusrun's lines, and that time again.
param([string[]]$Nodes, [string]$Line)

$before = [DateTimeOffset]::UtcNow.ToUnixTimeSeconds()
# With its input closed, clusrun fails where it would wait for a password.
$ErrorActionPreference = 'Continue'
$lines = @($null | clusrun "/nodes:$($Nodes -join ',')" $Line 2>&1 | ForEach-Object { [string]$_ })
@{ before = $before; after = [DateTimeOffset]::UtcNow.ToUnixTimeSeconds(); lines = $lines }
