//! Scripts that are deep, or made of pieces at random.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

/// What WebAssembly and the main thread of Windows have.
fn on_a_small_stack(check: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn the_deepest_script_that_is_taken_fits_a_small_stack() {
    on_a_small_stack(|| {
        for (open, close) in [
            ("(", ")"),
            ("{a=", "}"),
            ("f(", ")"),
            ("a:b{", "}"),
            ("a[", "]"),
            ("function() return ", " end"),
            ("function() if a then for b in c do x = ", " end end end"),
            ("function() x = ", " end"),
            ("function() a:b(", ") end"),
            ("not ", ""),
            ("- ", ""),
            ("1 .. ", ""),
            ("1 + ", ""),
        ] {
            let is_taken = |depth: &usize| {
                let text = format!("a = {}1{}", open.repeat(*depth), close.repeat(*depth));
                let server = server("powers/a.lua", VERSIONS[1], text.as_bytes());
                assert!(
                    !server.files[0].is_broken_script() || server.files[0].syntax_error().is_some()
                );
                server.files[0].syntax_error().is_none()
            };
            let deepest = (1..1000).take_while(is_taken).count();
            assert!((13..=200).contains(&deepest), "{open}: {deepest}");
        }
    });
}

/// A run of pieces is repeated, since the parser's recovery from an error could nest without end.
#[test]
fn any_run_of_lua_tokens_gives_sound_findings() {
    const PIECES: &str = "do end if then else elseif while for in repeat until function local return \
        break goto :: ( ) { } [ ] , ; = . : .. ... - not and a c 1 'é' [[x]] -- \n \r é \\z ' \
        function() f( a= c.boss: on_spawn= --@include";
    on_a_small_stack(|| {
        let pieces = Vec::from_iter(PIECES.split(' '));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..3000 {
            let mut run = String::new();
            for _ in 0..random.random_range(1..7) {
                run.extend([pieces[random.random_range(0..pieces.len())], " "]);
            }
            let times = if random.random() { 1 } else { 150 };
            lua(random.random(), run.repeat(times).as_bytes());
        }
    });
}
