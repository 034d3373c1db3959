use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use directories::ProjectDirs;
use fogtable_table::{DataFolder, FolderError, Hall};
use tokio::net::TcpListener;

/// The year of the first game on the shelf.
const USUAL_PORT: u16 = 1982;

/// Start the table, and open it in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable serve
  fogtable serve --port 8080 --data ./games --no-open")]
pub struct Args {
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    /// The port on 127.0.0.1; 0 takes any free one [default: 1982, or any if that is in use]
    #[arg(long)]
    port: Option<u16>,

    /// The folder that keeps the games [default: your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// Only print the address; do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(options: &Options) -> Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let path = options.data.clone().map_or_else(usual_folder, Ok)?;
    let hall = match DataFolder::claim(&path) {
        Err(FolderError::InUse { address: Some(address), .. }) => return join(&address, options),
        folder => Arc::new(Hall::open(folder?)?),
    };
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = listen(options.port).await?;
        let address = format!("http://{}/", listener.local_addr()?);
        hall.folder().publish_address(&address)?;
        writeln!(io::stdout(), "Fogtable is at {address}")?;
        let _ =
            writeln!(io::stdout(), "Games are kept in {}. Ctrl+C stops the table.", path.display());
        show(&address, options);
        tokio::select! {
            served = fogtable_server::serve(listener, hall.clone(), crate::page::asset) => served?,
            asked = asked_to_stop() => asked?,
        }
        anyhow::Ok(())
    })?;
    Ok(hall.tidy()?)
}

fn usual_folder() -> Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "Fogtable");
    let folders = folders.context("cannot find your home folder; name a folder with --data")?;
    Ok(folders.data_local_dir().to_owned())
}

/// A second launch opens the table that is running, unless it asked for one somewhere else.
fn join(address: &str, options: &Options) -> Result<()> {
    if let Some(port) = options.port.filter(|&port| port != 0) {
        ensure!(
            address.ends_with(&format!(":{port}/")),
            "the table for this data folder is already at {address}; stop it before using \
             port {port}, or choose another folder with --data"
        );
    }
    writeln!(io::stdout(), "Fogtable is already running at {address}")?;
    show(address, options);
    Ok(())
}

async fn listen(chosen: Option<u16>) -> Result<TcpListener> {
    let port = chosen.unwrap_or(USUAL_PORT);
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            if chosen.is_some() {
                bail!("port {port} is in use by another program; choose another with --port");
            }
            writeln!(
                io::stderr(),
                "Port {port} is in use by another program, so another is used."
            )?;
            Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?)
        }
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}

fn show(address: &str, options: &Options) {
    if !options.no_open && open::that_detached(address).is_err() {
        let _ = writeln!(io::stderr(), "No browser could be started. Open that address in one.");
    }
}

async fn asked_to_stop() -> io::Result<()> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    tokio::select! {
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}
