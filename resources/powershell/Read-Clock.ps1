param()

@{ now = Get-UnixTime (Get-Date) }
