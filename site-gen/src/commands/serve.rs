//! `serve`: a preview on loopback that follows the files.

use super::{Failure, Outcome, SiteArgs};
use crate::cache::Cache;
use crate::pipeline::Pipeline;
use crate::problem::Problem;
use std::net::{Ipv4Addr, TcpListener};

const DEFAULT_PORT: u16 = 8080;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    site: SiteArgs,
    /// The port to listen on; 0 takes any free one [default: 8080, or any free one if that is taken]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(args: &Args) -> Outcome {
    let mut options = args.site.options()?;
    // Pages are served from memory. Files are written only to a folder that was asked for.
    let destination = args.site.named_destination(&options)?;
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match args.port {
        Some(port) => bind(port).map_err(|error| {
            let mut problem = Problem::io(format!("--port {port}"), "listen", &error);
            problem.fault.fix = "choose another port, or leave the option out".into();
            Failure::Usage(problem)
        })?,
        None => bind(DEFAULT_PORT).or_else(|_| bind(0))?,
    };
    options.preview = Some(format!("http://{}", listener.local_addr()?));
    Cache::in_site(&options.root).prune_old();
    Err(crate::serve::run(Pipeline::new(options), listener, destination).into())
}
