# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_em_items_global_optspecs
    string join \n server= elitemobs= minecraft= config= no-config output= no-undo color= ascii h/help V/version
end

function __fish_em_items_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_em_items_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_em_items_using_subcommand
    set -l cmd (__fish_em_items_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c em-items -n "__fish_em_items_needs_command" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_needs_command" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_needs_command" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_needs_command" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_needs_command" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_needs_command" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_needs_command" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_needs_command" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_needs_command" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_needs_command" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_needs_command" -s V -l version -d 'Print version'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "lint" -d 'Check files before the server loads them'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "explain" -d 'List the rules, or explain one'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "items" -d 'Show what the server makes of each item, and where it comes from'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "loot" -d 'Show what each dungeon, boss, chest, arena and quest gives'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "guide" -d 'Write a web page for the server\'s players'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "diff" -d 'Show what changes in the game between folders or commits'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "rename" -d 'Rename an item, boss or other file, and every reference to it'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "new" -d 'Write a correct item file'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "migrate" -d 'Convert items from the older format to EliteMobs 10.9'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "undo" -d 'Take back the last fix, migration, rename, new file or baseline'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "odds" -d 'Show the price and chances of one enchantment attempt'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "plan" -d 'Work out the exact cost and risk of a whole upgrade'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "simulate" -d 'Roll many times, as the server does'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "scrap" -d 'Show what scrapping an item gives'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "repair" -d 'Show what a repair takes'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "drops" -d 'Show how often bosses drop books and tickets'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "services" -d 'Show how scrapping, unbinding, repairing and enchanting work here'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "recovery" -d 'Show what the server owes players after failed enchantments'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "lsp" -d 'Check files while you type: a language server for editors'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "completions" -d 'Print a completion script for a shell'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "man" -d 'Print the manual page'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "schema" -d 'Print a JSON Schema for an editor'
complete -c em-items -n "__fish_em_items_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l encoding -d 'With --fix or --diff, convert files that are not UTF-8 from this encoding, such as windows-1252' -r
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l baseline -d 'Leave out the findings that this file lists' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l write-baseline -d 'Record today\'s errors and warnings in this file' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l format -d 'How to show findings [default: human, or github inside GitHub Actions]' -r -f -a "human\t''
concise\t''
json\t''
github\t''
gitlab\t''
sarif\t''
junit\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l strict -d 'Fail on warnings too'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l notes -d 'Show the notes'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l unfold -d 'List every file of a repeated finding, and each finding below the summary of an upgrade'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l fix -d 'Apply the fixes whose meaning is certain'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l unsafe-fixes -d 'With --fix or --diff, also apply guesses, such as the nearest name'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l diff -d 'Show the fixes as a diff and write nothing'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand lint" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand explain" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand explain" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand items" -l status -d 'Only items with one of these statuses' -r -f -a "loads\t''
disabled\t''
rejected\t''
unparseable\t''
ignored\t''
archived\t''
startup_aborted\t''
unreadable\t''"
complete -c em-items -n "__fish_em_items_using_subcommand items" -l role -d 'Only items with one of these roles' -r -f -a "book\t''
scrap\t''
ticket\t''
scroll\t''
none\t''"
complete -c em-items -n "__fish_em_items_using_subcommand items" -l enchant -d 'Only items that list this enchantment; sharpness,5 asks for level 5 or more' -r
complete -c em-items -n "__fish_em_items_using_subcommand items" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand items" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand items" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand items" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand items" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand items" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand items" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand items" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand items" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand items" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand items" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l player-level -d 'The player\'s level [default: that of each boss, dungeon or arena]' -r
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l guild-rank -d 'The player\'s guild rank, up to EliteMobs 9.6.3 [default: high enough]' -r
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l prestige -d 'The player\'s prestige, up to EliteMobs 9.6.3' -r
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l all -d 'Show every source of a folder or a ranking, and not only the best'
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand loot" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand loot" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l language -d 'The guide\'s language: en or de' -r
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l title -d 'The page\'s heading, such as your server\'s name' -r
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand guide" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand guide" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l base -d 'Compare the files on disk with where their branch left this git commit, tag or branch' -r
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l baseline -d 'Leave out the new findings that this file lists' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l all -d 'Show every row of long sections'
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l strict -d 'Fail on new warnings too, and if a file could not be compared'
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l notes -d 'Show new and mended notes too'
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand diff" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand diff" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''"
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l write -d 'Change the files, rather than show a diff'
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand rename" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand rename" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand new" -l name -d 'The name in game, with any colour codes [default: from the file name]' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l lore -d 'A line of lore; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l enchant -d 'An enchantment, such as sharpness,3; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l effect -d 'A potion effect, such as speed,0; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l tier -d 'The tier of scrap, from 1 to 5 [default: 1]' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l material -d 'The Minecraft item, such as IRON_SWORD' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l item-type -d 'Where it comes from [default: custom for an item, else unique]' -r -f -a "custom\t''
droppable\t''
unique\t''"
complete -c em-items -n "__fish_em_items_using_subcommand new" -l soulbound -d 'Whether it is bound to its owner [default: true for an item, else false]' -r -f -a "true\t''
false\t''"
complete -c em-items -n "__fish_em_items_using_subcommand new" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand new" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand new" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand new" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand new" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand new" -l fixed -d 'Give every drop of an item all its enchantment levels'
complete -c em-items -n "__fish_em_items_using_subcommand new" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand new" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand new" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand new" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l format -d 'How to show the summary' -r -f -a "human\t''
json\t''"
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l write -d 'Change the files, rather than show a diff'
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand migrate" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''"
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l list -d 'Show the writes that can be taken back, and change nothing'
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l skip -d 'Forget the last write without taking it back, to reach the one before'
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand undo" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand undo" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l weight -d 'The sum of the item\'s enchantment levels; also a list (0,5,10) or a range [default: 0..20]' -r
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l item -d 'Start from a real drop of this item' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l enchant -d 'An enchantment on your item, such as sharpness,5; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l material -d 'The material of that item, to check which custom enchantments fit it' -r
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l book -d 'The book to put on the item: its file, or its enchantments (sharpness,2)' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l plot -d 'Also draw a chart' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l ticket -d 'Use a lucky ticket'
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l compare-ticket -d 'Show each weight without and with a lucky ticket'
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand odds" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand odds" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l from -d 'The item\'s weight now: the sum of its enchantment levels [default: 0]' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l item -d 'Start from a real drop of this item' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l enchant -d 'An enchantment on your item, such as sharpness,5; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l material -d 'The material of that item, to check which custom enchantments fit it' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l to -d 'The weight to reach with books of one level' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l books -d 'The books to apply in their best order, as levels (5,1,3) or as files' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l book -d 'One book, by its enchantments (sharpness,2) or its file; repeat it for more' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l tickets -d 'Spend this many tickets where they do most for survival' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l challenge-win-rate -d 'The chance of winning a challenge; 1 if the server has none installed' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l book-price -d 'What one book costs on the market' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l ticket-price -d 'What one ticket costs on the market' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l item-price -d 'What it costs to replace the item' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l plot -d 'Also draw a chart of cost and survival' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l player-level -d 'The player\'s level [default: that of each boss, dungeon or arena]' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l guild-rank -d 'The player\'s guild rank, up to EliteMobs 9.6.3 [default: high enough]' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l prestige -d 'The player\'s prestige, up to EliteMobs 9.6.3' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l ticket -d 'Use a lucky ticket in every attempt'
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand plan" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand plan" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -f -a "attempts" -d 'Single enchantment attempts'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -f -a "campaign" -d 'Whole upgrades, each until the item is finished or destroyed'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -f -a "scrap" -d 'Stacks of items handed to the scrapper'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -f -a "drops" -d 'Boss kills, and their special loot'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and not __fish_seen_subcommand_from attempts campaign scrap drops help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l weight -d 'The sum of the item\'s enchantment levels; also a list (0,5,10) or a range [default: 0..20]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l item -d 'Start from a real drop of this item' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l enchant -d 'An enchantment on your item, such as sharpness,5; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l material -d 'The material of that item, to check which custom enchantments fit it' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l book -d 'The book to put on the item: its file, or its enchantments (sharpness,2)' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l runs -d 'How many times to run' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l seed -d 'Gives the same result each time, on any number of threads [default: random]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l ticket -d 'Use a lucky ticket'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l compare-ticket -d 'Show each weight without and with a lucky ticket'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from attempts" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l from -d 'The item\'s weight now: the sum of its enchantment levels [default: 0]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l item -d 'Start from a real drop of this item' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l enchant -d 'An enchantment on your item, such as sharpness,5; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l material -d 'The material of that item, to check which custom enchantments fit it' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l to -d 'The weight to reach with books of one level' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l books -d 'The books to apply in their best order, as levels (5,1,3) or as files' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l book -d 'One book, by its enchantments (sharpness,2) or its file; repeat it for more' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l tickets -d 'Spend this many tickets where they do most for survival' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l challenge-win-rate -d 'The chance of winning a challenge; 1 if the server has none installed' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l book-price -d 'What one book costs on the market' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l ticket-price -d 'What one ticket costs on the market' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l item-price -d 'What it costs to replace the item' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l budget -d 'Show the chance of finishing for at most this much' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l plot -d 'Also draw a chart' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l runs -d 'How many times to run' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l seed -d 'Gives the same result each time, on any number of threads [default: random]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l ticket -d 'Use a lucky ticket in every attempt'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from campaign" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l level -d 'The items\' level' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l count -d 'How many items there are' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l runs -d 'How many times to run' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l seed -d 'Gives the same result each time, on any number of threads [default: random]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from scrap" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l health-multiplier -d 'The boss\'s healthMultiplier; above 1 it gets an extra roll' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l runs -d 'How many times to run' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l seed -d 'Gives the same result each time, on any number of threads [default: random]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from drops" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from help" -f -a "attempts" -d 'Single enchantment attempts'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from help" -f -a "campaign" -d 'Whole upgrades, each until the item is finished or destroyed'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from help" -f -a "scrap" -d 'Stacks of items handed to the scrapper'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from help" -f -a "drops" -d 'Boss kills, and their special loot'
complete -c em-items -n "__fish_em_items_using_subcommand simulate; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l level -d 'The items\' level' -r
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l count -d 'How many items there are' -r
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand scrap" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l damage -d 'The durability that the item has lost' -r
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l level -d 'The item\'s level, for the coin price under --elitemobs next' -r
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l max-durability -d 'The item\'s durability when new, for the coin price' -r
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l material -d 'Take the durability from this material' -r
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l item -d 'Take the durability, and any level, from this item' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand repair" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand repair" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l health-multiplier -d 'The boss\'s healthMultiplier; above 1 it gets an extra roll' -r
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand drops" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand drops" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand services" -l set -d 'Try another value for one of the plugin\'s settings; repeat it for more' -r
complete -c em-items -n "__fish_em_items_using_subcommand services" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand services" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand services" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand services" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand services" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand services" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand services" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand services" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand services" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand services" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand services" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l format -d 'How to show the result' -r -f -a "human\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand recovery" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l stdio -d 'Changes nothing; some editors pass it to every server'
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand lsp" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand completions" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand completions" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand man" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand man" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand man" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand man" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand man" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand man" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand man" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand man" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand man" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand man" -s h -l help -d 'Print help'
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l server -d 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l elitemobs -d 'The plugin\'s version, such as 10.7.2 or 10.9, or `next` [default: detected]' -r
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l minecraft -d 'The game\'s version, such as 1.21.4 [default: detected, else those of the plugin\'s time]' -r
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l config -d 'The configuration file [default: the nearest .em-items.yml]' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l output -d 'Write the result to this file, in UTF-8, in place of standard output' -r -F
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l no-config -d 'Use no configuration file'
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l no-undo -d 'Write files without the journal that `undo` needs'
complete -c em-items -n "__fish_em_items_using_subcommand schema" -l ascii -d 'Draw with ASCII characters only'
complete -c em-items -n "__fish_em_items_using_subcommand schema" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "lint" -d 'Check files before the server loads them'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "explain" -d 'List the rules, or explain one'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "items" -d 'Show what the server makes of each item, and where it comes from'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "loot" -d 'Show what each dungeon, boss, chest, arena and quest gives'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "guide" -d 'Write a web page for the server\'s players'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "diff" -d 'Show what changes in the game between folders or commits'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "rename" -d 'Rename an item, boss or other file, and every reference to it'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "new" -d 'Write a correct item file'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "migrate" -d 'Convert items from the older format to EliteMobs 10.9'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "undo" -d 'Take back the last fix, migration, rename, new file or baseline'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "odds" -d 'Show the price and chances of one enchantment attempt'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "plan" -d 'Work out the exact cost and risk of a whole upgrade'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "simulate" -d 'Roll many times, as the server does'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "scrap" -d 'Show what scrapping an item gives'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "repair" -d 'Show what a repair takes'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "drops" -d 'Show how often bosses drop books and tickets'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "services" -d 'Show how scrapping, unbinding, repairing and enchanting work here'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "recovery" -d 'Show what the server owes players after failed enchantments'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "lsp" -d 'Check files while you type: a language server for editors'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "completions" -d 'Print a completion script for a shell'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "man" -d 'Print the manual page'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "schema" -d 'Print a JSON Schema for an editor'
complete -c em-items -n "__fish_em_items_using_subcommand help; and not __fish_seen_subcommand_from lint explain items loot guide diff rename new migrate undo odds plan simulate scrap repair drops services recovery lsp completions man schema help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c em-items -n "__fish_em_items_using_subcommand help; and __fish_seen_subcommand_from simulate" -f -a "attempts" -d 'Single enchantment attempts'
complete -c em-items -n "__fish_em_items_using_subcommand help; and __fish_seen_subcommand_from simulate" -f -a "campaign" -d 'Whole upgrades, each until the item is finished or destroyed'
complete -c em-items -n "__fish_em_items_using_subcommand help; and __fish_seen_subcommand_from simulate" -f -a "scrap" -d 'Stacks of items handed to the scrapper'
complete -c em-items -n "__fish_em_items_using_subcommand help; and __fish_seen_subcommand_from simulate" -f -a "drops" -d 'Boss kills, and their special loot'
