#!/bin/sh
# Packs a finished build as a .deb, and prints its path. Usage: deb.sh BUILD_FOLDER
set -eu
umask 022

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
cd -- "$1"
tree=debian/yagu

rm -rf debian
meson install --no-rebuild --quiet --destdir "$PWD/$tree"
mkdir "$tree/DEBIAN"
set -- "$tree/usr/bin/yagu" "$tree/usr/libexec/yagu/yagu-door" "$tree/usr/libexec/yagu/yagu-guest"
strip --remove-section=.comment "$@"
gzip -9n "$tree/usr/share/man/man1/yagu.1"
mv "$tree/usr/share/zsh/site-functions" "$tree/usr/share/zsh/vendor-completions"

# Whoever builds the package can sign it with DEBFULLNAME and DEBEMAIL. The usual address is a
# reserved one, which reaches nobody.
maintainer="${DEBFULLNAME:-Local build of yagu} <${DEBEMAIL:-yagu@example.org}>"
version=$(meson introspect --projectinfo . |
    python3 -c 'import json, sys; print(json.load(sys.stdin)["version"])')
awk -v name="$maintainer" '$1 == "Maintainer:" { $2 = name } 1' "$here/control" >debian/control
printf 'yagu (%s) unstable; urgency=medium\n\n  * Built from source.\n\n -- %s  %s\n' \
    "$version" "$maintainer" "$(date -R)" >debian/changelog
mkdir -p "$tree/usr/share/doc/yagu"
gzip -9n <debian/changelog >"$tree/usr/share/doc/yagu/changelog.gz"

# The programs' symbols say which libraries they need. They cannot show which SQL is spoken, so
# SQLite's minimum is raised to the one that the build asks for. Nor do they show uchardet, which is
# loaded only for an import, so the control file names it.
dpkg-shlibdeps "$@" >&2
oldest=$(sed -n "s/.*dependency('sqlite3', version: '>=\([0-9.]*\)').*/\1/p" "$here/../../meson.build")
dpkg-gencontrol -P"$tree" -Vsqlite:Depends="libsqlite3-0 (>= ${oldest:?})" >&2
(cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

package=$PWD/yagu_${version}_$(dpkg --print-architecture).deb
dpkg-deb --root-owner-group --build "$tree" "$package" >/dev/null
echo "$package"
