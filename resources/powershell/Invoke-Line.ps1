# Runs a user's line in a PowerShell of its own, so that it may call exit. Statuses follow those of a Unix shell.
param([string]$Line, [int]$Seconds, [string]$Prelude)

try { $null = [scriptblock]::Create($Line) } catch { return @{ status = 126; text = [string]$_.Exception.Message } }

$wrapper = {
    $ProgressPreference = 'SilentlyContinue'
    try {
        . ([scriptblock]::Create($env:CLUSTERDECK_PRELUDE)) | Out-Null
        # Windows PowerShell would take a program's redirected standard error for its failure, so the parent reads that.
        . ([scriptblock]::Create($env:CLUSTERDECK_LINE + "`n" + '$succeeded = $?')) 3>&1 6>&1 |
            ForEach-Object { [Console]::Out.WriteLine([string]$_) }
    } catch {
        [Console]::Out.WriteLine($_.Exception.Message)
        if ($_.Exception -is [Management.Automation.CommandNotFoundException]) { exit 127 }
    }
    if ($LASTEXITCODE) { exit $LASTEXITCODE }
    exit [int](-not $succeeded)
}
$env:CLUSTERDECK_LINE = $Line
$env:CLUSTERDECK_PRELUDE = $Prelude
$encoded = [Convert]::ToBase64String([Text.Encoding]::Unicode.GetBytes($wrapper.ToString()))
$start = New-Object Diagnostics.ProcessStartInfo (Get-Process -Id $PID).Path, "-NoProfile -NonInteractive -EncodedCommand $encoded"
$start.UseShellExecute = $false
$start.RedirectStandardOutput = $true
$start.RedirectStandardError = $true
$child = [Diagnostics.Process]::Start($start)
$output = $child.StandardOutput.ReadToEndAsync()
$errors = $child.StandardError.ReadToEndAsync()
if (-not $child.WaitForExit($Seconds * 1000)) { $child.Kill() }
@{ status = $child.ExitCode; text = [string]$output.Result; errors = [string]$errors.Result }
