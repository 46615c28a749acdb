# Runs a user's line in a PowerShell of its own, so that it may call exit. Statuses follow those of a Unix shell.
param([string]$Line, [int]$Seconds)

try { $null = [scriptblock]::Create($Line) } catch { return @{ status = 126; text = [string]$_.Exception.Message } }

$wrapper = {
    $ProgressPreference = 'SilentlyContinue'
    try {
        . ([scriptblock]::Create($env:CLUSTERDECK_LINE + "`n" + '$succeeded = $?')) *>&1 |
            ForEach-Object { [Console]::Out.WriteLine([string]$_) }
    } catch {
        [Console]::Out.WriteLine($_.Exception.Message)
        if ($_.Exception -is [Management.Automation.CommandNotFoundException]) { exit 127 }
    }
    if ($LASTEXITCODE) { exit $LASTEXITCODE }
    exit [int](-not $succeeded)
}
$env:CLUSTERDECK_LINE = $Line
$encoded = [Convert]::ToBase64String([Text.Encoding]::Unicode.GetBytes($wrapper.ToString()))
$start = New-Object Diagnostics.ProcessStartInfo (Get-Process -Id $PID).Path, "-NoProfile -NonInteractive -EncodedCommand $encoded"
$start.UseShellExecute = $false
$start.RedirectStandardOutput = $true
$child = [Diagnostics.Process]::Start($start)
$output = $child.StandardOutput.ReadToEndAsync()
if (-not $child.WaitForExit($Seconds * 1000)) { $child.Kill() }
@{ status = $child.ExitCode; text = [string]$output.Result }
