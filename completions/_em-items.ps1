
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'em-items' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'em-items'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'em-items' {
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('lint', 'lint', [CompletionResultType]::ParameterValue, 'Check files before the server loads them')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'List the rules, or explain one')
            [CompletionResult]::new('items', 'items', [CompletionResultType]::ParameterValue, 'Show what the server makes of each item, and where it comes from')
            [CompletionResult]::new('loot', 'loot', [CompletionResultType]::ParameterValue, 'Show what each dungeon, boss, chest, arena and quest gives')
            [CompletionResult]::new('guide', 'guide', [CompletionResultType]::ParameterValue, 'Write a web page for the server''s players')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Show what changes in the game between folders or commits')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Rename an item, boss or other file, and every reference to it')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Write a correct item file')
            [CompletionResult]::new('migrate', 'migrate', [CompletionResultType]::ParameterValue, 'Convert items from the older format to EliteMobs 10.9')
            [CompletionResult]::new('undo', 'undo', [CompletionResultType]::ParameterValue, 'Take back the last fix, migration, rename, new file or baseline')
            [CompletionResult]::new('odds', 'odds', [CompletionResultType]::ParameterValue, 'Show the price and chances of one enchantment attempt')
            [CompletionResult]::new('plan', 'plan', [CompletionResultType]::ParameterValue, 'Work out the exact cost and risk of a whole upgrade')
            [CompletionResult]::new('simulate', 'simulate', [CompletionResultType]::ParameterValue, 'Roll many times, as the server does')
            [CompletionResult]::new('scrap', 'scrap', [CompletionResultType]::ParameterValue, 'Show what scrapping an item gives')
            [CompletionResult]::new('repair', 'repair', [CompletionResultType]::ParameterValue, 'Show what a repair takes')
            [CompletionResult]::new('drops', 'drops', [CompletionResultType]::ParameterValue, 'Show how often bosses drop books and tickets')
            [CompletionResult]::new('services', 'services', [CompletionResultType]::ParameterValue, 'Show how scrapping, unbinding, repairing and enchanting work here')
            [CompletionResult]::new('recovery', 'recovery', [CompletionResultType]::ParameterValue, 'Show what the server owes players after failed enchantments')
            [CompletionResult]::new('lsp', 'lsp', [CompletionResultType]::ParameterValue, 'Check files while you type: a language server for editors')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print a JSON Schema for an editor')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'em-items;lint' {
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'With --fix or --diff, convert files that are not UTF-8 from this encoding, such as windows-1252')
            [CompletionResult]::new('--baseline', '--baseline', [CompletionResultType]::ParameterName, 'Leave out the findings that this file lists')
            [CompletionResult]::new('--write-baseline', '--write-baseline', [CompletionResultType]::ParameterName, 'Record today''s errors and warnings in this file')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show findings [default: human, or github inside GitHub Actions]')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Fail on warnings too')
            [CompletionResult]::new('--notes', '--notes', [CompletionResultType]::ParameterName, 'Show the notes')
            [CompletionResult]::new('--unfold', '--unfold', [CompletionResultType]::ParameterName, 'List every file of a repeated finding, and each finding below the summary of an upgrade')
            [CompletionResult]::new('--fix', '--fix', [CompletionResultType]::ParameterName, 'Apply the fixes whose meaning is certain')
            [CompletionResult]::new('--unsafe-fixes', '--unsafe-fixes', [CompletionResultType]::ParameterName, 'With --fix or --diff, also apply guesses, such as the nearest name')
            [CompletionResult]::new('--diff', '--diff', [CompletionResultType]::ParameterName, 'Show the fixes as a diff and write nothing')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;explain' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;items' {
            [CompletionResult]::new('--status', '--status', [CompletionResultType]::ParameterName, 'Only items with one of these statuses')
            [CompletionResult]::new('--role', '--role', [CompletionResultType]::ParameterName, 'Only items with one of these roles')
            [CompletionResult]::new('--enchant', '--enchant', [CompletionResultType]::ParameterName, 'Only items that list this enchantment; sharpness,5 asks for level 5 or more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;loot' {
            [CompletionResult]::new('--player-level', '--player-level', [CompletionResultType]::ParameterName, 'The player''s level [default: that of each boss, dungeon or arena]')
            [CompletionResult]::new('--guild-rank', '--guild-rank', [CompletionResultType]::ParameterName, 'The player''s guild rank, up to EliteMobs 9.6.3 [default: high enough]')
            [CompletionResult]::new('--prestige', '--prestige', [CompletionResultType]::ParameterName, 'The player''s prestige, up to EliteMobs 9.6.3')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Show every source of a folder or a ranking, and not only the best')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;guide' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The guide''s language: en or de')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The page''s heading, such as your server''s name')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;diff' {
            [CompletionResult]::new('--base', '--base', [CompletionResultType]::ParameterName, 'Compare the files on disk with where their branch left this git commit, tag or branch')
            [CompletionResult]::new('--baseline', '--baseline', [CompletionResultType]::ParameterName, 'Leave out the new findings that this file lists')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Show every row of long sections')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Fail on new warnings too, and if a file could not be compared')
            [CompletionResult]::new('--notes', '--notes', [CompletionResultType]::ParameterName, 'Show new and mended notes too')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;rename' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--write', '--write', [CompletionResultType]::ParameterName, 'Change the files, rather than show a diff')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;new' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The name in game, with any colour codes [default: from the file name]')
            [CompletionResult]::new('--lore', '--lore', [CompletionResultType]::ParameterName, 'A line of lore; repeat it for more')
            [CompletionResult]::new('--enchant', '--enchant', [CompletionResultType]::ParameterName, 'An enchantment, such as sharpness,3; repeat it for more')
            [CompletionResult]::new('--effect', '--effect', [CompletionResultType]::ParameterName, 'A potion effect, such as speed,0; repeat it for more')
            [CompletionResult]::new('--tier', '--tier', [CompletionResultType]::ParameterName, 'The tier of scrap, from 1 to 5 [default: 1]')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'The Minecraft item, such as IRON_SWORD')
            [CompletionResult]::new('--item-type', '--item-type', [CompletionResultType]::ParameterName, 'Where it comes from [default: custom for an item, else unique]')
            [CompletionResult]::new('--soulbound', '--soulbound', [CompletionResultType]::ParameterName, 'Whether it is bound to its owner [default: true for an item, else false]')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--fixed', '--fixed', [CompletionResultType]::ParameterName, 'Give every drop of an item all its enchantment levels')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;migrate' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the summary')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--write', '--write', [CompletionResultType]::ParameterName, 'Change the files, rather than show a diff')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;undo' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'Show the writes that can be taken back, and change nothing')
            [CompletionResult]::new('--skip', '--skip', [CompletionResultType]::ParameterName, 'Forget the last write without taking it back, to reach the one before')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;odds' {
            [CompletionResult]::new('--weight', '--weight', [CompletionResultType]::ParameterName, 'The sum of the item''s enchantment levels; also a list (0,5,10) or a range [default: 0..20]')
            [CompletionResult]::new('--item', '--item', [CompletionResultType]::ParameterName, 'Start from a real drop of this item')
            [CompletionResult]::new('--enchant', '--enchant', [CompletionResultType]::ParameterName, 'An enchantment on your item, such as sharpness,5; repeat it for more')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'The material of that item, to check which custom enchantments fit it')
            [CompletionResult]::new('--book', '--book', [CompletionResultType]::ParameterName, 'The book to put on the item: its file, or its enchantments (sharpness,2)')
            [CompletionResult]::new('--plot', '--plot', [CompletionResultType]::ParameterName, 'Also draw a chart')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--ticket', '--ticket', [CompletionResultType]::ParameterName, 'Use a lucky ticket')
            [CompletionResult]::new('--compare-ticket', '--compare-ticket', [CompletionResultType]::ParameterName, 'Show each weight without and with a lucky ticket')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;plan' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The item''s weight now: the sum of its enchantment levels [default: 0]')
            [CompletionResult]::new('--item', '--item', [CompletionResultType]::ParameterName, 'Start from a real drop of this item')
            [CompletionResult]::new('--enchant', '--enchant', [CompletionResultType]::ParameterName, 'An enchantment on your item, such as sharpness,5; repeat it for more')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'The material of that item, to check which custom enchantments fit it')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The weight to reach with books of one level')
            [CompletionResult]::new('--books', '--books', [CompletionResultType]::ParameterName, 'The books to apply in their best order, as levels (5,1,3) or as files')
            [CompletionResult]::new('--book', '--book', [CompletionResultType]::ParameterName, 'One book, by its enchantments (sharpness,2) or its file; repeat it for more')
            [CompletionResult]::new('--tickets', '--tickets', [CompletionResultType]::ParameterName, 'Spend this many tickets where they do most for survival')
            [CompletionResult]::new('--challenge-win-rate', '--challenge-win-rate', [CompletionResultType]::ParameterName, 'The chance of winning a challenge; 1 if the server has none installed')
            [CompletionResult]::new('--book-price', '--book-price', [CompletionResultType]::ParameterName, 'What one book costs on the market')
            [CompletionResult]::new('--ticket-price', '--ticket-price', [CompletionResultType]::ParameterName, 'What one ticket costs on the market')
            [CompletionResult]::new('--item-price', '--item-price', [CompletionResultType]::ParameterName, 'What it costs to replace the item')
            [CompletionResult]::new('--plot', '--plot', [CompletionResultType]::ParameterName, 'Also draw a chart of cost and survival')
            [CompletionResult]::new('--player-level', '--player-level', [CompletionResultType]::ParameterName, 'The player''s level [default: that of each boss, dungeon or arena]')
            [CompletionResult]::new('--guild-rank', '--guild-rank', [CompletionResultType]::ParameterName, 'The player''s guild rank, up to EliteMobs 9.6.3 [default: high enough]')
            [CompletionResult]::new('--prestige', '--prestige', [CompletionResultType]::ParameterName, 'The player''s prestige, up to EliteMobs 9.6.3')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--ticket', '--ticket', [CompletionResultType]::ParameterName, 'Use a lucky ticket in every attempt')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;simulate' {
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('attempts', 'attempts', [CompletionResultType]::ParameterValue, 'Single enchantment attempts')
            [CompletionResult]::new('campaign', 'campaign', [CompletionResultType]::ParameterValue, 'Whole upgrades, each until the item is finished or destroyed')
            [CompletionResult]::new('scrap', 'scrap', [CompletionResultType]::ParameterValue, 'Stacks of items handed to the scrapper')
            [CompletionResult]::new('drops', 'drops', [CompletionResultType]::ParameterValue, 'Boss kills, and their special loot')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'em-items;simulate;attempts' {
            [CompletionResult]::new('--weight', '--weight', [CompletionResultType]::ParameterName, 'The sum of the item''s enchantment levels; also a list (0,5,10) or a range [default: 0..20]')
            [CompletionResult]::new('--item', '--item', [CompletionResultType]::ParameterName, 'Start from a real drop of this item')
            [CompletionResult]::new('--enchant', '--enchant', [CompletionResultType]::ParameterName, 'An enchantment on your item, such as sharpness,5; repeat it for more')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'The material of that item, to check which custom enchantments fit it')
            [CompletionResult]::new('--book', '--book', [CompletionResultType]::ParameterName, 'The book to put on the item: its file, or its enchantments (sharpness,2)')
            [CompletionResult]::new('--runs', '--runs', [CompletionResultType]::ParameterName, 'How many times to run')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Gives the same result each time, on any number of threads [default: random]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--ticket', '--ticket', [CompletionResultType]::ParameterName, 'Use a lucky ticket')
            [CompletionResult]::new('--compare-ticket', '--compare-ticket', [CompletionResultType]::ParameterName, 'Show each weight without and with a lucky ticket')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;simulate;campaign' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The item''s weight now: the sum of its enchantment levels [default: 0]')
            [CompletionResult]::new('--item', '--item', [CompletionResultType]::ParameterName, 'Start from a real drop of this item')
            [CompletionResult]::new('--enchant', '--enchant', [CompletionResultType]::ParameterName, 'An enchantment on your item, such as sharpness,5; repeat it for more')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'The material of that item, to check which custom enchantments fit it')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The weight to reach with books of one level')
            [CompletionResult]::new('--books', '--books', [CompletionResultType]::ParameterName, 'The books to apply in their best order, as levels (5,1,3) or as files')
            [CompletionResult]::new('--book', '--book', [CompletionResultType]::ParameterName, 'One book, by its enchantments (sharpness,2) or its file; repeat it for more')
            [CompletionResult]::new('--tickets', '--tickets', [CompletionResultType]::ParameterName, 'Spend this many tickets where they do most for survival')
            [CompletionResult]::new('--challenge-win-rate', '--challenge-win-rate', [CompletionResultType]::ParameterName, 'The chance of winning a challenge; 1 if the server has none installed')
            [CompletionResult]::new('--book-price', '--book-price', [CompletionResultType]::ParameterName, 'What one book costs on the market')
            [CompletionResult]::new('--ticket-price', '--ticket-price', [CompletionResultType]::ParameterName, 'What one ticket costs on the market')
            [CompletionResult]::new('--item-price', '--item-price', [CompletionResultType]::ParameterName, 'What it costs to replace the item')
            [CompletionResult]::new('--budget', '--budget', [CompletionResultType]::ParameterName, 'Show the chance of finishing for at most this much')
            [CompletionResult]::new('--plot', '--plot', [CompletionResultType]::ParameterName, 'Also draw a chart')
            [CompletionResult]::new('--runs', '--runs', [CompletionResultType]::ParameterName, 'How many times to run')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Gives the same result each time, on any number of threads [default: random]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--ticket', '--ticket', [CompletionResultType]::ParameterName, 'Use a lucky ticket in every attempt')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;simulate;scrap' {
            [CompletionResult]::new('--level', '--level', [CompletionResultType]::ParameterName, 'The items'' level')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many items there are')
            [CompletionResult]::new('--runs', '--runs', [CompletionResultType]::ParameterName, 'How many times to run')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Gives the same result each time, on any number of threads [default: random]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;simulate;drops' {
            [CompletionResult]::new('--health-multiplier', '--health-multiplier', [CompletionResultType]::ParameterName, 'The boss''s healthMultiplier; above 1 it gets an extra roll')
            [CompletionResult]::new('--runs', '--runs', [CompletionResultType]::ParameterName, 'How many times to run')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Gives the same result each time, on any number of threads [default: random]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;simulate;help' {
            [CompletionResult]::new('attempts', 'attempts', [CompletionResultType]::ParameterValue, 'Single enchantment attempts')
            [CompletionResult]::new('campaign', 'campaign', [CompletionResultType]::ParameterValue, 'Whole upgrades, each until the item is finished or destroyed')
            [CompletionResult]::new('scrap', 'scrap', [CompletionResultType]::ParameterValue, 'Stacks of items handed to the scrapper')
            [CompletionResult]::new('drops', 'drops', [CompletionResultType]::ParameterValue, 'Boss kills, and their special loot')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'em-items;simulate;help;attempts' {
            break
        }
        'em-items;simulate;help;campaign' {
            break
        }
        'em-items;simulate;help;scrap' {
            break
        }
        'em-items;simulate;help;drops' {
            break
        }
        'em-items;simulate;help;help' {
            break
        }
        'em-items;scrap' {
            [CompletionResult]::new('--level', '--level', [CompletionResultType]::ParameterName, 'The items'' level')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many items there are')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;repair' {
            [CompletionResult]::new('--damage', '--damage', [CompletionResultType]::ParameterName, 'The durability that the item has lost')
            [CompletionResult]::new('--level', '--level', [CompletionResultType]::ParameterName, 'The item''s level, for the coin price under --elitemobs next')
            [CompletionResult]::new('--max-durability', '--max-durability', [CompletionResultType]::ParameterName, 'The item''s durability when new, for the coin price')
            [CompletionResult]::new('--material', '--material', [CompletionResultType]::ParameterName, 'Take the durability from this material')
            [CompletionResult]::new('--item', '--item', [CompletionResultType]::ParameterName, 'Take the durability, and any level, from this item')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;drops' {
            [CompletionResult]::new('--health-multiplier', '--health-multiplier', [CompletionResultType]::ParameterName, 'The boss''s healthMultiplier; above 1 it gets an extra roll')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;services' {
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Try another value for one of the plugin''s settings; repeat it for more')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;recovery' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to show the result')
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;lsp' {
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--stdio', '--stdio', [CompletionResultType]::ParameterName, 'Changes nothing; some editors pass it to every server')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;completions' {
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;man' {
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'em-items;schema' {
            [CompletionResult]::new('--server', '--server', [CompletionResultType]::ParameterName, 'The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml')
            [CompletionResult]::new('--elitemobs', '--elitemobs', [CompletionResultType]::ParameterName, 'The plugin''s version, such as 10.7.2 or 10.9, or `next` [default: detected]')
            [CompletionResult]::new('--minecraft', '--minecraft', [CompletionResultType]::ParameterName, 'The game''s version, such as 1.21.4 [default: detected, else those of the plugin''s time]')
            [CompletionResult]::new('--config', '--config', [CompletionResultType]::ParameterName, 'The configuration file [default: the nearest .em-items.yml]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, in UTF-8, in place of standard output')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--no-config', '--no-config', [CompletionResultType]::ParameterName, 'Use no configuration file')
            [CompletionResult]::new('--no-undo', '--no-undo', [CompletionResultType]::ParameterName, 'Write files without the journal that `undo` needs')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw with ASCII characters only')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'em-items;help' {
            [CompletionResult]::new('lint', 'lint', [CompletionResultType]::ParameterValue, 'Check files before the server loads them')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'List the rules, or explain one')
            [CompletionResult]::new('items', 'items', [CompletionResultType]::ParameterValue, 'Show what the server makes of each item, and where it comes from')
            [CompletionResult]::new('loot', 'loot', [CompletionResultType]::ParameterValue, 'Show what each dungeon, boss, chest, arena and quest gives')
            [CompletionResult]::new('guide', 'guide', [CompletionResultType]::ParameterValue, 'Write a web page for the server''s players')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Show what changes in the game between folders or commits')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Rename an item, boss or other file, and every reference to it')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Write a correct item file')
            [CompletionResult]::new('migrate', 'migrate', [CompletionResultType]::ParameterValue, 'Convert items from the older format to EliteMobs 10.9')
            [CompletionResult]::new('undo', 'undo', [CompletionResultType]::ParameterValue, 'Take back the last fix, migration, rename, new file or baseline')
            [CompletionResult]::new('odds', 'odds', [CompletionResultType]::ParameterValue, 'Show the price and chances of one enchantment attempt')
            [CompletionResult]::new('plan', 'plan', [CompletionResultType]::ParameterValue, 'Work out the exact cost and risk of a whole upgrade')
            [CompletionResult]::new('simulate', 'simulate', [CompletionResultType]::ParameterValue, 'Roll many times, as the server does')
            [CompletionResult]::new('scrap', 'scrap', [CompletionResultType]::ParameterValue, 'Show what scrapping an item gives')
            [CompletionResult]::new('repair', 'repair', [CompletionResultType]::ParameterValue, 'Show what a repair takes')
            [CompletionResult]::new('drops', 'drops', [CompletionResultType]::ParameterValue, 'Show how often bosses drop books and tickets')
            [CompletionResult]::new('services', 'services', [CompletionResultType]::ParameterValue, 'Show how scrapping, unbinding, repairing and enchanting work here')
            [CompletionResult]::new('recovery', 'recovery', [CompletionResultType]::ParameterValue, 'Show what the server owes players after failed enchantments')
            [CompletionResult]::new('lsp', 'lsp', [CompletionResultType]::ParameterValue, 'Check files while you type: a language server for editors')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print a JSON Schema for an editor')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'em-items;help;lint' {
            break
        }
        'em-items;help;explain' {
            break
        }
        'em-items;help;items' {
            break
        }
        'em-items;help;loot' {
            break
        }
        'em-items;help;guide' {
            break
        }
        'em-items;help;diff' {
            break
        }
        'em-items;help;rename' {
            break
        }
        'em-items;help;new' {
            break
        }
        'em-items;help;migrate' {
            break
        }
        'em-items;help;undo' {
            break
        }
        'em-items;help;odds' {
            break
        }
        'em-items;help;plan' {
            break
        }
        'em-items;help;simulate' {
            [CompletionResult]::new('attempts', 'attempts', [CompletionResultType]::ParameterValue, 'Single enchantment attempts')
            [CompletionResult]::new('campaign', 'campaign', [CompletionResultType]::ParameterValue, 'Whole upgrades, each until the item is finished or destroyed')
            [CompletionResult]::new('scrap', 'scrap', [CompletionResultType]::ParameterValue, 'Stacks of items handed to the scrapper')
            [CompletionResult]::new('drops', 'drops', [CompletionResultType]::ParameterValue, 'Boss kills, and their special loot')
            break
        }
        'em-items;help;simulate;attempts' {
            break
        }
        'em-items;help;simulate;campaign' {
            break
        }
        'em-items;help;simulate;scrap' {
            break
        }
        'em-items;help;simulate;drops' {
            break
        }
        'em-items;help;scrap' {
            break
        }
        'em-items;help;repair' {
            break
        }
        'em-items;help;drops' {
            break
        }
        'em-items;help;services' {
            break
        }
        'em-items;help;recovery' {
            break
        }
        'em-items;help;lsp' {
            break
        }
        'em-items;help;completions' {
            break
        }
        'em-items;help;man' {
            break
        }
        'em-items;help;schema' {
            break
        }
        'em-items;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
