# Prints what read-node.sh does, for a Windows node. It is short because a task's command line is.
$o = Get-CimInstance Win32_OperatingSystem
"+basics boot=$($o.LastBootUpTime.Ticks)"
"+basics system=$($o.Version)"
"+basics MemTotal=$($o.TotalVisibleMemorySize)"
"+basics MemAvailable=$($o.FreePhysicalMemory)"
"+basics cpus=$env:NUMBER_OF_PROCESSORS"
"+basics hpc_pack=$((Get-Item "$env:CCP_HOME\Bin\HpcNodeManager.exe" -EA 0).VersionInfo.FileVersion)"
Get-CimInstance Win32_LogicalDisk -Filter DriveType=3 | ForEach-Object {
"+mounts $($_.DeviceID) $($_.FileSystem) local rw"
"+space:$($_.DeviceID) 1 $($_.Size) $($_.FreeSpace) 0 0"
"=space:$($_.DeviceID) 0" }
Get-Service Hpc*, msmpi -EA 0 | Where-Object StartType -eq Automatic | ForEach-Object { "+services $($_.Name) $($_.Status)" }
if ($env:CCP_SCHEDULER) { try { $null = [Net.Dns]::GetHostAddresses($env:CCP_SCHEDULER.Split(',')[0]); '=controller 0' } catch { '=controller 2' } }
"=done $([DateTimeOffset]::UtcNow.ToUnixTimeSeconds())"
