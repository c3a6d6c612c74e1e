//! A ranking as a table, with a small chart of each row's game lengths.

use std::collections::BTreeSet;

use numball::judge::Cases;

use super::row::Row;
use crate::cli::{locale::tr, output::table};

/// The most columns in a chart. The last of them holds the longer games too.
const MAX_COLUMNS: usize = 20;

/// `optimal` has the `baseline` total. On less than every secret, luck can beat that.
pub fn draw(
    rows: &[Row],
    cases: &Cases,
    (baseline, proven): (u64, bool),
    shows_score: bool,
) -> String {
    let charts: Vec<Vec<u64>> = rows.iter().map(columns).collect();
    let tallest = charts.iter().flatten().copied().max().unwrap_or(1);
    let longest = charts.iter().map(Vec::len).max().unwrap_or(0);
    let axis = (1..longest).map(|queries| match queries {
        MAX_COLUMNS => "+ ".into(),
        _ => format!("{:<2}", queries % 10),
    });
    let distance = match (cases.is_all(), proven) {
        (true, true) => tr!("vs optimum", "최적 대비"),
        (true, false) => tr!("vs best found", "최선 대비"),
        (false, _) => tr!("vs optimal", "optimal 대비"),
    };
    let mut header = vec![tr!("strategy", "전략")];
    header.extend(shows_score.then(|| tr!("score", "점수")));
    header.extend([tr!("total", "합계"), distance, tr!("mean", "평균")]);
    header.extend([
        tr!("worst", "최악"),
        tr!("{axis}queries", "{axis}질의 수", axis = axis.collect::<String>()),
    ]);

    let numeric = Vec::from_iter(1..header.len() - 1);
    let shows_warnings = rows.iter().any(|row| !row.warnings.is_empty());
    if shows_warnings {
        header.insert(header.len() - 1, tr!("warnings", "경고"));
    }

    let rows = rows.iter().zip(&charts).map(|(row, chart)| {
        let mut cells = vec![row.name.clone()];
        cells.extend(shows_score.then(|| row.score.map_or("-".into(), |score| score.to_string())));
        // A case without its answer counts as a million queries, which is no figure to show.
        cells.extend(match (row.total, row.worst) {
            (Some(total), Some(worst)) if row.is_answered => [
                total.to_string(),
                format!("{:+}", total as i64 - baseline as i64),
                format!("{:.3}", total as f64 / cases.iter().len() as f64),
                worst.to_string(),
            ],
            _ => ["-"; 4].map(String::from),
        });
        let kinds = BTreeSet::from_iter(row.warnings.iter().map(|warning| warning.kind));
        cells.extend(shows_warnings.then(|| Vec::from_iter(kinds).join(", ")));
        let bars = || chart.iter().skip(1).map(|&games| bar(games, tallest)).collect();
        cells.push(row.error.clone().or(row.cause.clone()).unwrap_or_else(bars));
        cells
    });
    table(header, &numeric, rows)
}

/// The games by their queries, from 0. A row that has a reason to show instead has none.
fn columns(row: &Row) -> Vec<u64> {
    let lengths = row.histogram.as_ref().filter(|_| row.cause.is_none());
    let histogram = lengths.map_or(&[][..], |lengths| lengths.histogram());
    match histogram.split_at_checked(MAX_COLUMNS) {
        Some((short, long @ [_, ..])) => [short, &[long.iter().sum()]].concat(),
        _ => histogram.to_vec(),
    }
}

/// A bar in eighths of `tallest`, rounded up so that no game goes unseen.
fn bar(games: u64, tallest: u64) -> &'static str {
    const BARS: [&str; 9] = ["  ", "▁▁", "▂▂", "▃▃", "▄▄", "▅▅", "▆▆", "▇▇", "██"];
    BARS[(8 * games).div_ceil(tallest) as usize]
}
