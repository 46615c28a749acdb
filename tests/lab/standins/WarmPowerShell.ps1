# Runs encoded commands one after another, each in a runspace of its own, because starting PowerShell takes seconds.
# A request is two lines: the command, and its input.
param([string]$Path)

$listener = [Net.Sockets.Socket]::new('Unix', 'Stream', 'Unspecified')
$listener.Bind([Net.Sockets.UnixDomainSocketEndPoint]::new($Path))
$listener.Listen()
$environment = [Environment]::GetEnvironmentVariables()

while ($true) {
    $stream = [Net.Sockets.NetworkStream]::new($listener.Accept(), $true)
    $reader = [IO.StreamReader]::new($stream)
    $output = [IO.StringWriter]::new()
    $shell = [powershell]::Create()
    [Console]::SetIn($reader)
    [Console]::SetOut($output)
    try {
        $command = [Text.Encoding]::Unicode.GetString([Convert]::FromBase64String($reader.ReadLine()))
        $shell.AddScript($command).Invoke() | ForEach-Object { $output.WriteLine([string]$_) }
    } catch { $output.WriteLine($_.Exception.Message) }
    # The caller may have gone.
    try { $stream.Write([Text.Encoding]::UTF8.GetBytes($output.ToString())) } catch { $null = $_ }
    $stream.Dispose()
    $shell.Dispose()
    foreach ($name in [Environment]::GetEnvironmentVariables().Keys) {
        if ($environment.Contains($name)) { Set-Item "env:$name" $environment[$name] } else { Remove-Item "env:$name" }
    }
}
