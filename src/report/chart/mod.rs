//! SVG charts, fit for a server's wiki. They hold only our own words and numbers.

mod campaign;
mod odds;
mod plan;

use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

pub use campaign::campaign;
pub use odds::odds;
pub use plan::plan;

use super::economy::roll::WHY_OLD;
use super::numbers::{compact, percent, whole};

/// Tells a chart of ours, which may be replaced, from any other SVG file.
pub const MARK: &str = "<!-- Drawn by em-items -->";
const WIDTH: u32 = 960;
const WEIGHT_TITLE: &str = "Weight (sum of enchantment levels)";
const FONT: &str = "sans-serif";
// Okabe and Ito's colours, which colour-blind readers can tell apart.
const GREEN: RGBColor = RGBColor(0x00, 0x9E, 0x73);
const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xB2);
const ORANGE: RGBColor = RGBColor(0xE6, 0x9F, 0x00);
const RED: RGBColor = RGBColor(0xD5, 0x5E, 0x00);
const GREY: RGBColor = RGBColor(0xC8, 0xC8, 0xC8);
const PALE: RGBColor = RGBColor(0xFB, 0xE9, 0xE0);
const INK: RGBColor = RGBColor(0x33, 0x33, 0x33);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// How a legend shows a colour.
enum Swatch {
    Area(RGBColor),
    Line(RGBColor),
}

/// What stands around the plots.
struct Figure {
    title: String,
    subtitle: String,
    legend: Vec<(String, Swatch)>,
    rows: usize,
    explains_old_roll: bool,
}

impl Figure {
    const HEAD: u32 = 108;

    fn draw_head(&self, root: &Area<'_>) -> Drawn {
        root.draw(&Text::new(&*self.title, (24, 18), (FONT, 28)))?;
        root.draw(&Text::new(&*self.subtitle, (24, 52), (FONT, 18).into_font().color(&INK)))?;
        let mut x = 24;
        for (name, key) in &self.legend {
            root.draw(&match key {
                Swatch::Area(colour) => Rectangle::new([(x, 82), (x + 14, 96)], colour.filled()),
                Swatch::Line(colour) => Rectangle::new([(x, 87), (x + 14, 91)], colour.filled()),
            })?;
            root.draw(&Text::new(&**name, (x + 20, 83), (FONT, 17)))?;
            // The viewer picks the font, so the width of a text is a generous guess.
            x += 44 + 8 * name.len() as i32;
        }
        Ok(())
    }

    fn draw_on(&self, svg: &mut String, draw_row: impl Fn(usize, &Area<'_>) -> Drawn) -> Drawn {
        let note = if self.explains_old_roll { textwrap::wrap(WHY_OLD, 115) } else { Vec::new() };
        let foot = 8 + 24 * note.len() as u32;
        let plots = 104 + 320 * self.rows as u32;
        let root =
            SVGBackend::with_string(svg, (WIDTH, Figure::HEAD + plots + foot)).into_drawing_area();
        root.fill(&WHITE)?;
        self.draw_head(&root)?;
        let rows = root.margin(Figure::HEAD, foot, 12, 28).split_evenly((self.rows, 1));
        for (index, area) in rows.iter().enumerate() {
            draw_row(index, area)?;
        }
        for (line, y) in note.iter().zip(((Figure::HEAD + plots) as i32 + 12..).step_by(20)) {
            root.draw(&Text::new(&**line, (24, y), (FONT, 17).into_font().color(&INK)))?;
        }
        root.present()
    }

    /// Calls `draw_row` with the number and the area of each row.
    fn draw(&self, draw_row: impl Fn(usize, &Area<'_>) -> Drawn) -> Result<String, String> {
        let mut svg = String::new();
        self.draw_on(&mut svg, draw_row)
            .map_err(|error| format!("cannot draw the chart: {error}"))?;
        Ok(format!("{MARK}\n{svg}"))
    }
}

/// What is left of the area below a caption.
fn captioned<'a>(area: &Area<'a>, caption: Option<&str>) -> Drawn<Area<'a>> {
    let Some(caption) = caption else { return Ok(area.clone()) };
    area.draw(&Text::new(caption, (82, 6), (FONT, 18, FontStyle::Bold)))?;
    Ok(area.margin(26, 0, 0, 0))
}

struct Axis {
    title: &'static str,
    range: Range<f64>,
    most_labels: usize,
    label: Box<dyn Fn(&f64) -> String>,
}

impl Axis {
    fn shares(title: &'static str, top: f64) -> Axis {
        Axis { title, range: 0.0..top, most_labels: 11, label: Box::new(|share| percent(*share)) }
    }

    fn coins(title: &'static str, range: Range<f64>) -> Axis {
        // Short labels would all look alike on a narrow stretch of large numbers.
        let is_narrow = range.end - range.start < range.end / 5.0;
        let most_labels =
            ((range.end - range.start) as usize + 1).min(if is_narrow { 6 } else { 11 });
        let label = move |coins: &f64| if is_narrow { whole(*coins) } else { compact(*coins) };
        Axis { title, range, most_labels, label: Box::new(label) }
    }
}

fn axes<'a, 'b>(area: &'a Area<'b>, x: Axis, y: Axis) -> Drawn<Chart<'a, 'b>> {
    let mut chart = ChartBuilder::on(area)
        .margin(6)
        .x_label_area_size(52)
        .y_label_area_size(76)
        .build_cartesian_2d(x.range, y.range)?;
    (chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GREY.mix(0.5))
        .axis_style(INK))
    .x_desc(x.title)
    .y_desc(y.title)
    .x_labels(x.most_labels)
    .y_labels(y.most_labels)
    .x_label_formatter(&x.label)
    .y_label_formatter(&y.label)
    .label_style((FONT, 16).into_font().color(&INK))
    .axis_desc_style((FONT, 17))
    .draw()?;
    Ok(chart)
}
