param()

foreach ($template in Get-HpcJobTemplate) {
    $limits = @{}
    $least = @{}
    Use-Template $template {
        param([xml]$Xml)
        foreach ($item in $Xml.GetElementsByTagName('TemplateItem')) {
            if (-not $item.HasAttribute('MaxVal')) { continue }
            $name = $item.GetAttribute('PropertyName')
            $limits[$name] = $item.GetAttribute('MaxVal')
            $least[$name] = [Math]::Max([long]($item.GetAttribute('MinVal') -as [long]), [long]($item.GetAttribute('Default') -as [long]))
        }
    }
    @{ name = [string]$template.Name; limits = $limits; least = $least }
}
