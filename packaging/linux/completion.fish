function __clusterdeck_cli
    set -l words (commandline -opc)
    set -l begun (commandline -ct)
    $words[1] --complete $words[2..] "$begun" 2>/dev/null | string match -r '.+'; or __fish_complete_path "$begun"
end
complete -c clusterdeck-cli -f -a '(__clusterdeck_cli)'
