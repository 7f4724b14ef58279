"""Where each browser looks for a native host. This table drives `setup`, `doctor` and `uninstall`."""

import base64
import hashlib
import json
import os
import shlex
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

Family = Literal["chromium", "firefox"]

HOST_NAME = "org.wellread.companion"


@dataclass(frozen=True)
class Browser:
    """`linux` and `macos` are the browser's own folder; `windows` is its key under HKEY_CURRENT_USER\\Software."""

    name: str
    family: Family
    linux: str
    macos: str
    windows: str

    def manifest_file(self, home: Path) -> Path:
        if sys.platform == "win32":
            return home / f"{HOST_NAME}.{self.name.lower()}.json"
        if sys.platform == "darwin":
            folder = Path.home() / "Library/Application Support" / self.macos / "NativeMessagingHosts"
        elif self.family == "firefox":
            folder = Path.home() / self.linux / "native-messaging-hosts"
        else:
            settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            folder = settings / self.linux / "NativeMessagingHosts"
        return folder / f"{HOST_NAME}.json"

    @property
    def registry_key(self) -> str:
        return rf"Software\{self.windows}\NativeMessagingHosts\{HOST_NAME}"

    def register(self, home: Path) -> None:
        """Done whether or not the browser is installed: one that has never been opened leaves no trace to find."""
        file = self.manifest_file(home)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(self._manifest(home), encoding="utf-8")
        if sys.platform == "win32":
            import winreg

            winreg.SetValue(winreg.HKEY_CURRENT_USER, self.registry_key, winreg.REG_SZ, str(file))

    def is_registered(self, home: Path) -> bool:
        file = self.manifest_file(home)
        try:
            if sys.platform == "win32":
                import winreg

                if winreg.QueryValue(winreg.HKEY_CURRENT_USER, self.registry_key) != str(file):
                    return False
            return file.read_bytes().decode(errors="replace") == self._manifest(home)
        except OSError:
            return False

    def unregister(self, home: Path) -> None:
        """Leaves alone a registration that another installation has taken over."""
        file = self.manifest_file(home)
        with suppress(FileNotFoundError):
            if json.dumps(str(launcher_file(home))).encode() in file.read_bytes():
                file.unlink()
                if sys.platform == "win32":
                    import winreg

                    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, self.registry_key)

    def _manifest(self, home: Path) -> str:
        return json.dumps(host_manifest(self.family, launcher_file(home)))


BROWSERS = (
    Browser("Chrome", "chromium", "google-chrome", "Google/Chrome", r"Google\Chrome"),
    Browser("Chromium", "chromium", "chromium", "Chromium", "Chromium"),
    Browser("Edge", "chromium", "microsoft-edge", "Microsoft Edge", r"Microsoft\Edge"),
    Browser(
        "Brave",
        "chromium",
        "BraveSoftware/Brave-Browser",
        "BraveSoftware/Brave-Browser",
        r"BraveSoftware\Brave-Browser",
    ),
    Browser("Firefox", "firefox", ".mozilla", "Mozilla", "Mozilla"),
)


def extension_folder() -> Path:
    """Inside the package when installed from a wheel, and at the top of a checkout otherwise."""
    package = Path(__file__).resolve().parents[1]
    return package / "extension" if (package / "extension").exists() else package.parents[1] / "extension"


def host_manifest(family: Family, launcher: Path) -> dict[str, Any]:
    extension = json.loads((extension_folder() / "manifest.json").read_text(encoding="utf-8"))
    manifest = {"name": HOST_NAME, "description": "Wellread companion", "path": str(launcher), "type": "stdio"}
    if family == "firefox":
        return {**manifest, "allowed_extensions": [extension["browser_specific_settings"]["gecko"]["id"]]}
    # Chromium's id is the start of the public key's hash, with a to p as its digits.
    digits = hashlib.sha256(base64.b64decode(extension["key"])).hexdigest()[:32]
    identity = "".join(chr(ord("a") + int(digit, 16)) for digit in digits)
    return {**manifest, "allowed_origins": [f"chrome-extension://{identity}/"]}


def launcher_file(home: Path) -> Path:
    return home / ("wellread-host.bat" if sys.platform == "win32" else "wellread-host")


def write_launcher(home: Path) -> Path:
    """A browser starts the host without the user's shell settings, so the script names this Python and this home."""
    arguments = "-P -m wellread.interfaces.native_host"
    if sys.platform == "win32":
        folder, python = (str(path).replace("%", "%%") for path in (home, sys.executable))
        script = f'@echo off\nchcp 65001 >nul <nul\nset "WELLREAD_HOME={folder}"\n"{python}" {arguments}\n'
    else:
        script = f"#!/bin/sh\nWELLREAD_HOME={shlex.quote(str(home))} exec {shlex.quote(sys.executable)} {arguments}\n"
    launcher = launcher_file(home)
    launcher.write_text(script, encoding="utf-8")
    launcher.chmod(0o755)
    return launcher
