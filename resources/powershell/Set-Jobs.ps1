# The rest go on when one is refused. A hold lasts 360 days, since HPC Pack allows no more than a year.
param([int[]]$Id, [ValidateSet('Hold', 'Release', 'Cancel', 'Priority', 'RunTime', 'Project')][string]$Action, [string]$Priority, [string]$Value)

# The cmdlets can only move a hold's end, and refuse a time that has passed when the request arrives.
function Clear-Hold([int]$Number) {
    try {
        $scheduler = New-Object Microsoft.Hpc.Scheduler.Scheduler
    } catch {
        Add-Type -LiteralPath (Join-Path $env:CCP_HOME 'Bin/Microsoft.Hpc.Scheduler.dll')
        $scheduler = New-Object Microsoft.Hpc.Scheduler.Scheduler
    }
    try {
        $scheduler.Connect([string]$env:CCP_SCHEDULER)
        $scheduler.OpenJob($Number).ClearHold() | Out-Null
    } finally {
        $scheduler.Dispose()
    }
}

$complaints = foreach ($number in $Id) {
    try {
        switch ($Action) {
            'Hold' { Set-HpcJob -Id $number -HoldUntil (Get-Date).AddDays(360) | Out-Null }
            'Release' { Clear-Hold $number }
            'Cancel' { Stop-HpcJob -Id $number -Confirm:$false | Out-Null }
            'Priority' { Set-HpcJob -Id $number -Priority $Priority | Out-Null }
            'RunTime' { Set-HpcJob -Id $number -RunTime $Value | Out-Null }
            'Project' { Set-HpcJob -Id $number -Project $Value | Out-Null }
        }
    } catch {
        "${number}: $($_.Exception.Message)"
    }
}
if ($complaints) { throw ($complaints -join "`n") }
