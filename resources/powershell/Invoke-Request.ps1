# Calls one cmdlet or script with parameters that are only ever data, and prints one JSON result.
param([string]$Json)

$WarningPreference = 'SilentlyContinue'
try {
    $request = ConvertFrom-Json $Json
    if ($request.setup) { . ([scriptblock]::Create($request.setup)) | Out-Null }
    . ([scriptblock]::Create($request.prelude)) | Out-Null
    foreach ($variable in $request.environment.PSObject.Properties) {
        [Environment]::SetEnvironmentVariable($variable.Name, $variable.Value)
    }
    $parameters = @{}
    foreach ($parameter in $request.parameters.PSObject.Properties) { $parameters[$parameter.Name] = $parameter.Value }

    if ($request.script) {
        $result = @{ data = @(& ([scriptblock]::Create($request.script)) @parameters) }
    } else {
        & $request.name @parameters | Out-Null
        $result = @{ data = @() }
    }
} catch {
    $result = @{ error = [string]$_.Exception.Message }
}
$bytes = [Text.Encoding]::UTF8.GetBytes((ConvertTo-Json -InputObject $result -Depth 6 -Compress))
[Console]::Out.WriteLine('--clusterdeck-result--' + [Convert]::ToBase64String($bytes))
