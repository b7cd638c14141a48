// The API that commit c75799e promised. Written by scripts/check-api: do not edit.
#![allow(warnings)]
use mathgames::prelude::plotters::{coord::Shift, prelude::{BitMapBackend, DrawingArea}};
use mathgames::prelude::polars::prelude::*;
use mathgames::*;
use mathgames::Result as _;
use mathgames::check as _;
use mathgames::check::factor as _;
use mathgames::check::frogs as _;
use mathgames::check::wythoff as _;
use mathgames::divisors as _;
use mathgames::divisors::is_prime as _;
use mathgames::divisors::kind as _;
use mathgames::divisors::largest_prime as _;
use mathgames::divisors::prime_factors as _;
use mathgames::divisors::proper_factors as _;
use mathgames::exhibit as _;
use mathgames::factor as _;
use mathgames::factor::Greedy as _;
use mathgames::factor::Opening as _;
use mathgames::factor::Opponent as _;
use mathgames::factor::Perfect as _;
use mathgames::factor::Player as _;
use mathgames::factor::Position as _;
use mathgames::factor::Random as _;
use mathgames::factor::Rules as _;
use mathgames::factor::Solver as _;
use mathgames::factor::Strong as _;
use mathgames::factor::giving_at_least as _;
use mathgames::factor::hint as _;
use mathgames::factor::opening as _;
use mathgames::factor::play_out as _;
use mathgames::factor::review as _;
use mathgames::frogs as _;
use mathgames::frogs::Guide as _;
use mathgames::frogs::Position as _;
use mathgames::frogs::Rules as _;
use mathgames::frogs::search as _;
use mathgames::frogs::search_with as _;
use mathgames::frogs::solve as _;
use mathgames::notebook as _;
use mathgames::notebook::Frame as _;
use mathgames::notebook::IntoLazy as _;
use mathgames::notebook::Show as _;
use mathgames::notebook::canvas as _;
use mathgames::notebook::list as _;
use mathgames::notebook::points as _;
use mathgames::notebook::read_csv as _;
use mathgames::prelude as _;
use mathgames::prelude::Chart as _;
use mathgames::prelude::CsvReader as _;
use mathgames::prelude::CsvWriter as _;
use mathgames::prelude::DataFrame as _;
use mathgames::prelude::DataType as _;
use mathgames::prelude::Frame as _;
use mathgames::prelude::Greedy as _;
use mathgames::prelude::LazyFrame as _;
use mathgames::prelude::NullBehavior as _;
use mathgames::prelude::Opponent as _;
use mathgames::prelude::Paper as _;
use mathgames::prelude::Perfect as _;
use mathgames::prelude::Random as _;
use mathgames::prelude::RankOptions as _;
use mathgames::prelude::Report as _;
use mathgames::prelude::RoundMode as _;
use mathgames::prelude::Show as _;
use mathgames::prelude::Solver as _;
use mathgames::prelude::SortMultipleOptions as _;
use mathgames::prelude::Strong as _;
use mathgames::prelude::Table as _;
use mathgames::prelude::check as _;
use mathgames::prelude::col as _;
use mathgames::prelude::df as _;
use mathgames::prelude::divisors as _;
use mathgames::prelude::factor as _;
use mathgames::prelude::frogs as _;
use mathgames::prelude::len as _;
use mathgames::prelude::lit as _;
use mathgames::prelude::notebook as _;
use mathgames::prelude::plotters as _;
use mathgames::prelude::polars as _;
use mathgames::prelude::study as _;
use mathgames::prelude::what_if as _;
use mathgames::prelude::when as _;
use mathgames::prelude::wythoff as _;
use mathgames::report as _;
use mathgames::study as _;
use mathgames::study::factor as _;
use mathgames::study::factor::best_reply as _;
use mathgames::study::factor::book as _;
use mathgames::study::factor::first_moves as _;
use mathgames::study::factor::game as _;
use mathgames::study::factor::habits as _;
use mathgames::study::factor::huge_boards as _;
use mathgames::study::factor::opening as _;
use mathgames::study::factor::perfect_play as _;
use mathgames::study::factor::summary as _;
use mathgames::study::factor::ties as _;
use mathgames::study::factor::tournament as _;
use mathgames::study::factor::worst_first as _;
use mathgames::study::frogs as _;
use mathgames::study::frogs::counts as _;
use mathgames::study::frogs::game as _;
use mathgames::study::frogs::growth as _;
use mathgames::study::frogs::searches as _;
use mathgames::study::what_if as _;
use mathgames::study::what_if::frogs as _;
use mathgames::study::what_if::oases as _;
use mathgames::study::what_if::oases_by_piles as _;
use mathgames::study::what_if::oases_under as _;
use mathgames::study::what_if::taxman as _;
use mathgames::study::what_if::without as _;
use mathgames::study::wythoff as _;
use mathgames::study::wythoff::answers as _;
use mathgames::study::wythoff::desert as _;
use mathgames::study::wythoff::graph as _;
use mathgames::study::wythoff::grid as _;
use mathgames::study::wythoff::oases as _;
use mathgames::study::wythoff::start as _;
use mathgames::wythoff as _;
use mathgames::wythoff::Move as _;
use mathgames::wythoff::Position as _;
use mathgames::wythoff::Rules as _;
use mathgames::wythoff::map as _;
use mathgames::wythoff::map_by as _;
use mathgames::wythoff::map_by_piles as _;
use mathgames::wythoff::oasis as _;
use mathgames::wythoff::partner as _;
use mathgames::wythoff::perfect_move as _;
fn check_Checked_first_error<G>(this: &check::Checked<G>) -> &std::option::Option<check::FirstError> { let check::Checked { first_error: field, .. } = this else { panic!() }; field }
fn check_Checked_game<G>(this: &check::Checked<G>) -> &G { let check::Checked { game: field, .. } = this else { panic!() }; field }
fn check_Checked_notes<G>(this: &check::Checked<G>) -> &std::vec::Vec<std::string::String> { let check::Checked { notes: field, .. } = this else { panic!() }; field }
fn check_Checked_players<G>(this: &check::Checked<G>) -> &std::vec::Vec<std::string::String> { let check::Checked { players: field, .. } = this else { panic!() }; field }
fn check_Checked_read_as<G>(this: &check::Checked<G>) -> &std::vec::Vec<std::string::String> { let check::Checked { read_as: field, .. } = this else { panic!() }; field }
fn check_Checked_review<'this>(this: &'this check::Checked<check::Played<frogs::Position, frogs::Step>>) -> Result<check::Checked<frogs::Review>> { this.review() }
fn check_Checked_review_2<'this>(this: &'this check::Checked<check::Played<wythoff::Position, wythoff::Move>>) -> Result<check::Checked<wythoff::Review>> { this.review() }
fn check_Checked_review_3<'this>(this: &'this check::Checked<factor::Position>) -> Result<check::Checked<factor::Review>> { this.review() }
fn check_Checked_verdict<G>(this: &check::Checked<G>) -> &check::Verdict { let check::Checked { verdict: field, .. } = this else { panic!() }; field }
fn check_FirstError_line(this: &check::FirstError) -> &std::option::Option<u64> { let check::FirstError { line: field, .. } = this else { panic!() }; field }
fn check_FirstError_reason(this: &check::FirstError) -> &std::string::String { let check::FirstError { reason: field, .. } = this else { panic!() }; field }
fn check_FirstError_step(this: &check::FirstError) -> &std::option::Option<u64> { let check::FirstError { step: field, .. } = this else { panic!() }; field }
fn check_Verdict(this: check::Verdict) { match this { check::Verdict::Finished { .. } | check::Verdict::Unfinished { .. } | check::Verdict::Illegal { .. } | check::Verdict::Unreadable { .. } => {} } }
fn check_factor(text: impl std::convert::AsRef<[u8]>, board: u64) -> Result<check::Checked<factor::Review>> { check::factor(text, board) }
fn check_frogs(text: impl std::convert::AsRef<[u8]>, green: u64, blue: u64) -> Result<check::Checked<frogs::Review>> { check::frogs(text, green, blue) }
fn check_wythoff(text: impl std::convert::AsRef<[u8]>, kittens: u64, puppies: u64) -> Result<check::Checked<wythoff::Review>> { check::wythoff(text, kittens, puppies) }
fn divisors_Kind(this: divisors::Kind) { match this { divisors::Kind::Deficient { .. } | divisors::Kind::Perfect { .. } | divisors::Kind::Abundant { .. } => {} } }
fn divisors_is_prime(n: u64) -> bool { divisors::is_prime(n) }
fn divisors_kind(n: u64) -> divisors::Kind { divisors::kind(n) }
fn divisors_largest_prime(n: u64) -> std::option::Option<u64> { divisors::largest_prime(n) }
fn divisors_prime_factors(n: u64) -> std::vec::Vec<(u64, u32)> { divisors::prime_factors(n) }
fn divisors_proper_factors(n: u64) -> std::vec::Vec<u64> { divisors::proper_factors(n) }
fn exhibit_Chart_bars(this: exhibit::Chart, label: &str, points: impl std::iter::IntoIterator<Item = impl exhibit::Coordinates>) -> exhibit::Chart { this.bars(label, points) }
fn exhibit_Chart_bins(this: exhibit::Chart, count: usize) -> exhibit::Chart { this.bins(count) }
fn exhibit_Chart_figure(this: exhibit::Chart, name: impl std::convert::Into<std::string::String>, caption: impl std::convert::Into<std::string::String>, alt: impl std::convert::Into<std::string::String>) -> exhibit::Figure { this.figure(name, caption, alt) }
fn exhibit_Chart_grid(this: exhibit::Chart, across: u64, up: u64) -> exhibit::Chart { this.grid(across, up) }
fn exhibit_Chart_histogram(this: exhibit::Chart, label: &str, values: impl std::iter::IntoIterator<Item = impl exhibit::Number>) -> exhibit::Chart { this.histogram(label, values) }
fn exhibit_Chart_line(this: exhibit::Chart, label: &str, points: impl std::iter::IntoIterator<Item = impl exhibit::Coordinates>) -> exhibit::Chart { this.line(label, points) }
fn exhibit_Chart_named_bars(this: exhibit::Chart, label: &str, bars: impl std::iter::IntoIterator<Item = (impl std::fmt::Display, impl exhibit::Number)>) -> exhibit::Chart { this.named_bars(label, bars) }
fn exhibit_Chart_new(title: &str, x_title: &str, y_title: &str) -> exhibit::Chart { <exhibit::Chart>::new(title, x_title, y_title) }
fn exhibit_Chart_points(this: exhibit::Chart, label: &str, points: impl std::iter::IntoIterator<Item = impl exhibit::Coordinates>) -> exhibit::Chart { this.points(label, points) }
fn exhibit_Chart_save<'this>(this: &'this exhibit::Chart, path: impl std::convert::AsRef<std::path::Path>) -> Result<()> { this.save(path) }
fn exhibit_Chart_squares(this: exhibit::Chart, label: &str, squares: impl std::iter::IntoIterator<Item = impl exhibit::Coordinates>) -> exhibit::Chart { this.squares(label, squares) }
fn exhibit_Figure_png<'this>(this: &'this exhibit::Figure) -> Result<std::vec::Vec<u8>> { this.png() }
fn exhibit_Figure_save<'this>(this: &'this exhibit::Figure, path: impl std::convert::AsRef<std::path::Path>) -> Result<()> { this.save(path) }
fn exhibit_Figure_svg<'this>(this: &'this exhibit::Figure) -> Result<std::string::String> { this.svg() }
fn exhibit_Table_all_rows<'this>(this: &'this exhibit::Table) -> exhibit::Table { this.all_rows() }
fn exhibit_Table_column<T: std::convert::Into<exhibit::Cell>>(this: exhibit::Table, key: &str, heading: &str, cells: impl std::iter::IntoIterator<Item = T>) -> exhibit::Table { this.column(key, heading, cells) }
fn exhibit_Table_frame<'this>(this: &'this exhibit::Table) -> Result<DataFrame> { this.frame() }
fn exhibit_Table_new(name: impl std::convert::Into<std::string::String>, caption: impl std::convert::Into<std::string::String>) -> exhibit::Table { <exhibit::Table>::new(name, caption) }
fn factor_Advice_gain(this: &factor::Advice) -> &i64 { let factor::Advice { gain: field, .. } = this else { panic!() }; field }
fn factor_Advice_margin(this: &factor::Advice) -> &std::option::Option<i64> { let factor::Advice { margin: field, .. } = this else { panic!() }; field }
fn factor_Advice_pick(this: &factor::Advice) -> &u64 { let factor::Advice { pick: field, .. } = this else { panic!() }; field }
fn factor_Bounds_at_least(this: &factor::Bounds) -> &i64 { let factor::Bounds { at_least: field, .. } = this else { panic!() }; field }
fn factor_Bounds_at_most(this: &factor::Bounds) -> &i64 { let factor::Bounds { at_most: field, .. } = this else { panic!() }; field }
fn factor_Bounds_nodes(this: &factor::Bounds) -> &u64 { let factor::Bounds { nodes: field, .. } = this else { panic!() }; field }
fn factor_Choice_gain(this: &factor::Choice) -> &i64 { let factor::Choice { gain: field, .. } = this else { panic!() }; field }
fn factor_Choice_moves(this: &factor::Choice) -> &std::vec::Vec<u64> { let factor::Choice { moves: field, .. } = this else { panic!() }; field }
fn factor_LargerGain_by(this: &factor::LargerGain) -> &u64 { let factor::LargerGain { by: field, .. } = this else { panic!() }; field }
fn factor_LargerGain_pick(this: &factor::LargerGain) -> &u64 { let factor::LargerGain { pick: field, .. } = this else { panic!() }; field }
fn factor_Opening_best_first(this: &factor::Opening) -> &factor::Choice { let factor::Opening { best_first: field, .. } = this else { panic!() }; field }
fn factor_Opening_best_reply(this: &factor::Opening) -> &std::option::Option<factor::Choice> { let factor::Opening { best_reply: field, .. } = this else { panic!() }; field }
fn factor_Opening_board(this: &factor::Opening) -> &u64 { let factor::Opening { board: field, .. } = this else { panic!() }; field }
fn factor_Opening_worst_first(this: &factor::Opening) -> &factor::Choice { let factor::Opening { worst_first: field, .. } = this else { panic!() }; field }
fn factor_Opponent_pick<'this, This: factor::Opponent>(this: &'this mut This, position: &factor::Position) -> Result<u64> { this.pick(position) }
fn factor_Player(this: factor::Player) { match this { factor::Player::A { .. } | factor::Player::B { .. } => {} } }
fn factor_Position_board<'this>(this: &'this factor::Position) -> u64 { this.board() }
fn factor_Position_gain<'this>(this: &'this factor::Position, pick: u64) -> std::option::Option<i64> { this.gain(pick) }
fn factor_Position_is_over<'this>(this: &'this factor::Position) -> bool { this.is_over() }
fn factor_Position_legal_moves<'this>(this: &'this factor::Position) -> std::vec::Vec<u64> { this.legal_moves() }
fn factor_Position_margin<'this>(this: &'this factor::Position) -> i64 { this.margin() }
fn factor_Position_new(board: u64) -> Result<factor::Position> { <factor::Position>::new(board) }
fn factor_Position_play<'this>(this: &'this factor::Position, pick: u64) -> Result<factor::Position, factor::IllegalMove> { this.play(pick) }
fn factor_Position_play_all<'this>(this: &'this factor::Position, picks: &[u64]) -> Result<factor::Position, factor::IllegalMove> { this.play_all(picks) }
fn factor_Position_reply<'this>(this: &'this factor::Position, opponent: impl factor::Opponent) -> Result<factor::Position> { this.reply(opponent) }
fn factor_Position_score<'this>(this: &'this factor::Position, player: factor::Player) -> u64 { this.score(player) }
fn factor_Position_to_move<'this>(this: &'this factor::Position) -> factor::Player { this.to_move() }
fn factor_Position_turns<'this>(this: &'this factor::Position) -> &'this [factor::Turn] { this.turns() }
fn factor_Position_with_rules(board: u64, rules: factor::Rules) -> Result<factor::Position> { <factor::Position>::with_rules(board, rules) }
fn factor_Random_new(seed: u64) -> factor::Random { <factor::Random>::new(seed) }
fn factor_Review_summary<'this>(this: &'this factor::Review, player: std::option::Option<factor::Player>) -> std::string::String { this.summary(player) }
fn factor_Review_turns(this: &factor::Review) -> &std::vec::Vec<factor::TurnReview> { let factor::Review { turns: field, .. } = this else { panic!() }; field }
fn factor_Reviewer_nodes<'this>(this: &'this factor::Reviewer) -> u64 { this.nodes() }
fn factor_Reviewer_review<'this>(this: &'this factor::Reviewer) -> factor::Review { this.review() }
fn factor_Rules_in_words<'this>(this: &'this factor::Rules) -> std::string::String { this.in_words() }
fn factor_Rules_lose_turn(this: factor::Rules, lose_turn: bool) -> factor::Rules { this.lose_turn(lose_turn) }
fn factor_Rules_new() -> factor::Rules { <factor::Rules>::new() }
fn factor_Rules_without(this: factor::Rules, numbers: impl std::iter::IntoIterator<Item = u64>) -> factor::Rules { this.without(numbers) }
fn factor_Solution_best_moves(this: &factor::Solution) -> &std::vec::Vec<u64> { let factor::Solution { best_moves: field, .. } = this else { panic!() }; field }
fn factor_Solution_line(this: &factor::Solution) -> &std::vec::Vec<u64> { let factor::Solution { line: field, .. } = this else { panic!() }; field }
fn factor_Solution_margin(this: &factor::Solution) -> &i64 { let factor::Solution { margin: field, .. } = this else { panic!() }; field }
fn factor_Solution_nodes(this: &factor::Solution) -> &u64 { let factor::Solution { nodes: field, .. } = this else { panic!() }; field }
fn factor_Solver_bounds<'this>(this: &'this factor::Solver, position: &factor::Position) -> Result<factor::Bounds> { this.bounds(position) }
fn factor_Solver_margin<'this>(this: &'this factor::Solver, position: &factor::Position) -> Result<i64> { this.margin(position) }
fn factor_Solver_new() -> factor::Solver { <factor::Solver>::new() }
fn factor_Solver_node_limit(this: factor::Solver, nodes: u64) -> factor::Solver { this.node_limit(nodes) }
fn factor_Solver_review<'this>(this: &'this factor::Solver, game: &factor::Position) -> Result<factor::Review> { this.review(game) }
fn factor_Solver_reviewer<'this>(this: &'this factor::Solver, game: &factor::Position) -> Result<factor::Reviewer> { this.reviewer(game) }
fn factor_Solver_solve<'this>(this: &'this factor::Solver, position: &factor::Position) -> Result<factor::Solution> { this.solve(position) }
fn factor_Solver_threads(this: factor::Solver, threads: usize) -> factor::Solver { this.threads(threads) }
fn factor_Solver_time_limit(this: factor::Solver, limit: std::time::Duration) -> factor::Solver { this.time_limit(limit) }
fn factor_Strong_new(seed: u64) -> factor::Strong { <factor::Strong>::new(seed) }
fn factor_Strong_nodes(this: factor::Strong, nodes: u64) -> factor::Strong { this.nodes(nodes) }
fn factor_Turn_gain<'this>(this: &'this factor::Turn) -> i64 { this.gain() }
fn factor_Turn_pick(this: &factor::Turn) -> &u64 { let factor::Turn { pick: field, .. } = this else { panic!() }; field }
fn factor_Turn_player(this: &factor::Turn) -> &factor::Player { let factor::Turn { player: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_better(this: &factor::TurnReview) -> &std::option::Option<u64> { let factor::TurnReview { better: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_cost(this: &factor::TurnReview) -> &u64 { let factor::TurnReview { cost: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_larger_gain(this: &factor::TurnReview) -> &std::option::Option<factor::LargerGain> { let factor::TurnReview { larger_gain: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_lost(this: &factor::TurnReview) -> &bool { let factor::TurnReview { lost: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_pick(this: &factor::TurnReview) -> &u64 { let factor::TurnReview { pick: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_player(this: &factor::TurnReview) -> &factor::Player { let factor::TurnReview { player: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_proved(this: &factor::TurnReview) -> &bool { let factor::TurnReview { proved: field, .. } = this else { panic!() }; field }
fn factor_TurnReview_step(this: &factor::TurnReview) -> &u64 { let factor::TurnReview { step: field, .. } = this else { panic!() }; field }
fn factor_giving_at_least(times: u64, board: u64) -> Result<std::vec::Vec<u64>> { factor::giving_at_least(times, board) }
fn factor_hint(position: &factor::Position) -> Result<factor::Advice> { factor::hint(position) }
fn factor_opening(board: u64) -> Result<factor::Opening> { factor::opening(board) }
fn factor_play_out(start: &factor::Position, a: &mut dyn factor::Opponent, b: &mut dyn factor::Opponent) -> Result<factor::Position> { factor::play_out(start, a, b) }
fn factor_review(game: &factor::Position) -> Result<factor::Review> { factor::review(game) }
fn frogs_Colour(this: frogs::Colour) { match this { frogs::Colour::Green { .. } | frogs::Colour::Blue { .. } => {} } }
fn frogs_Direction(this: frogs::Direction) { match this { frogs::Direction::Left { .. } | frogs::Direction::Right { .. } => {} } }
fn frogs_Disc_new(colour: frogs::Colour, number: u64) -> Result<frogs::Disc> { <frogs::Disc>::new(colour, number) }
fn frogs_Guide_hint<'this>(this: &'this frogs::Guide, position: &frogs::Position) -> std::option::Option<frogs::Step> { this.hint(position) }
fn frogs_Guide_moves_to_go<'this>(this: &'this frogs::Guide, position: &frogs::Position) -> std::option::Option<u64> { this.moves_to_go(position) }
fn frogs_Guide_new(green: u64, blue: u64) -> Result<frogs::Guide> { <frogs::Guide>::new(green, blue) }
fn frogs_Guide_with_rules(green: u64, blue: u64, rules: frogs::Rules) -> Result<frogs::Guide> { <frogs::Guide>::with_rules(green, blue, rules) }
fn frogs_Kind(this: frogs::Kind) { match this { frogs::Kind::Slide { .. } | frogs::Kind::Hop { .. } => {} } }
fn frogs_Position_blue<'this>(this: &'this frogs::Position) -> u64 { this.blue() }
fn frogs_Position_green<'this>(this: &'this frogs::Position) -> u64 { this.green() }
fn frogs_Position_is_over<'this>(this: &'this frogs::Position) -> bool { this.is_over() }
fn frogs_Position_legal_moves<'this>(this: &'this frogs::Position) -> std::vec::Vec<frogs::Disc> { this.legal_moves() }
fn frogs_Position_new(green: u64, blue: u64) -> Result<frogs::Position> { <frogs::Position>::new(green, blue) }
fn frogs_Position_play<'this>(this: &'this frogs::Position, disc: frogs::Disc) -> Result<frogs::Position, frogs::IllegalMove> { this.play(disc) }
fn frogs_Position_play_towards<'this>(this: &'this frogs::Position, disc: frogs::Disc, direction: frogs::Direction) -> Result<frogs::Position, frogs::IllegalMove> { this.play_towards(disc, direction) }
fn frogs_Position_squares<'this>(this: &'this frogs::Position) -> &'this [std::option::Option<frogs::Disc>] { this.squares() }
fn frogs_Position_step<'this>(this: &'this frogs::Position, disc: frogs::Disc) -> Result<frogs::Step, frogs::IllegalMove> { this.step(disc) }
fn frogs_Position_with_rules(green: u64, blue: u64, rules: frogs::Rules) -> Result<frogs::Position> { <frogs::Position>::with_rules(green, blue, rules) }
fn frogs_Review_moves_to_go(this: &frogs::Review) -> &std::option::Option<u64> { let frogs::Review { moves_to_go: field, .. } = this else { panic!() }; field }
fn frogs_Review_summary<'this>(this: &'this frogs::Review) -> std::string::String { this.summary() }
fn frogs_Review_turns(this: &frogs::Review) -> &std::vec::Vec<frogs::TurnReview> { let frogs::Review { turns: field, .. } = this else { panic!() }; field }
fn frogs_Rules_forward_only(this: frogs::Rules, forward_only: bool) -> frogs::Rules { this.forward_only(forward_only) }
fn frogs_Rules_gaps(this: frogs::Rules, gaps: u64) -> frogs::Rules { this.gaps(gaps) }
fn frogs_Rules_hop_any(this: frogs::Rules, hop_any: bool) -> frogs::Rules { this.hop_any(hop_any) }
fn frogs_Rules_in_words(this: frogs::Rules) -> std::string::String { this.in_words() }
fn frogs_Rules_new() -> frogs::Rules { <frogs::Rules>::new() }
fn frogs_Search_blue<Count>(this: &frogs::Search<Count>) -> &u64 { let frogs::Search { blue: field, .. } = this else { panic!() }; field }
fn frogs_Search_green<Count>(this: &frogs::Search<Count>) -> &u64 { let frogs::Search { green: field, .. } = this else { panic!() }; field }
fn frogs_Search_moves<Count>(this: &frogs::Search<Count>) -> &u64 { let frogs::Search { moves: field, .. } = this else { panic!() }; field }
fn frogs_Search_positions<Count>(this: &frogs::Search<Count>) -> &u64 { let frogs::Search { positions: field, .. } = this else { panic!() }; field }
fn frogs_Search_shortest_solutions<Count>(this: &frogs::Search<Count>) -> &Count { let frogs::Search { shortest_solutions: field, .. } = this else { panic!() }; field }
fn frogs_Solution_blue(this: &frogs::Solution) -> &u64 { let frogs::Solution { blue: field, .. } = this else { panic!() }; field }
fn frogs_Solution_green(this: &frogs::Solution) -> &u64 { let frogs::Solution { green: field, .. } = this else { panic!() }; field }
fn frogs_Solution_hops(this: &frogs::Solution) -> &u64 { let frogs::Solution { hops: field, .. } = this else { panic!() }; field }
fn frogs_Solution_moves(this: &frogs::Solution) -> &u64 { let frogs::Solution { moves: field, .. } = this else { panic!() }; field }
fn frogs_Solution_slides(this: &frogs::Solution) -> &u64 { let frogs::Solution { slides: field, .. } = this else { panic!() }; field }
fn frogs_Solution_steps(this: &frogs::Solution) -> &std::vec::Vec<frogs::Step> { let frogs::Solution { steps: field, .. } = this else { panic!() }; field }
fn frogs_Step_direction(this: &frogs::Step) -> &frogs::Direction { let frogs::Step { direction: field, .. } = this else { panic!() }; field }
fn frogs_Step_disc(this: &frogs::Step) -> &frogs::Disc { let frogs::Step { disc: field, .. } = this else { panic!() }; field }
fn frogs_Step_kind(this: &frogs::Step) -> &frogs::Kind { let frogs::Step { kind: field, .. } = this else { panic!() }; field }
fn frogs_TurnReview_better(this: &frogs::TurnReview) -> &std::option::Option<frogs::Step> { let frogs::TurnReview { better: field, .. } = this else { panic!() }; field }
fn frogs_TurnReview_cost(this: &frogs::TurnReview) -> &std::option::Option<u64> { let frogs::TurnReview { cost: field, .. } = this else { panic!() }; field }
fn frogs_TurnReview_dead_end(this: &frogs::TurnReview) -> &bool { let frogs::TurnReview { dead_end: field, .. } = this else { panic!() }; field }
fn frogs_TurnReview_played(this: &frogs::TurnReview) -> &frogs::Step { let frogs::TurnReview { played: field, .. } = this else { panic!() }; field }
fn frogs_TurnReview_step(this: &frogs::TurnReview) -> &u64 { let frogs::TurnReview { step: field, .. } = this else { panic!() }; field }
fn frogs_search(green: u64, blue: u64) -> Result<frogs::Search> { frogs::search(green, blue) }
fn frogs_search_with(green: u64, blue: u64, rules: frogs::Rules) -> Result<frogs::Search<frogs::Ways>> { frogs::search_with(green, blue, rules) }
fn frogs_solve(green: u64, blue: u64) -> Result<frogs::Solution> { frogs::solve(green, blue) }
fn notebook_Frame_all_rows<'this, This: notebook::Frame>(this: &'this This) -> Result<exhibit::Table> { this.all_rows() }
fn notebook_Frame_bars<'this, This: notebook::Frame>(this: &'this This, x: &str, height: &str) -> notebook::Plot { this.bars(x, height) }
fn notebook_Frame_describe<'this, This: notebook::Frame>(this: &'this This) -> Result<DataFrame> { this.describe() }
fn notebook_Frame_grid<'this, This: notebook::Frame>(this: &'this This, x: &str, y: &str) -> notebook::Plot { this.grid(x, y) }
fn notebook_Frame_histogram<'this, This: notebook::Frame>(this: &'this This, name: &str) -> notebook::Plot { this.histogram(name) }
fn notebook_Frame_integers<'this, This: notebook::Frame>(this: &'this This, name: &str) -> Result<std::vec::Vec<i64>> { this.integers(name) }
fn notebook_Frame_line<'this, This: notebook::Frame>(this: &'this This, x: &str, y: &str) -> notebook::Plot { this.line(x, y) }
fn notebook_Frame_numbers<'this, This: notebook::Frame>(this: &'this This, name: &str) -> Result<std::vec::Vec<f64>> { this.numbers(name) }
fn notebook_Frame_pivot_table<'this, This: notebook::Frame>(this: &'this This, down: &str, across: &str, values: &str) -> Result<DataFrame> { this.pivot_table(down, across, values) }
fn notebook_Frame_save_csv<'this, This: notebook::Frame>(this: &'this This, path: impl std::convert::AsRef<std::path::Path>) -> Result<()> { this.save_csv(path) }
fn notebook_Frame_scatter<'this, This: notebook::Frame>(this: &'this This, x: &str, y: &str) -> notebook::Plot { this.scatter(x, y) }
fn notebook_Frame_total<'this, This: notebook::Frame>(this: &'this This, name: &str) -> Result<f64> { this.total(name) }
fn notebook_IntoLazy_lazy<'this, This: notebook::IntoLazy>(this: &'this This) -> LazyFrame { this.lazy() }
fn notebook_Output_html<'this>(this: &'this notebook::Output) -> std::string::String { this.html() }
fn notebook_Output_text<'this>(this: &'this notebook::Output) -> &'this str { this.text() }
fn notebook_Plot_bins<'this>(this: &'this notebook::Plot, count: usize) -> notebook::Plot { this.bins(count) }
fn notebook_Plot_by<'this>(this: &'this notebook::Plot, column: &str) -> notebook::Plot { this.by(column) }
fn notebook_Plot_chart<'this>(this: &'this notebook::Plot) -> Result<exhibit::Chart> { this.chart() }
fn notebook_Plot_save<'this>(this: &'this notebook::Plot, path: impl std::convert::AsRef<std::path::Path>) -> Result<()> { this.save(path) }
fn notebook_Plot_title<'this>(this: &'this notebook::Plot, title: &str) -> notebook::Plot { this.title(title) }
fn notebook_Show_show<'this, This: notebook::Show>(this: &'this This) { this.show() }
fn notebook_canvas(alt: &str, draw: impl std::ops::FnOnce(&DrawingArea<BitMapBackend<'_>, Shift>) -> std::result::Result<(), std::boxed::Box<dyn std::error::Error>>) -> notebook::Output { notebook::canvas(alt, draw) }
fn notebook_list<T>(values: impl std::iter::IntoIterator<Item = T>) -> Expr where Series: NamedFrom<std::vec::Vec<T>, [T]> { notebook::list(values) }
fn notebook_points(frame: &impl notebook::IntoLazy, x: &str, y: &str) -> Result<std::vec::Vec<(f64, f64)>> { notebook::points(frame, x, y) }
fn notebook_read_csv(path: impl std::convert::AsRef<std::path::Path>) -> Result<DataFrame> { notebook::read_csv(path) }
fn report_Paper(this: report::Paper) { match this { report::Paper::Factor { .. } | report::Paper::Frogs { .. } | report::Paper::Wythoff { .. } | _ => {} } }
fn report_Report_author(this: report::Report, name: impl std::convert::Into<std::string::String>) -> report::Report { this.author(name) }
fn report_Report_blue(this: report::Report, discs: u64) -> report::Report { this.blue(discs) }
fn report_Report_boards(this: report::Report, boards: impl std::iter::IntoIterator<Item = u64>) -> report::Report { this.boards(boards) }
fn report_Report_document(this: report::Report, file: impl std::convert::Into<std::path::PathBuf>) -> report::Report { this.document(file) }
fn report_Report_game(this: report::Report, file: impl std::convert::Into<std::path::PathBuf>) -> report::Report { this.game(file) }
fn report_Report_green(this: report::Report, discs: u64) -> report::Report { this.green(discs) }
fn report_Report_handouts(this: report::Report, wanted: bool) -> report::Report { this.handouts(wanted) }
fn report_Report_kittens(this: report::Report, pile: u64) -> report::Report { this.kittens(pile) }
fn report_Report_new() -> report::Report { <report::Report>::new() }
fn report_Report_out(this: report::Report, folder: impl std::convert::Into<std::path::PathBuf>) -> report::Report { this.out(folder) }
fn report_Report_papers(this: report::Report, papers: impl std::iter::IntoIterator<Item = report::Paper>) -> report::Report { this.papers(papers) }
fn report_Report_puppies(this: report::Report, pile: u64) -> report::Report { this.puppies(pile) }
fn report_Report_templates(this: report::Report, folder: impl std::convert::Into<std::path::PathBuf>) -> report::Report { this.templates(folder) }
fn report_Report_write<'this>(this: &'this report::Report) -> Result<std::vec::Vec<std::path::PathBuf>> { this.write() }
fn study_factor_BestReply_proved(this: &study::factor::BestReply) -> &bool { let study::factor::BestReply { proved: field, .. } = this else { panic!() }; field }
fn study_factor_BestReply_reply(this: &study::factor::BestReply) -> &std::option::Option<factor::Choice> { let study::factor::BestReply { reply: field, .. } = this else { panic!() }; field }
fn study_factor_BestReply_table<'this>(this: &'this study::factor::BestReply) -> exhibit::Table { this.table() }
fn study_factor_Book_chart<'this>(this: &'this study::factor::Book) -> exhibit::Figure { this.chart() }
fn study_factor_Book_lost(this: &study::factor::Book) -> &std::vec::Vec<u64> { let study::factor::Book { lost: field, .. } = this else { panic!() }; field }
fn study_factor_Book_table<'this>(this: &'this study::factor::Book) -> exhibit::Table { this.table() }
fn study_factor_Game_chart<'this>(this: &'this study::factor::Game) -> exhibit::Figure { this.chart() }
fn study_factor_Game_position(this: &study::factor::Game) -> &factor::Position { let study::factor::Game { position: field, .. } = this else { panic!() }; field }
fn study_factor_Game_review(this: &study::factor::Game) -> &factor::Review { let study::factor::Game { review: field, .. } = this else { panic!() }; field }
fn study_factor_Game_table<'this>(this: &'this study::factor::Game) -> exhibit::Table { this.table() }
fn study_factor_Habits_endgame<'this>(this: &'this study::factor::Habits) -> exhibit::Table { this.endgame() }
fn study_factor_Habits_position(this: &study::factor::Habits) -> &factor::Position { let study::factor::Habits { position: field, .. } = this else { panic!() }; field }
fn study_factor_Habits_table<'this>(this: &'this study::factor::Habits) -> exhibit::Table { this.table() }
fn study_factor_Opening_board(this: &study::factor::Opening) -> &u64 { let study::factor::Opening { board: field, .. } = this else { panic!() }; field }
fn study_factor_Opening_chart<'this>(this: &'this study::factor::Opening) -> exhibit::Figure { this.chart() }
fn study_factor_Opening_reply(this: &study::factor::Opening) -> &std::option::Option<factor::Choice> { let study::factor::Opening { reply: field, .. } = this else { panic!() }; field }
fn study_factor_Opening_table<'this>(this: &'this study::factor::Opening) -> exhibit::Table { this.table() }
fn study_factor_Opening_worst(this: &study::factor::Opening) -> &factor::Choice { let study::factor::Opening { worst: field, .. } = this else { panic!() }; field }
fn study_factor_PerfectPlay_board(this: &study::factor::PerfectPlay) -> &u64 { let study::factor::PerfectPlay { board: field, .. } = this else { panic!() }; field }
fn study_factor_PerfectPlay_chart<'this>(this: &'this study::factor::PerfectPlay) -> exhibit::Figure { this.chart() }
fn study_factor_PerfectPlay_line(this: &study::factor::PerfectPlay) -> &std::vec::Vec<u64> { let study::factor::PerfectPlay { line: field, .. } = this else { panic!() }; field }
fn study_factor_PerfectPlay_margin(this: &study::factor::PerfectPlay) -> &i64 { let study::factor::PerfectPlay { margin: field, .. } = this else { panic!() }; field }
fn study_factor_PerfectPlay_table<'this>(this: &'this study::factor::PerfectPlay) -> exhibit::Table { this.table() }
fn study_factor_Ties_moves(this: &study::factor::Ties) -> &std::vec::Vec<u64> { let study::factor::Ties { moves: field, .. } = this else { panic!() }; field }
fn study_factor_Ties_table<'this>(this: &'this study::factor::Ties) -> exhibit::Table { this.table() }
fn study_factor_WorstFirst_proved(this: &study::factor::WorstFirst) -> &bool { let study::factor::WorstFirst { proved: field, .. } = this else { panic!() }; field }
fn study_factor_WorstFirst_table<'this>(this: &'this study::factor::WorstFirst) -> exhibit::Table { this.table() }
fn study_factor_WorstFirst_worst(this: &study::factor::WorstFirst) -> &factor::Choice { let study::factor::WorstFirst { worst: field, .. } = this else { panic!() }; field }
fn study_factor_best_reply(board: u64) -> Result<study::factor::BestReply> { study::factor::best_reply(board) }
fn study_factor_book() -> study::factor::Book { study::factor::book() }
fn study_factor_first_moves(board: u64) -> Result<exhibit::Table> { study::factor::first_moves(board) }
fn study_factor_game(position: &factor::Position) -> Result<study::factor::Game> { study::factor::game(position) }
fn study_factor_habits(board: u64) -> Result<study::factor::Habits> { study::factor::habits(board) }
fn study_factor_huge_boards() -> Result<exhibit::Table> { study::factor::huge_boards() }
fn study_factor_opening(board: u64) -> Result<study::factor::Opening> { study::factor::opening(board) }
fn study_factor_perfect_play(board: u64) -> Result<study::factor::PerfectPlay> { study::factor::perfect_play(board) }
fn study_factor_summary(boards: &[u64]) -> Result<exhibit::Table> { study::factor::summary(boards) }
fn study_factor_ties(board: u64) -> Result<study::factor::Ties> { study::factor::ties(board) }
fn study_factor_tournament(boards: &[u64], players: &mut [(&str, &mut dyn factor::Opponent)]) -> Result<exhibit::Table> { study::factor::tournament(boards, players) }
fn study_factor_worst_first(board: u64) -> Result<study::factor::WorstFirst> { study::factor::worst_first(board) }
fn study_frogs_Game_chart<'this>(this: &'this study::frogs::Game) -> exhibit::Figure { this.chart() }
fn study_frogs_Game_hops(this: &study::frogs::Game) -> &u64 { let study::frogs::Game { hops: field, .. } = this else { panic!() }; field }
fn study_frogs_Game_moves(this: &study::frogs::Game) -> &u64 { let study::frogs::Game { moves: field, .. } = this else { panic!() }; field }
fn study_frogs_Game_rounds(this: &study::frogs::Game) -> &std::vec::Vec<u64> { let study::frogs::Game { rounds: field, .. } = this else { panic!() }; field }
fn study_frogs_Game_slides(this: &study::frogs::Game) -> &u64 { let study::frogs::Game { slides: field, .. } = this else { panic!() }; field }
fn study_frogs_Game_table<'this>(this: &'this study::frogs::Game) -> exhibit::Table { this.table() }
fn study_frogs_Game_tracks<'this>(this: &'this study::frogs::Game) -> exhibit::Figure { this.tracks() }
fn study_frogs_counts(games: &[(u64, u64)]) -> Result<exhibit::Table> { study::frogs::counts(games) }
fn study_frogs_game(green: u64, blue: u64) -> Result<study::frogs::Game> { study::frogs::game(green, blue) }
fn study_frogs_growth(most: u64) -> Result<exhibit::Figure> { study::frogs::growth(most) }
fn study_frogs_searches(games: &[(u64, u64)]) -> Result<exhibit::Table> { study::frogs::searches(games) }
fn study_what_if_Margins_chart<'this>(this: &'this study::what_if::Margins) -> exhibit::Figure { this.chart() }
fn study_what_if_Margins_margins(this: &study::what_if::Margins) -> &std::vec::Vec<(u64, i64)> { let study::what_if::Margins { margins: field, .. } = this else { panic!() }; field }
fn study_what_if_Margins_table<'this>(this: &'this study::what_if::Margins) -> exhibit::Table { this.table() }
fn study_what_if_Oases_chart<'this>(this: &'this study::what_if::Oases) -> exhibit::Figure { this.chart() }
fn study_what_if_Oases_is_oasis<'this>(this: &'this study::what_if::Oases, kittens: u64, puppies: u64) -> bool { this.is_oasis(kittens, puppies) }
fn study_what_if_Oases_oases(this: &study::what_if::Oases) -> &std::vec::Vec<(u64, u64)> { let study::what_if::Oases { oases: field, .. } = this else { panic!() }; field }
fn study_what_if_Oases_size(this: &study::what_if::Oases) -> &u64 { let study::what_if::Oases { size: field, .. } = this else { panic!() }; field }
fn study_what_if_Oases_table<'this>(this: &'this study::what_if::Oases) -> exhibit::Table { this.table() }
fn study_what_if_Searches_chart<'this>(this: &'this study::what_if::Searches) -> exhibit::Figure { this.chart() }
fn study_what_if_Searches_games(this: &study::what_if::Searches) -> &std::vec::Vec<frogs::Search<frogs::Ways>> { let study::what_if::Searches { games: field, .. } = this else { panic!() }; field }
fn study_what_if_Searches_table<'this>(this: &'this study::what_if::Searches) -> exhibit::Table { this.table() }
fn study_what_if_TaxmanGame_chart<'this>(this: &'this study::what_if::TaxmanGame) -> exhibit::Figure { this.chart() }
fn study_what_if_TaxmanGame_table<'this>(this: &'this study::what_if::TaxmanGame) -> exhibit::Table { this.table() }
fn study_what_if_frogs(most: u64, rules: frogs::Rules) -> Result<study::what_if::Searches> { study::what_if::frogs(most, rules) }
fn study_what_if_oases(size: u64, may_take: impl std::ops::Fn(u64, u64) -> bool) -> Result<study::what_if::Oases> { study::what_if::oases(size, may_take) }
fn study_what_if_oases_by_piles(size: u64, may_take: impl std::ops::Fn((u64, u64), (u64, u64)) -> bool) -> Result<study::what_if::Oases> { study::what_if::oases_by_piles(size, may_take) }
fn study_what_if_oases_under(size: u64, rules: wythoff::Rules) -> Result<study::what_if::Oases> { study::what_if::oases_under(size, rules) }
fn study_what_if_taxman(board: u64) -> Result<study::what_if::TaxmanGame> { study::what_if::taxman(board) }
fn study_what_if_without(last: u64, numbers: impl std::iter::IntoIterator<Item = u64>) -> Result<study::what_if::Margins> { study::what_if::without(last, numbers) }
fn study_wythoff_Start_position(this: &study::wythoff::Start) -> &wythoff::Position { let study::wythoff::Start { position: field, .. } = this else { panic!() }; field }
fn study_wythoff_Start_table<'this>(this: &'this study::wythoff::Start) -> exhibit::Table { this.table() }
fn study_wythoff_Start_winner(this: &study::wythoff::Start) -> &u8 { let study::wythoff::Start { winner: field, .. } = this else { panic!() }; field }
fn study_wythoff_Start_winning_moves(this: &study::wythoff::Start) -> &std::vec::Vec<wythoff::Move> { let study::wythoff::Start { winning_moves: field, .. } = this else { panic!() }; field }
fn study_wythoff_answers(kittens: u64, puppies: u64) -> Result<exhibit::Table> { study::wythoff::answers(kittens, puppies) }
fn study_wythoff_desert(found: u64, size: u64) -> Result<exhibit::Figure> { study::wythoff::desert(found, size) }
fn study_wythoff_graph(size: u64) -> Result<exhibit::Figure> { study::wythoff::graph(size) }
fn study_wythoff_grid(position: wythoff::Position, with_oases: bool) -> Result<exhibit::Figure> { study::wythoff::grid(position, with_oases) }
fn study_wythoff_oases(count: u64) -> Result<exhibit::Table> { study::wythoff::oases(count) }
fn study_wythoff_start(kittens: u64, puppies: u64) -> Result<study::wythoff::Start> { study::wythoff::start(kittens, puppies) }
fn traits_of_T<T: exhibit::Coordinates>() { fn is<T: ?Sized + exhibit::Coordinates>() {} is::<&T>() }
fn traits_of_T_2<T: exhibit::Number>() { fn is<T: ?Sized + exhibit::Number>() {} is::<&T>() }
fn traits_of_T_3<T: notebook::Show + ?std::marker::Sized>() { fn is<T: ?Sized + notebook::Show>() {} is::<&T>() }
fn traits_of() { fn is<T: ?Sized + notebook::Show>() {} is::<()>() }
fn traits_of_A_B<A: notebook::Show, B: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<(A, B)>() }
fn traits_of_A_B_C<A: notebook::Show, B: notebook::Show, C: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<(A, B, C)>() }
fn traits_of_A_B_C_D<A: notebook::Show, B: notebook::Show, C: notebook::Show, D: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<(A, B, C, D)>() }
fn traits_of_A_B_C_D_E<A: notebook::Show, B: notebook::Show, C: notebook::Show, D: notebook::Show, E: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<(A, B, C, D, E)>() }
fn traits_of_A_B_C_D_E_F<A: notebook::Show, B: notebook::Show, C: notebook::Show, D: notebook::Show, E: notebook::Show, F: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<(A, B, C, D, E, F)>() }
fn traits_of_X_Y<X: exhibit::Number, Y: exhibit::Number>() { fn is<T: ?Sized + exhibit::Coordinates>() {} is::<(X, Y)>() }
fn traits_of_AnyValue__() { fn is<T: ?Sized + notebook::Show>() {} is::<AnyValue<'_>>() }
fn traits_of_Column() { fn is<T: ?Sized + notebook::Show>() {} is::<Column>() }
fn traits_of_DataFrame() { fn is<T: ?Sized + notebook::Frame + notebook::Show>() {} is::<DataFrame>() }
fn traits_of_Error() { fn is<T: ?Sized + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<Error>() }
fn traits_of_F<F: std::ops::FnMut(&factor::Position) -> u64>() { fn is<T: ?Sized + factor::Opponent>() {} is::<F>() }
fn traits_of_LazyFrame() { fn is<T: ?Sized + notebook::Frame + notebook::Show>() {} is::<LazyFrame>() }
fn traits_of_Scalar() { fn is<T: ?Sized + notebook::Show>() {} is::<Scalar>() }
fn traits_of_Series() { fn is<T: ?Sized + notebook::Show>() {} is::<Series>() }
fn traits_of_T_N<T: notebook::Show, const N: usize>() { fn is<T: ?Sized + notebook::Show>() {} is::<[T; N]>() }
fn traits_of_T_4<T: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<[T]>() }
fn traits_of_bool() { fn is<T: ?Sized + notebook::Show>() {} is::<bool>() }
fn traits_of_char() { fn is<T: ?Sized + notebook::Show>() {} is::<char>() }
fn traits_of_check_Checked_G<G: std::clone::Clone>() { fn is<T: ?Sized + std::clone::Clone>() {} is::<check::Checked<G>>() }
fn traits_of_check_Checked_G_2<G: std::cmp::Eq>() { fn is<T: ?Sized + std::cmp::Eq>() {} is::<check::Checked<G>>() }
fn traits_of_check_Checked_G_3<G: std::cmp::PartialEq>() { fn is<T: ?Sized + std::cmp::PartialEq>() {} is::<check::Checked<G>>() }
fn traits_of_check_Checked_G_4<G: std::fmt::Debug>() { fn is<T: ?Sized + std::fmt::Debug>() {} is::<check::Checked<G>>() }
fn traits_of_check_Checked_G_5<G>() where G: std::marker::Send { fn is<T: ?Sized + std::marker::Send>() {} is::<check::Checked<G>>() }
fn traits_of_check_Checked_G_6<G>() where G: std::marker::Sync { fn is<T: ?Sized + std::marker::Sync>() {} is::<check::Checked<G>>() }
fn traits_of_check_Checked_G_7<G>() where check::Checked<G>: std::fmt::Display { fn is<T: ?Sized + notebook::Show>() {} is::<check::Checked<G>>() }
fn traits_of_check_Checked_G_8<G>() { fn is<T: ?Sized + std::fmt::Display>() {} is::<check::Checked<G>>() }
fn traits_of_check_FirstError() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<check::FirstError>() }
fn traits_of_check_Verdict() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<check::Verdict>() }
fn traits_of_divisors_Kind() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<divisors::Kind>() }
fn traits_of_exhibit_Cell() { fn is<T: ?Sized + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<exhibit::Cell>() }
fn traits_of_exhibit_Chart() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<exhibit::Chart>() }
fn traits_of_exhibit_Figure() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<exhibit::Figure>() }
fn traits_of_exhibit_Table() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<exhibit::Table>() }
fn traits_of_f32() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<f32>() }
fn traits_of_f64() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<f64>() }
fn traits_of_factor_Advice() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::Advice>() }
fn traits_of_factor_Bounds() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::Bounds>() }
fn traits_of_factor_Choice() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<factor::Choice>() }
fn traits_of_factor_Greedy() { fn is<T: ?Sized + factor::Opponent + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::Greedy>() }
fn traits_of_factor_IllegalMove() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<factor::IllegalMove>() }
fn traits_of_factor_LargerGain() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::LargerGain>() }
fn traits_of_factor_Opening() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<factor::Opening>() }
fn traits_of_factor_Perfect() { fn is<T: ?Sized + factor::Opponent + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::Perfect>() }
fn traits_of_factor_Player() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::Player>() }
fn traits_of_factor_Position() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<factor::Position>() }
fn traits_of_factor_Random() { fn is<T: ?Sized + factor::Opponent + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::Random>() }
fn traits_of_factor_Review() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<factor::Review>() }
fn traits_of_factor_Reviewer() { fn is<T: ?Sized + std::marker::Send + std::marker::Sync>() {} is::<factor::Reviewer>() }
fn traits_of_factor_Rules() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<factor::Rules>() }
fn traits_of_factor_Solution() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<factor::Solution>() }
fn traits_of_factor_Solver() { fn is<T: ?Sized + std::clone::Clone + std::default::Default + std::marker::Send + std::marker::Sync>() {} is::<factor::Solver>() }
fn traits_of_factor_Strong() { fn is<T: ?Sized + factor::Opponent + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::Strong>() }
fn traits_of_factor_Turn() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<factor::Turn>() }
fn traits_of_factor_TurnReview() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<factor::TurnReview>() }
fn traits_of_frogs_Colour() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<frogs::Colour>() }
fn traits_of_frogs_Direction() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<frogs::Direction>() }
fn traits_of_frogs_Disc() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::str::FromStr<Err = Error>>() {} is::<frogs::Disc>() }
fn traits_of_frogs_Guide() { fn is<T: ?Sized + std::marker::Send + std::marker::Sync>() {} is::<frogs::Guide>() }
fn traits_of_frogs_IllegalMove() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<frogs::IllegalMove>() }
fn traits_of_frogs_Kind() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<frogs::Kind>() }
fn traits_of_frogs_Position() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync>() {} is::<frogs::Position>() }
fn traits_of_frogs_Review() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<frogs::Review>() }
fn traits_of_frogs_Rules() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<frogs::Rules>() }
fn traits_of_frogs_Search_Count<Count: std::clone::Clone>() { fn is<T: ?Sized + std::clone::Clone>() {} is::<frogs::Search<Count>>() }
fn traits_of_frogs_Search_Count_2<Count: std::cmp::Eq>() { fn is<T: ?Sized + std::cmp::Eq>() {} is::<frogs::Search<Count>>() }
fn traits_of_frogs_Search_Count_3<Count: std::cmp::PartialEq>() { fn is<T: ?Sized + std::cmp::PartialEq>() {} is::<frogs::Search<Count>>() }
fn traits_of_frogs_Search_Count_4<Count: std::fmt::Debug>() { fn is<T: ?Sized + std::fmt::Debug>() {} is::<frogs::Search<Count>>() }
fn traits_of_frogs_Search_Count_5<Count: std::marker::Copy>() { fn is<T: ?Sized + std::marker::Copy>() {} is::<frogs::Search<Count>>() }
fn traits_of_frogs_Search_Count_6<Count>() where Count: std::marker::Send { fn is<T: ?Sized + std::marker::Send>() {} is::<frogs::Search<Count>>() }
fn traits_of_frogs_Search_Count_7<Count>() where Count: std::marker::Sync { fn is<T: ?Sized + std::marker::Sync>() {} is::<frogs::Search<Count>>() }
fn traits_of_frogs_Solution() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<frogs::Solution>() }
fn traits_of_frogs_Step() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<frogs::Step>() }
fn traits_of_frogs_TurnReview() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<frogs::TurnReview>() }
fn traits_of_frogs_Ways() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialEq<u64> + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<frogs::Ways>() }
fn traits_of_i128() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<i128>() }
fn traits_of_i16() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<i16>() }
fn traits_of_i32() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<i32>() }
fn traits_of_i64() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<i64>() }
fn traits_of_i8() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<i8>() }
fn traits_of_isize() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<isize>() }
fn traits_of_notebook_Output() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<notebook::Output>() }
fn traits_of_notebook_Plot() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::marker::Send + std::marker::Sync>() {} is::<notebook::Plot>() }
fn traits_of_report_Paper() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<report::Paper>() }
fn traits_of_report_Report() { fn is<T: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<report::Report>() }
fn traits_of_std_option_Option_T<T: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<std::option::Option<T>>() }
fn traits_of_std_path_PathBuf() { fn is<T: ?Sized + notebook::Show>() {} is::<std::path::PathBuf>() }
fn traits_of_std_result_Result_T_E<T: notebook::Show, E: std::fmt::Display>() { fn is<T: ?Sized + notebook::Show>() {} is::<std::result::Result<T, E>>() }
fn traits_of_std_string_String() { fn is<T: ?Sized + notebook::Show>() {} is::<std::string::String>() }
fn traits_of_std_vec_Vec_T<T: notebook::Show>() { fn is<T: ?Sized + notebook::Show>() {} is::<std::vec::Vec<T>>() }
fn traits_of_str() { fn is<T: ?Sized + notebook::Show>() {} is::<str>() }
fn traits_of_study_factor_BestReply() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::BestReply>() }
fn traits_of_study_factor_Book() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::Book>() }
fn traits_of_study_factor_Game() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::Game>() }
fn traits_of_study_factor_Habits() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::Habits>() }
fn traits_of_study_factor_Opening() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::Opening>() }
fn traits_of_study_factor_PerfectPlay() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::PerfectPlay>() }
fn traits_of_study_factor_Ties() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::Ties>() }
fn traits_of_study_factor_WorstFirst() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::factor::WorstFirst>() }
fn traits_of_study_frogs_Game() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::frogs::Game>() }
fn traits_of_study_what_if_Margins() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::what_if::Margins>() }
fn traits_of_study_what_if_Oases() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::what_if::Oases>() }
fn traits_of_study_what_if_Searches() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::what_if::Searches>() }
fn traits_of_study_what_if_TaxmanGame() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::what_if::TaxmanGame>() }
fn traits_of_study_wythoff_Start() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<study::wythoff::Start>() }
fn traits_of_u128() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<u128>() }
fn traits_of_u16() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<u16>() }
fn traits_of_u32() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<u32>() }
fn traits_of_u64() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<u64>() }
fn traits_of_u8() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<u8>() }
fn traits_of_usize() { fn is<T: ?Sized + exhibit::Number + notebook::Show>() {} is::<usize>() }
fn traits_of_wythoff_IllegalMove() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync>() {} is::<wythoff::IllegalMove>() }
fn traits_of_wythoff_Map() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<wythoff::Map>() }
fn traits_of_wythoff_Move() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::str::FromStr<Err = Error>>() {} is::<wythoff::Move>() }
fn traits_of_wythoff_Oasis() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<wythoff::Oasis>() }
fn traits_of_wythoff_Position() { fn is<T: ?Sized + notebook::Show + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<wythoff::Position>() }
fn traits_of_wythoff_Review() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync>() {} is::<wythoff::Review>() }
fn traits_of_wythoff_Rules() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<wythoff::Rules>() }
fn traits_of_wythoff_TurnReview() { fn is<T: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync>() {} is::<wythoff::TurnReview>() }
fn wythoff_Map_is_oasis<'this>(this: &'this wythoff::Map, kittens: u64, puppies: u64) -> bool { this.is_oasis(kittens, puppies) }
fn wythoff_Map_oases<'this>(this: &'this wythoff::Map) -> std::vec::Vec<(u64, u64)> { this.oases() }
fn wythoff_Move_kittens(this: wythoff::Move) -> u64 { this.kittens() }
fn wythoff_Move_new(kittens: u64, puppies: u64) -> wythoff::Move { <wythoff::Move>::new(kittens, puppies) }
fn wythoff_Move_puppies(this: wythoff::Move) -> u64 { this.puppies() }
fn wythoff_Oasis_larger(this: &wythoff::Oasis) -> &u64 { let wythoff::Oasis { larger: field, .. } = this else { panic!() }; field }
fn wythoff_Oasis_n(this: &wythoff::Oasis) -> &u64 { let wythoff::Oasis { n: field, .. } = this else { panic!() }; field }
fn wythoff_Oasis_smaller(this: &wythoff::Oasis) -> &u64 { let wythoff::Oasis { smaller: field, .. } = this else { panic!() }; field }
fn wythoff_Position_is_oasis(this: wythoff::Position) -> bool { this.is_oasis() }
fn wythoff_Position_is_over(this: wythoff::Position) -> bool { this.is_over() }
fn wythoff_Position_kittens(this: wythoff::Position) -> u64 { this.kittens() }
fn wythoff_Position_legal_moves(this: wythoff::Position) -> std::boxed::Box<dyn std::iter::Iterator<Item = wythoff::Move>> { this.legal_moves() }
fn wythoff_Position_new(kittens: u64, puppies: u64) -> Result<wythoff::Position> { <wythoff::Position>::new(kittens, puppies) }
fn wythoff_Position_play(this: wythoff::Position, take: wythoff::Move) -> Result<wythoff::Position, wythoff::IllegalMove> { this.play(take) }
fn wythoff_Position_puppies(this: wythoff::Position) -> u64 { this.puppies() }
fn wythoff_Position_winning_moves(this: wythoff::Position) -> std::vec::Vec<wythoff::Move> { this.winning_moves() }
fn wythoff_Position_with_rules(kittens: u64, puppies: u64, rules: wythoff::Rules) -> Result<wythoff::Position> { <wythoff::Position>::with_rules(kittens, puppies, rules) }
fn wythoff_Review_summary<'this>(this: &'this wythoff::Review, player: std::option::Option<u8>) -> std::string::String { this.summary(player) }
fn wythoff_Review_turns(this: &wythoff::Review) -> &std::vec::Vec<wythoff::TurnReview> { let wythoff::Review { turns: field, .. } = this else { panic!() }; field }
fn wythoff_Rules_differ_by(this: wythoff::Rules, differ_by: u64) -> wythoff::Rules { this.differ_by(differ_by) }
fn wythoff_Rules_in_words(this: wythoff::Rules) -> std::string::String { this.in_words() }
fn wythoff_Rules_last_loses(this: wythoff::Rules, last_loses: bool) -> wythoff::Rules { this.last_loses(last_loses) }
fn wythoff_Rules_most(this: wythoff::Rules, most: u64) -> wythoff::Rules { this.most(most) }
fn wythoff_Rules_new() -> wythoff::Rules { <wythoff::Rules>::new() }
fn wythoff_Rules_one_pile(this: wythoff::Rules, one_pile: bool) -> wythoff::Rules { this.one_pile(one_pile) }
fn wythoff_TurnReview_better(this: &wythoff::TurnReview) -> &std::option::Option<wythoff::Move> { let wythoff::TurnReview { better: field, .. } = this else { panic!() }; field }
fn wythoff_TurnReview_leave(this: &wythoff::TurnReview) -> &wythoff::Position { let wythoff::TurnReview { leave: field, .. } = this else { panic!() }; field }
fn wythoff_TurnReview_oasis(this: &wythoff::TurnReview) -> &bool { let wythoff::TurnReview { oasis: field, .. } = this else { panic!() }; field }
fn wythoff_TurnReview_player(this: &wythoff::TurnReview) -> &u8 { let wythoff::TurnReview { player: field, .. } = this else { panic!() }; field }
fn wythoff_TurnReview_step(this: &wythoff::TurnReview) -> &u64 { let wythoff::TurnReview { step: field, .. } = this else { panic!() }; field }
fn wythoff_TurnReview_take(this: &wythoff::TurnReview) -> &wythoff::Move { let wythoff::TurnReview { take: field, .. } = this else { panic!() }; field }
fn wythoff_map(size: u64, rules: wythoff::Rules) -> Result<wythoff::Map> { wythoff::map(size, rules) }
fn wythoff_map_by(size: u64, may_take: impl std::ops::Fn(u64, u64) -> bool) -> Result<wythoff::Map> { wythoff::map_by(size, may_take) }
fn wythoff_map_by_piles(size: u64, may_take: impl std::ops::Fn((u64, u64), (u64, u64)) -> bool) -> Result<wythoff::Map> { wythoff::map_by_piles(size, may_take) }
fn wythoff_oasis(n: u64) -> Result<wythoff::Oasis> { wythoff::oasis(n) }
fn wythoff_partner(pile: u64) -> Result<u64> { wythoff::partner(pile) }
fn wythoff_perfect_move(position: wythoff::Position) -> std::option::Option<wythoff::Move> { wythoff::perfect_move(position) }
