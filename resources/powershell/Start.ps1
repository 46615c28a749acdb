# The only script on the command line. Its input is a script and that script's argument, each in Base64.
$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
$code, $request = [Console]::In.ReadLine().Split(' ') |
    ForEach-Object { [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($_)) }
& ([scriptblock]::Create($code)) $request
