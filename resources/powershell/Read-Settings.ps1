# For a snapshot only the named properties, since others hold account names. Those of grow and shrink must be asked for apart.
param([string[]]$Name, [bool]$All)

@{ name = 'Version'; value = [string](Get-HpcClusterOverview).Version }
$rows = @(Get-HpcClusterProperty -Parameter)
try { $rows += @(Get-HpcClusterProperty -AutoGrowShrink) } catch [Management.Automation.ParameterBindingException] { $null = $_ }
foreach ($row in $rows) {
    if ($All -or $Name -contains $row.Name) { @{ name = [string]$row.Name; value = [string]$row.Value } }
}
