# HPC Pack keeps the first 4 KB of a task that writes to no file.
param([int]$JobId)

Get-LeafTask $JobId | Where-Object { $_.Output } | Select-Object -Last 1 |
    ForEach-Object { @{ id = Get-TaskId $JobId $_; text = [string]$_.Output } }
