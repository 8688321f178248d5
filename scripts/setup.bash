# Sourced by the other scripts: installs missing Debian or Ubuntu packages, and builds.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(gcc libc6-dev make cmake pkg-config libcairo2-dev libpango1.0-dev libfreetype-dev libharfbuzz-dev
  libglib2.0-dev libpng-dev zlib1g-dev libgeos-dev libjansson-dev libcsv-dev libmd4c-dev libqpdf-dev)
test_packages=(check qpdf poppler-utils librsvg2-bin mupdf-tools ghostscript libxml2-utils imagemagick jq
  python3 python3-jsonschema locales fonts-noto-core fonts-droid-fallback)

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "Not Debian or Ubuntu: install the packages in docs/installing.md yourself." >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$package" 2>/dev/null) == ii* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build FOLDER [CMAKE OPTIONS]: says nothing unless it is the first build or it fails.
build() {
  local folder=$root/$1 log
  shift
  [[ -d $folder ]] || echo "Building in $folder" >&2
  if ! log=$({ cmake -S "$root" -B "$folder" "$@" && cmake --build "$folder" -j "$(getconf _NPROCESSORS_ONLN)"; } 2>&1); then
    grep -v -E '^\[ *[0-9]+%\]' <<<"$log" >&2
    return 1
  fi
}
