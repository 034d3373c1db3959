use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use directories::ProjectDirs;
use fogtable_arena::CommandLine;
use fogtable_server::{PublicUrl, Reach, Server};
use fogtable_table::{DataFolder, FolderError, Hall};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

/// Enough for the most sockets that a server takes, if the system allows it.
const WANTED_FILES: u64 = 32_768;
/// Each write waits for the disk on a thread, and those that wait together share one sync.
const DISK_THREADS: usize = 128;
/// The year of the first game on the shelf.
const USUAL_PORT: u16 = 1982;

/// Start the table, and open it in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable serve
  fogtable serve --port 8080 --data ./games --no-open
  fogtable serve --lan
  fogtable serve --bot 'python3 bot.py'
  fogtable serve --public-url https://games.example.org --no-open")]
pub struct Args {
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    /// The port; 0 takes any free one [default: 1982, or any if that is in use]
    #[arg(long)]
    port: Option<u16>,

    /// Let in other devices on your network, each with a shelf of its own
    #[arg(long, conflicts_with = "host")]
    lan: bool,

    /// The address to listen on [default: 127.0.0.1, which only this machine reaches]
    #[arg(long, value_name = "ADDRESS", value_parser = read_host)]
    host: Option<IpAddr>,

    /// The address that players use, through a proxy or a tunnel
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// A proxy whose X-Forwarded-For is believed; may be repeated [default: this machine]
    #[arg(long = "proxy", value_name = "ADDRESS", requires = "public_url")]
    proxies: Vec<IpAddr>,

    /// The folder that keeps the games [default: your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// A program that speaks the bot protocol, for you to play against
    #[arg(long, value_name = "COMMAND")]
    bot: Option<CommandLine>,

    /// Only print the address; do not open a browser
    #[arg(long)]
    no_open: bool,
}

fn read_host(text: &str) -> Result<IpAddr, std::net::AddrParseError> {
    if text == "localhost" { Ok(Ipv4Addr::LOCALHOST.into()) } else { text.parse() }
}

pub fn run(options: &Options) -> Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let path = options.data.clone().map_or_else(usual_folder, Ok)?;
    let hall = match DataFolder::claim(&path) {
        Err(FolderError::InUse { address: Some(address), .. }) => {
            return join(&address, &path, options);
        }
        folder => Hall::open(folder?)?,
    };
    let hall = options.bot.iter().cloned().fold(hall, Hall::with_bot);
    let server = runtime()?.block_on(async {
        let usual_host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener = listen(options.host.unwrap_or(usual_host.into()), options.port).await?;
        let (bound, Options { public_url, proxies, .. }) = (listener.local_addr()?, options);
        let reach = Reach { bound, public_url: public_url.clone(), proxies: proxies.clone() };
        let server = new_server(hall, reach);
        let stop = asked_to_stop()?;
        announce(&server, bound, &path, options)?;
        server.run(listener, stop).await?;
        anyhow::Ok(server)
    })?;
    Ok(server.hall().tidy()?)
}

/// Gives `visit` the address and the owner's token of the folder's table. If none is running, one
/// runs on loopback for as long as the visit lasts, and a browser can join it.
pub fn with_table(data: Option<&Path>, visit: impl FnOnce(&str, &str) -> Result<()>) -> Result<()> {
    let path = data.map_or_else(usual_folder, |path| Ok(path.to_owned()))?;
    let hall = match DataFolder::claim(&path) {
        Err(FolderError::InUse { address: Some(address), .. }) => {
            let token =
                DataFolder::owner_token_in(&path).context("cannot read the owner's token")?;
            return visit(&address, token.reveal());
        }
        folder => Hall::open(folder?)?,
    };
    let runtime = runtime()?;
    let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
    let bound = listener.local_addr()?;
    let server = new_server(hall, Reach { bound, public_url: None, proxies: Vec::new() });
    let (address, folder) = (format!("http://{bound}/"), server.hall().folder());
    folder.publish_address(&address)?;
    std::thread::scope(|scope| {
        let (visiting, left) = tokio::sync::oneshot::channel::<()>();
        scope.spawn(|| runtime.block_on(server.run(listener, async { drop(left.await) })));
        (visit(&address, folder.owner_token().reveal()), drop(visiting)).0
    })?;
    Ok(server.hall().tidy()?)
}

fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(DISK_THREADS)
        .enable_all()
        .build()
}

fn new_server(hall: Hall, reach: Reach) -> Server {
    let open_files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or(1024);
    Server::new(hall, crate::page::asset, reach, open_files)
}

fn announce(server: &Server, mut bound: SocketAddr, path: &Path, options: &Options) -> Result<()> {
    if bound.ip().is_unspecified() {
        bound.set_ip(if bound.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            std::net::Ipv6Addr::LOCALHOST.into()
        });
    }
    let address = format!("http://{bound}/");
    server.hall().folder().publish_address(&address)?;
    let mut out = io::stdout();
    writeln!(out, "Fogtable is at {address}")?;
    // Whoever started it may have stopped reading after that line.
    let _ = writeln!(out, "Games are kept in {}. Ctrl+C stops the table.", path.display());
    if let Some(url) = server.shared_url() {
        // Dark on light whatever the terminal's colours, since not every phone reads the reverse.
        let code = QrCode::new(&url)?.render::<Dense1x2>().build();
        let (on, off) = if out.is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
        let _ = writeln!(out, "Other devices can play at {url}");
        let _ = code.lines().try_for_each(|line| writeln!(out, "{on}{line}{off}"));
        let _ = writeln!(out, "Each has a shelf of its own. For yours, run fogtable again.");
    }
    show(&address, path, options);
    Ok(())
}

fn usual_folder() -> Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "Fogtable");
    let folders = folders.context("cannot find your home folder; name a folder with --data")?;
    Ok(folders.data_local_dir().to_owned())
}

/// A second launch opens the table that is running, unless it asked for one somewhere else.
fn join(address: &str, path: &Path, options: &Options) -> Result<()> {
    ensure!(
        !options.lan && options.host.is_none() && options.public_url.is_none(),
        "the table for this data folder is already at {address}; stop it first, or choose \
         \"Play on a tablet\" on its page"
    );
    ensure!(
        options.bot.is_none(),
        "the table for this data folder is already at {address}; stop it before naming a bot"
    );
    if let Some(port) = options.port.filter(|&port| port != 0) {
        ensure!(
            address.ends_with(&format!(":{port}/")),
            "the table for this data folder is already at {address}; stop it before using \
             port {port}, or choose another folder with --data"
        );
    }
    writeln!(io::stdout(), "Fogtable is already running at {address}")?;
    show(address, path, options);
    Ok(())
}

async fn listen(host: IpAddr, chosen: Option<u16>) -> Result<TcpListener> {
    let port = chosen.unwrap_or(USUAL_PORT);
    match TcpListener::bind((host, port)).await {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            if chosen.is_some() {
                bail!("port {port} is in use by another program; choose another with --port");
            }
            writeln!(
                io::stderr(),
                "Port {port} is in use by another program, so another is used."
            )?;
            Ok(TcpListener::bind((host, 0)).await?)
        }
        bound => bound.with_context(|| format!("cannot listen on {host}, port {port}")),
    }
}

/// Opens the owner's shelf. The token is never printed, since what is printed may be logged.
fn show(address: &str, path: &Path, options: &Options) {
    let token = DataFolder::owner_token_in(path);
    let owners = token.map(|token| format!("#/owner/{}", token.reveal())).unwrap_or_default();
    if !options.no_open && open::that_detached(format!("{address}{owners}")).is_err() {
        let _ = writeln!(io::stderr(), "No browser could be started. Open that address in one.");
    }
}

fn asked_to_stop() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            Ok(()) = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    })
}
