import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support.servers import ROOT, Serve


def test_a_built_wheel_serves_the_page_and_a_game_from_any_folder(tmp_path, stack, connect):
    def run(*command):
        return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    venv.create(tmp_path / "venv", symlinks=True)
    python, (wheel,) = tmp_path / "venv/bin/python", tmp_path.glob("*.whl")
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel
    )
    # It borrows the libraries of this environment, but not its link to the checkout.
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    found = run(python, "-P", "-c", "import service; print(service.__file__)")
    assert Path(found.strip()).is_relative_to(packages)

    serve = Serve(jinhua=tmp_path / "venv/bin/jinhua")
    (serve.folder / "service.py").write_text("raise SystemExit('Not this one')")
    api = connect(stack.enter_context(serve))
    assert api.create().move("autoplay")["final"]
    page = api.get("/", headers={"Accept": "text/html"})
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    for asset in (ROOT / "service/web").rglob("*.*"):
        assert api.get(f"/{asset.relative_to(ROOT / 'service')}").content == asset.read_bytes()
