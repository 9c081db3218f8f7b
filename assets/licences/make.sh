#!/usr/bin/env bash
# Remakes the crates' notices, after a change to Cargo.lock.
# Needs cargo-about: cargo install --locked --features cli cargo-about
set -euo pipefail
cd "$(dirname "$0")"

cargo fetch --locked
notices=$(cargo about generate --frozen --fail --manifest-path ../../Cargo.toml --config about.toml crates.hbs)
tr -d '\r' <<<"$notices" >crates.txt

# A test compares this with Cargo.lock, so that it needs neither the tool nor the network.
awk -F '"' '/^name = / { name = $2 } /^version = "/ && name != "wordbreak" { print name, $2 }' \
  ../../Cargo.lock >made-from.txt
