"""Tries ./run on bare systems made of stand-in programs. Usage: run_script.py ROOT

Nothing is installed or built: PATH holds only the stand-ins and a few plain tools.
"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(sys.argv.pop(1))
TOOLS = ["awk", "cat", "cp", "dirname", "env", "head", "mkdir", "rm", "sh"]
LOG = 'echo "${0##*/} $*" >>"$HOME/log"'
# A stand-in manager installs all of these, whatever it was asked for.
INSTALLED = {
    "cc": 'read -r line; [ "$line" != "#include <${LACKS-}>" ]',
    "pkg-config": '[ "$2" != "${LACKS-}" ]',
    "msgfmt": "",
    "meson": 'mkdir -p "$2"; cp "$HOME/yagu" "$2"',
    "ninja": "",
}
INSTALLS = {
    "apt-get": ("apt-get install -qq -y --no-install-recommends gcc libc6-dev", "libsqlite3-dev"),
    "dnf": ("dnf install -q -y gcc glibc-devel", "sqlite-devel"),
    "pacman": ("pacman -S --needed --noconfirm gcc glibc", "libutf8proc"),
    "apk": ("apk add gcc musl-dev", "sqlite-dev"),
    "brew": ("brew install meson ninja", "libcsv"),
}


def write_program(path: Path, body: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def run_on(
    manager: str, *arguments: str, user: int = 0, sudo: bool = False, lacks: str = ""
) -> tuple[subprocess.CompletedProcess[str], str]:
    """What ./run did, and the commands that the manager and sudo were given."""
    with tempfile.TemporaryDirectory(prefix="yagu run ") as folder:
        home = Path(folder)
        programs = home / "bin"
        write_program(programs / "id", f"echo {user}")
        for tool in TOOLS:
            (programs / tool).symlink_to(shutil.which(tool) or tool)
        for name, body in INSTALLED.items():
            write_program(home / "installed" / name, body)
        write_program(home / "yagu", 'echo "yagu $* ${PKG_CONFIG_LIBDIR-}"; cat')
        install = f'{LOG}; cat >/dev/null; echo noise; cp "$HOME"/installed/* "$HOME/bin"'
        write_program(programs / manager, f'[ "$1" = --prefix ] && echo /brew && exit\n{install}')
        if sudo:
            write_program(programs / "sudo", f'{LOG}; "$@"')
        (home / "log").touch()
        result = subprocess.run(
            ["/bin/sh", shutil.copy(ROOT / "run", home), *arguments],
            env={"PATH": str(programs), "HOME": folder, "LACKS": lacks},
            input="123\n",
            capture_output=True,
            text=True,
            check=False,
        )
        return result, (home / "log").read_text()


class RunScript(unittest.TestCase):
    def test_each_manager_gets_its_own_names_and_the_pipe_stays_clean(self) -> None:
        for manager, (command, library) in INSTALLS.items():
            with self.subTest(manager):
                result, log = run_on(manager, "--plain")
                self.assertIn(command, log)
                self.assertIn(library, log.split())
                self.assertNotIn("-", log.split())
                self.assertNotIn("vterm", log)
                self.assertRegex(result.stdout, r"\Ayagu --plain \S*\n123\n\Z")

    def test_tests_need_more(self) -> None:
        self.assertIn("check-devel libvterm-devel", run_on("dnf", "test")[1])

    def test_sudo_is_used_for_all_but_homebrew(self) -> None:
        self.assertIn("sudo pacman -S", run_on("pacman", user=1000, sudo=True)[1])
        self.assertNotIn("sudo", run_on("brew", user=1000, sudo=True)[1])

    def test_without_sudo_the_command_is_given(self) -> None:
        result, log = run_on("apk", user=1000)
        self.assertEqual((result.returncode, log), (1, ""))
        self.assertIn("please run as root: apk add gcc", result.stderr)

    def test_homebrews_own_libraries_are_found(self) -> None:
        self.assertIn("/brew/opt/ncurses/lib/pkgconfig", run_on("brew")[0].stdout)

    def test_what_no_package_gives_is_named(self) -> None:
        result, _ = run_on("apk", lacks="csv.h")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("csv.h is missing (on Debian it is in libcsv-dev)", result.stderr)
        self.assertNotIn("sqlite3 is missing", result.stderr)

    def test_libssh_is_tried_for_but_the_game_does_without(self) -> None:
        result, log = run_on("dnf", lacks="libssh")
        self.assertIn("dnf install -q -y libssh-devel", log)
        self.assertIn("libssh is missing (on Debian it is in libssh-dev)", result.stderr)
        self.assertEqual((result.returncode, result.stdout), (0, "yagu  \n123\n"))

    def test_an_unknown_system_is_told_what_to_install(self) -> None:
        result, log = run_on("emerge")
        self.assertEqual((result.returncode, log), (1, ""))
        self.assertIn("the library ncursesw is missing", result.stderr)

    def test_a_package_needs_debian(self) -> None:
        result, log = run_on("dnf", "package")
        self.assertEqual((result.returncode, log), (1, ""))
        self.assertIn("only on Debian", result.stderr)


if __name__ == "__main__":
    unittest.main()
