//! The `polars` feature. `scripts/test notebooks` runs this against the kernel's build.

use mathgames::exhibit::Cell;
use mathgames::prelude::*;

fn every_kind() -> Table {
    Table::new("kinds", "")
        .column("integer", "", [Some(i64::MAX), None, Some(-1)])
        .column("decimal", "", [Some(0.5), Some(-2.25), None])
        .column("flag", "", [Some(true), Some(false), None])
        .column("text", "", [Some("<b>"), Some("\"é\""), None])
}

#[test]
fn a_table_comes_back_from_its_frame_with_its_types_and_blanks() {
    let frame = every_kind().frame().unwrap();
    let types = [DataType::Int64, DataType::Float64, DataType::Boolean, DataType::String];
    assert_eq!(frame.dtypes(), types);
    let back = Table::from_frame(&frame).unwrap();
    assert_eq!(back.columns().len(), 4);
    for (back, column) in back.columns().iter().zip(every_kind().columns()) {
        assert_eq!((back.key(), back.cells()), (column.key(), column.cells()));
    }
}

#[test]
fn no_digit_is_lost_in_a_mixed_column_or_a_huge_number() {
    let table = Table::new("", "").column("n", "", [12_345, u64::MAX]);
    assert_eq!(table.frame().unwrap().dtypes(), [DataType::String]);
    assert_eq!(Table::from_frame(&table.frame().unwrap()).unwrap().to_csv(), table.to_csv());

    let ours = Table::from_frame(&df!("n" => [12_345, u64::MAX]).unwrap()).unwrap();
    assert_eq!(ours.columns()[0].cells(), [Cell::Integer(12_345), u64::MAX.into()]);
}

#[test]
fn polars_agrees_with_the_library_on_who_gives_twice_the_points() {
    let moves = study::factor::first_moves(1000).unwrap().frame().unwrap().lazy();
    let generous = moves.filter(col("b_points").gt_eq(col("a_points") * lit(2)));
    let points = notebook::points(&generous, "pick", "gain").unwrap();
    let picks: Vec<u64> = points.iter().map(|point| point.0 as u64).collect();
    assert_eq!(picks, factor::giving_at_least(2, 1000).unwrap());
}

#[test]
fn points_leave_out_nulls_and_refuse_what_is_not_a_number() {
    let points = |x, y| notebook::points(&every_kind().frame().unwrap(), x, y);
    assert_eq!(points("decimal", "integer").unwrap(), [(0.5, i64::MAX as f64)]);
    let error = |x| points(x, "integer").unwrap_err().to_string();
    assert_eq!(error("text"), "the column text does not hold numbers");
    assert!(error("tpyo").ends_with("there are integer, decimal, flag and text"));
}

#[test]
fn a_frame_shows_as_a_table_and_a_bad_query_as_one_line() {
    let frame = every_kind().frame().unwrap();
    assert!(frame.output().html().contains("&lt;b&gt;</td>"));
    let none = frame.clone().lazy().filter(col("integer").eq(0)).output();
    assert!(none.text().starts_with("There are no rows."));
    let error = frame.lazy().select([col("tpyo")]).output();
    assert!(error.text().starts_with("Error: ") && error.text().contains("tpyo"));
    assert_eq!(error.text().lines().count(), 1);
    assert!(every_kind().column("flag", "", [1]).frame().is_err());
}

fn csv(frame: &impl notebook::IntoLazy) -> String {
    Table::from_frame(frame).unwrap().to_csv()
}

