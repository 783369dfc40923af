//! How long `serve` takes from a page being saved until it answers with the new text.

use super::corpus;
use super::measure::{Job, median};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

pub const EDITS: usize = 21;

pub struct Edits {
    pub median_seconds: f64,
    /// How many requests, each sent at once after saving, got the old text.
    pub stale: usize,
}

pub fn time(site_gen: &Path, site: &Path) -> Result<Edits> {
    let mut server = Job::new(site_gen, "serve --port 0", site).command().stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(server.stdout.take().context("no output")?).lines().map_while(Result::ok);
    let address = lines.find_map(|line| Some(line.split_once("http://")?.1.split_once('/')?.0.to_owned()));
    let edits = address.context("serve did not start").and_then(|address| edit_pages(site, &address));
    server.kill()?;
    server.wait()?;
    edits
}

fn edit_pages(site: &Path, address: &str) -> Result<Edits> {
    let (mut times, mut stale) = (Vec::new(), 0);
    for edit in 0..EDITS {
        let (page, mark) = (corpus::address(edit * 37), format!("edit number {edit}"));
        let path = site.join(format!("content/{page}.md"));
        let text = fs::read_to_string(&path)? + &mark;
        std::thread::sleep(Duration::from_millis(100));
        let started = Instant::now();
        fs::write(path, text)?;
        while !get(address, &page)?.contains(&mark) {
            stale += 1;
            ensure!(started.elapsed().as_secs() < 10, "the edit of {page} never showed");
        }
        times.push(started.elapsed().as_secs_f64());
    }
    Ok(Edits { median_seconds: median(times), stale })
}

fn get(address: &str, page: &str) -> Result<String> {
    let (mut stream, mut reply) = (TcpStream::connect(address)?, String::new());
    stream.write_all(format!("GET /{page}/ HTTP/1.0\r\n\r\n").as_bytes())?;
    stream.read_to_string(&mut reply)?;
    Ok(reply)
}
