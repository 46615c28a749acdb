# The jobs that are on these nodes now. Metrics may be switched off, and AllocatedNodes keeps nodes that a job has left.
param([string[]]$Name)

foreach ($node in $Name) {
    foreach ($job in Get-Matching { Get-HpcJob -NodeName $node }) { @{ node = $node; job = [string]$job.Id } }
}
