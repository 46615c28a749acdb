# The rest go on when one is refused. A hold lasts a year, since HPC Pack has none without an end.
param([int[]]$Id, [ValidateSet('Hold', 'Release', 'Cancel', 'Priority')][string]$Action, [string]$Priority)

$complaints = foreach ($number in $Id) {
    try {
        switch ($Action) {
            'Hold' { Set-HpcJob -Id $number -HoldUntil (Get-Date).AddYears(1) | Out-Null }
            'Release' { Set-HpcJob -Id $number -HoldUntil (Get-Date).AddSeconds(2) | Out-Null }
            'Cancel' { Stop-HpcJob -Id $number -Confirm:$false | Out-Null }
            'Priority' { Set-HpcJob -Id $number -Priority $Priority | Out-Null }
        }
    } catch {
        "${number}: $($_.Exception.Message)"
    }
}
if ($complaints) { throw ($complaints -join "`n") }
