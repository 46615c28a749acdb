# No cmdlet edits a template. This exports it, changes one attribute that is there already, and imports it again.
param([string]$Template, [string]$Property, [string]$Maximum)

$found = Get-HpcJobTemplate | Where-Object { $_.Name -ceq $Template }
if (-not $found) { throw "There is no job template named $Template." }
$access = Get-HpcJobTemplateAcl -Name $Template
# An import may reset the access list, so make sure beforehand that it can be put back.
Set-HpcJobTemplateAcl -Name $Template -Acl $access | Out-Null
Use-Template $found {
    param([xml]$Xml, [string]$Path)
    $item = $Xml.GetElementsByTagName('TemplateItem') |
        Where-Object { $_.GetAttribute('PropertyName') -eq $Property -and $_.HasAttribute('MaxVal') }
    if (-not $item) { throw "The template does not limit $Property." }
    $item.SetAttribute('MaxVal', $Maximum)
    $Xml.Save($Path)
    Import-HpcJobTemplate -Name $Template -Path $Path -Force | Out-Null
}
try {
    Set-HpcJobTemplateAcl -Name $Template -Acl $access | Out-Null
    if ((Get-HpcJobTemplateAcl -Name $Template).Sddl -ne $access.Sddl) { throw 'It reads back differently.' }
} catch {
    throw "The limit is set, but the access list of $Template could not be put back. $($_.Exception.Message) It was: $($access.Sddl)"
}
