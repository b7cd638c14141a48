//! The `polars` feature. scripts/test-notebooks runs this against the kernel's build.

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
