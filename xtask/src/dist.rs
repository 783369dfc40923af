//! `cargo xtask dist`: the release archive for this machine's platform, and its checksum.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

const BESIDE_THE_EXECUTABLE: [&str; 3] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"];

pub fn run(shell: &Shell) -> Result<()> {
    let executable = crate::release_executable(shell)?;
    let version = cmd!(shell, "{executable} --version").read()?.replace(' ', "-v");
    let name = format!("{version}-{}", cmd!(shell, "rustc --print host-tuple").read()?);
    let dist = crate::target_folder().join("dist");
    let folder = dist.join(&name);
    shell.remove_path(&folder)?;
    shell.create_dir(folder.join("docs"))?;
    shell.copy_file(&executable, &folder)?;
    BESIDE_THE_EXECUTABLE.iter().try_for_each(|file| shell.copy_file(file, &folder))?;
    for page in shell.read_dir("docs")?.iter().filter(|path| path.is_file()) {
        shell.copy_file(page, folder.join("docs"))?;
    }

    let _in_dist = shell.push_dir(&dist);
    let archive = format!("{name}.tar.gz");
    cmd!(shell, "tar -czf {archive} {name}").run().context("tar is needed on PATH")?;
    let digest: String =
        Sha256::digest(shell.read_binary_file(&archive)?).iter().map(|byte| format!("{byte:02x}")).collect();
    shell.write_file(format!("{archive}.sha256"), format!("{digest}  {archive}\n"))?;
    shell.remove_path(&folder)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
