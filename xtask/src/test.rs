//! Sets up and runs every check, the quick ones first.

use crate::{toolchain, wasm};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell, all_browsers: bool) -> Result<()> {
    toolchain::node(shell)?;
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    cmd!(shell, "{npm} ci").run()?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings").run()?;
    for project in [".", "site-gen/web/worker"] {
        cmd!(shell, "node node_modules/typescript/bin/tsc --project {project}").run()?;
    }
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    for module in wasm::MODULES {
        cmd!(shell, "cargo clippy --locked -p site-gen-engine --features bind-{module} -- -D warnings")
            .run()?;
    }
    cmd!(shell, "cargo test --locked --workspace").run()?;
    if let Some(chromium) = toolchain::chromium(shell)? {
        shell.set_var("CHROMIUM", chromium);
    }
    if all_browsers {
        shell.set_var("GECKODRIVER", toolchain::other_browsers(shell)?);
    }
    Ok(cmd!(shell, "node node_modules/@playwright/test/cli.js test").run()?)
}
