# shellcheck shell=bash
# Sourced by the scripts. Each `need_*` takes what is installed, or installs it into a cache outside
# the checkout, and puts it on PATH.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${ADJUTANT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/adjutant}
RUST=1.96.0
TRUNK=0.21.14
BINARYEN=132.0.0
# The oldest that is known to work. Debian's and Ubuntu's 108 corrupts the build.
OLDEST_WASM_OPT=121
LEPTOSFMT=0.1.33
# The latest release. All that it stored must keep opening.
RELEASED=c144feb
WASM=wasm32-unknown-unknown

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Trunk takes only true or false for it.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
[ -z "${CARGO_ENCODED_RUSTFLAGS+set}" ] || fail "Unset CARGO_ENCODED_RUSTFLAGS, which would drop this project's flags. Use RUSTFLAGS."
# It takes the place of the flags in .cargo/config.toml.
[ -z "${RUSTFLAGS+set}" ] || export RUSTFLAGS="$RUSTFLAGS --cfg=erase_components"

# from_conda NAME PACKAGE...: an environment that is finished, or made again.
from_conda() {
  local prefix=$TOOLS/$1
  shift
  if [ ! -e "$prefix/.finished" ]; then
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
    touch "$prefix/.finished"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo CRATE VERSION [FLAG...]: a debug build, which is quick to make and quick enough to run.
from_cargo() {
  local crate=$1 version=$2 prefix=$TOOLS/$1-$2
  shift 2
  if [ -z "$(ls "$prefix/bin" 2>/dev/null)" ]; then
    say "Building $crate $version into $prefix (a few minutes, once)"
    cargo install "$crate" --version "$version" --debug --config profile.dev.debug=false --root "$prefix" "$@"
  fi
  PATH=$prefix/bin:$PATH
}

# from_npm PACKAGE VERSION
from_npm() {
  local prefix=$TOOLS/$1-$2
  if [ ! -d "$prefix/node_modules/.bin" ]; then
    say "Installing $1 $2 from npm into $prefix"
    npm install --prefix "$prefix" --no-audit --no-fund --ignore-scripts "$1@$2" >&2
  fi
  PATH=$prefix/node_modules/.bin:$PATH
}

from_apt() {
  have apt-get || return 1
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

need_node() {
  if ! have node || ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
    have micromamba || fail "Install Node.js 20 or later, then run this again."
    from_conda node-22 nodejs=22
  fi
  if ! cmp -s package-lock.json node_modules/.installed-from; then
    say "Installing the npm packages"
    npm ci --no-audit --no-fund --ignore-scripts >&2
    cp package-lock.json node_modules/.installed-from
  fi
  PATH=$PWD/node_modules/.bin:$PATH
}

has_toolchain() {
  [[ $(rustc --version 2>/dev/null) = "rustc $RUST "* && -d $(rustc --print target-libdir --target $WASM) ]] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

has_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) =~ [0-9]+ && ${BASH_REMATCH[0]} -ge $OLDEST_WASM_OPT ]]
}

need_rust() {
  if has_toolchain; then
    :
  elif have micromamba; then
    from_conda "rust-$RUST" "rust=$RUST" "rust-std-$WASM=$RUST" "trunk=$TRUNK" binaryen
  elif have rustup; then
    rustup toolchain install $RUST --no-self-update --profile minimal --component clippy,rustfmt --target $WASM >&2
    export RUSTUP_TOOLCHAIN=$RUST
  else
    fail "Install rustup (https://rustup.rs) or micromamba, then run this again."
  fi
  have cc || have micromamba || fail "Install a C compiler, then run this again."

  if [ "$(trunk --version 2>/dev/null)" != "trunk $TRUNK" ]; then
    # The libdeflate that Trunk's lock file names has AVX-512 code which GCC 16 refuses.
    local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" from_cargo trunk $TRUNK --locked
  fi
  has_wasm_opt || from_npm binaryen $BINARYEN

  # The CLI must match the library exactly.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    from_cargo wasm-bindgen-cli "$bindgen" --bin wasm-bindgen
  fi
}

# trunk_release ARGUMENT...
trunk_release() {
  cargo fetch --locked --quiet
  # Panic messages name source files, and must not publish the builder's folders.
  local remap="" crates
  for crates in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    # Cargo splits these flags at spaces, so such a folder has to stay as it is.
    [[ $crates = *" "* ]] || remap+=" --remap-path-prefix=$crates="
  done
  local flags=CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$remap
  [ -z "${RUSTFLAGS+set}" ] || flags=RUSTFLAGS=$RUSTFLAGS$remap
  env "$flags" trunk build --release --locked --offline "$@"
}

need_leptosfmt() {
  have leptosfmt || from_cargo leptosfmt $LEPTOSFMT
}

# full_hash COMMIT
full_hash() {
  git rev-parse --verify --quiet "$1^{commit}" || fail "This clone does not have the commit $1. A shallow one needs git fetch --unshallow."
}

# need_build_of COMMIT: sets EARLIER_BUILD to its release build, which that commit's own script makes once.
need_build_of() {
  local commit
  commit=$(full_hash "$1")
  export EARLIER_BUILD=$TOOLS/build-$commit
  if [ ! -d "$EARLIER_BUILD" ]; then
    say "Building commit $1 into $EARLIER_BUILD (once)"
    rm -rf "$EARLIER_BUILD.source"
    mkdir -p "$EARLIER_BUILD.source"
    git archive "$commit" | tar -x -C "$EARLIER_BUILD.source"
    env -u CARGO_TARGET_DIR "$EARLIER_BUILD.source/scripts/build" >&2
    mv "$EARLIER_BUILD.source/dist" "$EARLIER_BUILD"
    rm -rf "$EARLIER_BUILD.source"
  fi
}

# Sets CHROMIUM, unless Playwright is to use its own.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome || true)}
  if [ -z "$CHROMIUM" ] && grep -qs '^ID=debian' /etc/os-release; then
    from_apt chromium || fail "Install Chromium, or set CHROMIUM to its path, then run this again."
    CHROMIUM=$(command -v chromium)
  elif [ -z "$CHROMIUM" ]; then
    playwright install --with-deps chromium
  fi
  export CHROMIUM
}

# Without WebKitGTK its tests are skipped, unless CI is set.
need_webkit() {
  if have WebKitWebDriver && have Xvfb && have pkill; then return; fi
  if [ "$(uname)" = Linux ] && from_apt webkit2gtk-driver xvfb procps; then return; fi
  [ -z "${CI:-}" ] || fail "The tests in WebKit need WebKitWebDriver, Xvfb and pkill, which could not be installed."
  say "Skipping the tests in WebKit: they need Linux, with WebKitWebDriver, Xvfb and pkill"
  export WITHOUT_WEBKIT=1
}
