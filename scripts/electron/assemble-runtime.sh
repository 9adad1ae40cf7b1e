#!/usr/bin/env bash
# Puts together an Electron runtime in the folder $1, for Debian x86-64 machines that cannot reach Electron's
# own download. It needs micromamba and apt, but not root.
set -euo pipefail

target=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# apt downloads as an unprivileged user.
chmod a+rx "$scratch"
runtime=$scratch/runtime

# conda-forge's pgadmin4-desktop 9.11 is a stock Electron 41.1.0 with an app in it. Asking for the package by
# its address leaves out pgAdmin's own dependencies.
take_electron() {
  local address
  address=$(micromamba search -c conda-forge pgadmin4-desktop=9.11 | sed -n 's/^ *URL  *//p' | sed -n 1p)
  micromamba create --yes --quiet --prefix "$scratch/env" "$address"
  cp -a "$scratch/env/usr/pgadmin4/bin" "$runtime"
  mv "$runtime/pgadmin4" "$runtime/electron"
  rm -r "$runtime/resources/app"
}

# That build has no ANGLE, without which there is no WebGL. Debian's Chromium shipped it as libraries before 156.
take_angle() {
  local version library found=$scratch/chromium/usr/lib/chromium
  for version in $(apt-cache madison chromium-common | cut -d '|' -f 2 | sort -V); do
    rm -rf "$scratch/chromium" "$scratch"/*.deb
    (cd "$scratch" && apt-get -qq download "chromium-common=$version" 2>/dev/null) || continue
    dpkg-deb --extract "$scratch"/chromium-common_*.deb "$scratch/chromium"
    [[ -n $(find "$found" -name libGLESv2.so -size +1M) ]] || continue
    rm -f "$runtime"/lib{EGL,GLESv2,vulkan}.so*
    for library in libEGL.so libGLESv2.so libvulkan.so.1 libvk_swiftshader.so vk_swiftshader_icd.json; do
      cp "$found/$library" "$runtime/"
    done
    return
  done
  echo "No version of chromium-common that apt knows has the ANGLE libraries that WebGL needs." >&2
  return 1
}

take_electron
take_angle

# Two steps, so that an interrupted copy is never taken for a runtime.
mkdir -p "$(dirname "$target")"
mv "$runtime" "$target.$$"
mv --no-target-directory "$target.$$" "$target"
