//! The charts, measured in the SVG that they are written as.

use roxmltree::{Document, Node};

use super::nowhere;
use crate::support::*;

const GREEN: &str = "#009E73";
const BLUE: &str = "#0072B2";
const ORANGE: &str = "#E69F00";
const REFUSED: &str = "#FBE9E0";
/// Above this stand the title and the legend.
const HEAD: f64 = 108.0;

fn chart(arguments: &str) -> String {
    let folder = nowhere();
    let output = run(&folder, &format!("{arguments} --plot chart.svg"));
    assert!(output.code < 2, "{}", output.stderr);
    let svg = folder.read("chart.svg");
    assert!(svg.contains("<!-- Drawn by em-items -->"));
    svg
}

fn number(node: &Node<'_, '_>, name: &str) -> f64 {
    node.attribute(name).unwrap().parse().unwrap()
}

/// The shapes of one kind and colour in the plots, each as these two of its numbers.
fn shapes(svg: &str, tag: &str, colour: &str, [first, second]: [&str; 2]) -> Vec<(f64, f64)> {
    let document = Document::parse(svg).unwrap();
    let is_wanted = |node: &Node<'_, '_>| {
        node.has_tag_name(tag)
            && node.attribute("fill") == Some(colour)
            && number(node, if tag == "rect" { "y" } else { "cy" }) > HEAD
    };
    document
        .descendants()
        .filter(is_wanted)
        .map(|node| (number(&node, first), number(&node, second)))
        .collect()
}

fn bar_heights(svg: &str, colour: &str) -> Vec<f64> {
    shapes(svg, "rect", colour, ["x", "height"]).into_iter().map(|(_, height)| height).collect()
}

#[track_caller]
fn assert_says(svg: &str, expected: &[&str]) {
    let document = Document::parse(svg).unwrap();
    let texts: Vec<&str> =
        document.descendants().filter_map(|node| node.text()).map(str::trim).collect();
    expected.iter().for_each(|text| assert!(texts.contains(text), "no {text:?} in {texts:?}"));
}

#[test]
fn a_bar_is_as_high_as_the_rolled_chance() {
    for (flags, expected) in [
        ("", &[100.0, 67.0, 36.0][..]),
        ("--elitemobs 9.6.3", &[100.0, 77.0, 56.0]),
        ("--compare-ticket", &[100.0, 67.0, 36.0, 100.0, 100.0, 73.0]),
    ] {
        let svg = chart(&format!("odds --weight 0,5,10 {flags}"));
        let heights = bar_heights(&svg, GREEN);
        let percents: Vec<f64> =
            heights.iter().map(|height| (100.0 * height / heights[0]).round()).collect();
        assert_eq!(percents, expected, "{flags}");
        assert_says(
            &svg,
            &["0", "5", "10", "100%", "Chance", "Weight (sum of enchantment levels)", "Success"],
        );
        assert_eq!(svg.contains("Success in the menu"), flags.contains("9.6.3"));
    }
}

#[test]
fn a_refused_weight_leaves_a_named_gap() {
    let svg = chart("odds --weight 213..217");
    assert_eq!([GREEN, REFUSED].map(|colour| bar_heights(&svg, colour).len()), [2, 3]);
    assert_says(&svg, &["Refused", "217"]);
    let folder = nowhere();
    run(&folder, "odds --weight 300 --plot chart.svg").expect(1, "no chart");
    assert!(!folder.path("chart.svg").exists());
}

#[test]
fn a_plan_draws_survival_and_cost_for_each_step() {
    let svg = chart("plan --from 10 --to 20 --elitemobs 9.6.3");
    let [rolled, menu] = [BLUE, ORANGE].map(|colour| shapes(&svg, "circle", colour, ["cx", "cy"]));
    assert_eq!((rolled.len(), menu.len()), (22, 22));
    // The first eleven points are survival, and the others coins.
    let rise = |points: &[(f64, f64)], first: usize| points[first].1 - points[first + 10].1;
    assert!((rise(&rolled, 0) / rise(&menu, 0) - 13.24 / 18.59).abs() < 0.03);
    assert!((rise(&rolled, 11) / rise(&menu, 11) - 915_617.0 / 1_305_261.0).abs() < 0.01);
    assert_says(&svg, &["Survival", "Coins", "1.2M", "As rolled: 86.76%, 915,617 coins"]);
    assert_eq!(shapes(&chart("plan --to 0"), "circle", BLUE, ["cx", "cy"]).len(), 2);
}

#[test]
fn a_campaign_draws_how_often_each_cost_comes_up() {
    // Each attempt at weight 4 costs 625 coins, and 86% of them end the campaign.
    let svg = chart("simulate campaign --from 4 --to 5 --runs 20000 --seed 1 --budget 1000");
    let heights: Vec<f64> =
        bar_heights(&svg, BLUE).into_iter().filter(|height| *height > 0.0).collect();
    assert!((heights[1] / heights[0] - 0.14).abs() < 0.02, "{heights:?}");
    assert_says(&svg, &["Budget 1,000", "Share of items"]);
    assert_eq!(bar_heights(&chart("simulate campaign --to 2 --runs 1"), BLUE).len(), 1);
}
