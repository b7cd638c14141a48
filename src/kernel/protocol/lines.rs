//! The kernel as `report --run` sees it. Each line of input is a cell: its number, and its code in
//! base64. Each line of output is what one showed, in JSON. The first says that the kernel is ready.

use std::cell::RefCell;
use std::io::{self, Write};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::failure;
use crate::session::Session;
use crate::turn::{Audience, Output};

/// Serves until its input ends, even if that is in the middle of a cell.
pub async fn serve(mut session: Session) -> Result<()> {
    let (sender, mut cells) = mpsc::unbounded_channel();
    let (open, mut closed) = mpsc::channel::<()>(1);
    std::thread::spawn(move || {
        let _open = open;
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let serving = async {
        run(&mut session, 0, "").await?;
        while let Some(line) = session.idle_until(cells.recv()).await {
            let (number, code) = line.split_once(' ').context("a cell needs a number")?;
            let code = String::from_utf8(BASE64_STANDARD.decode(code)?)?;
            run(&mut session, number.parse()?, &code).await?;
        }
        Ok(())
    };
    tokio::select! {
        served = serving => served,
        _ = closed.recv() => Ok(()),
    }
}

async fn run(session: &mut Session, number: usize, code: &str) -> Result<()> {
    let paper = Paper::default();
    let failure = session.run(code, number, &paper).await.err();
    let mut outputs = paper.outputs.into_inner();
    let failure = failure.map(|error| {
        outputs
            .push(json!({ "output_type": "error", "ename": error.ename, "evalue": error.evalue }));
        let (message, line) = failure::for_a_terminal(&error);
        json!({ "message": message, "line": line })
    });
    Ok(writeln!(io::stdout(), "{}", json!({ "outputs": outputs, "failure": failure }))?)
}

/// Keeps the outputs as a notebook saves them.
#[derive(Default)]
struct Paper {
    outputs: RefCell<Vec<Value>>,
}

impl Audience for Paper {
    fn see(&self, output: Output) {
        self.outputs.borrow_mut().push(match output {
            Output::Printed(lines) => {
                json!({ "output_type": "stream", "name": lines.name, "text": lines.text })
            }
            Output::Shown(forms) => json!({ "output_type": "display_data", "data": forms }),
            Output::LastLine(forms) => json!({ "output_type": "execute_result", "data": forms }),
        });
    }
}
