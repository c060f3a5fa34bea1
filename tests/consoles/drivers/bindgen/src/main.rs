//! Usage: bindgen web|nodejs MODULE FOLDER

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [host, module, folder] = &arguments[..] else {
        return Err("usage: bindgen web|nodejs MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(host == "web")?
        .nodejs(host == "nodejs")?
        .omit_default_module_path(false)
        .generate(folder)?;
    Ok(())
}
