param()

foreach ($template in Get-HpcJobTemplate) {
    $limits = @{}
    Use-Template $template {
        param([xml]$Xml)
        foreach ($item in $Xml.GetElementsByTagName('TemplateItem')) {
            if ($item.HasAttribute('MaxVal')) { $limits[$item.GetAttribute('PropertyName')] = $item.GetAttribute('MaxVal') }
        }
    }
    @{ name = [string]$template.Name; limits = $limits }
}
