//! Finds or installs the tools that the tasks need beyond stable Rust.

use anyhow::{Context, Result, bail};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The wasm is compared byte for byte, so one compiler builds it.
pub const WASM_RUST: &str = "1.100.1";
pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The folder that holds the pinned compiler's `bin` and its library's sources: rustup's if it can supply them,
/// else conda-forge's.
pub fn wasm_sysroot(shell: &Shell) -> Result<PathBuf> {
    let prefix = cache()?.join(format!("rust-{WASM_RUST}"));
    if prefix.join("lib/rustlib/src").is_dir() {
        return Ok(prefix);
    }
    let install = cmd!(shell, "rustup toolchain install {WASM_RUST} --profile minimal --component rust-src");
    if install.arg("--no-self-update").ignore_stdout().ignore_stderr().run().is_ok() {
        return Ok(cmd!(shell, "rustup run {WASM_RUST} rustc --print sysroot").read()?.into());
    }
    conda(shell, &prefix, &[&format!("rust={WASM_RUST}"), &format!("rust-src={WASM_RUST}")]).with_context(
        || format!("neither rustup nor micromamba could install Rust {WASM_RUST} with its sources"),
    )?;
    Ok(prefix)
}

/// Puts Node on the shell's PATH, from conda-forge if the machine has none.
pub fn node(shell: &Shell) -> Result<()> {
    if which::which("npm").is_err() {
        shell.set_var("PATH", path_with(conda_program(shell, "nodejs>=26", "npm")?)?);
    }
    Ok(())
}

/// Installs what `package.json` pins, and Node if need be.
pub fn packages(shell: &Shell) -> Result<()> {
    node(shell)?;
    Ok(shell.cmd(NPM).args(["install", "--no-save", "--no-audit", "--silent"]).quiet().run()?)
}

/// A Chromium on PATH, installed first if there is none. `None` means Playwright's own download.
pub fn chromium(shell: &Shell) -> Result<Option<PathBuf>> {
    let find = || {
        ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(|name| which::which(name).ok())
    };
    if let Some(found) = find() {
        return Ok(Some(found));
    }
    if apt(shell, &["chromium"])? {
        return Ok(find());
    }
    cmd!(shell, "node node_modules/@playwright/test/cli.js install chromium").run()?;
    Ok(None)
}

/// Makes sure of Firefox, WebKitGTK's driver and a display for it, and returns where geckodriver is.
pub fn other_browsers(shell: &Shell) -> Result<PathBuf> {
    let packages = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];
    let is_missing =
        ["firefox-esr", "WebKitWebDriver", "xvfb-run"].iter().any(|name| which::which(name).is_err());
    if is_missing && !apt(shell, &packages)? {
        bail!("install the packages {}", packages.join(", "));
    }
    which::which("geckodriver")
        .or_else(|_| Ok(conda_program(shell, "geckodriver", "geckodriver")?.join("geckodriver")))
}

/// Installs Debian packages, if this is root on a system that has them.
fn apt(shell: &Shell, packages: &[&str]) -> Result<bool> {
    let can = which::which("apt-get").is_ok() && cmd!(shell, "id -u").quiet().read()? == "0";
    if can {
        cmd!(shell, "apt-get update -qq").run()?;
        cmd!(shell, "apt-get install -y -qq {packages...}").env("DEBIAN_FRONTEND", "noninteractive").run()?;
    }
    Ok(can)
}

/// The folder that holds `program`, which conda-forge's `package` supplies.
fn conda_program(shell: &Shell, package: &str, program: &str) -> Result<PathBuf> {
    let prefix = cache()?.join(program);
    if !prefix.join("bin").join(program).exists() {
        conda(shell, &prefix, &[package]).with_context(|| format!("the tests need {package} on PATH"))?;
    }
    Ok(prefix.join("bin"))
}

/// The PATH with `first` in front.
pub fn path_with(first: PathBuf) -> Result<std::ffi::OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([first].into_iter().chain(env::split_paths(&path)))?)
}

fn conda(shell: &Shell, prefix: &Path, packages: &[&str]) -> Result<()> {
    if which::which("micromamba").is_err() {
        bail!("micromamba is not on PATH");
    }
    Ok(cmd!(shell, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}").run()?)
}

/// A folder outside the checkout, shared by all clones.
fn cache() -> Result<PathBuf> {
    Ok(env::home_dir().context("there is no home folder")?.join(".cache/site-gen"))
}
