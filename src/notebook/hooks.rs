//! Every hook that our kernel has inside a cell. `tests/notebooks/test_hooks.py` tests each.
//!
//! evcxr calls a cell a success after a panic or a failed `?`, and its streams can arrive after its
//! reply. So the cell itself says how it ended, and when.
//!
//! | Hook | How it gets into the cell |
//! | --- | --- |
//! | `begin_cell!` | The kernel puts it on a line above the cell's code |
//! | `cell_eprintln!` | The kernel's prelude imports it as `eprintln` |
//! | `last_line!` | The prelude pastes it into evcxr's `:fmt` |

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::{Arguments, Debug, Display};
use std::panic::{self, PanicHookInfo};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle, ThreadId};
use std::time::Duration;

use super::our_kernel::{fail, marked, stop_if_interrupted, take_failure, tell};
use super::output::{Forms, Output};
use super::show::Show;
use crate::kernel::signal::{STOP_FILE, Signal};
use crate::limits::interrupt;
use crate::{Error, Result};

/// Watches the rest of the cell. Its arguments are the variables that the cell will `let` again:
/// evcxr forgets those if the cell fails, so a copy of each is put by.
#[doc(hidden)]
#[macro_export]
macro_rules! begin_cell {
    ($($variable:ident)*) => {
        let _cell = $crate::internal::hooks::RunningCell::begin(::std::vec![$({
            use $crate::internal::hooks::{ByClone as _, NoClone as _};
            (::std::stringify!($variable), (&$crate::internal::hooks::Probe(&$variable)).spare())
        }),*]);
    };
}

/// evcxr reports a failed `?` with `eprintln!`. The type of a closure tells its call from others.
#[doc(hidden)]
#[macro_export]
macro_rules! cell_eprintln {
    () => { $crate::cell_eprintln!("") };
    ($($format:tt)*) => {
        $crate::internal::hooks::complain(
            ::std::any::type_name_of_val(&|| ()),
            ::std::format_args!($($format)*),
        )
    };
}

/// evcxr gives up on `evcxr_display` when a cell's last line takes a variable, and formats the
/// value instead. This shows it all the same, or its `Debug` form, and leaves evcxr no text.
#[doc(hidden)]
#[macro_export]
macro_rules! last_line {
    ($value:expr) => {{
        use $crate::internal::hooks::{AsResult as _, ByDebug as _, ByShow as _};
        $crate::notebook::Show::evcxr_display(&(&&&$crate::internal::hooks::Probe(&$value)).last());
        ""
    }};
}

type Spare = Option<Box<dyn Any>>;

/// From any thread, since a search hands its threads' panics on to the cell.
static LAST_PANIC: Mutex<Option<Signal<Forms<'static>>>> = Mutex::new(None);
thread_local! {
    static SPARES: RefCell<BTreeMap<String, Box<dyn Any>>> = RefCell::default();
}

/// A cell that is running. However the cell ends, this is dropped.
pub struct RunningCell {
    /// The thread that looks out for an interrupt ends when the sender is dropped.
    lookout: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl RunningCell {
    /// Puts the copies by, and starts to look out for a panic or an interrupt.
    pub fn begin(spares: Vec<(&str, Spare)>) -> Self {
        let spares = spares.into_iter().filter_map(|(name, copy)| Some((name.to_owned(), copy?)));
        let spares: BTreeMap<_, _> = spares.collect();
        tell(&Signal::Began { spares: spares.keys().cloned().collect() });
        SPARES.with_borrow_mut(|kept| kept.extend(spares));

        let cell = thread::current().id();
        panic::set_hook(Box::new(move |panic| note_panic(panic, cell)));
        *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = None;

        let stop_file = std::env::var_os(STOP_FILE).unwrap_or_default();
        let look = move || interrupt::set(Path::new(&stop_file).exists());
        look();
        let (running, ended) = mpsc::channel();
        let lookout = thread::spawn(move || {
            while ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
                look();
            }
        });
        let running = Self { lookout: Some((running, lookout)) };
        stop_if_interrupted();
        running
    }
}

impl Drop for RunningCell {
    fn drop(&mut self) {
        if let Some((running, lookout)) = self.lookout.take() {
            drop(running);
            let _ = lookout.join();
        }
        interrupt::set(false);
        if thread::panicking() {
            let noted = LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
            tell(&noted.unwrap_or(Signal::Failed("the cell panicked".to_owned())));
        }
        if !take_failure() && !thread::panicking() {
            SPARES.take();
        }
        eprintln!("{}", marked(&Signal::Over));
        tell(&Signal::Over);
    }
}

/// Only a panic that ends the cell is its failure: the student may yet catch this one.
fn note_panic(panic: &PanicHookInfo, cell: ThreadId) {
    let message = panic.payload_as_str().unwrap_or("the cell panicked").to_owned();
    if thread::current().id() != cell {
        tell(&Signal::Complained(format!("A thread panicked: {message}\n")));
    }
    let in_cell = panic.location().filter(|at| Path::new(at.file()) == Path::new("src/lib.rs"));
    let place = in_cell.map(|at| (at.line() as usize, at.column() as usize));
    *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) =
        Some(Signal::Panicked { message, place });
}

/// What `eprintln!` does in a cell. `caller` names the function that used it.
pub fn complain(caller: &str, text: Arguments) {
    if caller.contains("::EvcxrUserCodeError as ") {
        fail(text);
    } else {
        tell(&Signal::Complained(format!("{text}\n")));
    }
}

/// The copy of a variable that a failed cell put by.
pub fn spare<T: 'static>(variable: &str) -> Result<T> {
    let copy = SPARES.with_borrow_mut(|kept| kept.remove(variable)?.downcast().ok());
    copy.map(|copy| *copy).ok_or_else(|| Error::Failed(format!("there is no copy of {variable}")))
}

/// The traits below ask what a value can do. Of those with the same method, the compiler takes the
/// first that fits, in the order that they are written in here.
pub struct Probe<'a, T: ?Sized>(pub &'a T);

/// A variable that can be cloned has a spare.
pub trait ByClone {
    /// The copy.
    fn spare(&self) -> Spare;
}

impl<T: Clone + 'static> ByClone for Probe<'_, T> {
    fn spare(&self) -> Spare {
        Some(Box::new(self.0.clone()))
    }
}

/// Any other has none.
pub trait NoClone {
    /// Nothing.
    fn spare(&self) -> Spare {
        None
    }
}

impl<T> NoClone for &Probe<'_, T> {}

/// A last line that can show itself.
pub trait ByShow {
    /// Its own output.
    fn last(&self) -> Output;
}

impl<T: Show + ?Sized> ByShow for &&Probe<'_, T> {
    fn last(&self) -> Output {
        self.0.output()
    }
}

/// Any other `Result`.
pub trait AsResult {
    /// Its error, or the `Debug` form of its value.
    fn last(&self) -> Output;
}

impl<T: Debug, E: Display> AsResult for &Probe<'_, Result<T, E>> {
    fn last(&self) -> Output {
        self.0.as_ref().map_or_else(Output::error, |value| Output::value(format_args!("{value:?}")))
    }
}

/// Any other last line.
pub trait ByDebug<T: ?Sized> {
    /// Its `Debug` form.
    fn last(&self) -> Output
    where
        T: Debug;
}

impl<T: ?Sized> ByDebug<T> for Probe<'_, T> {
    fn last(&self) -> Output
    where
        T: Debug,
    {
        Output::value(format_args!("{:?}", self.0))
    }
}
