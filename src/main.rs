//! The `em-items` command.

/// Loading makes many small values on several threads, which the systems' allocators are slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    em_items::run()
}