#[test]
fn the_usual_expressions_work_with_the_names_of_the_prelude() {
    let frame = df!("n" => [4, 1, 2], "name" => ["Ab", "b", "c"]).unwrap();
    let n = || col("n");
    let found = frame.clone().lazy().select([
        n().cum_sum(false).alias("sum"),
        (n().true_div(lit(3))).round(1, RoundMode::HalfToEven).alias("third"),
        n().log(lit(2)).alias("log"),
        n().rank(RankOptions::default(), None).alias("rank"),
        n().diff(lit(1), NullBehavior::Ignore).alias("diff"),
        n().is_in(notebook::list([1, 4]), false).alias("in"),
        col("name").str().to_uppercase().str().contains(lit("B$"), true),
    ]);
    let rows = "4,1.3,2,3,,true,true\n5,0.3,0,1,-3,true,true\n7,0.7,1,2,1,false,false\n";
    assert_eq!(csv(&found), format!("sum,third,log,rank,diff,in,name\n{rows}"));

    let other = df!("n" => [2], "prime" => [true]).unwrap().lazy();
    assert_eq!(csv(&frame.clone().lazy().inner_join(other, n(), n())), "n,name,prime\n2,c,true\n");

    let mut bytes = Vec::new();
    CsvWriter::new(&mut bytes).finish(&mut frame.clone()).unwrap();
    assert_eq!(csv(&CsvReader::new(std::io::Cursor::new(bytes)).finish().unwrap()), csv(&frame));
}

#[test]
fn a_summary_a_sum_and_a_pivot() {
    let frame = df!("a" => [1, 1, 4], "b" => ["x", "x", "y"]).unwrap();
    let summary = frame.describe().unwrap();
    assert_eq!(summary.height(), 1);
    let figures = ["count", "mean", "std", "min", "median", "max", "sum"];
    let figures = figures.map(|name| summary.total(name).unwrap());
    assert_eq!(figures, [3.0, 2.0, 3_f64.sqrt(), 1.0, 1.0, 4.0, 6.0]);
    assert!(frame.pivot_table("a", "b", "a").unwrap_err().to_string().contains("group_by"));
    assert!(every_kind().frame().unwrap().integers("decimal").is_err());
    assert_eq!(every_kind().frame().unwrap().integers("integer").unwrap(), [i64::MAX, -1]);
}

#[test]
fn every_kind_of_chart_comes_from_column_names() {
    let moves = study::factor::first_moves(100).unwrap().frame().unwrap();
    let svg = |plot: notebook::Plot| plot.chart().unwrap().figure("", "", "").svg().unwrap();
    let kinds = moves.clone().lazy().group_by([col("kind")]).agg([len()]);
    assert!(svg(kinds.bars("kind", "len")).contains("abundant"));
    assert!(svg(moves.histogram("gain").by("kind")).contains("How many"));
    assert!(svg(moves.line("pick", "gain").title("Mine")).contains("Mine"));
    let flagged = moves.clone().lazy().with_column(col("gain").gt(0).alias("wins"));
    assert!(svg(flagged.grid("pick", "b_points").by("wins")).contains("wins: false"));
    assert!(moves.scatter("pick", "tpyo").output().text().starts_with("Error: there is no column"));
    assert_eq!(moves.all_rows().output().html().matches("<tr").count(), 100);
}

fn read(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let path = std::env::temp_dir().join(format!("{:?}.csv", std::thread::current().id()));
    std::fs::write(&path, bytes).unwrap();
    notebook::read_csv(path).map(|frame| csv(&frame)).map_err(|error| error.to_string())
}

/// The ways to save a sheet are tested in `exhibit::sheet`, which needs no polars.
#[test]
fn a_sheet_becomes_a_frame_or_names_the_cause() {
    let saved = b"name;score;time;won\r\nZo\xeb;1.200;2,5;TRUE\r\nB;-3;;FALSE\r\n;;;\r\n";
    assert_eq!(read(saved).unwrap(), "name,score,time,won\nZoë,1200,2.5,true\nB,-3,,false\n");
    assert!(read("a,a\n1,2\n").unwrap_err().contains("two columns"));
}

#[test]
fn a_saved_frame_reads_back() {
    let (frame, path) = (every_kind().frame().unwrap(), std::env::temp_dir().join("saved.csv"));
    frame.save_csv(&path).unwrap();
    assert!(notebook::read_csv(&path).unwrap().equals_missing(&frame));
}

#[test]
fn a_readers_unsigned_column_joins_one_of_ours() {
    let ours = study::factor::first_moves(12).unwrap().frame().unwrap().lazy();
    let mine = df!("n" => [12_u64]).unwrap().lazy();
    let joined = mine.inner_join(ours, col("n"), col("pick"));
    assert_eq!(joined.select([col("n") + col("gain")]).numbers("n").unwrap(), [8.0]);
}

