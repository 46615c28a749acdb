# Never with force: the node is offline and empty by now.
param([string]$Name)

$node = Get-HpcNode -Name $Name
if ([string]$node.NodeState -ne 'Offline') { throw "$Name is $($node.NodeState), not Offline." }
if (([string]$node.Groups).Split(',') -contains 'AzureNodes') {
    Stop-HpcAzureNode -Node $node -Force $false -Async $true | Out-Null
} else {
    & (Join-Path $env:CCP_HOME 'Bin/Stop-HpcIaaSNode.ps1') -Node $node | Out-Null
}
