//! Game lengths as an SVG bar chart.

use serde_json::Value;

const SERIES: [(&str, &str); 2] = [("elimination", "#e08a2c"), ("optimal", "#2563a8")];
const FONT: &str = r##"font-family="sans-serif" font-size="13" fill="#222""##;
const WIDTH: u64 = 720;
const MARGIN: u64 = 24;
const BASELINE: u64 = 290;
const TALLEST: u64 = 190;

/// The chart of a `numball compare --json` result, or `None` if it is something else.
pub fn chart(compared: &Value) -> Option<String> {
    let series = SERIES.map(|(name, _)| {
        let row = compared["strategies"].as_array()?.iter().find(|row| row["name"] == name)?;
        let games: Vec<u64> = serde_json::from_value(row["histogram"].clone()).ok()?;
        Some((row["total"].as_u64()?, games))
    });
    let series: Vec<(u64, Vec<u64>)> = series.into_iter().collect::<Option<_>>()?;
    let longest = series.iter().map(|(_, games)| games.len() as u64).max()?.checked_sub(1)?;
    let most = *series.iter().flat_map(|(_, games)| games).max()?;
    let secrets: u64 = series[0].1.iter().sum();
    let slot = (WIDTH - 2 * MARGIN).checked_div(longest)?;
    let (bar, middle) = (slot * 2 / 5, |queries: u64| MARGIN + slot * queries - slot / 2);

    let text = |x: u64, y: u64, style: &str, words: String| {
        format!(r#"<text x="{x}" y="{y}" {style}>{words}</text>"#)
    };
    let rect = |x: u64, y: u64, width: u64, height: u64, fill: &str| {
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
    };
    let (centred, title) =
        (r#"text-anchor="middle""#, format!("Games by length, over all {secrets} secrets"));
    let mut shapes = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} 345" {FONT}>"#),
        format!("<title>{title}</title>"),
        rect(0, 0, WIDTH, 345, "#fff"),
        text(MARGIN, 32, r#"font-size="17" font-weight="bold""#, title),
        rect(MARGIN, BASELINE, WIDTH - 2 * MARGIN, 1, "#888"),
        text(WIDTH / 2, BASELINE + 42, centred, "queries in the game".into()),
    ];
    shapes.extend(
        (1..=longest)
            .map(|queries| text(middle(queries), BASELINE + 19, centred, queries.to_string())),
    );
    for (index, ((name, colour), (total, games))) in (0..).zip(SERIES.iter().zip(&series)) {
        shapes.push(rect(MARGIN, 50 + 22 * index, 13, 13, colour));
        shapes.push(text(
            MARGIN + 20,
            61 + 22 * index,
            "",
            format!("{name}: {total} queries in all"),
        ));
        for (queries, &count) in (0..).zip(games).skip(1) {
            let (left, height) =
                (middle(queries) - bar + bar * index, (count * TALLEST).div_ceil(most.max(1)));
            shapes.push(rect(left, BASELINE - height, bar, height, colour));
            let label = format!(r#"{centred} font-size="11""#);
            shapes.push(text(left + bar / 2, BASELINE - height - 5, &label, count.to_string()));
        }
    }
    Some(shapes.join("\n") + "\n</svg>\n")
}