#[test]
fn a_difference_goes_below_zero_or_says_that_it_cannot() {
    use notebook::IntoLazy as Ours;
    let own = df!("pick" => vec![12_u64], "given" => vec![16_u32]).unwrap();
    let gain = || [(col("pick") - col("given")).alias("gain")];
    assert_eq!(Ours::lazy(&own).select(gain()).integers("gain").unwrap(), [-4]);
    let columns = [("pick", 12_u64), ("given", 16)].map(|(name, n)| Series::new(name.into(), [n]));
    let built = DataFrame::new(1, columns.map(Into::into).into()).unwrap();
    assert_eq!(Ours::lazy(&built).select(gain()).integers("gain").unwrap(), [-4]);
    assert_eq!(Ours::lazy(&own).select([len() - lit(5)]).integers("len").unwrap(), [-4]);
    let listed = Ours::lazy(&own).filter(col("pick").is_in(notebook::list([12_u64]), false));
    assert_eq!(listed.integers("pick").unwrap(), [12]);

    let wrapped = Ours::lazy(&own).with_row_index("n", None).select([col("n") - lit(1)]);
    let frame = wrapped.clone().collect().unwrap();
    for output in [wrapped.output(), frame.output(), frame.line("n", "n").output()] {
        assert!(output.text().contains("gone below zero"), "{}", output.text());
    }
}

#[test]
fn a_frame_shows_enough_figures_and_what_a_query_must_say() {
    let frame = df!("near" => [0.99975586], "small" => [1.0 / 8128.0], "prime" => [true]).unwrap();
    let rounded = frame.lazy().with_column(col("near").round(6, RoundMode::HalfToEven)).output();
    let last: Vec<&str> = rounded.text().lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last, ["0.999756", "0.000123031", "true"]);
    let almost = df!("x" => [0.99999999]).unwrap();
    assert_eq!(almost.column("x").unwrap().get(0).unwrap().output().text(), "0.99999999");
    assert!(study::factor::first_moves(3).unwrap().output().text().contains("true"));
}

/// The words on a chart, other than numbers.
fn words(chart: Chart) -> Vec<String> {
    let svg = chart.figure("", "", "").svg().unwrap();
    let lines = svg.lines().filter(|line| line.starts_with(char::is_alphabetic));
    lines.map(str::to_owned).collect()
}

#[test]
fn the_titles_of_a_chart_are_true_of_all_that_it_draws() {
    let moves = study::factor::first_moves(30).unwrap().frame().unwrap();
    let both = moves.line("pick", ["a_points", "b_points"]);
    let (title, axis) = ("a_points and b_points against pick", "a_points and b_points");
    assert_eq!(words(both.chart().unwrap()), [title, "a_points", "b_points", axis, "pick"]);
    let named = both.title("Points").axes("Pick", "Score").chart().unwrap();
    assert_eq!(words(named), ["Points", "a_points", "b_points", "Score", "Pick"]);

    let added = || moves.line("pick", "a_points").chart().unwrap().line("b_points", [(2, 1)]);
    assert_eq!(words(added()), words(both.chart().unwrap()));
    assert_eq!(words(added().axes("n", "Score"))[3..], ["Score", "n"]);
}

#[test]
fn bars_with_one_name_stand_side_by_side() {
    let frame = df!("kind" => ["a", "a", "a", "b"], "gain" => [5, 3, 4, 1]).unwrap();
    let svg = frame.bars("kind", "gain").chart().unwrap().figure("", "", "").svg().unwrap();
    let number = |line: &str, place| line.split('"').nth(place).unwrap().parse::<f64>().unwrap();
    // The first rectangle is the page.
    let bars = svg.lines().filter(|line| line.starts_with("<rect")).skip(1);
    let bars: Vec<_> = bars.map(|line| (number(line, 1), number(line, 5))).collect();
    assert_eq!(bars.len(), 4);
    assert!(bars.windows(2).all(|pair| pair[0].0 + pair[0].1 < pair[1].0), "{bars:?}");
}
