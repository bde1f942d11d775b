//! Lua scripts: what is found in them, what is left alone, and how other commands treat them.

use crate::support::*;

const BOSS: (&str, &str) = ("custombosses/rat.yml", "name: Rat\n");

fn in_hook(body: &str) -> String {
    format!("return {{ api_version = 1, on_boss_damaged_by_player = function(c)\n{body}\nend }}\n")
}

/// Lints each script as a power, and compares `line severity rule` of its findings.
#[track_caller]
fn verdicts(release: &str, cases: &[(String, &str)]) {
    let folder = Folder::with(&[BOSS]);
    for (number, (script, _)) in cases.iter().enumerate() {
        folder.write(format!("powers/p{number}.lua"), script);
    }
    let found = findings(&folder, &format!("--elitemobs {release}"));
    let mut differences = Vec::new();
    for (number, (script, wanted)) in cases.iter().enumerate() {
        let of_script = found.iter().filter(|one| file_name(one) == format!("p{number}.lua"));
        let brief = |one: &serde_json::Value| {
            assert!(one["fix"].is_null(), "{one}");
            format!("{} {} {}", one["line"], text(&one["severity"]), text(&one["rule"]))
        };
        let got = Vec::from_iter(of_script.map(brief)).join(", ");
        if got != *wanted {
            differences.push(format!("{script:.300}\n  gave {got:?}, not {wanted:?}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn what_works_on_the_server_gives_no_finding() {
    let fine = [
        "; local a = 1;; print(a)",
        "while true do break; print(1) end",
        "repeat local done = true until done",
        "print('\\q \\u{41}', [=[ [[ ]=], 'a\\z\n\n  b')",
        "local unpack = table.unpack or unpack",
        "local who = c.player; who = c.state.other; print(who.anything)",
        "c.boss.mine = function() end; c.boss:mine()",
        "c.boss.add_tag(c.boss, 'a'); c.boss.add_tag('a'); c.boss:add_tag(3, '20')",
        "c.world:set_world_time(100); c.boss:add_tag(select(1, 'a'))",
        "c.boss:spawn_particle_at_self({ particle = 'dust', red = 1 })",
        "local function f(x) print(x.level) end f(c.boss) f(c.player)",
        "local function f(x) print(x.own) end f(c.boss) pcall(f, { own = 1 })",
        "c.scheduler:run_after(1, function() c.player:add_potion_effect('SPEED', 1, 1) end)",
        "_G.late = 1; print(late.x)",
        "c.state.name:upper()",
        "local c = { own = 1 }; print(c.own)",
    ];
    let mut cases = Vec::from_iter(fine.map(|body| (in_hook(body), "")));
    for script in [
        "local t = {} for k, v in pairs({ api_version = 1 }) do t[k] = v end return t",
        "local t = {} local function fill(x) x.api_version = 1 end fill(t) return t",
        "local t = { api_version = 1.5, name = 'a' } t.name = nil return t",
        "#!shebang\r\nreturn { api_version = 1 }\r\n",
    ] {
        cases.push((script.to_owned(), ""));
    }
    verdicts("10.7.2", &cases);
}

#[test]
fn mistakes_are_found_at_their_line() {
    let (syntax, member) = ("2 error lua-syntax", "2 error lua-unknown-member");
    let bodies = [
        ("a += 1", syntax),
        ("print(7 // 2)", syntax),
        ("--[[ [[ ]]", syntax),
        ("print('a)", syntax),
        ("break", syntax),
        ("goto nowhere", syntax),
        ("print(...)", syntax),
        ("print(1", syntax),
        ("if c print(1) end", syntax),
        ("os.time()", "2 error lua-unknown-global"),
        ("print(levle)", "2 warning lua-unknown-global"),
        ("print(c.boss.max_health)", "2 warning lua-unknown-member"),
        ("c.state.it:explode()", "2 warning lua-unknown-member"),
        ("for _, p in ipairs(c.boss:get_nearby_players(3)) do p:kick() end", member),
        ("local function f(b) b:fly() end local function g(b) f(b) end g(c.boss)", member),
        ("c.scheduler:run_after(1, function(later) later.boss:fly() end)", member),
        ("print(math.log10(5))", member),
        ("c.boss:exists()", "2 error lua-bad-call"),
        ("c.boss:add_tag()", "2 error lua-bad-call"),
        ("c.player:deal_damage('much')", "2 error lua-bad-call"),
        ("c.boss:spawn_particle_at_self({ particle = 'FLAMES' })", "2 error lua-unknown-name"),
        ("c.boss:play_sound_at_self('ENTITY_BAT_DEATH')", "2 warning lua-unknown-name"),
        ("local name = 'Rat.yml' c.boss:summon_reinforcement(name)", "2 error file-missing"),
    ];
    let mut cases = Vec::from_iter(bodies.map(|(body, wanted)| (in_hook(body), wanted)));
    for script in [
        "print(1)",
        "return { api_version = 2 }",
        "return { api_version = 1, on_spawn = 3 }",
        "local p = { api_version = 1 } function p.helper() end return p",
    ] {
        cases.push((script.to_owned(), "1 error lua-returned-table"));
    }
    verdicts("10.7.2", &cases);
}

#[test]
fn the_release_decides_what_exists() {
    let mount = in_hook("c.boss:dismount()");
    let hook = "return { api_version = 1, on_mind_action = function() end }".to_owned();
    verdicts("10.3.0", &[(mount.clone(), "2 error lua-unknown-member")]);
    verdicts("10.7.2", &[(mount.clone(), ""), (hook.clone(), "1 error lua-returned-table")]);
    verdicts("10.9", &[(hook, ""), (in_hook("c.boss:fly()"), "2 warning lua-unknown-member")]);
    verdicts("9.6.0", &[(mount, "1 warning file-not-read")]);
}

#[test]
fn depth_gets_a_refusal_and_no_crash() {
    let around =
        |open: &str, close: &str| format!("a = {}1{}", open.repeat(9999), close.repeat(9999));
    let scripts = [
        around("(", ")"),
        around("{", ""),
        around("function() return ", " end"),
        around("- ", ""),
        around("1 .. ", ""),
        around("1 + ", ""),
        "while a ".repeat(9999),
        "a = 1 ".repeat(99_999),
    ];
    verdicts("10.7.2", &scripts.map(|script| (script, "1 error limit-exceeded")));
}

#[test]
fn comments_and_baselines_hide_findings() {
    let hidden = in_hook("-- em-items: ignore[lua-unknown-global]\nos.time()\nio.read()");
    verdicts("10.7.2", &[(hidden.clone(), "4 error lua-unknown-global")]);
    let folder = Folder::with(&[BOSS, ("powers/a.lua", &hidden)]);
    run(&folder, "lint --elitemobs 10.7.2 --write-baseline known.yml");
    run(&folder, "lint --elitemobs 10.7.2 --baseline known.yml").expect(0, "");
}

#[test]
fn includes_are_pasted_in() {
    let power = |path: &str| format!("-- @include {path}\n{}", in_hook("helper(c)"));
    let folder = Folder::with(&[
        BOSS,
        ("powers/fine.lua", &power("lib/outer.txt")),
        ("powers/lib/outer.txt", "-- @include inner.inc"),
        ("powers/lib/inner.inc", "local function helper(c) c.boss:despawn() end"),
        ("powers/faulty.lua", &power("faulty.inc")),
        ("powers/faulty.inc", "\nlocal function helper(c) c.boss:exists() end"),
        ("powers/loop.lua", &power("loop.lua")),
        ("powers/lib/out.lua", &power("../faulty.inc")),
        ("behaviors/walk.lua", "return unknown.api()"),
        ("behaviors/broken.lua", "return {"),
    ]);
    let wanted = [
        "broken.lua:1 error lua-syntax",
        "faulty.lua:1 error lua-bad-call",
        "out.lua:1 error lua-include",
        "loop.lua:1 error lua-include",
    ];
    assert_eq!(folder.lint("--elitemobs 10.9"), wanted);
    run(&folder, "lint --elitemobs 10.9").expect(1, "`faulty.inc`, line 2");
}

#[test]
fn rename_follows_a_literal_name() {
    let script = in_hook("c.boss:summon_reinforcement(\"rat.yml\")\nprint('rat.yml')");
    let folder = Folder::with(&[BOSS, ("powers/call.lua", &script)]);
    run(&folder, "rename rat mouse --write --elitemobs 10.7.2").expect(0, "call.lua:3");
    assert_eq!(folder.read("powers/call.lua"), script.replacen("rat.yml", "mouse.yml", 1));
}

#[test]
fn a_lua_power_moves_with_its_yaml_and_comes_back() {
    let folder = Folder::with(&[
        ("custombosses/rat.yml", "powers:\n- gnaw.yml\n- gnaw.lua\n"),
        ("powers/gnaw.lua", "return { api_version = 1 }\n"),
        ("powers/gnaw.yml", "powerType: OFFENSIVE\n"),
        ("powers/bite.yml", "powerType: OFFENSIVE\n"),
    ]);
    let before = folder.contents();
    run(&folder, "rename gnaw bite --write").expect(2, "taken");
    run(&folder, "rename gnaw attack_arrow --write").expect(2, "taken");
    run(&folder, "rename gnaw chew --write").expect(0, "chew.yml");
    assert_eq!(folder.read("custombosses/rat.yml"), "powers:\n- chew.yml\n- chew.lua\n");
    assert!(folder.path("powers/chew.lua").exists() && folder.path("powers/chew.yml").exists());
    run(&folder, "undo").expect(0, "");
    assert_eq!(folder.contents(), before);

    run(&folder, "rename powers/gnaw.yml chew --write").expect(0, "chew.lua");
    folder.write("custombosses/mole.yml", "powers:\n- chew.lua\n");
    run(&folder, "undo").expect(0, "");
    assert_eq!(folder.changed_since(&before), ["custombosses/mole.yml"]);
    assert_eq!(folder.read("custombosses/mole.yml"), "powers:\n- gnaw.lua\n");
}

#[test]
fn a_backtick_is_a_syntax_error_outside_texts_and_comments() {
    let fine = "-- `é`\nreturn { api_version = 1, priority = #'`' }\n";
    for (script, wanted) in [
        (format!("```lua\n{fine}```\n"), "which a chat puts around code"),
        (format!("local é = 1\n{fine}`"), "U+00E9"),
        (format!("local a = 'é' .. `b`\n{fine}"), "between straight quotes"),
    ] {
        let folder = Folder::with(&[("powers/a.lua", &script)]);
        run(&folder, "lint --format concise").expect(1, "lua-syntax");
        assert!(run(&folder, "lint --format json").stdout.contains(wanted), "{script}");
    }
    run(Folder::with(&[("powers/a.lua", fine)]), "lint").expect(0, "no problems");
}
