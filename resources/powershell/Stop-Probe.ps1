param([string]$Name)

Get-Matching { Get-HpcJob -Name $Name -State 'Configuring, Submitted, Validating, ExternalValidation, Queued, Running' } |
    Where-Object { $_.Name -ceq $Name } | ForEach-Object { Stop-HpcJob -Id $_.Id -Force -Confirm:$false | Out-Null }
