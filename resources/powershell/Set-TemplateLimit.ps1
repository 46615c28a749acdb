# No cmdlet edits a template. This exports it, changes one attribute that is there already, and imports it again.
param([string]$Template, [string]$Property, [string]$Maximum)

$found = Get-HpcJobTemplate | Where-Object { $_.Name -ceq $Template }
if (-not $found) { throw "There is no job template named $Template." }
$access = Get-HpcJobTemplateAcl -Name $Template
Use-Template $found {
    param([xml]$Xml, [string]$Path)
    $item = $Xml.GetElementsByTagName('TemplateItem') |
        Where-Object { $_.GetAttribute('PropertyName') -eq $Property -and $_.HasAttribute('MaxVal') }
    if (-not $item) { throw "The template does not limit $Property." }
    $item.SetAttribute('MaxVal', $Maximum)
    $Xml.Save($Path)
    Import-HpcJobTemplate -Name $Template -Path $Path -Force | Out-Null
}
if ((Get-HpcJobTemplateAcl -Name $Template).Sddl -ne $access.Sddl) { Set-HpcJobTemplateAcl -Name $Template -Acl $access | Out-Null }
